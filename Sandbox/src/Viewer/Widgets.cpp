#include "Viewer/Widgets.h"

#include <imgui.h>

#include <array>
#include <cfloat>

namespace Sandbox {
namespace {

void ShowText(std::string_view text) {
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

} // namespace

bool ShowLabel(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyle().Colors[ImGuiCol_TextDisabled]);
    ImGui::PushTextWrapPos();
    ShowText(text);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y / 2.0f);
    return ImGui::IsItemHovered();
}

bool BeginSection(const char* title, bool startsOpen) {
    ImGui::PushStyleColor(ImGuiCol_Header, ImVec4(1.0f, 1.0f, 1.0f, 0.05f));
    const bool isOpen = ImGui::CollapsingHeader(title, startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    return isOpen;
}

std::optional<std::size_t> Choose(const char* id, std::string_view current, std::span<const std::string> choices) {
    std::optional<std::size_t> picked;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (!ImGui::BeginCombo(id, std::string(current).c_str(), ImGuiComboFlags_HeightLarge))
        return picked;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable("##choice", choices[index] == current))
            picked = index;
        ImGui::SameLine();
        ShowText(choices[index]);
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return picked;
}

std::optional<std::string> AskForPath(const char* id, const char* hint) {
    std::array<char, 4096> text{}; // While the box has the focus, ImGui keeps what is typed.
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool entered =
        ImGui::InputTextWithHint(id, hint, text.data(), text.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    return entered && text[0] != '\0' ? std::optional<std::string>(text.data()) : std::nullopt;
}

} // namespace Sandbox
