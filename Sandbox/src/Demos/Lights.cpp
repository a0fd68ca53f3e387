#include "Demos/LitDemo.h"

#include <Facet/Effects/Effect.h>

#include <glm/gtc/color_space.hpp>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr int PillarCount = 10;

glm::vec3 Around(float angle, float radius, float height) {
    return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

glm::mat4 Turn(float angle, glm::vec3 axis = {0.0f, 1.0f, 0.0f}) {
    return glm::rotate(glm::mat4(1.0f), angle, axis);
}

/// A night sky with the last of a sunset towards -Z.
Image PaintDusk() {
    constexpr glm::ivec2 Size(256, 128);
    std::vector<glm::vec4> texels;
    for (int y = 0; y < Size.y; ++y) {
        for (int x = 0; x < Size.x; ++x) {
            const glm::vec2 angle = (glm::vec2(x, y) + 0.5f) * (glm::pi<float>() / Size.y);
            const float height = -std::cos(angle.y), sunward = std::exp(3.0f * (std::sin(angle.x + 0.3f) - 1.0f));
            const glm::vec3 sky = glm::vec3(0.02f, 0.035f, 0.09f) +
                                  glm::vec3(0.1f, 0.05f, 0.1f) * std::exp(-5.0f * std::abs(height)) +
                                  glm::vec3(1.0f, 0.3f, 0.04f) * sunward * std::exp(-13.0f * std::abs(height));
            // Still water mirrors it.
            texels.emplace_back(sky * (height > 0.0f ? 1.0f : 0.25f + 0.5f * std::exp(6.0f * height)), 1.0f);
        }
    }
    const std::span bytes = std::as_bytes(std::span(texels));
    return {Size, PixelFormat::RGBA32F, {bytes.begin(), bytes.end()}};
}

class Lights final : public LitDemo {
public:
    explicit Lights(Renderer& renderer)
        : LitDemo(renderer, {.Target = {0.0f, 1.3f, 0.0f}, .PolarDegrees = 77.0f, .Radius = 12.0f}, 1.3f),
          m_Vignette(Effect::Load(renderer, "Vignette.glsl")) {
        AddParameter("count", m_Count, 0.0f, 1000.0f);
        AddParameter("moon", m_Moon, 0.0f, 4.0f);
        AddParameter("bloom", Desc.Bloom, 0.0f, 0.3f);
        Desc.Environment = Scenes.CreateEnvironment(PaintDusk());
        Desc.Bloom = 0.08f;
        Desc.Shadows.Cascades = 2;
        Desc.Shadows.Distance = 32.0f;
        Desc.Hooks.BeforeToneMapping = [this](const Ref<Texture>& source, const Ref<Framebuffer>& target) {
            m_Vignette.Apply(source, target);
        };
        m_Cloth.SetShading(
            {.Vertex = {.File = "BannerWave.glsl"}, .Surface = {.File = "BannerCut.glsl"}, .Reach = 0.4f});
    }

    void OnRender(Renderer& /*renderer*/) override {
        Scene3D scene = BeginLitScene();
        scene.AddLight(DirectionalLight{{0.75f, -0.55f, -0.2f}, {0.45f, 0.62f, 1.0f}, m_Moon});
        for (const float offset : {0.9f, -1.3f}) {
            const glm::vec3 position = Around(offset + 0.5f * std::sin(GetAngle(14.0) + offset), 4.2f, 6.0f);
            scene.AddLight(SpotLight{.Position = position,
                                     .Direction = glm::vec3(0.0f, 0.8f, 0.0f) - position,
                                     .Color = {1.0f, 0.82f, 0.6f},
                                     .Intensity = 110.0f,
                                     .Range = 14.0f,
                                     .InnerConeDegrees = 17.0f,
                                     .OuterConeDegrees = 26.0f});
        }
        DrawCourt(scene);
        DrawFireflies(scene);
    }

private:
    void DrawCourt(Scene3D& scene) {
        scene.Draw(m_Cylinder, m_Floor, At({0.0f, -0.1f, 0.0f}, {24.0f, 0.2f, 24.0f}));
        scene.Draw(m_Cylinder, m_Stone, At({0.0f, 0.1f, 0.0f}, {5.0f, 0.2f, 5.0f}));
        scene.Draw(m_Sphere, m_Lacquer, At({0.0f, 1.8f, 0.0f}, glm::vec3(1.3f)));
        for (const float tilt : {1.0f, -1.0f})
            scene.Draw(m_Ring, m_Gold,
                       At({0.0f, 1.8f, 0.0f}, glm::vec3(1.15f + 0.15f * tilt)) * Turn(tilt * GetAngle(20.0) + 0.6f) *
                           Turn(tilt, {1.0f, 0.0f, 0.0f}));

        m_Cloth.Set("u_Phase", GetAngle(2.5));
        for (int pillar = 0; pillar < PillarCount; ++pillar) {
            const float step = glm::two_pi<float>() / PillarCount, angle = step * (static_cast<float>(pillar) + 0.5f);
            const bool isBehind = std::cos(angle) < 0.5f;
            const float height = isBehind ? 3.6f : 0.7f;
            scene.Draw(m_Cylinder, m_Stone, At(Around(angle, 5.5f, 0.5f * height), {0.55f, height, 0.55f}));
            for (const float level : {0.1f, height})
                scene.Draw(m_Cube, m_Stone, At(Around(angle, 5.5f, level), {0.85f, 0.2f, 0.85f}) * Turn(angle));
            if (const float between = angle + 0.5f * step; std::cos(between) < -0.2f) {
                const glm::mat4 span = At(Around(between, 5.23f, 3.4f)) * Turn(between);
                scene.Draw(m_Cube, m_Gold, span * At({}, {3.2f, 0.06f, 0.06f}));
                scene.Draw(m_Banner, m_Cloth, span * At({0.0f, -1.1f, 0.0f}) * Turn(glm::half_pi<float>(), {1, 0, 0}));
            }
        }
    }

    /// On a sunflower's spiral, so that any number of them lie evenly.
    void DrawFireflies(Scene3D& scene) {
        for (int index = 0; index < static_cast<int>(m_Count); ++index) {
            const auto number = static_cast<float>(index);
            const float radius = std::sqrt(glm::mix(10.0f, 130.0f, (number + 0.5f) / m_Count));
            const float angle = 2.39996f * number + GetAngle(120.0);
            const glm::vec3 position = Around(angle, radius, 0.36f + 0.2f * std::sin(GetAngle(5.0) + 1.7f * number));
            const glm::vec3 color =
                glm::convertSRGBToLinear(0.6f + 0.4f * glm::cos(angle + 0.35f * radius + glm::vec3(0.0f, 2.1f, 4.2f)));
            scene.AddLight(PointLight{.Position = position, .Color = color, .Intensity = 0.6f, .Range = 1.3f});
            scene.Draw(m_Bead, m_Glow, At(position), {.Tint = {color, 1.0f}, .CastsShadows = false});
        }
    }

    static Material3D MakeGlow() {
        Material3D glow;
        glow.SetShading({.Surface = {"void ShadeSurface(inout Surface s) { s.Emissive = 30.0 * s.BaseColor.rgb; }"}});
        return glow;
    }

    Mesh3D m_Cube = Scenes.CreateMesh(MakeCube());
    Mesh3D m_Cylinder = Scenes.CreateMesh(MakeCylinder(0.5f, 1.0f, 64));
    Mesh3D m_Sphere = Scenes.CreateMesh(MakeUvSphere());
    Mesh3D m_Ring = Scenes.CreateMesh(MakeTorus(1.1f, 0.08f, 64, 16));
    Mesh3D m_Bead = Scenes.CreateMesh(MakeIcosphere(0.035f, 2));
    Mesh3D m_Banner = Scenes.CreateMesh(MakeGrid({1.5f, 2.2f}, {8, 16}));
    Material3D m_Floor{{.BaseColor = {0.3f, 0.3f, 0.32f, 1.0f}, .Roughness = 0.55f}};
    Material3D m_Stone{{.BaseColor = {0.6f, 0.56f, 0.5f, 1.0f}, .Roughness = 0.8f}};
    Material3D m_Lacquer{{.BaseColor = {0.5f, 0.02f, 0.02f, 1.0f}, .Roughness = 0.25f}};
    Material3D m_Gold{{.BaseColor = {1.0f, 0.74f, 0.32f, 1.0f}, .Metallic = 1.0f, .Roughness = 0.45f}};
    Material3D m_Cloth{{.BaseColor = {0.7f, 0.08f, 0.06f, 1.0f}, .Alpha = AlphaMode::Mask, .DoubleSided = true}};
    Material3D m_Glow = MakeGlow();
    Effect m_Vignette;
    float m_Count = 256.0f;
    float m_Moon = 1.6f;
};

const DemoEntry LightsEntry({81, "lights", "256 lights",
                             "Point lights by the hundred, and shadows from a moon and two spots.",
                             Demo::Make<Lights>});

} // namespace
} // namespace Sandbox
