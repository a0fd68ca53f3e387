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
if(FACET_OPENGL)
    list(APPEND backends OpenGL)
endif()
if(FACET_VULKAN)
    list(APPEND backends Vulkan)
endif()
if(backends)
    facet_add_conformance_suite(FacetConformance Conformance/BuiltIn/Backends.cpp)
    facet_configure_test(FacetConformance)
    # What is built on the renderer is tested on every backend too, but is no part of the installed suite.
    facet_add_folders(FacetConformance Dialects Effects Renderer2D Renderer3D Stress)
    # These compare pictures with the driver's own compatibility profile, which they reach through EGL.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        find_library(FACET_EGL_LIBRARY EGL REQUIRED)
        facet_add_folders(FacetConformance Native)
        target_link_libraries(FacetConformance PRIVATE "${FACET_EGL_LIBRARY}")
    endif()
    target_compile_definitions(FacetConformance PRIVATE FACET_SOURCE_DIR="${Facet_SOURCE_DIR}")
endif()
foreach(backend IN LISTS backends)
    string(TOUPPER "FACET_TEST_${backend}" definition)
    set_property(SOURCE Conformance/BuiltIn/Backends.cpp APPEND PROPERTY COMPILE_DEFINITIONS ${definition})
    add_test(NAME Conformance.${backend} COMMAND FacetConformance "--gtest_filter=*/${backend}" --gtest_brief=1)
endforeach()

# The blocks of C++ in the docs.
if(FACET_IMGUI AND UNIX)
    add_test(NAME Snippets COMMAND_EXPAND_LISTS COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/Architecture/check-snippets"
        "${CMAKE_CXX_COMPILER}" "-I$<JOIN:$<TARGET_PROPERTY:FacetEngine,INTERFACE_INCLUDE_DIRECTORIES>,;-I>")
endif()

# Outside projects, which use the installed package and the packaged Sandbox.
if(FACET_INSTALL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_subdirectory(Consumer)
endif()

add_library(FacetTestSupport OBJECT)
facet_configure_test(FacetTestSupport)
facet_add_folders(FacetTestSupport Support)
target_include_directories(FacetTestSupport PUBLIC .)
target_link_libraries(FacetTestSupport PUBLIC Facet::Engine GTest::gtest GTest::gmock)

# Tests of the modules. They may look at the engine's private headers.
add_executable(FacetTests)
facet_configure_test(FacetTests)
facet_add_folders(FacetTests Architecture Core Shaders Geometry Assets Renderer App Fuzz Threads)
target_include_directories(FacetTests PRIVATE ../Engine/src)
target_compile_definitions(FacetTests PRIVATE FACET_SOURCE_DIR="${Facet_SOURCE_DIR}")
# The tests check what the shader compiler makes, and play a host that uses GLFW.
facet_use_vendor(glslang spirv-tools glfw)
target_link_libraries(FacetTests PRIVATE FacetTestSupport GTest::gtest_main
    glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-static glfw)
if(FACET_IMPORT)
    # They also write compressed glTF files, and read the samples without the engine.
    facet_use_vendor(draco meshoptimizer tinygltf)
    target_link_libraries(FacetTests PRIVATE draco::draco meshoptimizer::meshoptimizer FacetTinyGltfHeader)
endif()
if(FACET_OPENGL AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    facet_add_folders(FacetTests OpenGL)
endif()
if(FACET_VULKAN)
    facet_add_folders(FacetTests Vulkan)
    target_include_directories(FacetTests SYSTEM PRIVATE $<TARGET_PROPERTY:FacetVolk,INTERFACE_INCLUDE_DIRECTORIES>)
endif()
if(FACET_IMGUI)
    facet_add_folders(FacetTests ImGui)
endif()
# These run the Sandbox through a POSIX shell.
if(TARGET Sandbox AND UNIX)
    facet_add_folders(FacetTests Sandbox)
    add_dependencies(FacetTests Sandbox)
    target_sources(Sandbox PRIVATE Support/Sanitizers.cpp)
endif()
add_test(NAME Modules COMMAND $<$<PLATFORM_ID:Linux>:${Facet_SOURCE_DIR}/scripts/with-xvfb> $<TARGET_FILE:FacetTests>
    --gtest_brief=1 COMMAND_EXPAND_LISTS)

# For the presets `thread` and `fuzz`, which need no more of the tests than this.
function(facet_add_instrumented_test target)
    add_executable(${target} EXCLUDE_FROM_ALL Fuzz/Target.cpp Shaders/ShaderChecks.cpp Support/Sanitizers.cpp
        Support/TemporaryFolder.cpp)
    facet_configure_test(${target})
    facet_add_folders(${target} Fuzz/Targets ${ARGN})
    target_include_directories(${target} PRIVATE . ../Engine/src)
    target_compile_definitions(${target} PRIVATE FACET_SOURCE_DIR="${Facet_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE Facet::Engine GTest::gmock
        glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-static)
endfunction()
if(CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize=thread)
    facet_add_instrumented_test(FacetThreadTests Threads)
    target_link_libraries(FacetThreadTests PRIVATE GTest::gtest_main)
elseif(CMAKE_CXX_FLAGS_DEBUG MATCHES sanitize=fuzzer)
    facet_add_instrumented_test(FacetFuzzer)
    target_link_options(FacetFuzzer PRIVATE -fsanitize=fuzzer)
endif()
