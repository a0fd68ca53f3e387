if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    message(STATUS "The benchmarks are left out: they need Linux, for EGL without a surface")
    return()
endif()

facet_use_vendor(cli11 fmt glad glfw)
find_library(FACET_EGL_LIBRARY EGL REQUIRED)
facet_generate_glad(FacetBenchGlad)

# Workloads and contenders register themselves, so a new one is a new file under src.
add_executable(FacetBench)
facet_configure_target(FacetBench)
facet_add_folders(FacetBench src)
facet_embed_shaders(FacetBench shaders)
target_include_directories(FacetBench PRIVATE src)
target_link_libraries(FacetBench PRIVATE Facet::Engine FacetBenchGlad "${FACET_EGL_LIBRARY}" CLI11::CLI11 fmt::fmt)
if(FACET_IMPORT)
    facet_use_vendor(assimp)
    target_link_libraries(FacetBench PRIVATE assimp::assimp)
endif()

# Filament is a rival where its library and its material compiler are installed.
find_package(filament 1.9 CONFIG QUIET)
find_program(FACET_MATC matc)
if(filament_FOUND AND FACET_MATC AND FACET_IMPORT)
    facet_add_folders(FacetBench filament)
    target_link_libraries(FacetBench PRIVATE filament::filament filament::geometry filament::gltfio_core
        filament::filament-iblprefilter)
    foreach(material Plain Mapped)
        set(source "${CMAKE_CURRENT_SOURCE_DIR}/filament/${material}.mat")
        add_custom_command(OUTPUT ${material}.filamat DEPENDS "${source}" VERBATIM
            COMMAND "${FACET_MATC}" --platform desktop --api opengl --output ${material}.filamat "${source}")
        target_sources(FacetBench PRIVATE ${material}.filamat)
    endforeach()
    set_source_files_properties(filament/LitFilament.cpp PROPERTIES COMPILE_DEFINITIONS
        "FACET_FILAMENT_MATERIALS=\"${CMAKE_CURRENT_BINARY_DIR}\"")
endif()

# Rival libraries, each of which takes part if it is installed.
find_package(PkgConfig QUIET)
function(facet_add_rival name)
    if(PkgConfig_FOUND)
        pkg_check_modules(FacetRival${name} QUIET IMPORTED_TARGET ${ARGN})
    endif()
    if(NOT TARGET PkgConfig::FacetRival${name})
        message(STATUS "The benchmarks leave out ${name}, which is not installed")
        return()
    endif()
    target_sources(FacetBench PRIVATE rivals/${name}.cpp)
    target_link_libraries(FacetBench PRIVATE PkgConfig::FacetRival${name})
    set_source_files_properties(rivals/${name}.cpp PROPERTIES COMPILE_DEFINITIONS
        "FACET_DEFAULT_FONT=\"${FACET_DEFAULT_FONT}\"")
endfunction()
facet_add_rival(Sdl2 sdl2)
facet_add_rival(Sfml sfml-graphics)
facet_add_rival(Allegro allegro-5 allegro_font-5 allegro_ttf-5)

# The programs that `startup` times. Each is on its own, so that it loads only what it needs.
add_executable(FacetBenchGame startup/Game.cpp)
facet_configure_target(FacetBenchGame)
target_link_libraries(FacetBenchGame PRIVATE Facet::Engine)
add_executable(FacetBenchBareWindow startup/BareWindow.cpp)
facet_configure_target(FacetBenchBareWindow)
target_link_libraries(FacetBenchBareWindow PRIVATE FacetBenchGlad glfw)
add_dependencies(FacetBench FacetBenchGame FacetBenchBareWindow)

# What `compile` times, as a response file for the compiler.
file(GENERATE OUTPUT "$<TARGET_FILE_DIR:FacetBench>/FacetBenchCompile.rsp" CONTENT
"-std=c++20 -O2 -c -o /dev/null
\"-I$<JOIN:$<TARGET_PROPERTY:Facet::Engine,INTERFACE_INCLUDE_DIRECTORIES>,\" \"-I>\"
\"${Facet_SOURCE_DIR}/tests/Consumer/Triangle/Main.cpp\"
")
set_source_files_properties(src/Workloads/Compile.cpp PROPERTIES COMPILE_DEFINITIONS
    "FACET_COMPILER=\"${CMAKE_CXX_COMPILER}\";FACET_COMPILER_NAME=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
