#include "Demos/Demo.h"

#include <Facet/Effects/Particles/Particles.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr float Gravity = 6.0f;
constexpr int Arcs = 8;

/// Water that is thrown at that speed and tilt, and fades as it comes down to the pool.
ParticleSystem MakeJet(Particles& particles, const glm::mat4& nozzle, float speed, float tiltDegrees, float rate) {
    const float tilt = glm::radians(tiltDegrees);
    const float flight = 2.0f * speed * std::cos(tilt) / Gravity;
    return particles.Create({.Lifetime = flight,
                             .Rate = rate,
                             .WarmUp = flight,
                             .Seed = static_cast<std::uint32_t>(100.0f * (nozzle[3].x + 3.0f * nozzle[3].z + 20.0f)),
                             .Transform = nozzle,
                             .Look = {.Size = {0.05f, 0.05f}, .Blend = ParticleBlend::Additive}},
                            {.Direction = {-std::sin(tilt), std::cos(tilt), 0.0f},
                             .SpreadDegrees = tiltDegrees == 0.0f ? 7.0f : 1.5f,
                             .Speed = {(tiltDegrees == 0.0f ? 0.85f : 0.96f) * speed, speed},
                             .Gravity = {0.0f, -Gravity, 0.0f},
                             .Noise = 0.15f,
                             .SizeRandomness = 0.7f,
                             .ColorOverLife = {{0.0f, {0.5f, 0.75f, 1.0f, 0.1f}},
                                               {0.45f, {0.35f, 0.65f, 1.0f, 0.4f}},
                                               {0.9f, {0.1f, 0.4f, 1.0f, 0.6f}},
                                               {1.0f, {0.1f, 0.4f, 1.0f, 0.0f}}}});
}

/// Light that shimmers on the pool, or mist above it.
ParticleSystem MakeHaze(Particles& particles, std::uint32_t count, float size, float rise, Color color) {
    return particles.Create({.Count = count,
                             .Lifetime = 3.0f,
                             .WarmUp = 3.0f,
                             .Look = {.Size = {size, size}, .Blend = ParticleBlend::Additive}},
                            {.Shape = EmissionShape::Disc,
                             .Extents = glm::vec3(3.0f - 5.0f * rise),
                             .SpreadDegrees = 80.0f,
                             .Speed = {0.0f, rise},
                             .SizeRandomness = 0.6f,
                             .SizeOverLife = {{0.0f, 0.4f}, {1.0f, 1.0f}},
                             .ColorOverLife = {{0.0f, {color.R, color.G, color.B, 0.0f}},
                                               {0.3f, color},
                                               {1.0f, {0.1f, 0.2f, 1.0f, 0.0f}}}});
}

class Fountain final : public Demo {
public:
    explicit Fountain(Renderer& renderer)
        : Demo(renderer, {.Target = {0.0f, 1.5f, 0.0f}, .AzimuthDegrees = 12.0f, .PolarDegrees = 74.0f, .Radius = 8.4f},
               1.15f) {
        Particles particles(renderer);
        m_Systems.push_back(MakeHaze(particles, 12000, 0.09f, 0.0f, {0.1f, 0.6f, 0.9f, 0.3f}));
        m_Systems.push_back(MakeHaze(particles, 150, 1.1f, 0.25f, {0.2f, 0.5f, 1.0f, 0.06f}));
        m_Systems.push_back(MakeJet(particles, glm::mat4(1.0f), 7.0f, 0.0f, 9000.0f));
        for (int arc = 0; arc < Arcs; ++arc) {
            const float angle = glm::two_pi<float>() * static_cast<float>(arc) / Arcs;
            const glm::mat4 nozzle = glm::translate(glm::rotate(glm::mat4(1.0f), angle, {0, 1, 0}), {2.8f, 0, 0});
            m_Systems.push_back(MakeJet(particles, nozzle, 4.2f, 19.0f, 1100.0f));
        }
    }

    void OnUpdate(const FrameTime& time) override {
        Demo::OnUpdate(time);
        for (ParticleSystem& system : m_Systems)
            system.Update(time.Delta);
    }

    void OnRender(Renderer& renderer) override {
        Pass pass = BeginScene(renderer);
        for (ParticleSystem& system : m_Systems)
            system.Draw(pass);
    }

private:
    std::vector<ParticleSystem> m_Systems;
};

const DemoEntry FountainEntry({90, "fountain", "Fountain", "Jets, spray and mist from the ready particle emitter.",
                               Demo::Make<Fountain>});

} // namespace
} // namespace Sandbox
