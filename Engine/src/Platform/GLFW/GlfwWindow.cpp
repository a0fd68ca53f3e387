#include "Core/Format.h"
#include "Platform/GLFW/GlfwEvents.h"
#include "Platform/System/CurrentContext.h"

#include <Facet/Renderer/Rect.h>

#include <algorithm>
#include <array>

// GLFW declares this only after Vulkan's header, which a build without that backend lacks.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" GLFWAPI std::int32_t glfwCreateWindowSurface(void* instance, GLFWwindow* window, const void* allocator,
                                                        std::uint64_t* surface);

namespace Facet {
namespace {

// X11 counts in 16 bits, and ends the program when asked for more.
constexpr int MaxWindowSize = 16384;

class GlfwWindow final : public Window {
public:
    GlfwWindow(GLFWwindow* handle, WindowKind kind, std::vector<std::string> vulkanExtensions)
        : m_Handle(handle), m_Kind(kind), m_VulkanExtensions(std::move(vulkanExtensions)), m_Events(handle, *this) {
        float scale = 1.0f;
        glfwGetWindowContentScale(handle, &scale, nullptr);
        SetInitialSize(m_Events.Measure(), scale);
    }

    ~GlfwWindow() override {
        glfwDestroyWindow(m_Handle);
        std::ranges::for_each(m_Cursors, glfwDestroyCursor);
    }

    void SetTitle(const std::string& title) override { glfwSetWindowTitle(m_Handle, title.c_str()); }

    std::string GetClipboard() override {
        const GlfwErrorScope errors; // It is an error to GLFW if the clipboard holds no text.
        const char* const text = glfwGetClipboardString(nullptr);
        return text ? text : "";
    }

    void SetClipboard(const std::string& text) override { glfwSetClipboardString(nullptr, text.c_str()); }

    Surface GetSurface() override {
        switch (m_Kind) {
        case WindowKind::OpenGL: return GetOpenGLSurface();
        case WindowKind::Vulkan: return GetVulkanSurface();
        case WindowKind::Plain: break;
        }
        return PlainWindow{m_Handle};
    }

private:
    OpenGLWindow GetOpenGLSurface() const {
        GLFWwindow* const handle = m_Handle;
        return {.GetProcAddress = [](const char* name) { return reinterpret_cast<void*>(glfwGetProcAddress(name)); },
                .MakeCurrent =
                    [handle](bool current) {
                        if (current != (glfwGetCurrentContext() == handle))
                            glfwMakeContextCurrent(current ? handle : nullptr);
                    },
                .SetSwapInterval = glfwSwapInterval,
                .SwapBuffers = [handle] { glfwSwapBuffers(handle); }};
    }

    VulkanWindow GetVulkanSurface() const {
        const auto createSurface = [handle = m_Handle](void* instance) -> Result<std::uint64_t> {
            const GlfwErrorScope errors;
            std::uint64_t surface = 0;
            if (glfwCreateWindowSurface(instance, handle, nullptr, &surface) != 0)
                return MakeError("Cannot make a surface for the window: {}", errors.GetReason());
            return surface;
        };
        return {.InstanceExtensions = m_VulkanExtensions, .CreateSurface = createSurface};
    }

    void Poll(double waitSeconds) override {
        if (waitSeconds > 0.0)
            glfwWaitEventsTimeout(waitSeconds);
        else
            glfwPollEvents();
    }

    void ApplyFullscreen(bool fullscreen) override {
        const GlfwErrorScope errors; // Wayland has no positions.
        if (!fullscreen) {
            glfwSetWindowMonitor(m_Handle, nullptr, m_Windowed.X, m_Windowed.Y, m_Windowed.Width, m_Windowed.Height, 0);
            return;
        }
        glfwGetWindowPos(m_Handle, &m_Windowed.X, &m_Windowed.Y);
        glfwGetWindowSize(m_Handle, &m_Windowed.Width, &m_Windowed.Height);
        GLFWmonitor* const monitor = FindMonitorUnder(m_Windowed);
        if (const GLFWvidmode* const mode = monitor ? glfwGetVideoMode(monitor) : nullptr)
            glfwSetWindowMonitor(m_Handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    }

    static GLFWmonitor* FindMonitorUnder(const Rect& window) {
        const Rect middle{window.X + window.Width / 2, window.Y + window.Height / 2, 1, 1};
        int count = 0;
        GLFWmonitor** const monitors = glfwGetMonitors(&count);
        for (GLFWmonitor* const monitor : std::span(monitors, count)) {
            Rect area;
            glfwGetMonitorWorkarea(monitor, &area.X, &area.Y, &area.Width, &area.Height);
            if (!Intersect(area, middle).IsEmpty())
                return monitor;
        }
        return glfwGetPrimaryMonitor();
    }

    void ApplyCursor(bool captured, CursorShape shape) override {
        const GlfwErrorScope errors; // A theme may lack a shape, in which case the arrow stands in.
        const bool hidden = shape == CursorShape::Hidden;
        const int freeMode = hidden ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL;
        glfwSetInputMode(m_Handle, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : freeMode);
        if (glfwRawMouseMotionSupported())
            glfwSetInputMode(m_Handle, GLFW_RAW_MOUSE_MOTION, captured);
        if (hidden)
            return;

        const auto index = static_cast<std::size_t>(shape);
        if (!m_Cursors[index])
            m_Cursors[index] = glfwCreateStandardCursor(CursorShapes[index]);
        glfwSetCursor(m_Handle, m_Cursors[index]);
    }

    static constexpr std::array CursorShapes{GLFW_ARROW_CURSOR,     GLFW_IBEAM_CURSOR,   GLFW_HAND_CURSOR,
                                             GLFW_CROSSHAIR_CURSOR, GLFW_HRESIZE_CURSOR, GLFW_VRESIZE_CURSOR};

    GLFWwindow* m_Handle;
    WindowKind m_Kind;
    std::vector<std::string> m_VulkanExtensions;
    GlfwEvents m_Events;
    Rect m_Windowed; ///< Where to return from fullscreen, in GLFW's coordinates.
    std::array<GLFWcursor*, CursorShapes.size()> m_Cursors{};
};

void SetHints(const WindowDesc& desc) {
    glfwDefaultWindowHints();
    glfwWindowHint(GLFW_RESIZABLE, desc.Resizable);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, !desc.SizeInPixels);
    glfwWindowHint(GLFW_COCOA_RETINA_FRAMEBUFFER, !desc.SizeInPixels); // From GLFW 3.4 on, also for Wayland.
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE); // Fullscreen changes no mode that would need restoring.
    if (desc.Kind != WindowKind::OpenGL) {
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        return;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, desc.DebugContext);
    // The window only receives a copy of the screen's colour.
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
}

GLFWwindow* OpenWindow(const WindowDesc& desc) {
    const auto open = [&](int robustness) {
        SetHints(desc);
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, robustness);
        GLFWwindow* const handle = glfwCreateWindow(desc.Size.x, desc.Size.y, desc.Title.c_str(), nullptr, nullptr);
        glfwDefaultWindowHints();
        return handle;
    };
    // Only a robust context reports a reset of the device, and survives a shader that reaches outside a buffer.
    GLFWwindow* const robust = desc.Kind == WindowKind::OpenGL ? open(GLFW_LOSE_CONTEXT_ON_RESET) : nullptr;
    return robust ? robust : open(GLFW_NO_ROBUSTNESS);
}

} // namespace

Result<Scope<Window>> TryCreateDesktopWindow(const WindowDesc& desc) {
    if (std::min(desc.Size.x, desc.Size.y) < 1 || std::max(desc.Size.x, desc.Size.y) > MaxWindowSize)
        return MakeError("Cannot open a window of {}x{}: each side must be from 1 to {}", desc.Size.x, desc.Size.y,
                         MaxWindowSize);

    // GLFW does not count its users, so it is never terminated: a host may be using it too, now or later.
    const GlfwErrorScope errors;
    if (!glfwInit())
        return MakeError("Cannot open a window: {}", errors.GetReason());

    std::vector<std::string> vulkanExtensions;
    if (desc.Kind == WindowKind::Vulkan) {
        std::uint32_t count = 0;
        const char** const names = glfwGetRequiredInstanceExtensions(&count);
        if (!names)
            return MakeError("No Vulkan driver that can present to a window is installed ({})", errors.GetReason());
        vulkanExtensions.assign(names, names + count);
    }

    if (const auto release = ReleaseCurrentContext.load(); release && desc.Kind == WindowKind::OpenGL)
        release();
    GLFWwindow* const handle = OpenWindow(desc);
    if (!handle)
        return MakeError("Cannot open a window{}: {}", desc.Kind == WindowKind::OpenGL ? " with OpenGL 4.5" : "",
                         errors.GetReason());

    Scope<Window> window = std::make_unique<GlfwWindow>(handle, desc.Kind, std::move(vulkanExtensions));
    window->SetFullscreen(desc.Fullscreen);
    return window;
}

} // namespace Facet
