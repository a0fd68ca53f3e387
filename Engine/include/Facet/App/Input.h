#pragma once

#include <Facet/App/Event.h>

#include <optional>

namespace Facet {

class Window;

/// The keyboard and the mouse as of this frame, less what an overlay has handled. For the main thread.
class Input {
public:
    /// The window must outlive it.
    explicit Input(const Window& window) : m_Window(&window) {}

    /// Whether it is down now.
    bool IsHeld(Key key) const { return m_Held.Contains(key); }
    bool IsHeld(MouseButton button) const { return m_Held.Contains(button); }
    /// Since the last frame. A tap shorter than a frame was both pressed and released.
    bool WasPressed(Key key) const { return m_Pressed.Contains(key); }
    bool WasPressed(MouseButton button) const { return m_Pressed.Contains(button); }
    bool WasReleased(Key key) const { return m_Released.Contains(key); }
    bool WasReleased(MouseButton button) const { return m_Released.Contains(button); }

    /// In points from the window's top left; zero until the mouse has been seen.
    glm::vec2 GetMousePosition() const { return m_Mouse.value_or(glm::vec2(0.0f)); }
    /// In pixels from the bottom left, like `gl_FragCoord`; zero until the mouse has been seen.
    glm::vec2 GetMousePixel() const;
    /// Since the last frame, in points with +Y down.
    glm::vec2 GetMouseDelta() const { return m_MouseDelta; }
    /// Since the last frame, like ScrollEvent.
    glm::vec2 GetScroll() const { return m_Scroll; }

    /// The window whose points and pixels these are.
    const Window& GetWindow() const { return *m_Window; }

    // An Application calls these two; so does a game with a loop of its own.

    /// Takes in one event.
    void Apply(const Event& event);
    /// Forgets presses, releases and movement.
    void EndFrame();

private:
    void ApplyButton(auto button, bool down);

    const Window* m_Window;
    ButtonSet m_Held;
    ButtonSet m_Pressed;
    ButtonSet m_Released;
    std::optional<glm::vec2> m_Mouse;
    glm::vec2 m_MouseDelta{0.0f};
    glm::vec2 m_Scroll{0.0f};
};

} // namespace Facet
