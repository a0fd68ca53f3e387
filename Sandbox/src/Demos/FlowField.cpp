#include "Demos/Demo.h"

#include <Facet/Effects/Particles/Particles.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr float Million = 1e6f;
constexpr float Lifetime = 7.0f;

bool IsSoftware(const DeviceInfo& device) {
    return device.Name.starts_with("llvmpipe") || device.Name.starts_with("SwiftShader");
}

class FlowField final : public Demo {
public:
    explicit FlowField(Renderer& renderer)
        : Demo(renderer,
               {.Target = {0.0f, -1.3f, 0.0f}, .AzimuthDegrees = 25.0f, .PolarDegrees = 52.0f, .Radius = 11.0f}, 1.3f),
          m_Particles(renderer), m_Shader(renderer.LoadShader("FlowField.gdshader")),
          m_Count(IsSoftware(renderer.GetDevice()) ? 0.1f * Million : Million) {
        AddParameter("count", m_Count, 1000.0f, Million);
    }

    void OnUpdate(const FrameTime& time) override {
        Demo::OnUpdate(time);
        if (const auto count = static_cast<std::uint32_t>(m_Count); count != m_System.GetCount()) {
            // More particles are each smaller, so that the picture keeps its brightness.
            const ParticleLook look{.Size = glm::vec2(7.0f / std::sqrt(m_Count)),
                                    .Blend = ParticleBlend::Additive,
                                    .Facing = ParticleFacing::Streak,
                                    .StreakSeconds = 0.04f};
            m_System =
                m_Particles.Create({.Count = count, .Lifetime = Lifetime, .WarmUp = Lifetime, .Look = look}, m_Shader);
        }
        m_System.Update(time.Delta);
    }

    void OnRender(Renderer& renderer) override {
        Pass pass = BeginScene(renderer);
        m_System.Draw(pass);
    }

private:
    Particles m_Particles;
    Ref<Shader> m_Shader;
    float m_Count;
    ParticleSystem m_System;
};

const DemoEntry FlowFieldEntry({91, "flow", "Flow field",
                                "Up to a million particles, steered by a Godot particles shader.",
                                Demo::Make<FlowField>});

} // namespace
} // namespace Sandbox
