# Each folder here is a project of its own, which `consume` builds outside the tree and runs. Further arguments are
# for configuring it.
function(facet_add_consumer folder)
    add_test(NAME Consumer.${folder}
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/consume" ${folder} "${Facet_BINARY_DIR}" ${ARGN})
    set_tests_properties(Consumer.${folder} PROPERTIES LABELS Consumer ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")
endfunction()

facet_add_consumer(Fetched)
if(FACET_OPENGL)
    facet_add_consumer(Shipped)
    facet_add_consumer(TraceBackend)
    facet_add_consumer(Triangle)
endif()
if(FACET_OPENGL AND FACET_VULKAN)
    facet_add_consumer(Embedded)
endif()
if(FACET_OPENGL AND FACET_VULKAN AND FACET_TEXT AND FACET_IMPORT)
    facet_add_consumer(Collector)
endif()
if(FACET_OPENGL AND FACET_IMGUI)
    facet_add_consumer(OwnLibraries)
endif()

add_test(NAME Consumer.Symbols COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-symbols" "$<TARGET_FILE:FacetEngine>")
if(TARGET Sandbox AND FACET_OPENGL)
    add_test(NAME Consumer.Packages COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-packages" "${Facet_BINARY_DIR}")
endif()

# Never built: it gives clang-tidy and editors a compile command for each source of these projects.
if(FACET_OPENGL)
    facet_use_vendor(glad glfw spdlog)
    facet_generate_glad(FacetConsumerGlad)
    find_package(SDL2 CONFIG QUIET)
    add_library(FacetConsumerSources OBJECT EXCLUDE_FROM_ALL)
    facet_configure_target(FacetConsumerSources)
    set_target_properties(FacetConsumerSources PROPERTIES UNITY_BUILD OFF)
    facet_add_folders(FacetConsumerSources .)
    target_include_directories(FacetConsumerSources PRIVATE ..)
    target_link_libraries(FacetConsumerSources PRIVATE Facet::Engine FacetConsumerGlad glfw spdlog::spdlog
        $<TARGET_NAME_IF_EXISTS:SDL2::SDL2>)
endif()
