cmake_minimum_required(VERSION 3.22)
project(Triangle CXX)

find_package(Facet REQUIRED)

add_executable(Triangle Main.cpp)
target_link_libraries(Triangle PRIVATE Facet::Engine)
