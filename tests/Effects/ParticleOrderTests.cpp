#include "Effects/ParticleFixture.h"

#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer2D/Renderer2D.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <glm/ext/matrix_transform.hpp>

namespace Facet::Testing {
namespace {

class ParticleOrder : public ParticleTest {
protected:
    ParticleSystem MakeSquare(float size, Color color) {
        ParticleSystem system = m_Particles->Create({.Count = 1, .Look = {glm::vec2(size), MakeTexture({"W"})}},
                                                    {.ColorOverLife = {{0.0f, color}}});
        system.Burst(1);
        return system;
    }
};

TEST_P(ParticleOrder, ParticlesTakeTheirPlaceAndTransformInACanvas) {
    Renderer2D renderer2D(*m_Renderer);
    ParticleSystem system = MakeSquare(2.0f, Color::Green);
    const Image image = RunFrame([&] {
        Canvas canvas = renderer2D.Begin({.Clear = Color::Black});
        canvas.DrawSprite(MakeTexture({"R"}), {.Position = {2, 2}, .Size = glm::vec2(4)});
        canvas.PushTransform({.Position = {4, 4}, .Scale = {2, 2}});
        canvas.DrawRaw([&](Pass& pass, const glm::mat4& transform) { system.Draw(pass, transform); });
        canvas.PopTransform();
        canvas.DrawSprite(MakeTexture({"B"}), {.Position = {6, 6}, .Size = glm::vec2(4)});
    });
    EXPECT_TRUE(LooksLike(image, {"..BB", ".GBB", "RGG.", "RR.."}));
}

TEST_P(ParticleOrder, ParticlesAreHiddenByASceneAndShareItsLinearLight) {
    Renderer3D renderer3D(*m_Renderer);
    const Mesh3D cube = renderer3D.CreateMesh(MakeCube({4, 8, 1}));
    ParticleSystem system = MakeSquare(8.0f, {2.0f, 0.0f, 0.0f, 0.25f});
    const Image image = RunFrame([&] {
        Scene3D scene = renderer3D.BeginScene({.Camera = OrthographicCamera{.Height = Side, .Near = -5, .Far = 5},
                                               .Environment = renderer3D.CreateEnvironment(glm::vec3(0.0f)),
                                               .Background = Color::Black,
                                               .ToneMapping = ToneMapping::None,
                                               .Samples = 1,
                                               .Hooks = {.AfterTransparent = [&](Pass& pass) { system.Draw(pass); }}});
        scene.Draw(cube, {}, glm::translate(glm::mat4(1.0f), {-2, 0, 2}));
        scene.Draw(cube, {}, glm::translate(glm::mat4(1.0f), {2, 0, -2}));
    });
    constexpr float HalfAsSrgb = 0.73536f;
    EXPECT_TRUE(Shows(
        image, [](int x, int) { return glm::vec4(x < Side / 2 ? 0.0f : HalfAsSrgb, 0, 0, 1); }, 2.0f * OneStep));
}

FACET_CONFORMANCE_SUITE(ParticleOrder);

} // namespace
} // namespace Facet::Testing
