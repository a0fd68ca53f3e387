cmake_minimum_required(VERSION 3.22)
project(Shipped CXX)

find_package(Facet REQUIRED COMPONENTS OpenGL)

add_executable(Shipped Main.cpp)
target_link_libraries(Shipped PRIVATE Facet::Engine)
facet_install_game(Shipped ASSETS assets)
