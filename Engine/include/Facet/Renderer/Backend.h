#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Core/Result.h>
#include <Facet/Shaders/ShaderCompiler.h>

#include <glm/vec2.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace Facet {

class Renderer;

/// No window: the screen is only a texture.
struct Headless {};

/// A window with an OpenGL 4.5 core context that Facet has to itself.
struct OpenGLWindow {
    std::function<void*(const char* name)> GetProcAddress{};
    /// Makes the context current on this thread, or releases it. Called often, so cheap if nothing changes.
    std::function<void(bool current)> MakeCurrent{};
    std::function<void(int interval)> SetSwapInterval{};
    std::function<void()> SwapBuffers{};
};

/// An OpenGL 4.5 context that belongs to the game, and is current whenever Facet is called. The screen is the
/// framebuffer that the game has bound for drawing, and the game swaps buffers itself.
struct OpenGLHost {
    std::function<void*(const char* name)> GetProcAddress{};
};

/// A window that Vulkan can present to.
struct VulkanWindow {
    std::vector<std::string> InstanceExtensions{};
    /// Takes a `VkInstance` and gives a `VkSurfaceKHR`, which Facet will destroy.
    std::function<Result<std::uint64_t>(void* instance)> CreateSurface{};
};

/// A window made for no API in particular.
struct PlainWindow {
    void* Glfw = nullptr; ///< The `GLFWwindow`, from which a backend can get the system's handle.
};

/// Where the screen is shown.
using Surface = std::variant<Headless, OpenGLWindow, OpenGLHost, VulkanWindow, PlainWindow>;

/// Which Surface an Application's window has to offer.
enum class WindowKind : std::uint8_t { Plain, OpenGL, Vulkan };

/// How a Renderer starts.
struct RendererOptions {
    Surface Output{};
    glm::ivec2 Size{1280, 720}; ///< Of the screen, in pixels.
    int Samples = 1;            ///< Of the screen; lowered to what the device offers.
    bool VSync = true;
    /// Asks for the API's own slow checks, where they are installed. Their messages go to the log.
    bool Validation = false;
    bool HotReload = !IsDistBuild;
    /// What relative paths start from; by default the executable's folder.
    std::filesystem::path AssetRoot{};
    /// Where compiled shaders and pipelines are kept. By default the user's cache folder; an empty path keeps none.
    std::optional<std::filesystem::path> CacheFolder{};
};

/// A graphics backend, as a value. Facet's are in <Facet/Platform/Backends.h>, and a game's own is made the same way.
struct Backend {
    std::string Name;
    WindowKind Window = WindowKind::Plain;
    /// An error says why this machine cannot run it.
    std::function<Result<Scope<Renderer>>(const RendererOptions&)> Create;
};

/// One backend, or several in order of preference.
struct BackendList {
    BackendList(Backend backend);
    BackendList(std::initializer_list<Backend> backends);
    BackendList(std::vector<Backend> backends);

    /// Calls `start` with each backend until it succeeds, and logs why each earlier one was passed over. The error
    /// lists every reason.
    Result<> StartFirst(const std::function<Result<>(const Backend&)>& start) const;

    std::vector<Backend> Backends;
};

} // namespace Facet
