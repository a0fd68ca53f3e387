facet_use_vendor(googletest)

add_library(FacetTestSupport OBJECT)
facet_configure_target(FacetTestSupport)
facet_add_folders(FacetTestSupport Support)
target_include_directories(FacetTestSupport PUBLIC .)
target_link_libraries(FacetTestSupport PUBLIC Facet::Engine GTest::gtest GTest::gmock)

# Tests of the modules. They may look at the engine's private headers.
add_executable(FacetTests)
facet_configure_target(FacetTests)
facet_add_folders(FacetTests Core Shaders Assets Renderer App)
target_include_directories(FacetTests PRIVATE ../Engine/src)
target_compile_definitions(FacetTests PRIVATE FACET_SOURCE_DIR="${Facet_SOURCE_DIR}")
target_link_libraries(FacetTests PRIVATE FacetTestSupport GTest::gtest_main)
add_test(NAME Modules COMMAND FacetTests)
