cmake_minimum_required(VERSION 3.22)
project(Facet VERSION 0.1.0 DESCRIPTION "The rendering module of a game engine" LANGUAGES C CXX)

option(FACET_OPENGL "Build the OpenGL backend" ON)
option(FACET_VULKAN "Build the Vulkan backend" ON)
option(FACET_IMGUI "Build the ImGui layer" ON)
option(FACET_BUILD_SANDBOX "Build the Sandbox" ${PROJECT_IS_TOP_LEVEL})
option(FACET_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(FACET_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(FACET_DIST "Build for players: no asserts, and no hot reload by default" OFF)
option(FACET_WARNINGS_AS_ERRORS "Treat compiler warnings in Facet's own sources as errors" OFF)

include(cmake/Targets.cmake)

add_subdirectory(Engine)
if(FACET_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
