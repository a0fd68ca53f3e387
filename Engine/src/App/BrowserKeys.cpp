#include <Facet/App/BrowserKeys.h>

#include <array>

namespace Facet {
namespace {

/// Keys whose codes count up from the first one's.
struct Run {
    Key First;
    Key Last;
    int Code;
};

constexpr Run One(Key key, int code) {
    return {key, key, code};
}

// clang-format off
constexpr auto Runs = std::to_array<Run>({
    {Key::Digit0, Key::Digit9, 48}, {Key::A, Key::Z, 65}, {Key::Keypad0, Key::Keypad9, 96}, {Key::F1, Key::F12, 112},
    {Key::LeftShift, Key::LeftAlt, 16}, {Key::RightShift, Key::RightAlt, 16}, {Key::PageUp, Key::PageDown, 33},
    {Key::Insert, Key::Delete, 45}, {Key::Comma, Key::Slash, 188}, {Key::LeftBracket, Key::RightBracket, 219},
    One(Key::Backspace, 8), One(Key::Tab, 9), One(Key::Enter, 13), One(Key::KeypadEnter, 13), One(Key::Pause, 19),
    One(Key::CapsLock, 20), One(Key::Escape, 27), One(Key::Space, 32), One(Key::End, 35), One(Key::Home, 36),
    One(Key::Left, 37), One(Key::Up, 38), One(Key::Right, 39), One(Key::Down, 40), One(Key::PrintScreen, 44),
    One(Key::LeftSuper, 91), One(Key::RightSuper, 92), One(Key::Menu, 93), One(Key::KeypadMultiply, 106),
    One(Key::KeypadAdd, 107), One(Key::KeypadSubtract, 109), One(Key::KeypadDecimal, 110), One(Key::KeypadDivide, 111),
    One(Key::NumLock, 144), One(Key::ScrollLock, 145), One(Key::Semicolon, 186), One(Key::Equal, 187),
    One(Key::GraveAccent, 192), One(Key::Apostrophe, 222),
});
// clang-format on

} // namespace

std::uint8_t GetBrowserKeyCode(Key key) {
    for (const Run& run : Runs)
        if (key >= run.First && key <= run.Last)
            return static_cast<std::uint8_t>(run.Code + static_cast<int>(key) - static_cast<int>(run.First));
    return 0;
}

} // namespace Facet
