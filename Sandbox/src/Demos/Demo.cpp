#include "Demos/Demo.h"

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {

Demo::Demo(Renderer& renderer, const OrbitController& orbit, float subjectAspect)
    : m_Backdrop(renderer.LoadShader("Backdrop.glsl"), {.Depth = DepthState::Off}), m_SubjectAspect(subjectAspect) {
    Orbit = orbit;
}

Pass Demo::BeginScene(Renderer& renderer, Ref<Framebuffer> target) const {
    Pass pass = renderer.BeginPass({.Target = std::move(target),
                                    .Clear = Background.value_or(Color::Black),
                                    .Camera = GetCamera(m_SubjectAspect)});
    if (!Background)
        pass.Draw(m_Backdrop, Mesh::WithoutBuffers(3));
    return pass;
}

float Demo::GetAngle(double period) const {
    return static_cast<float>(glm::fract(GetApplication().GetTime().Seconds / period) * glm::two_pi<double>());
}

void Demo::AddParameter(const char* name, float& value, float lowest, float highest) {
    m_Parameters.push_back({name, &value, lowest, highest});
}

void Demo::ShowControls() {
    for (const Parameter& parameter : m_Parameters)
        ImGui::SliderFloat(parameter.Name, parameter.Value, parameter.Lowest, parameter.Highest,
                           parameter.Highest >= 100.0f ? "%.0f" : "%.2f", ImGuiSliderFlags_AlwaysClamp);
}

Result<> Demo::Assign(const Assignment& assignment) {
    const auto parameter = std::ranges::find(m_Parameters, assignment.Name, &Parameter::Name);
    if (parameter == m_Parameters.end()) {
        std::string known;
        for (const Parameter& other : m_Parameters)
            known += fmt::format("{}{}", known.empty() ? "" : ", ", other.Name);
        return Error{fmt::format("--set: this demo has no parameter '{}'; it has {}", assignment.Name,
                                 known.empty() ? "none" : known)};
    }
    const auto value = static_cast<float>(assignment.Values.front());
    if (assignment.Values.size() != 1 || value < parameter->Lowest || value > parameter->Highest)
        return Error{fmt::format("--set: '{}' is one number from {} to {}", parameter->Name, parameter->Lowest,
                                 parameter->Highest)};
    *parameter->Value = value;
    return {};
}

} // namespace Sandbox
