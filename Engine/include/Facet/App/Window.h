#pragma once

#include <Facet/App/Event.h>
#include <Facet/Renderer/Backend.h>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace Facet {

/// What an Application asks of its window.
struct WindowDesc {
    std::string Title{};
    glm::ivec2 Size{1280, 720}; ///< In points, unless SizeInPixels is set.
    bool SizeInPixels = false;
    bool Fullscreen = false;
    bool Resizable = true;
    WindowKind Kind = WindowKind::Plain;
    bool DebugContext = false;
};

/// The system's standard cursors.
enum class CursorShape : std::uint8_t { Arrow, Text, Hand, Crosshair, ResizeHorizontal, ResizeVertical, Hidden };

/// A surface to show frames on, and a source of events. For the main thread.
class Window {
public:
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// Empty while the window is minimised.
    glm::ivec2 GetPixelSize() const { return m_PixelSize; }
    /// The pixels in a point.
    float GetScale() const { return m_Scale; }
    /// In points.
    glm::vec2 GetSize() const { return glm::vec2(m_PixelSize) / m_Scale; }

    /// Covers the monitor that the window is on, in the mode that it has.
    void SetFullscreen(bool fullscreen);
    bool IsFullscreen() const { return m_Fullscreen; }

    /// Hides the cursor and lets the mouse move without limit, for looking around.
    void SetCursorCaptured(bool captured);
    bool IsCursorCaptured() const { return m_CursorCaptured; }
    /// For while the cursor is over the window and not captured.
    void SetCursorShape(CursorShape shape);

    /// As UTF-8.
    virtual void SetTitle(const std::string& title) = 0;
    /// As UTF-8.
    virtual std::string GetClipboard() = 0;
    virtual void SetClipboard(const std::string& text) = 0;
    /// For RendererOptions::Output, of the kind that the window was made for.
    virtual Surface GetSurface() = 0;

    /// Queues an event for the next frame. Windows report through this, and tests and replays may too.
    void Post(Event event);

    /// The events since the last call, valid until the next. If there are none, waits up to that long for one.
    std::span<const Event> TakeEvents(double waitSeconds = 0.0);

protected:
    Window() = default;

    /// For the constructor: the state before any event.
    void SetInitialSize(glm::ivec2 pixelSize, float scale);

private:
    /// Posts what has happened, after waiting up to that long for something to.
    virtual void Poll(double waitSeconds) = 0;
    virtual void ApplyFullscreen(bool fullscreen) = 0;
    virtual void ApplyCursor(bool captured, CursorShape shape) = 0;

    void ReleaseAll();

    glm::ivec2 m_PixelSize{0};
    float m_Scale = 1.0f;
    bool m_Fullscreen = false;
    bool m_CursorCaptured = false;
    CursorShape m_CursorShape = CursorShape::Arrow;
    ButtonSet m_Held;
    std::optional<glm::vec2> m_Mouse; ///< Empty when the next position does not continue a movement.
    std::vector<Event> m_Posted;
    std::vector<Event> m_Taken;
};

/// A window of the desktop, through GLFW. An error says why there can be none.
Result<Scope<Window>> TryCreateDesktopWindow(const WindowDesc& desc);

/// A window that needs no display. It starts at one pixel a point, and its only events are those posted to it.
Scope<Window> CreateHeadlessWindow(glm::ivec2 size);

} // namespace Facet
