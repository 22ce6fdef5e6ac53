cmake_minimum_required(VERSION 4.4)
project(mybench CXX)

find_package(oim REQUIRED)
add_executable(mybench main.cpp)
target_link_libraries(mybench PRIVATE oim::bench)
target_compile_options(mybench PRIVATE -O2)
