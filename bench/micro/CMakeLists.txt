find_package(benchmark REQUIRED)
add_executable(oimmicro EXCLUDE_FROM_ALL diffusion.cpp inputs.cpp learners.cpp loading.cpp main.cpp oracles.cpp)
target_link_libraries(oimmicro PRIVATE oim_bench benchmark::benchmark Eigen3::Eigen fmt::fmt)

add_executable(oimcurves EXCLUDE_FROM_ALL curves.cpp oracle_tables.cpp)
target_link_libraries(oimcurves PRIVATE oim_quality fmt::fmt)
