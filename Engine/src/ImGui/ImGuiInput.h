#pragma once

#include <Facet/App/Window.h>

#include <array>
#include <vector>

namespace Facet {

/// Feeds events to the current ImGui context, and decides which of them the game is not to see.
class ImGuiInput {
public:
    ImGuiInput();

    /// Returns whether ImGui keeps the event to itself.
    bool Take(const Event& event, const Window& window);
    /// Before ImGui::NewFrame.
    void Feed();

private:
    bool TakeKey(KeyEvent event);
    bool TakeButton(const MouseButtonEvent& event);
    bool WantsMouse() const;

    std::vector<Event> m_Queue;
    ButtonSet m_Ours;   ///< Held since a press that ImGui took. A release goes where its press went.
    ButtonSet m_Theirs; ///< Held since a press that it let through.
    std::array<Key, KeyCount> m_PressedAs{}; ///< What each key meant, under the user's layout, when it went down.
    std::optional<glm::vec2> m_Mouse;
};

} // namespace Facet
