#include <Facet/App/Input.h>

#include <Facet/App/Window.h>

namespace Facet {

glm::vec2 Input::GetMousePixel() const {
    if (!m_Mouse)
        return glm::vec2(0.0f);
    const glm::vec2 fromTop = *m_Mouse * m_Window->GetScale();
    return {fromTop.x, static_cast<float>(m_Window->GetPixelSize().y) - fromTop.y};
}

void Input::ApplyButton(auto button, bool down) {
    if (m_Held.Set(button, down))
        (down ? m_Pressed : m_Released).Set(button, true);
}

void Input::Apply(const Event& event) {
    if (const auto* const key = event.As<KeyEvent>(); key && !key->Repeat) {
        ApplyButton(key->Code, key->Down);
    } else if (const auto* const button = event.As<MouseButtonEvent>()) {
        ApplyButton(button->Button, button->Down);
    } else if (const auto* const move = event.As<MouseMoveEvent>()) {
        m_Mouse = move->Position;
        m_MouseDelta += move->Delta;
    } else if (const auto* const scroll = event.As<ScrollEvent>()) {
        m_Scroll += scroll->Offset;
    }
}

void Input::EndFrame() {
    m_Pressed = m_Released = {};
    m_MouseDelta = m_Scroll = glm::vec2(0.0f);
}

} // namespace Facet
