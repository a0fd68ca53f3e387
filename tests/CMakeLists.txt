facet_use_vendor(googletest)

# Optimising a test takes far longer than running it.
function(facet_configure_test target)
    facet_configure_target(${target})
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

# What every backend must do. It sees public headers alone, and is installed for backends outside this tree.
set(FACET_CONFORMANCE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
include(../cmake/FacetConformance.cmake)
set(backends)
if(FACET_OPENGL AND EXISTS "${Facet_SOURCE_DIR}/Engine/src/Platform/OpenGL")
    list(APPEND backends OpenGL)
endif()
if(FACET_VULKAN AND EXISTS "${Facet_SOURCE_DIR}/Engine/src/Platform/Vulkan")
    list(APPEND backends Vulkan)
endif()
if(backends)
    facet_add_conformance_suite(FacetConformance Conformance/BuiltIn/Backends.cpp)
    facet_configure_test(FacetConformance)
endif()
foreach(backend IN LISTS backends)
    string(TOUPPER "FACET_TEST_${backend}" definition)
    set_property(SOURCE Conformance/BuiltIn/Backends.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${definition})
    add_test(NAME Conformance.${backend} COMMAND FacetConformance "--gtest_filter=*/${backend}" --gtest_brief=1)
endforeach()

# Outside projects, which use the installed package and the packaged Sandbox.
if(FACET_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(Consumer)
endif()

add_library(FacetTestSupport OBJECT)
facet_configure_target(FacetTestSupport)
facet_add_folders(FacetTestSupport Support)
target_include_directories(FacetTestSupport PUBLIC .)
target_link_libraries(FacetTestSupport PUBLIC Facet::Engine GTest::gtest GTest::gmock)

# Tests of the modules. They may look at the engine's private headers.
add_executable(FacetTests)
facet_configure_target(FacetTests)
facet_add_folders(FacetTests Architecture Core Shaders Assets Renderer)
target_include_directories(FacetTests PRIVATE ../Engine/src)
target_compile_definitions(FacetTests PRIVATE FACET_SOURCE_DIR="${Facet_SOURCE_DIR}")
target_link_libraries(FacetTests PRIVATE FacetTestSupport GTest::gtest_main)
facet_use_vendor(glslang spirv-tools) # To check what the shader compiler makes.
target_link_libraries(FacetTests PRIVATE glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-static)
add_test(NAME Modules COMMAND FacetTests)

# The tests of App and ImGui, and those that run the Sandbox through a POSIX shell.
facet_use_vendor(glfw)
target_link_libraries(FacetTests PRIVATE glfw)
target_sources(FacetTests PRIVATE Conformance/Heap.cpp)
if(EXISTS "${Facet_SOURCE_DIR}/Engine/src/Platform/Null")
    facet_add_folders(FacetTests App)
    if(FACET_IMGUI)
        facet_add_folders(FacetTests ImGui)
    endif()
endif()
if(TARGET Sandbox AND UNIX)
    facet_add_folders(FacetTests Sandbox)
    add_dependencies(FacetTests Sandbox)
endif()
