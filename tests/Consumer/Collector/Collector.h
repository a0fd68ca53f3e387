#pragma once

#include <Facet/All.h>

using namespace Facet;

/// The arrow keys roll a ball to the gems.
class Collector final : public Layer {
public:
    static constexpr PerspectiveCamera View{.Position = {0.0f, 5.0f, 9.0f}};

    explicit Collector(Renderer& renderer)
        : m_3D(renderer), m_2D(renderer), m_Lens(Effect::Load(renderer, "assets/Lens.glsl")),
          m_Sparks(Particles(renderer).Create(
              {.Lifetime = 1.0f,
               .Rate = 0.0f,
               .Look = {.Size = {0.05f, 0.05f}, .Blend = ParticleBlend::Additive, .Facing = ParticleFacing::Streak}},
              {.SpreadDegrees = 60.0f,
               .Speed = {2.0f, 6.0f},
               .Gravity = {0.0f, -6.0f, 0.0f},
               .ColorOverLife = {{0.0f, {6.0f, 3.0f, 0.5f}}, {1.0f, {3.0f, 0.3f, 0.0f, 0.0f}}}})) {}

    void OnUpdate(const FrameTime& time) override {
        const auto held = [&](Key key) { return GetInput().IsHeld(key) ? 1.0f : 0.0f; };
        m_Place +=
            5.0f * time.Delta * glm::vec3(held(Key::Right) - held(Key::Left), 0, held(Key::Down) - held(Key::Up));
        const auto isNear = [&](glm::vec3 gem) { return glm::distance(gem, m_Place) < 0.8f; };
        if (std::erase_if(m_Gems, isNear) > 0) {
            m_Sparks.SetTransform(At(m_Place));
            m_Sparks.Burst(300);
        }
        m_Sparks.Update(time.Delta);
    }

    void OnRender(Renderer& /*renderer*/) override {
        Scene3D scene = m_3D.BeginScene(
            {.Camera = View, .Bloom = 0.04f, .Hooks = {.AfterTransparent = [&](Pass& pass) { m_Sparks.Draw(pass); }}});
        scene.AddLight(DirectionalLight{.Direction = {-1.0f, -2.0f, -1.0f}});
        scene.Draw(m_Floor, m_Slate);
        scene.Draw(m_Ball, m_Paint, At(m_Place));
        for (const glm::vec3 gem : m_Gems)
            scene.Draw(m_Gem, At(gem), {.Tint = {1.0f, 0.6f, 0.05f, 1.0f}});
        scene.End(); // The scene is drawn now, so what follows goes over it.

        m_Lens.Apply();

        Canvas hud = m_2D.Begin();
        hud.DrawRect({{10, 10}, {170, 44}}, {.Fill = Color::FromHex(0x182038), .CornerRadius = 10});
        hud.DrawString("Gems left: " + std::to_string(m_Gems.size()), {22, 24}, {.Size = 24});
    }

private:
    static glm::mat4 At(glm::vec3 place) { return glm::translate(glm::mat4(1.0f), place); }

    Renderer3D m_3D;
    Renderer2D m_2D;
    Effect m_Lens;
    ParticleSystem m_Sparks;
    Mesh3D m_Floor = m_3D.CreateMesh(MakePlane({12.0f, 12.0f}));
    Mesh3D m_Ball = m_3D.CreateMesh(MakeUvSphere());
    Model3D m_Gem = m_3D.LoadModel("assets/Gem.obj");
    Material3D m_Slate{{.BaseColor = {0.1f, 0.12f, 0.16f, 1.0f}}};
    Material3D m_Paint{{.BaseColor = {0.8f, 0.05f, 0.05f, 1.0f}, .Roughness = 0.3f}};
    glm::vec3 m_Place{0.0f, 0.5f, 0.0f};
    std::vector<glm::vec3> m_Gems{{1.5f, 0.5f, 0.0f}, {-3.0f, 0.5f, 2.0f}, {3.0f, 0.5f, -3.0f}};
};
