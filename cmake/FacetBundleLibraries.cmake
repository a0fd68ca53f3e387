# The part of facet_install_game() that runs during installation.

cmake_policy(VERSION 3.22)

# Adds the notice of the Debian package that owns a library. A library that no package owns is the game's own affair.
function(facet_bundle_notice library folder)
    get_filename_component(name "${library}" NAME)
    execute_process(COMMAND dpkg-query --search "*/${name}" OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX REPLACE "[:, ].*" "" package "${owner}")
    if(package AND EXISTS "/usr/share/doc/${package}/copyright")
        file(REAL_PATH "/usr/share/doc/${package}/copyright" notice)
        file(INSTALL "${notice}" DESTINATION "${folder}" RENAME "${package}.txt")
    elseif(NOT CMAKE_HOST_WIN32)
        message(STATUS "No package owns ${library}: add its licence notice if it needs one")
    endif()
endfunction()

# Debian's notices only point to the texts of common licences, which a player's machine may lack.
function(facet_bundle_common_licences folder)
    get_filename_component(installed "$ENV{DESTDIR}${folder}" ABSOLUTE)
    file(GLOB notices "${installed}/*.txt")
    foreach(notice IN LISTS notices)
        file(READ "${notice}" text)
        string(REGEX MATCHALL "/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]" mentioned "${text}")
        list(APPEND licences ${mentioned})
    endforeach()
    list(REMOVE_DUPLICATES licences)
    foreach(licence IN LISTS licences)
        if(EXISTS "${licence}")
            file(INSTALL "${licence}" DESTINATION "${folder}/common-licenses" FOLLOW_SYMLINK_CHAIN)
        endif()
    endforeach()
endfunction()

function(facet_bundle_libraries executable destination)
    get_filename_component(folder "${destination}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
    set(library_folder "${folder}/lib")
    if(CMAKE_HOST_WIN32)
        set(library_folder "${folder}")
    endif()

    # These must be the player's own, because the drivers and the desktop are built against them.
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${executable}" RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES
            "^ld-linux" "^lib(c|m|mvec|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s)\\.so"
            "^lib(GL|GLX|GLdispatch|OpenGL|EGL|vulkan|drm|gbm|z)\\.so"
            "^lib(X[a-z1]|xcb|xkbcommon|wayland-|decor-)"
            "^lib(asound|pulse|pipewire|dbus-|udev)"
            "^(api|ext)-ms-"
        POST_EXCLUDE_REGEXES "[/\\][Ss]ystem32[/\\]")

    foreach(library IN LISTS libraries)
        # One plain file under the name that is asked for, since links do not survive every archive.
        get_filename_component(name "${library}" NAME)
        file(REAL_PATH "${library}" file)
        file(INSTALL "${file}" DESTINATION "${library_folder}" RENAME "${name}")
        facet_bundle_notice("${file}" "${folder}/licenses")
    endforeach()
    facet_bundle_common_licences("${folder}/licenses")
endfunction()
