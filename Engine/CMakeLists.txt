add_library(FacetEngine STATIC)
add_library(Facet::Engine ALIAS FacetEngine)
facet_configure_target(FacetEngine)
set_target_properties(FacetEngine PROPERTIES EXPORT_NAME Engine OUTPUT_NAME Facet POSITION_INDEPENDENT_CODE ON)
target_compile_features(FacetEngine PUBLIC cxx_std_20)
target_include_directories(FacetEngine PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" PRIVATE src)
target_compile_definitions(FacetEngine PUBLIC $<$<BOOL:${FACET_DIST}>:FACET_DIST>)
facet_embed_shaders(FacetEngine shaders)

# A linker takes whole objects from a library, so in the one that games ship with, each file stays an object of its own.
if(NOT CMAKE_BUILD_TYPE MATCHES "^(Debug)?$" OR CMAKE_CONFIGURATION_TYPES)
    set_target_properties(FacetEngine PROPERTIES UNITY_BUILD OFF)
endif()
# These compile a single-header library, which the files beside them include too.
set_source_files_properties(src/Assets/Stb.cpp src/Assets/PngWriter.cpp src/Assets/Import/Gltf/TinyGltf.cpp
    src/Platform/OpenGL/OpenGLApi.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Core
find_package(Threads REQUIRED)
facet_use_vendor(glm spdlog)
facet_add_folders(FacetEngine include src/Core src/Platform/System)
target_link_libraries(FacetEngine PUBLIC glm::glm PRIVATE spdlog::spdlog Threads::Threads ${CMAKE_DL_LIBS})

# Shaders
facet_use_vendor(glslang spirv-cross xxhash pugixml)
facet_add_folders(FacetEngine src/Shaders)
target_link_libraries(FacetEngine PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits
    spirv-cross-glsl spirv-cross-core pugixml::pugixml $<BUILD_INTERFACE:xxHash::xxhash>)

# Geometry
facet_use_vendor(meshoptimizer)
facet_add_folders(FacetEngine src/Geometry)
target_link_libraries(FacetEngine PRIVATE meshoptimizer::meshoptimizer)

# Assets
facet_use_vendor(stb)
facet_add_folders(FacetEngine src/Assets)
target_link_libraries(FacetEngine PRIVATE $<BUILD_INTERFACE:FacetStbHeaders>)

# Mesh and model files
if(FACET_IMPORT)
    facet_use_vendor(assimp tinygltf draco)
    target_link_libraries(FacetEngine PRIVATE assimp::assimp draco::draco $<BUILD_INTERFACE:FacetTinyGltfHeader>)
endif()

# Fonts
if(FACET_TEXT)
    facet_use_vendor(freetype harfbuzz fribidi dejavu)
    facet_embed_default_font(FacetEngine)
    target_link_libraries(FacetEngine PRIVATE Freetype::Freetype harfbuzz::harfbuzz FacetFriBidi)
endif()

# Renderers
facet_add_folders(FacetEngine src/Renderer src/Renderer2D src/Renderer3D src/Effects)

# Backends
facet_add_folders(FacetEngine src/Platform/Null src/Platform/Disabled)
if(FACET_OPENGL)
    facet_use_vendor(glad)
    facet_add_glad_headers(FacetEngine)
    facet_add_folders(FacetEngine src/Platform/OpenGL)
else()
    set_property(SOURCE src/Platform/Disabled/DisabledBackends.cpp APPEND PROPERTY COMPILE_DEFINITIONS FACET_NO_OPENGL)
endif()
if(FACET_VULKAN)
    facet_use_vendor(volk)
    facet_add_folders(FacetEngine src/Platform/Vulkan)
    target_sources(FacetEngine PRIVATE $<TARGET_OBJECTS:FacetVolk>)
    target_link_libraries(FacetEngine PRIVATE $<BUILD_INTERFACE:FacetVolk>)
else()
    set_property(SOURCE src/Platform/Disabled/DisabledBackends.cpp APPEND PROPERTY COMPILE_DEFINITIONS FACET_NO_VULKAN)
endif()

# App
facet_use_vendor(glfw)
facet_add_folders(FacetEngine src/App src/Platform/GLFW)
target_link_libraries(FacetEngine PRIVATE glfw)
if(FACET_IMGUI)
    facet_use_vendor(imgui)
    facet_add_folders(FacetEngine src/ImGui)
    target_link_libraries(FacetEngine PUBLIC imgui::imgui)
endif()
