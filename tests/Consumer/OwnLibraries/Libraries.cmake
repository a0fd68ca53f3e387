# The game's own targets, as if from its own vendor folder. Facet must use them, for it cannot find the packages.
foreach(package glfw3 imgui spdlog)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()

execute_process(COMMAND /usr/bin/python3 -m glad --quiet --reproducible --api gl:core=3.3 --extensions=
    --out-path "${CMAKE_BINARY_DIR}/glad" c COMMAND_ERROR_IS_FATAL ANY)
add_library(glad OBJECT "${CMAKE_BINARY_DIR}/glad/src/gl.c")
target_include_directories(glad PUBLIC "${CMAKE_BINARY_DIR}/glad/include")

add_library(glfw INTERFACE)
target_link_libraries(glfw INTERFACE -lglfw)

find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
add_library(imgui INTERFACE)
target_include_directories(imgui INTERFACE "${IMGUI_INCLUDE_DIR}")
target_link_libraries(imgui INTERFACE -limgui -lstb)

# Headers alone, where the package has a shared library.
add_library(spdlog INTERFACE)
add_library(spdlog::spdlog ALIAS spdlog)
target_compile_definitions(spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)
