#pragma once

#include <Facet/App/Keys.h>

#include <glm/vec2.hpp>

#include <filesystem>
#include <type_traits>
#include <variant>
#include <vector>

namespace Facet {

/// Every press is followed by a release, at the latest when the window loses the focus.
struct KeyEvent {
    Key Code = Key::Unknown;
    bool Down = true;
    bool Repeat = false; ///< The key was down already.
    Modifiers Held{};
    /// The letter that the user's layout has on this key, from 'A' to 'Z', for shortcuts; else zero.
    char Letter = 0;
};

/// One character that the user typed, after the layout and any dead keys.
struct TextEvent {
    char32_t Character = 0;
};

/// A press or a release.
struct MouseButtonEvent {
    MouseButton Button = MouseButton::Left;
    bool Down = true;
    Modifiers Held{};
};

/// In points from the window's top left.
struct MouseMoveEvent {
    glm::vec2 Position{0.0f};
    glm::vec2 Delta{0.0f}; ///< Filled in by the window.
};

/// The cursor left the window. Not sent during a drag.
struct MouseLeaveEvent {};

/// In notches of a wheel; +Y is away from the user, and +X is to the left.
struct ScrollEvent {
    glm::vec2 Offset{0.0f};
};

/// A minimised window is 0x0.
struct ResizeEvent {
    glm::ivec2 PixelSize{0};
};

/// The pixels in a point have changed, as when the window moves to another monitor.
struct ScaleEvent {
    float Scale = 1.0f;
};

/// The window gained or lost the keyboard.
struct FocusEvent {
    bool Focused = true;
};

/// Files were dropped on the window.
struct FileDropEvent {
    std::vector<std::filesystem::path> Paths;
};

/// The user asked to close the window. The application ends unless a layer handles this.
struct CloseEvent {};

/// Something that happened to a window.
class Event {
public:
    /// Every type of event.
    using Variant = std::variant<KeyEvent, TextEvent, MouseButtonEvent, MouseMoveEvent, MouseLeaveEvent, ScrollEvent,
                                 ResizeEvent, ScaleEvent, FocusEvent, FileDropEvent, CloseEvent>;

    /// From any of them.
    template <class T>
        requires std::is_constructible_v<Variant, T>
    Event(T event) : m_Value(std::move(event)) {}

    /// Null if it is of another type.
    template <class T>
    const T* As() const {
        return std::get_if<T>(&m_Value);
    }

    /// Whether that key went down, not counting repeats.
    bool IsPress(Key key) const {
        const auto* const event = As<KeyEvent>();
        return event && event->Code == key && event->Down && !event->Repeat;
    }

private:
    Variant m_Value;
};

} // namespace Facet
