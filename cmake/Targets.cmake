# Settings for Facet's own targets. All are private, so none reaches a game.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    find_program(FACET_CCACHE ccache)
    if(FACET_CCACHE)
        set(CMAKE_C_COMPILER_LAUNCHER "${FACET_CCACHE}")
        set(CMAKE_CXX_COMPILER_LAUNCHER "${FACET_CCACHE}")
    endif()
endif()

function(facet_configure_target target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    set_target_properties(${target} PROPERTIES
        CXX_EXTENSIONS OFF
        UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)"
        RUNTIME_OUTPUT_DIRECTORY "${Facet_BINARY_DIR}/bin"
        ARCHIVE_OUTPUT_DIRECTORY "${Facet_BINARY_DIR}/lib")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${FACET_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            # GCC takes the files of a unity build for headers.
            $<$<AND:$<BOOL:${CMAKE_UNITY_BUILD}>,$<CXX_COMPILER_ID:GNU>>:-Wno-subobject-linkage>
            $<$<BOOL:${FACET_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Where CMAKE_UNITY_BUILD is on, the files of each folder are compiled as one unit, which parses their headers once.
function(facet_group_by_folder)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Adds every C++ file under the folders. premake5.lua takes the same folders, so neither build lists files.
# A folder named Text or Import, at any depth, belongs to that component.
function(facet_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp" "${folder}/*.h")
        if(NOT FACET_TEXT)
            list(FILTER files EXCLUDE REGEX "/Text/")
        endif()
        if(NOT FACET_IMPORT)
            list(FILTER files EXCLUDE REGEX "/Import/")
        endif()
        target_sources(${target} PRIVATE ${files})
        facet_group_by_folder(${files})
    endforeach()
endfunction()

macro(facet_use_vendor)
    foreach(facet_dependency ${ARGN})
        include("${Facet_SOURCE_DIR}/vendor/${facet_dependency}.cmake")
    endforeach()
endmacro()

# Lets the target's sources include each Name.glsl under the folder as "Embedded/Name.glsl.inc", a raw string literal.
# "Embedded/Library.inc" lists the names and texts of those in its folder "facet".
function(facet_embed_shaders target folder)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedText.cmake")
    set(embedded "${CMAKE_CURRENT_BINARY_DIR}/generated/Embedded")
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.glsl")
    set(library "")
    foreach(name IN LISTS names)
        add_custom_command(OUTPUT "${embedded}/${name}.inc"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${folder}/${name}" "-DOUTPUT=${embedded}/${name}.inc" -P "${script}"
            DEPENDS "${folder}/${name}" "${script}"
            COMMENT "Embedding ${name}"
            VERBATIM)
        list(APPEND literals "${embedded}/${name}.inc")
        if(name MATCHES "^facet/")
            string(APPEND library "{\"${name}\",\n#include \"Embedded/${name}.inc\"\n},\n")
        endif()
    endforeach()
    # A target of their own lets them be made without the libraries that `target` links.
    add_custom_target(${target}Shaders DEPENDS ${literals})
    add_dependencies(${target} ${target}Shaders)
    file(CONFIGURE OUTPUT "${embedded}/Library.inc" CONTENT "${library}")
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()
