# The package that `find_package(Facet)` finds, and the archives that `cpack` makes.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(facet_config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Facet")
set(facet_data_dir "${CMAKE_INSTALL_DATADIR}/Facet")

# What a game links along with the static library. The other dependencies are compiled into it.
set(facet_linked_dependencies glm spdlog glslang spirv-cross pugixml meshoptimizer glfw)
if(FACET_IMPORT)
    list(APPEND facet_linked_dependencies assimp draco)
endif()
if(FACET_TEXT)
    list(APPEND facet_linked_dependencies freetype harfbuzz fribidi)
endif()
if(FACET_IMGUI)
    list(APPEND facet_linked_dependencies imgui)
endif()

install(TARGETS FacetEngine EXPORT FacetTargets ARCHIVE COMPONENT Library INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY Engine/include/Facet TYPE INCLUDE COMPONENT Library)
install(EXPORT FacetTargets NAMESPACE Facet:: DESTINATION "${facet_config_dir}" COMPONENT Library)

configure_package_config_file(cmake/FacetConfig.cmake.in FacetConfig.cmake
    INSTALL_DESTINATION "${facet_config_dir}" PATH_VARS facet_data_dir)
write_basic_package_version_file(FacetConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${Facet_BINARY_DIR}/FacetConfig.cmake" "${Facet_BINARY_DIR}/FacetConfigVersion.cmake"
    cmake/FacetBundleLibraries.cmake cmake/FacetConformance.cmake cmake/FacetInstallGame.cmake cmake/FacetPlaceAsset.cmake
    DESTINATION "${facet_config_dir}" COMPONENT Library)
foreach(dependency IN LISTS facet_linked_dependencies)
    install(FILES vendor/${dependency}.cmake DESTINATION "${facet_config_dir}/vendor" COMPONENT Library)
endforeach()

install(DIRECTORY "${facet_notices}" DESTINATION "${facet_data_dir}" COMPONENT Library)
install(DIRECTORY tests/Conformance tests/Support DESTINATION "${facet_data_dir}/tests" COMPONENT Library
    PATTERN BuiltIn EXCLUDE)

# The Sandbox is a folder to hand out, not a part of the prefix: `cmake --install --component Sandbox` asks for it.
if(TARGET Sandbox)
    facet_install_game(Sandbox ASSETS Sandbox/assets COMPONENT Sandbox EXCLUDE_FROM_ALL)
    # A search path that is rewritten on installing is padded with empty entries, which mean the working folder.
    set_target_properties(Sandbox PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
endif()

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
    set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endif()
