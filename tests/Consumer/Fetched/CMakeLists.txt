cmake_minimum_required(VERSION 3.22)
project(Fetched CXX)

set(FACET_OPENGL OFF)
set(FACET_VULKAN OFF)
set(FACET_IMGUI OFF)
set(FACET_TEXT OFF)
set(FACET_IMPORT OFF)

include(FetchContent)
FetchContent_Declare(Facet GIT_REPOSITORY "${FACET_URL}" GIT_TAG main)
FetchContent_MakeAvailable(Facet)

add_executable(Fetched Main.cpp)
target_link_libraries(Fetched PRIVATE Facet::Engine)

# So that the check can see what reaches the game's own sources.
set_target_properties(Fetched PROPERTIES EXPORT_COMPILE_COMMANDS ON)
