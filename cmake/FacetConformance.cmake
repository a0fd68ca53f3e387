# Adds an executable that runs the conformance suite. One of the given sources defines GetBackendsUnderTest(), which
# "Conformance/BackendsUnderTest.h" declares. FACET_CONFORMANCE_DIR holds the suite's sources.
function(facet_add_conformance_suite target)
    if(NOT TARGET GTest::gtest_main)
        find_package(GTest CONFIG REQUIRED)
    endif()
    file(GLOB suite CONFIGURE_DEPENDS "${FACET_CONFORMANCE_DIR}/Conformance/*.cpp"
        "${FACET_CONFORMANCE_DIR}/Support/*.cpp")
    add_executable(${target} ${ARGN} ${suite})
    set_source_files_properties(${suite} PROPERTIES UNITY_GROUP Conformance)
    target_include_directories(${target} PRIVATE "${FACET_CONFORMANCE_DIR}")
    target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:MSVC>:/utf-8;/bigobj>")
    target_link_libraries(${target} PRIVATE Facet::Engine GTest::gtest_main)
endfunction()
