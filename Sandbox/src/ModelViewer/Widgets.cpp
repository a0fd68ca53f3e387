#include "ModelViewer/Widgets.h"

#include <fmt/core.h>
#include <imgui.h>

#include <utility>

namespace Sandbox {

std::string NameOr(const std::string& name, const char* kind, std::size_t index) {
    return name.empty() ? fmt::format("{} {}", kind, index) : name;
}

bool ShowChoice(const char* label, std::size_t& chosen, std::span<const std::string> names) {
    if (!ImGui::BeginCombo(label, names[chosen].c_str(), ImGuiComboFlags_HeightLarge))
        return false;
    const std::size_t before = chosen;
    for (std::size_t index = 0; index < names.size(); ++index) {
        // Not as the item's label, in which ImGui gives "##" a meaning.
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##choice", index == before))
            chosen = index;
        ImGui::SameLine(0.0f, 0.0f);
        ImGui::TextUnformatted(names[index].c_str());
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return chosen != before;
}

} // namespace Sandbox
