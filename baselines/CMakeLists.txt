oim_library(oim_baselines baselines src/*.cpp)
target_link_libraries(oim_baselines PUBLIC oim PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen>)
oim_tests(baseline_tests oim_baselines Eigen3::Eigen)
