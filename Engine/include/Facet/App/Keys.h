#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>

namespace Facet {

/// A place on the keyboard, named after what a US layout has there. For what the user typed, see TextEvent.
// The values are GLFW's.
// clang-format off
enum class Key : std::uint16_t {
    Unknown = 0,
    Space = 32, Apostrophe = 39, Comma = 44, Minus, Period, Slash,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Semicolon = 59, Equal = 61,
    A = 65, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    LeftBracket, Backslash, RightBracket, GraveAccent = 96, World1 = 161, World2,
    Escape = 256, Enter, Tab, Backspace, Insert, Delete, Right, Left, Down, Up, PageUp, PageDown, Home, End,
    CapsLock = 280, ScrollLock, NumLock, PrintScreen, Pause,
    F1 = 290, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    Keypad0 = 320, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9,
    KeypadDecimal, KeypadDivide, KeypadMultiply, KeypadSubtract, KeypadAdd, KeypadEnter, KeypadEqual,
    LeftShift = 340, LeftControl, LeftAlt, LeftSuper, RightShift, RightControl, RightAlt, RightSuper, Menu,
};
// clang-format on

/// Back and Forward are the thumb buttons.
enum class MouseButton : std::uint8_t { Left, Right, Middle, Back, Forward };

/// Sizes for arrays that a Key, or a MouseButton, indexes.
inline constexpr std::size_t KeyCount = static_cast<std::size_t>(Key::Menu) + 1;
inline constexpr std::size_t MouseButtonCount = static_cast<std::size_t>(MouseButton::Forward) + 1;

/// The modifier keys that are down, on either side of the keyboard.
struct Modifiers {
    bool Shift = false;
    bool Control = false;
    bool Alt = false;
    bool Super = false;

    bool operator==(const Modifiers&) const = default;
};

/// Keys and mouse buttons in one set.
class ButtonSet {
public:
    /// Whether it is in the set.
    bool Contains(Key key) const { return m_Members[IndexOf(key)]; }
    bool Contains(MouseButton button) const { return m_Members[IndexOf(button)]; }
    /// Whether any mouse button is.
    bool ContainsMouseButton() const { return (m_Members >> KeyCount).any(); }

    /// Adds or removes one, and returns whether that changed the set.
    bool Set(Key key, bool member) { return Set(IndexOf(key), member); }
    bool Set(MouseButton button, bool member) { return Set(IndexOf(button), member); }

private:
    // Values outside the enumerations count as Key::Unknown.
    static std::size_t IndexOf(Key key) { return key <= Key::Menu ? static_cast<std::size_t>(key) : 0; }
    static std::size_t IndexOf(MouseButton button) {
        return button <= MouseButton::Forward ? KeyCount + static_cast<std::size_t>(button) : 0;
    }

    bool Set(std::size_t index, bool member) {
        const bool changed = m_Members[index] != member;
        m_Members[index] = member;
        return changed;
    }

    std::bitset<KeyCount + MouseButtonCount> m_Members;
};

} // namespace Facet
