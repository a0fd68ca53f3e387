cmake_minimum_required(VERSION 3.22)
project(OwnLibraries C CXX)

include(Libraries.cmake) # Defines glad, glfw, imgui and spdlog::spdlog.
add_subdirectory(Facet)

add_executable(OwnLibraries Main.cpp Stb.cpp)
target_link_libraries(OwnLibraries PRIVATE Facet::Engine glad glfw imgui spdlog::spdlog)
