#include <Facet/App/Window.h>

#include <glm/common.hpp>

#include <cmath>
#include <utility>

namespace Facet {

void Window::SetFullscreen(bool fullscreen) {
    if (std::exchange(m_Fullscreen, fullscreen) != fullscreen)
        ApplyFullscreen(fullscreen);
}

void Window::SetCursorCaptured(bool captured) {
    if (std::exchange(m_CursorCaptured, captured) == captured)
        return;
    m_Mouse.reset();
    ApplyCursor(m_CursorCaptured, m_CursorShape);
}

void Window::SetCursorShape(CursorShape shape) {
    if (std::exchange(m_CursorShape, shape) != shape)
        ApplyCursor(m_CursorCaptured, m_CursorShape);
}

void Window::SetInitialSize(glm::ivec2 pixelSize, float scale) {
    m_PixelSize = pixelSize;
    m_Scale = std::isnormal(scale) && scale > 0.0f ? scale : 1.0f;
}

void Window::Post(Event event) {
    if (const auto* const key = event.As<KeyEvent>()) {
        KeyEvent completed = *key;
        completed.Repeat = !m_Held.Set(key->Code, key->Down);
        if (completed.Repeat && !completed.Down)
            return;
        event = completed;
    } else if (const auto* const button = event.As<MouseButtonEvent>()) {
        if (!m_Held.Set(button->Button, button->Down))
            return;
    } else if (const auto* const move = event.As<MouseMoveEvent>()) {
        const glm::vec2 position = move->Position;
        event = MouseMoveEvent{position, position - m_Mouse.value_or(position)};
        m_Mouse = position;
    } else if (event.As<MouseLeaveEvent>()) {
        if (m_Held.ContainsMouseButton()) // A drag goes on outside the window.
            return;
        m_Mouse.reset();
    } else if (const auto* const resize = event.As<ResizeEvent>()) {
        const glm::ivec2 size = glm::max(resize->PixelSize, 0);
        if (std::exchange(m_PixelSize, size) == size)
            return;
        event = ResizeEvent{size};
    } else if (const auto* const scale = event.As<ScaleEvent>()) {
        if (!std::isnormal(scale->Scale) || scale->Scale < 0.0f || scale->Scale == m_Scale)
            return;
        m_Scale = scale->Scale;
        m_Mouse.reset();
    } else if (const auto* const focus = event.As<FocusEvent>(); focus && !focus->Focused) {
        ReleaseAll();
    }
    m_Posted.push_back(std::move(event));
}

// The real releases will go to another window. Post drops those of buttons that are not held.
void Window::ReleaseAll() {
    for (std::size_t key = 0; key < KeyCount; ++key)
        Post(KeyEvent{.Code = static_cast<Key>(key), .Down = false});
    for (std::size_t button = 0; button < MouseButtonCount; ++button)
        Post(MouseButtonEvent{.Button = static_cast<MouseButton>(button), .Down = false});
}

std::span<const Event> Window::TakeEvents(double waitSeconds) {
    Poll(m_Posted.empty() ? waitSeconds : 0.0);
    m_Taken.clear();
    m_Taken.swap(m_Posted);
    return m_Taken;
}

} // namespace Facet
