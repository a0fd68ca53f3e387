#include "ImGui/ImGuiInput.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>

// Version 1.87 replaced the arrays of input state with a queue of events.
#define FACET_IMGUI_HAS_EVENTS (IMGUI_VERSION_NUM >= 18700)

namespace Facet {
namespace {

/// Keys that follow each other in both enumerations.
struct KeyRun {
    Key First;
    ImGuiKey ImGuiFirst;
    int Count = 1;
};

// clang-format off
constexpr KeyRun KeyRuns[] = {
    {Key::Tab, ImGuiKey_Tab}, {Key::Space, ImGuiKey_Space}, {Key::Enter, ImGuiKey_Enter},
    {Key::Left, ImGuiKey_LeftArrow}, {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow}, {Key::Down, ImGuiKey_DownArrow}, {Key::PageUp, ImGuiKey_PageUp, 4},
    {Key::Insert, ImGuiKey_Insert, 2}, {Key::Backspace, ImGuiKey_Backspace}, {Key::Escape, ImGuiKey_Escape},
#if FACET_IMGUI_HAS_EVENTS
    {Key::A, ImGuiKey_A, 26}, {Key::Digit0, ImGuiKey_0, 10}, {Key::F1, ImGuiKey_F1, 12},
    {Key::Apostrophe, ImGuiKey_Apostrophe}, {Key::Comma, ImGuiKey_Comma, 4}, {Key::Semicolon, ImGuiKey_Semicolon},
    {Key::Equal, ImGuiKey_Equal}, {Key::LeftBracket, ImGuiKey_LeftBracket, 3}, {Key::GraveAccent, ImGuiKey_GraveAccent},
    {Key::CapsLock, ImGuiKey_CapsLock, 5}, {Key::Keypad0, ImGuiKey_Keypad0, 17}, {Key::Menu, ImGuiKey_Menu},
    {Key::LeftShift, ImGuiKey_LeftShift}, {Key::LeftControl, ImGuiKey_LeftCtrl}, {Key::LeftAlt, ImGuiKey_LeftAlt, 2},
    {Key::RightShift, ImGuiKey_RightShift}, {Key::RightControl, ImGuiKey_RightCtrl},
    {Key::RightAlt, ImGuiKey_RightAlt, 2},
#else
    {Key::KeypadEnter, ImGuiKey_KeyPadEnter},
    {Key::A, ImGuiKey_A}, {Key::C, ImGuiKey_C}, {Key::V, ImGuiKey_V}, {Key::X, ImGuiKey_X, 3},
#endif
};
// clang-format on

#if FACET_IMGUI_HAS_EVENTS

void SetModifiers(ImGuiIO& io, Modifiers held) {
    io.AddKeyEvent(ImGuiMod_Shift, held.Shift);
    io.AddKeyEvent(ImGuiMod_Ctrl, held.Control);
    io.AddKeyEvent(ImGuiMod_Alt, held.Alt);
    io.AddKeyEvent(ImGuiMod_Super, held.Super);
}

void SetKey(ImGuiIO& io, Key key, bool down) {
    for (const KeyRun& run : KeyRuns) {
        if (const int step = static_cast<int>(key) - static_cast<int>(run.First); step >= 0 && step < run.Count)
            io.AddKeyEvent(static_cast<ImGuiKey>(run.ImGuiFirst + step), down);
    }
}

void SetButton(ImGuiIO& io, MouseButton button, bool down) {
    io.AddMouseButtonEvent(static_cast<int>(button), down);
}

void SetMouse(ImGuiIO& io, glm::vec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}

void AddScroll(ImGuiIO& io, glm::vec2 offset) {
    io.AddMouseWheelEvent(offset.x, offset.y);
}

std::size_t CountForOneFrame(std::span<const Event> events) {
    return events.size();
}

#else

void SetModifiers(ImGuiIO& io, Modifiers held) {
    io.KeyShift = held.Shift;
    io.KeyCtrl = held.Control;
    io.KeyAlt = held.Alt;
    io.KeySuper = held.Super;
}

void SetKey(ImGuiIO& io, Key key, bool down) {
    io.KeysDown[static_cast<int>(key)] = down;
}

void SetButton(ImGuiIO& io, MouseButton button, bool down) {
    io.MouseDown[static_cast<int>(button)] = down;
}

void SetMouse(ImGuiIO& io, glm::vec2 position) {
    io.MousePos = {position.x, position.y};
}

void AddScroll(ImGuiIO& io, glm::vec2 offset) {
    io.MouseWheelH += offset.x;
    io.MouseWheel += offset.y;
}

// ImGui sees only the state at the start of a frame, so a frame gets one change of a button, or a quick click is lost.
std::size_t CountForOneFrame(std::span<const Event> events) {
    const auto change = std::ranges::find_if(
        events, [](const Event& event) { return event.As<KeyEvent>() || event.As<MouseButtonEvent>(); });
    return std::min<std::size_t>(change - events.begin() + 1, events.size());
}

#endif

void Send(ImGuiIO& io, const Event& event) {
    if (const auto* const key = event.As<KeyEvent>()) {
        SetModifiers(io, key->Held);
        SetKey(io, key->Code, key->Down);
    } else if (const auto* const button = event.As<MouseButtonEvent>()) {
        SetModifiers(io, button->Held);
        SetButton(io, button->Button, button->Down);
    } else if (const auto* const move = event.As<MouseMoveEvent>()) {
        SetMouse(io, move->Position);
    } else if (event.As<MouseLeaveEvent>()) {
        SetMouse(io, glm::vec2(-FLT_MAX));
    } else if (const auto* const scroll = event.As<ScrollEvent>()) {
        AddScroll(io, scroll->Offset);
    } else if (const auto* const text = event.As<TextEvent>()) {
        io.AddInputCharacter(text->Character);
    }
}

// ImGui's own answer is a frame old, which lets a touch, or a click straight after a move, through to the game.
bool IsOverWindow(glm::vec2 position) {
    return std::ranges::any_of(ImGui::GetCurrentContext()->Windows, [&](const ImGuiWindow* window) {
        constexpr float ResizeMargin = 4.0f;
        constexpr ImGuiWindowFlags FixedSize = ImGuiWindowFlags_NoResize | ImGuiWindowFlags_AlwaysAutoResize;
        ImRect area = window->OuterRectClipped;
        area.Expand(window->Flags & (FixedSize | ImGuiWindowFlags_ChildWindow) ? 0.0f : ResizeMargin);
        return window->Active && !window->Hidden && !(window->Flags & ImGuiWindowFlags_NoMouseInputs) &&
               area.Contains(ImVec2(position.x, position.y));
    });
}

} // namespace

ImGuiInput::ImGuiInput() {
#if !FACET_IMGUI_HAS_EVENTS
    for (const KeyRun& run : KeyRuns) {
        for (int step = 0; step < run.Count; ++step)
            ImGui::GetIO().KeyMap[run.ImGuiFirst + step] = static_cast<int>(run.First) + step;
    }
#endif
}

bool ImGuiInput::Take(const Event& event, const Window& window) {
    if (const auto* const key = event.As<KeyEvent>())
        return TakeKey(*key);

    // A captured cursor has no place on the screen.
    const auto* const move = event.As<MouseMoveEvent>();
    if (m_Mouse && (window.IsCursorCaptured() || event.As<MouseLeaveEvent>())) {
        m_Mouse.reset();
        m_Queue.emplace_back(MouseLeaveEvent{});
    } else if (move && !window.IsCursorCaptured()) {
        m_Mouse = move->Position;
        m_Queue.push_back(event);
        return WantsMouse();
    }

    if (const auto* const button = event.As<MouseButtonEvent>())
        return TakeButton(*button);
    if (!event.As<ScrollEvent>() && !event.As<TextEvent>())
        return false;
    m_Queue.push_back(event);
    return event.As<ScrollEvent>() ? WantsMouse() : ImGui::GetIO().WantCaptureKeyboard;
}

bool ImGuiInput::TakeKey(KeyEvent event) {
    const Key place = event.Code <= Key::Menu ? event.Code : Key::Unknown;
    const bool wanted = ImGui::GetIO().WantCaptureKeyboard;
    if (event.Repeat) // ImGui repeats keys by itself.
        return wanted || m_Ours.Contains(place);

    Key& meaning = m_PressedAs[static_cast<std::size_t>(place)];
    if (event.Down)
        meaning = event.Letter >= 'A' && event.Letter <= 'Z' ? static_cast<Key>(event.Letter) : place;
    event.Code = meaning;
    m_Queue.emplace_back(event);
    return m_Ours.Set(place, event.Down && wanted);
}

bool ImGuiInput::TakeButton(const MouseButtonEvent& event) {
    if (event.Button > MouseButton::Forward)
        return false;
    m_Queue.emplace_back(event);
    const bool wanted = event.Down && WantsMouse();
    m_Theirs.Set(event.Button, event.Down && !wanted);
    return m_Ours.Set(event.Button, wanted);
}

bool ImGuiInput::WantsMouse() const {
    // A drag stays with whoever it began on, and a click outside a popup closes it.
    if (m_Ours.ContainsMouseButton() || m_Theirs.ContainsMouseButton())
        return m_Ours.ContainsMouseButton();
    return m_Mouse && (!ImGui::GetCurrentContext()->OpenPopupStack.empty() || IsOverWindow(*m_Mouse));
}

void ImGuiInput::Feed() {
    const auto end = m_Queue.begin() + static_cast<std::ptrdiff_t>(CountForOneFrame(m_Queue));
    std::for_each(m_Queue.begin(), end, [](const Event& event) { Send(ImGui::GetIO(), event); });
    m_Queue.erase(m_Queue.begin(), end);
}

} // namespace Facet
