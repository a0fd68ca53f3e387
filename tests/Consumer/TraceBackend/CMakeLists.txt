cmake_minimum_required(VERSION 3.22)
project(TraceBackend CXX)

find_package(Facet REQUIRED)

add_library(Trace STATIC TraceBackend.cpp)
target_link_libraries(Trace PUBLIC Facet::Engine)

add_executable(TraceBackend Main.cpp)
target_link_libraries(TraceBackend PRIVATE Trace)

facet_add_conformance_suite(TraceConformance BackendsUnderTest.cpp)
target_link_libraries(TraceConformance PRIVATE Trace)
