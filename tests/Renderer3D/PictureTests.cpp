#include "Renderer3D/SceneFixture.h"

#include <Facet/Effects/Effect.h>

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace Facet::Testing {
namespace {

glm::vec3 MapNeutral(glm::vec3 color) {
    const float least = std::min({color.r, color.g, color.b});
    color -= least < 0.08f ? least - 6.25f * least * least : 0.04f;
    const float peak = std::max({color.r, color.g, color.b});
    if (peak < 0.76f)
        return color;
    const float newPeak = 1.0f - 0.24f * 0.24f / (peak + 0.24f - 0.76f);
    return glm::mix(color * newPeak / peak, glm::vec3(newPeak), 1.0f - 1.0f / (0.15f * (peak - newPeak) + 1.0f));
}

glm::vec3 MapAces(glm::vec3 c) {
    c = c / 0.6f * glm::mat3(0.59719f, 0.35458f, 0.04823f, 0.076f, 0.90834f, 0.01566f, 0.0284f, 0.13383f, 0.83777f);
    c = (c * (c + 0.0245786f) - 0.000090537f) / (c * (0.983729f * c + 0.432951f) + 0.238081f);
    return c *
           glm::mat3(1.60475f, -0.53108f, -0.07367f, -0.10208f, 1.10813f, -0.00605f, -0.00327f, -0.07276f, 1.07602f);
}

glm::vec4 Encode(glm::vec3 linear) {
    return {glm::convertLinearToSRGB(linear), 1.0f};
}

SurfaceFactors Glowing(glm::vec3 light, float alpha = 1.0f) {
    return {.BaseColor = {0.0f, 0.0f, 0.0f, alpha},
            .Emissive = light,
            .Alpha = alpha < 1 ? AlphaMode::Blend : AlphaMode::Opaque};
}

class Picture3D : public SceneTest {
protected:
    /// A square of that side, which faces the camera.
    void DrawCard(Scene3D& scene, const Material3D& material, glm::vec3 place = {}, float side = 2.0f) {
        scene.Draw(m_Scenes->CreateMesh(MakePlane()), material, At(place, glm::vec3(side)) * Upright);
    }
};
FACET_CONFORMANCE_SUITE(Picture3D);

TEST_P(Picture3D, MapsTonesOnceWhetherOrNotThereIsALinearPicture) {
    const std::array<glm::vec3, 3> lights{{{0.01f, 0.02f, 0.1f}, {0.3f, 0.2f, 0.1f}, {3.0f, 0.7f, 0.05f}}};
    const glm::vec3 unlit(0.9f, 0.2f, 0.0f);
    m_Desc.Target = MakePicture(PixelFormat::RGBA8, {4, 1});
    m_Desc.Exposure = 2.0f;
    for (const auto& [tone, map] :
         {std::pair(ToneMapping::Neutral, &MapNeutral), std::pair(ToneMapping::Aces, &MapAces)}) {
        m_Desc.ToneMapping = tone;
        for (const bool isLinear : {false, true}) {
            m_Desc.Hooks.AfterOpaque = isLinear ? [](Pass&) {} : std::function<void(Pass&)>();
            const Image image = Show([&](Scene3D& scene) {
                for (int x = 0; x < 4; ++x)
                    DrawCard(scene, x < 3 ? Glowing(lights[x]) : SurfaceFactors{.BaseColor = {unlit, 1}, .Unlit = true},
                             {2 * x - 3, 0, 0});
            });
            const auto expected = [&, map = map](int x, int) { return Encode(x < 3 ? map(2.0f * lights[x]) : unlit); };
            EXPECT_TRUE(Shows(image, expected, 2.0f * OneStep));
            EXPECT_EQ(m_Renderer->GetStatistics().Passes == 1, !isLinear && tone == ToneMapping::Aces);
        }
    }
}

TEST_P(Picture3D, KeepsToItsViewportOnEveryKindOfTarget) {
    m_Desc.ToneMapping = ToneMapping::None;
    m_Desc.Viewport = Rect{8, 4, 16, 16};
    m_Desc.Background = Color{0.2f, 0.4f, 0.6f};
    for (const PixelFormat format : {PixelFormat::RGBA8, PixelFormat::SRGBA8}) {
        for (const float scale : {1.0f, 2.0f}) {
            m_Desc.Target = MakePicture(format);
            m_Desc.RenderScale = scale;
            const Image image = Show([&](Scene3D& scene) { DrawCard(scene, Glowing({0.5f, 0.1f, 0.0f}), {1, 0, 0}); });
            EXPECT_TRUE(Shows(image, [](int x, int y) {
                if (x < 8 || x >= 24 || y < 4 || y >= 20)
                    return glm::vec4(0.0f);
                return x < 16 ? glm::vec4(0.2f, 0.4f, 0.6f, 1.0f) : Encode({0.5f, 0.1f, 0.0f});
            }));
        }
    }
}

TEST_P(Picture3D, SmoothsEdgesAndLeavesThemPremultiplied) {
    m_Desc.Target = MakePicture(PixelFormat::RGBA8, {3, 1});
    m_Desc.ToneMapping = ToneMapping::None;
    m_Desc.Samples = 4;
    const Image image = Show([&](Scene3D& scene) { DrawCard(scene, Glowing({40.0f, 0.0f, 0.0f}), {2, 0, 0}, 4.0f); });
    EXPECT_TRUE(Shows(image, [](int x, int) { return 0.5f * static_cast<float>(x) * glm::vec4(1, 0, 0, 1); }));
}

TEST_P(Picture3D, BlendsFromBackToFrontInAnyOrderOfDrawing) {
    std::array order{0, 1, 2};
    do {
        const Image image = Show([&](Scene3D& scene) {
            for (const int layer : order)
                DrawCard(scene, Glowing(glm::mat3(1.0f)[layer], 0.5f), {0, 0, layer});
        });
        EXPECT_TRUE(IsAll(image, {0.125f, 0.25f, 0.5f, 0.875f}));
    } while (std::ranges::next_permutation(order).found);
}

TEST_P(Picture3D, GlassTintsWhatIsBehindAndRoughGlassBlursIt) {
    const auto look = [&](float roughness) {
        return Show([&](Scene3D& scene) {
            DrawCard(scene, SurfaceFactors{.BaseColor = {1, 0.5f, 0, 1}, .Roughness = roughness, .Transmission = 1},
                     {0, 0, 1});
            DrawCard(scene, Glowing(glm::vec3(1.0f)), {1, 0, 0});
        });
    };
    EXPECT_TRUE(
        Shows(look(0.0f), [](int x, int) { return glm::vec4(x < 16 ? glm::vec3(0) : glm::vec3(0.96f, 0.48f, 0), 1); }));
    EXPECT_NEAR(look(0.6f).GetPixel(15, 16).r, 0.4f, 0.1f);
}

TEST_P(Picture3D, BloomSpreadsLightWithoutAddingAny) {
    m_Desc.Bloom = 0.5f;
    m_Desc.Background = Color::Black;
    m_Desc.Target = MakePicture(PixelFormat::RGBA32F, {64, 64});
    const Image image = Show([&](Scene3D& scene) { DrawCard(scene, Glowing(glm::vec3(10.0f)), {}, 0.125f); });
    float sum = 0.0f;
    for (int pixel = 0; pixel < 64 * 64; ++pixel)
        sum += image.GetPixel(pixel % 64, pixel / 64).r;
    EXPECT_NEAR(sum, 16 * 10.0f, 4.0f);
    EXPECT_GT(image.GetPixel(40, 32).r, 0.01f);
    EXPECT_LT(image.GetPixel(32, 32).r, 8.0f);
}

TEST_P(Picture3D, EffectsAndDrawsJoinBeforeAndAfterToneMapping) {
    Effect quarter = Effect::Create(*m_Renderer, {.Image = R"(
        void mainImage(out vec4 color, vec2 pixel) { color = texture(iChannel0, pixel / iResolution.xy) * vec4(0.25, 0.25, 0.25, 1); })"});
    Effect swap = Effect::Create(*m_Renderer, {.Image = R"(
        void mainImage(out vec4 color, vec2 pixel) { color = 1.0 - texture(iChannel0, pixel / iResolution.xy).bgra; })"});
    Material spark = Solid({0.0f, 1.0f, 0.0f, 1.0f}, {.Blend = BlendMode::Additive, .Depth = DepthState::ReadOnly});
    spark.Set("u_Depth", 0.5f);

    m_Desc.Target = MakePicture(PixelFormat::RGBA8);
    m_Desc.ToneMapping = ToneMapping::None;
    m_Desc.Background = Color::Black;
    m_Desc.Hooks = {.AfterTransparent = [&](Pass& pass) { pass.Draw(spark, m_Quad); },
                    .BeforeToneMapping = [&](const auto& source, const auto& target) { quarter.Apply(source, target); },
                    .AfterToneMapping = [&](const auto& source, const auto& target) { swap.Apply(source, target); }};
    const Image image = Show([&](Scene3D& scene) { DrawCard(scene, Glowing({2.0f, 0.0f, 0.0f}), {1, 0, 0}); });
    for (const auto& [x, light] :
         {std::pair(4, glm::vec3(0.0f, 0.25f, 0.0f)), std::pair(28, glm::vec3(0.0f, 0.0f, 0.5f))})
        EXPECT_LT(glm::distance(glm::vec3(image.GetPixel(x, 9)), 1.0f - glm::vec3(Encode(light))), 0.01f) << x;
}

TEST_P(Picture3D, DebugLinesKeepTheirColourAndHideBehindSurfaces) {
    m_Desc.Target = MakePicture(PixelFormat::RGBA8);
    m_Desc.ToneMapping = ToneMapping::Aces;
    const Color orange{1.0f, 0.4f, 0.0f};
    const Image image = Show([&](Scene3D& scene) {
        scene.DrawLine({-2.0f, PlaceOf(0, 5).y, -1.0f}, {2.0f, PlaceOf(0, 5).y, -1.0f}, orange);
        DrawCard(scene, Glowing({}), {1, 0, 0});
    });
    EXPECT_TRUE(Shows(image, [&](int x, int y) {
        return x >= 16 ? Color::Black : y == 5 ? orange : Color::Transparent;
    }));
}

} // namespace
} // namespace Facet::Testing
