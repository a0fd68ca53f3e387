#include "Renderer3D/SceneFixture.h"

namespace Facet::Testing {
namespace {

const DirectionalLight Sun{.Direction = {0.8f, 0.0f, -0.6f}, .Intensity = glm::pi<float>() / 0.6f};

class Shadows3D : public SceneTest {
protected:
    void SetUp() override {
        SceneTest::SetUp();
        m_Desc.Shadows.Enabled = true;
    }

    void DrawWall(Scene3D& scene, const SurfaceFactors& factors = Matte) {
        scene.Draw(m_Scenes->CreateMesh(MakePlane(glm::vec2(8.0f))), factors, Upright);
    }

    /// Compares all pixels but those within a pixel of the box's edge.
    static void ExpectShadow(const Image& image, glm::vec2 low, glm::vec2 high, const PixelFunction& lit) {
        const auto expected = [&](int x, int y) {
            const glm::vec2 outside = glm::max(low - PlaceOf(x, y), PlaceOf(x, y) - high);
            const float distance = std::max(outside.x, outside.y);
            return std::abs(distance) < 0.07f ? image.GetPixel(x, y) : distance < 0.0f ? Color::Black : lit(x, y);
        };
        EXPECT_TRUE(Shows(image, expected));
    }
    static void ExpectShadow(const Image& image, glm::vec2 low, glm::vec2 high) {
        ExpectShadow(image, low, high, [](int, int) { return Color::White; });
    }

    /// Out of view, where the sun throws its shadow on the middle of the wall.
    const glm::mat4 m_Aloft = At({-4.0f, 0.0f, 3.0f}) * Upright;
};
FACET_CONFORMANCE_SUITE(Shadows3D);

TEST_P(Shadows3D, CastersOutOfViewShadeAsTheyAreCutBentAndMoved) {
    m_Desc.Shadows.Resolution = 512;
    m_Desc.Camera = OrthographicCamera{.Near = -2.0f, .Far = 2.0f};
    const auto shade = [&](const std::function<void(Scene3D&)>& drawCaster) {
        return Show([&](Scene3D& scene) {
            DrawWall(scene);
            drawCaster(scene);
            scene.AddLight(Sun);
        });
    };
    MeshData data = MakePlane();
    const Mesh3D card = m_Scenes->CreateMesh(data);
    ExpectShadow(shade([&](Scene3D& scene) { scene.Draw(card, Matte, m_Aloft); }), {-0.5f, -0.5f}, {0.5f, 0.5f});
    EXPECT_EQ(m_Scenes->GetStatistics().VisibleObjects, 1u);
    EXPECT_TRUE(
        IsAll(shade([&](Scene3D& scene) { scene.Draw(card, Matte, m_Aloft, {.CastsShadows = false}); }), Color::White));

    Material3D leaf({.Alpha = AlphaMode::Mask});
    leaf.SetMap(SurfaceMap::BaseColor, MakeTexture({" W"}), {.Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)});
    ExpectShadow(shade([&](Scene3D& scene) { scene.Draw(card, leaf, m_Aloft); }), {0.0f, -0.5f}, {0.5f, 0.5f});

    Material3D blown;
    blown.SetShading({.Vertex = {"uniform float u_Up; void ShapeVertex(inout Vertex v) { v.Position.y += u_Up; }"},
                      .Reach = 100.0f});
    blown.Set("u_Up", 50.25f);
    ExpectShadow(shade([&](Scene3D& scene) {
                     scene.Draw(card, blown, At({0, -50, 0}) * m_Aloft);
                 }),
                 {-0.5f, -0.25f}, {0.5f, 0.75f});

    data.Joints.assign(4, {1, 0, 0, 0});
    data.Weights.assign(4, {1, 0, 0, 0});
    const std::array joints{glm::mat4(1.0f), At({-50.25f, 0.0f, 0.0f})};
    ExpectShadow(shade([&](Scene3D& scene) {
                     scene.Draw(m_Scenes->CreateMesh(data), Matte, At({50, 0, 0}) * m_Aloft, {}, {.Joints = joints});
                 }),
                 {-0.75f, -0.5f}, {0.25f, 0.5f});
}

TEST_P(Shadows3D, EdgesStayStillAsTheCameraMoves) {
    m_Desc.Shadows.Resolution = 64;
    const auto lookFrom = [&](int pixels) {
        m_Desc.Camera =
            OrthographicCamera{.Position = {2.0f * static_cast<float>(pixels) / Width, 0.0f}, .Near = -2, .Far = 2};
        return Show([&](Scene3D& scene) {
            scene.AddLight(Sun);
            DrawWall(scene);
            scene.Draw(m_Scenes->CreateMesh(MakePlane()), Matte, glm::rotate(m_Aloft, 0.4f, {0.0f, 1.0f, 0.0f}));
        });
    };
    const Image first = lookFrom(0);
    EXPECT_LT(Under(first, {0.0f, 0.0f}).r, 0.01f);
    for (const int pixels : {1, 2, 3}) {
        const auto shifted = [&](int x, int y) { return first.GetPixel(std::min(x + pixels, Width - 1), y); };
        EXPECT_TRUE(Shows(lookFrom(pixels), shifted, 0.02f));
    }
}

TEST_P(Shadows3D, EveryCascadeShadesTheGroundUnderABeamAndNoMore) {
    const PerspectiveCamera camera{.Position = {0.0f, 2.0f, 0.0f}, .Target = {0.0f, 0.0f, -4.0f}, .FovDegrees = 50.0f};
    m_Desc.Camera = camera;
    m_Desc.Shadows.Distance = 100.0f;
    const Image image = Show([&](Scene3D& scene) {
        scene.AddLight(DirectionalLight{.Direction = {0.6f, -0.8f, 0.0f}, .Intensity = glm::pi<float>() / 0.8f});
        const Mesh3D sheet = m_Scenes->CreateMesh(MakePlane(glm::vec2(400.0f)));
        scene.Draw(sheet, Matte);
        scene.Draw(sheet, Matte, At({-203.0f, 4.0f, 0.0f}));
    });
    EXPECT_EQ(m_Scenes->GetStatistics().ShadowMaps, 4u);
    for (int y = 0; y < Width; ++y) {
        EXPECT_NEAR(image.GetPixel(13, y).r, 0.0f, 0.01f) << y;
        EXPECT_NEAR(image.GetPixel(18, y).r, 1.0f, 0.01f) << y;
    }
}

TEST_P(Shadows3D, SpotLightsCastShadows) {
    const auto shine = [&](bool castsShadows) {
        return Show([&](Scene3D& scene) {
            scene.AddLight(SpotLight{.Position = {-6.0f, 0.0f, 6.0f},
                                     .Direction = {1.0f, 0.0f, -1.0f},
                                     .Intensity = 200.0f,
                                     .OuterConeDegrees = 20.0f,
                                     .CastsShadows = castsShadows});
            DrawWall(scene);
            scene.Draw(m_Scenes->CreateMesh(MakePlane({0.5f, 0.25f})), Matte, At({-3.0f, 0.1f, 3.0f}) * Upright);
        });
    };
    const Image lit = shine(false);
    EXPECT_GT(Under(lit, {0.0f, 0.2f}).r, 0.5f);
    ExpectShadow(shine(true), {-0.5f, -0.05f}, {0.5f, 0.45f}, [&](int x, int y) { return lit.GetPixel(x, y); });
}

TEST_P(Shadows3D, AWallHidesNearlyHalfTheEnvironmentAtItsFootAndNoneFarAway) {
    LightEvenly();
    m_Desc.Target = MakePicture(PixelFormat::RGBA32F, {128, 128});
    m_Desc.Camera = CameraMatrices{glm::lookAt(glm::vec3(0, 1, 1), {0, 0, 0}, {0, 1, 0}),
                                   GetMatrices(m_Desc.Camera, {1, 1}).Projection};
    m_Desc.Occlusion.Enabled = true;
    const SurfaceFactors dark{.BaseColor = glm::vec4(0.01f), .Specular = 0.0f};
    const auto showBeside = [&](const SurfaceFactors& wall) {
        return Show([&](Scene3D& scene) {
            DrawWall(scene, wall);
            scene.Draw(m_Scenes->CreateMesh(MakePlane(glm::vec2(8.0f))), dark);
        });
    };
    const Image image = showBeside(dark);
    EXPECT_NEAR(image.GetPixel(64, 62).r / 0.01f, 0.6f, 0.1f);
    EXPECT_NEAR(image.GetPixel(64, 4).r / 0.01f, 1.0f, 0.01f);
    // One that glows like the environment gives what it hides.
    EXPECT_NEAR(showBeside({.Emissive = glm::vec3(1.0f)}).GetPixel(64, 62).r / 0.01f, 1.0f, 0.01f);
}

} // namespace
} // namespace Facet::Testing
