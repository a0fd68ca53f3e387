# facet_place_assets(<target> <file or folder>...)
#
# Links each beside the executable in the build tree, so that the game runs there and hot reload sees the sources.
function(facet_place_assets target)
    foreach(asset IN LISTS ARGN)
        get_filename_component(asset "${asset}" ABSOLUTE)
        string(MD5 key "${asset}")
        string(SUBSTRING ${key} 0 8 key)
        if(NOT TARGET ${target}Assets${key})
            add_custom_target(${target}Assets${key} COMMENT "Placing ${asset}" VERBATIM
                COMMAND "${CMAKE_COMMAND}" "-DASSET=${asset}" "-DFOLDER=$<TARGET_FILE_DIR:${target}>"
                    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/FacetPlaceAsset.cmake")
            add_dependencies(${target} ${target}Assets${key})
        endif()
    endforeach()
endfunction()

# facet_install_game(<target> [DESTINATION <folder>] [ASSETS <file or folder>...] [COMPONENT <name>] [EXCLUDE_FROM_ALL])
#
# Installs a game as one folder that can be moved: the executable, its assets beside it, the shared libraries that a
# player's machine lacks, and their licence notices. The folder is named after the target unless DESTINATION is given.
# The assets are placed in the build tree too.
function(facet_install_game target)
    cmake_parse_arguments(PARSE_ARGV 1 game "EXCLUDE_FROM_ALL" "DESTINATION;COMPONENT" "ASSETS")
    if(game_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "facet_install_game does not understand: ${game_UNPARSED_ARGUMENTS}")
    endif()
    if(NOT game_DESTINATION)
        set(game_DESTINATION ${target})
    endif()
    set(selection)
    if(game_COMPONENT)
        list(APPEND selection COMPONENT "${game_COMPONENT}")
    endif()
    if(game_EXCLUDE_FROM_ALL)
        list(APPEND selection EXCLUDE_FROM_ALL)
    endif()

    if(NOT WIN32)
        # The older kind of search path, unlike the newer, also serves the libraries' own dependencies.
        set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/lib")
        target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
        # Not every compiler asks for this, and without it a game would ship the libraries of parts that it never calls.
        target_link_options(${target} PRIVATE LINKER:--as-needed)
    endif()
    install(TARGETS ${target} RUNTIME DESTINATION "${game_DESTINATION}" ${selection})

    facet_place_assets(${target} ${game_ASSETS})
    foreach(asset IN LISTS game_ASSETS)
        # This drops a final slash too, with which install() would spill the folder's contents.
        get_filename_component(asset "${asset}" ABSOLUTE)
        if(IS_DIRECTORY "${asset}")
            install(DIRECTORY "${asset}" DESTINATION "${game_DESTINATION}" ${selection})
        else()
            install(FILES "${asset}" DESTINATION "${game_DESTINATION}" ${selection})
        endif()
    endforeach()

    get_target_property(notices Facet::Engine FACET_NOTICES)
    install(DIRECTORY "${notices}/" DESTINATION "${game_DESTINATION}/licenses" ${selection})
    install(CODE "
        include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/FacetBundleLibraries.cmake]])
        facet_bundle_libraries([[$<TARGET_FILE:${target}>]] [[${game_DESTINATION}]])" ${selection})
endfunction()
