cmake_minimum_required(VERSION 3.22)
project(Embedded CXX)

find_package(Facet REQUIRED COMPONENTS OpenGL Vulkan)
find_package(SDL2 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(Vulkan REQUIRED)
find_package(X11 REQUIRED)

add_executable(OpenGLGame OpenGLGame.cpp)
target_link_libraries(OpenGLGame PRIVATE Facet::Engine SDL2::SDL2 OpenGL::GL)

add_executable(VulkanGame VulkanGame.cpp)
target_link_libraries(VulkanGame PRIVATE Facet::Engine SDL2::SDL2 Vulkan::Vulkan X11::X11)
