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
        RUNTIME_OUTPUT_DIRECTORY "${Facet_BINARY_DIR}/bin"
        ARCHIVE_OUTPUT_DIRECTORY "${Facet_BINARY_DIR}/lib")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${FACET_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
            $<$<BOOL:${FACET_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Adds every C++ file under the folders. premake5.lua takes the same folders, so neither build lists files.
function(facet_add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

macro(facet_use_vendor)
    foreach(facet_dependency ${ARGN})
        include("${Facet_SOURCE_DIR}/vendor/${facet_dependency}.cmake")
    endforeach()
endmacro()

# Lets the target's sources include each Name.glsl of the folder as "Embedded/Name.glsl.inc", a raw string literal.
function(facet_embed_shaders target folder)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedText.cmake")
    file(GLOB shaders CONFIGURE_DEPENDS "${folder}/*.glsl")
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME name)
        set(literal "${CMAKE_CURRENT_BINARY_DIR}/generated/Embedded/${name}.inc")
        add_custom_command(OUTPUT "${literal}"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${shader}" "-DOUTPUT=${literal}" -P "${script}"
            DEPENDS "${shader}" "${script}"
            COMMENT "Embedding ${name}"
            VERBATIM)
        target_sources(${target} PRIVATE "${literal}")
    endforeach()
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
endfunction()
