#include "Demos/LitDemo.h"

#include <Facet/Effects/Particles/Particles.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr float Gravity = 6.0f;
constexpr float PoolRadius = 3.2f;
constexpr int Arcs = 10;

struct Jet {
    glm::mat4 Nozzle;
    float Speed;
    float TiltDegrees; ///< From upright, towards the nozzle's -X.
    float SpreadDegrees;
    float Rate;
    glm::vec3 Light;
};

Color Tint(glm::vec3 light, float alpha) {
    return {light.r, light.g, light.b, alpha};
}

/// Drops that live until they have come down to the pool, which hides those that go on.
ParticleSystem MakeJet(Particles& particles, const Jet& jet, std::uint32_t seed) {
    const float tilt = glm::radians(jet.TiltDegrees);
    const float rise = jet.Speed * std::cos(tilt);
    const float flight = (rise + std::sqrt(rise * rise + 2.0f * Gravity * jet.Nozzle[3].y)) / Gravity;
    const ParticleLook look{
        .Size = {0.022f, 0.03f}, .Blend = ParticleBlend::Additive, .Facing = ParticleFacing::Streak};
    const glm::vec3 spray(0.25f, 0.55f, 1.0f);
    return particles.Create(
        {.Lifetime = flight, .Rate = jet.Rate, .WarmUp = flight, .Seed = seed, .Transform = jet.Nozzle, .Look = look},
        {.Direction = {-std::sin(tilt), std::cos(tilt), 0.0f},
         .SpreadDegrees = jet.SpreadDegrees,
         .Speed = {(1.0f - 0.025f * jet.SpreadDegrees) * jet.Speed, jet.Speed},
         .Gravity = {0.0f, -Gravity, 0.0f},
         .Noise = 0.1f,
         .SizeRandomness = 0.6f,
         .ColorOverLife = {{0.0f, Tint(jet.Light, 0.25f)}, {0.5f, Tint(jet.Light, 0.45f)}, {0.9f, Tint(spray, 0.7f)}}});
}

/// What is thrown up again where the arcs come down.
ParticleSystem MakeSplashes(Particles& particles) {
    const ParticleLook look{.Size = {0.02f, 0.02f}, .Blend = ParticleBlend::Additive, .Facing = ParticleFacing::Streak};
    return particles.Create({.Count = 1500, .Lifetime = 0.5f, .WarmUp = 0.5f, .Look = look},
                            {.Shape = EmissionShape::Ring,
                             .Extents = glm::vec3(1.2f),
                             .SpreadDegrees = 50.0f,
                             .Speed = {0.5f, 1.6f},
                             .Gravity = {0.0f, -Gravity, 0.0f},
                             .ColorOverLife = {{0.0f, {0.6f, 0.85f, 1.0f, 0.8f}}, {1.0f, {0.2f, 0.5f, 1.0f, 0.2f}}}});
}

ParticleSystem MakeMist(Particles& particles) {
    const ParticleLook look{.Size = {1.5f, 1.5f}, .Blend = ParticleBlend::Additive};
    return particles.Create({.Count = 60,
                             .Lifetime = 4.0f,
                             .WarmUp = 4.0f,
                             .Transform = glm::translate(glm::mat4(1.0f), {0.0f, 0.7f, 0.0f}),
                             .Look = look},
                            {.Shape = EmissionShape::Disc,
                             .Extents = glm::vec3(1.5f),
                             .Speed = {0.1f, 0.5f},
                             .SizeOverLife = {{0.0f, 0.6f}, {1.0f, 1.3f}},
                             .ColorOverLife = {{0.0f, {0.2f, 0.5f, 1.0f, 0.0f}},
                                               {0.3f, {0.2f, 0.5f, 1.0f, 0.008f}},
                                               {1.0f, {0.1f, 0.2f, 1.0f, 0.0f}}}});
}

class Fountain final : public LitDemo {
public:
    explicit Fountain(Renderer& renderer)
        : LitDemo(renderer,
                  {.Target = {0.0f, 1.3f, 0.0f}, .AzimuthDegrees = 8.0f, .PolarDegrees = 73.0f, .Radius = 9.5f},
                  1.25f) {
        Particles particles(renderer);
        m_Systems.push_back(MakeMist(particles));
        m_Systems.push_back(MakeSplashes(particles));
        m_Systems.push_back(
            MakeJet(particles, {At({0.0f, 0.75f, 0.0f}), 6.5f, 0.0f, 8.0f, 4000.0f, {1.2f, 1.0f, 0.75f}}, 0));
        for (int arc = 0; arc < Arcs; ++arc)
            m_Systems.push_back(MakeJet(particles, {GetNozzle(arc), 4.4f, 15.0f, 1.2f, 600.0f, GetGlow(arc)}, 1 + arc));

        m_Water.SetShading({.Surface = {.File = "Pool.glsl"}});
        Desc.Environment = Scenes.CreateEnvironment(glm::vec3(0.014f, 0.02f, 0.04f));
        Desc.Bloom = 0.1f;
        Desc.Occlusion.Enabled = false;
        Desc.Hooks.AfterTransparent = [this](Pass& pass) {
            for (ParticleSystem& system : m_Systems)
                system.Draw(pass);
        };
    }

    void OnUpdate(const FrameTime& time) override {
        Demo::OnUpdate(time);
        for (ParticleSystem& system : m_Systems)
            system.Update(time.Delta);
    }

    void OnRender(Renderer& /*renderer*/) override {
        Scene3D scene = BeginLitScene();
        m_Water.Set("u_Phase", GetAngle(1.2));
        scene.Draw(m_Disc, m_Paving, At({0.0f, -0.3f, 0.0f}, {300.0f, 0.1f, 300.0f}));
        scene.Draw(m_Disc, m_Water, At({0.0f, -0.1f, 0.0f}, {PoolRadius, 0.2f, PoolRadius}));
        scene.Draw(m_Rim, m_Stone, At({0.0f, -0.08f, 0.0f}));
        scene.Draw(m_Disc, m_Stone, At({0.0f, 0.25f, 0.0f}, {0.16f, 0.5f, 0.16f}));
        scene.Draw(m_Bowl, m_Stone, At({0.0f, 0.6f, 0.0f}, {1.0f, 0.28f, 1.0f}));

        scene.AddLight(PointLight{.Position = {0.0f, 2.4f, 0.0f}, .Color = {0.8f, 0.85f, 1.0f}, .Intensity = 7.0f});
        for (int arc = 0; arc < Arcs; ++arc) {
            const glm::vec3 place = GetNozzle(arc) * glm::vec4(-0.1f, 0.45f, 0.0f, 1.0f);
            scene.AddLight(PointLight{.Position = place, .Color = GetGlow(arc), .Intensity = 0.6f, .Range = 2.5f});
        }
    }

private:
    static float GetBearing(int arc) { return glm::two_pi<float>() * static_cast<float>(arc) / Arcs; }

    static glm::mat4 GetNozzle(int arc) {
        return glm::rotate(glm::mat4(1.0f), GetBearing(arc), {0.0f, 1.0f, 0.0f}) * At({2.8f, 0.0f, 0.0f});
    }

    static glm::vec3 GetGlow(int arc) {
        return glm::mix(glm::vec3(0.1f, 0.8f, 1.3f), glm::vec3(1.0f, 0.25f, 1.3f), static_cast<float>(arc % 2));
    }

    std::vector<ParticleSystem> m_Systems;
    Mesh3D m_Disc = Scenes.CreateMesh(MakeCylinder(1.0f, 1.0f, 64));
    Mesh3D m_Bowl = Scenes.CreateMesh(MakeUvSphere(0.55f));
    Mesh3D m_Rim = Scenes.CreateMesh(MakeTorus(PoolRadius, 0.22f, 96, 16));
    Material3D m_Paving{{.BaseColor = {0.5f, 0.5f, 0.5f, 1.0f}}};
    Material3D m_Stone{{.BaseColor = {0.55f, 0.52f, 0.48f, 1.0f}, .Roughness = 0.7f}};
    Material3D m_Water{{.BaseColor = {0.01f, 0.08f, 0.16f, 1.0f}, .Roughness = 0.2f}};
};

const DemoEntry FountainEntry({90, "fountain", "Fountain", "Jets, spray and mist from the ready particle emitter.",
                               Demo::Make<Fountain>});

} // namespace
} // namespace Sandbox
