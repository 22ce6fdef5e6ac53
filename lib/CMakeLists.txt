oim_library(oim oim src/*.cpp)
target_include_directories(oim PRIVATE src)
target_link_libraries(oim PRIVATE fmt::fmt PkgConfig::hwy Iconv::Iconv LibArchive::LibArchive PkgConfig::utf8proc
                                  pugixml::pugixml TBB::tbb ZLIB::ZLIB $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
                                  $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:Eigen3::Eigen>)
oim_tests(lib_tests oim PkgConfig::hwy Eigen3::Eigen LibArchive::LibArchive)
# Highway leaves the scalar target out where every processor has vectors, but the tests compare with it.
target_compile_definitions(oim PRIVATE HWY_COMPILE_ALL_ATTAINABLE)
if(OIM_TESTS)
  target_compile_definitions(lib_tests PRIVATE HWY_COMPILE_ALL_ATTAINABLE)
  target_include_directories(lib_tests PRIVATE src)
endif()
