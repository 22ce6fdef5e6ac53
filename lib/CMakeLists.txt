oim_library(oim oim src/*.cpp)
target_include_directories(oim PRIVATE src)
target_link_libraries(oim PRIVATE fmt::fmt hwy::hwy Iconv::Iconv pugixml::pugixml TBB::tbb ZLIB::ZLIB
                                  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>)
oim_tests(lib_tests oim hwy::hwy Eigen3::Eigen)
if(OIM_TESTS)
  target_include_directories(lib_tests PRIVATE src)
endif()
