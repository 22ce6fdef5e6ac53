set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
add_custom_target(oim_embed BYPRODUCTS ${embedded} VERBATIM COMMENT "Embedding the shipped files"
                  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${embedded} -DVERSION=${PROJECT_VERSION}
                          "-DCOMPILER=${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
                          -P ${CMAKE_CURRENT_SOURCE_DIR}/study/embed.cmake)

oim_library(oim_bench bench study/*.cpp report/*.cpp cli/*.cpp)
target_sources(oim_bench PRIVATE ${embedded})
add_dependencies(oim_bench oim_embed)
target_include_directories(oim_bench PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_options(oim_bench PRIVATE $<$<CONFIG:Release>:-O1>)  # no hot path is here, and it builds twice as fast
target_link_libraries(oim_bench PUBLIC oim_baselines
                      PRIVATE CURL::libcurl fmt::fmt OpenSSL::Crypto PkgConfig::utf8proc pugixml::pugixml Threads::Threads
                              $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>
                              $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:CLI11::CLI11>
                              $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_executable(oimbench main.cpp)
target_link_libraries(oimbench PRIVATE oim_bench)
target_link_options(oimbench PRIVATE -static-libstdc++)  # most systems' own is older than the compiler's
install(TARGETS oimbench)
install(PROGRAMS slurm/oimbench-slurm TYPE BIN)

# The oracle's quality suite, for the tests and the measured curves.
add_library(oim_quality STATIC EXCLUDE_FROM_ALL quality/instances.cpp quality/judge.cpp quality/suite.cpp)
target_link_libraries(oim_quality PUBLIC oim_bench)

oim_tests(bench_tests oim_quality nlohmann_json::nlohmann_json pugixml::pugixml)
if(OIM_TESTS)
  add_dependencies(bench_tests oimbench)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  target_link_libraries(bench_tests PRIVATE PkgConfig::httplib)
  target_compile_definitions(bench_tests PRIVATE OIM_PROGRAM="$<TARGET_FILE:oimbench>"
                                                 OIM_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/tests/data")
endif()

if(OIM_BENCHMARKS)
  add_subdirectory(micro)
endif()

if(OIM_FUZZERS)
  add_executable(oimfuzz fuzz/parsers.cpp)
  target_link_libraries(oimfuzz PRIVATE oim_bench -fsanitize=fuzzer)
endif()
