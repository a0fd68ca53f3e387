#include "ParticleViewer/ParticleViewer.h"

#include "Viewer/Uniforms.h"

#include <Facet/Effects/Particles/Particles.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

using namespace Facet;

namespace Sandbox {
namespace {

class ParticleViewer final : public Scene {
public:
    ParticleViewer(Renderer& renderer, const Options& options, std::vector<Ref<Texture>> textures)
        : m_Particles(renderer),
          m_Shader(renderer.OpenShader(options.Shaders, {.IncludeFolders = options.IncludeFolders})),
          m_Textures(std::move(textures)),
          m_StartTime(static_cast<float>(std::clamp<double>(options.Time, 0.0, LongestWarmUp))) {
        Orbit = {.Radius = 10.0f};
        m_System = m_Particles.Create(WithWarmUp(m_Desc), m_Shader);
    }

    void OnUpdate(const FrameTime& time) override {
        Scene::OnUpdate(time);
        if (std::exchange(m_FittedRevision, m_Shader->GetRevision()) != m_Shader->GetRevision())
            FitToShader();
        m_System.Update(m_IsPaused ? 0.0f : time.Delta);
    }

    void OnRender(Renderer& renderer) override {
        Pass pass = renderer.BeginPass({.Clear = Background.value_or(Color::Black), .Camera = GetCamera(1.0f)});
        m_System.Draw(pass);
    }

    void ShowControls() override {
        constexpr ImGuiSliderFlags Flags = ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp;
        int count = static_cast<int>(*m_Desc.Count);
        ImGui::SliderInt("count", &count, 1, 1'000'000, "%d", Flags);
        m_Desc.Count = count;
        bool changed = ImGui::IsItemDeactivatedAfterEdit();
        ImGui::SliderFloat("lifetime", &m_Desc.Lifetime, 0.1f, 30.0f, "%.2f s", Flags);
        changed |= ImGui::IsItemDeactivatedAfterEdit();
        if (ImGui::SliderFloat("size", &m_Desc.Look.Size.x, 0.005f, 2.0f, "%.3f", Flags)) {
            m_Desc.Look.Size.y = m_Desc.Look.Size.x;
            m_System.SetLook(m_Desc.Look);
        }
        ImGui::Checkbox("Pause", &m_IsPaused);
        ImGui::SameLine();
        changed |= ImGui::Button("Restart");
        if (EditUniforms(m_System.GetBehaviour())) {
            m_System.GetBehaviour() = Material(m_Shader);
            m_FittedRevision.reset();
            changed = true;
        }
        if (changed)
            if (const Result<> made = Remake(m_Desc); !made)
                Log::Error(made.GetError().Message);
    }

    std::string_view GetErrors() const override { return m_Shader->GetErrors(); }

private:
    /// The system's own settings are in capitals, like Godot's built-ins, so that they leave uniforms their names.
    Result<> Assign(const Assignment& assignment) override {
        const std::string& name = assignment.Name;
        if (name != "COUNT" && name != "LIFETIME" && name != "SIZE") {
            if (m_Shader->IsValid())
                return AssignUniform(m_System.GetBehaviour(), assignment);
            m_Waiting.push_back(assignment);
            return {};
        }
        const double value = assignment.Values.front();
        const bool fits = value > 0.0 && value <= UINT32_MAX;
        if (assignment.Values.size() != 1 || !fits)
            return Error{fmt::format("--set: '{}' is one number above 0, and below 2^32", name)};
        ParticleDesc desc = m_Desc;
        if (name == "COUNT")
            desc.Count = static_cast<std::uint32_t>(value);
        else if (name == "LIFETIME")
            desc.Lifetime = static_cast<float>(value);
        else
            desc.Look.Size = glm::vec2(static_cast<float>(value));
        return Remake(desc);
    }

    /// The first frame shows a whole generation.
    ParticleDesc WithWarmUp(ParticleDesc desc) const {
        desc.WarmUp = std::min(desc.Lifetime, LongestWarmUp) + m_StartTime;
        return desc;
    }

    /// Keeps the uniforms' values.
    Result<> Remake(ParticleDesc desc) {
        Result<ParticleSystem> made = m_Particles.TryCreate(WithWarmUp(desc), m_Shader);
        if (!made)
            return made.GetError();
        made->GetBehaviour() = m_System.GetBehaviour();
        m_System = std::move(*made);
        m_Desc = std::move(desc);
        return {};
    }

    /// Pictures go to the shader's samplers, and one that is left over becomes the particles' own.
    void FitToShader() {
        if (!m_Shader->IsValid())
            return;
        for (const Assignment& assignment : std::exchange(m_Waiting, {}))
            if (const Result<> assigned = Assign(assignment); !assigned)
                Log::Error(assigned.GetError().Message);
        const std::vector<std::string> inputs = ListTextureInputs(m_Shader->GetLayout(), m_Shader->GetTraits());
        for (std::size_t input = 0; input < std::min(inputs.size(), m_Textures.size()); ++input)
            m_System.GetBehaviour().Set(inputs[input], m_Textures[input]);
        m_Desc.Look.Picture = m_Textures.size() > inputs.size() ? m_Textures[inputs.size()] : nullptr;
        m_System.SetLook(m_Desc.Look);
    }

    static constexpr float LongestWarmUp = 300.0f;

    Particles m_Particles;
    Ref<Shader> m_Shader;
    std::vector<Ref<Texture>> m_Textures;
    float m_StartTime;
    std::vector<Assignment> m_Waiting; ///< Made while the shader was broken.
    ParticleDesc m_Desc{.Count = 2000, .Lifetime = 2.0f};
    ParticleSystem m_System;
    std::optional<std::uint32_t> m_FittedRevision;
    bool m_IsPaused = false;
};

} // namespace

bool IsParticleShader(const ShaderBuild& build, const Options& options) {
    if (build.Compiled)
        return build.Compiled->Traits.Dialect == ShaderDialect::GodotParticles;
    // A broken file has no traits, but should run here once it is mended.
    constexpr std::size_t LargestFile = 4 << 20;
    const Result<std::string> text = ReadFile(options.Shaders.front(), LargestFile);
    return text && text->find("shader_type particles") != std::string::npos;
}

Scope<Scene> MakeParticleViewer(Renderer& renderer, const Options& options, std::vector<Ref<Texture>> textures) {
    return std::make_unique<ParticleViewer>(renderer, options, std::move(textures));
}

} // namespace Sandbox
