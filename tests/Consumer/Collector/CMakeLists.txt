cmake_minimum_required(VERSION 3.22)
project(Collector CXX)

find_package(Facet REQUIRED COMPONENTS Text Import)

add_executable(Collector Main.cpp)
target_link_libraries(Collector PRIVATE Facet::Engine)
facet_install_game(Collector ASSETS assets)
