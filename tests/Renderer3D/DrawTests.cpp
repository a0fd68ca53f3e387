#include "Renderer3D/SceneFixture.h"
#include "Support/Heap.h"

#include <Facet/Assets/Model.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Platform/Backends.h>

#include <random>

namespace Facet::Testing {
namespace {

const SurfaceFactors Unlit{.Unlit = true};
const DirectionalLight SlantedSun{.Direction = {0.3f, -0.5f, -0.8f}};

/// A capsule with two joints along it, and two morph targets.
MeshData MakeLimb() {
    MeshData limb = MakeCapsule(0.25f, 1.2f, 12, 4);
    limb.MorphTargets.resize(2);
    for (const glm::vec3& position : limb.Positions) {
        const float upper = glm::smoothstep(-0.5f, 0.5f, position.y);
        limb.Joints.emplace_back(0, 1, 0, 0);
        limb.Weights.emplace_back(1.0f - upper, upper, 0.0f, 0.0f);
        limb.MorphTargets[0].Positions.push_back(position * glm::vec3(1.0f, 0.0f, 1.0f));
        limb.MorphTargets[1].Positions.emplace_back(0.4f * upper, 0.0f, 0.0f);
        limb.MorphTargets[1].Normals.emplace_back(0.0f, 0.5f * upper, 0.0f);
    }
    return limb;
}

/// A scene in which something new appears at each step.
struct PlayThrough {
    static constexpr int Steps = 8;

    void Draw(Scene3D scene, int step) const {
        if (step > 0)
            scene.Draw(Cube, Stone);
        if (step > 1)
            scene.AddLight(SlantedSun);
        if (step > 2)
            scene.AddLight(PointLight{.Position = {0.0f, 0.0f, 2.0f}});
        if (step > 3)
            scene.AddLight(SpotLight{.Position = {0.0f, 2.0f, 0.0f}});
        if (step > 4)
            scene.Draw(Cube, Mist);
        if (step > 5)
            scene.Draw(Cube, Stone, At({}, glm::vec3(-1.0f)), {.Tint = Color::Red});
        if (step > 6)
            scene.DrawBox(Cube.GetBounds());
    }

    Mesh3D Cube;
    Material3D Stone{};
    Material3D Mist{{.BaseColor = glm::vec4(0.5f), .Alpha = AlphaMode::Blend, .Unlit = true}};
};

using Draws3D = SceneTest;
FACET_CONFORMANCE_SUITE(Draws3D);

TEST_P(Draws3D, SkinsAndMorphsAsTheProcessorWould) {
    const MeshData limb = MakeLimb();
    const Mesh3D mesh = m_Scenes->CreateMesh(limb);
    for (const float amount : {0.0f, -0.4f, 0.9f}) {
        const std::array joints{At({0.1f, 0.0f, 0.0f}, {1.0f, 1.2f, 0.7f}),
                                glm::rotate(At({}), amount, {0.0f, 0.6f, 0.8f})};
        const std::array weights{amount, -amount};
        const Image bent = Show([&](Scene3D& scene) {
            scene.AddLight(SlantedSun);
            scene.Draw(mesh, {}, At({0.2f, 0.0f, 0.0f}), {}, {joints, weights});
        });
        const Image expected = Show([&](Scene3D& scene) {
            scene.AddLight(SlantedSun);
            scene.Draw(m_Scenes->CreateMesh(Deform(limb, {joints, weights})), {}, At({0.2f, 0.0f, 0.0f}));
        });
        EXPECT_GT(Under(expected, {0.25f, 0.0f}).r, 0.1f);
        EXPECT_LE(GetDifferingShare(bent, expected, OneStep), 0.002f);
    }

    const std::array tooFew{glm::mat4(1.0f)};
    EXPECT_TRUE(
        IsAll(Show([&](Scene3D& scene) { scene.Draw(mesh, {}, At({}), {}, {.Joints = tooFew}); }), glm::vec4(0)));
    EXPECT_TRUE(LoggedOnce({"2 joints", "only 1"}));
}

TEST_P(Draws3D, MirroredObjectsAndCamerasShowTheirOutsides) {
    const MeshData cone = MakeCone(0.5f, 1.0f, 12);
    const glm::mat4 place = glm::rotate(At({0.3f, 0.1f, 0.0f}), 0.7f, {0.6f, 0.0f, 0.8f}), mirror = At({}, {-1, 1, 1});
    const CameraMatrices camera = GetMatrices(m_Desc.Camera, {1, 1});
    for (const bool isDoubleSided : {false, true}) {
        const auto look = [&](const CameraMatrices& matrices, const glm::mat4& world) {
            m_Desc.Camera = matrices;
            return Show([&](Scene3D& scene) {
                scene.AddLight(DirectionalLight{.Direction = glm::mat3(world) * SlantedSun.Direction});
                scene.Draw(m_Scenes->CreateMesh(cone), SurfaceFactors{.DoubleSided = isDoubleSided}, world * place);
            });
        };
        const Image plain = look(camera, At({}));
        const auto flipped = [&](int x, int y) { return plain.GetPixel(Width - 1 - x, y); };
        EXPECT_GT(Under(plain, {0.3f, 0.1f}).r, 0.1f);
        EXPECT_TRUE(Shows(look(camera, mirror), flipped));
        EXPECT_TRUE(Shows(look({mirror, camera.Projection}, At({})), flipped));
        EXPECT_TRUE(Shows(look({camera.View, mirror * camera.Projection}, At({})), flipped));
        EXPECT_TRUE(Equals(look({mirror, camera.Projection}, mirror), plain, OneStep));
    }
}

TEST_P(Draws3D, CullingNeverChangesThePicture) {
    const Mesh3D limb = m_Scenes->CreateMesh(MakeLimb());
    const Material3D material;
    m_Desc.Camera = PerspectiveCamera{.Position = glm::vec3(0.0f), .Target = {0.0f, -0.2f, -1.0f}, .Far = 9.0f};
    m_Desc.Shadows = {.Resolution = 128};
    const auto draw = [&](Scene3D& scene) {
        std::mt19937 random(5);
        const auto next = [&] { return static_cast<float>(random() % 2001) / 1000.0f - 1.0f; };
        scene.AddLight(SlantedSun);
        for (int index = 0; index < 150; ++index) {
            const std::array joints{At(glm::vec3{next(), next(), next()}),
                                    At(4.0f * glm::vec3{next(), next(), next()})};
            const std::array weights{next(), 9.0f * next()};
            const glm::vec3 place = 9.0f * glm::vec3{next(), next(), next()};
            scene.Draw(limb, material, At(place, {next(), 1.0f, 1.0f}), {}, {joints, weights});
        }
    };
    const Image culled = Show(draw);
    EXPECT_LT(m_Scenes->GetStatistics().VisibleObjects, 75u);
    EXPECT_GT(GetDifferingShare(culled, Show([](Scene3D&) {}), OneStep), 0.1f);
    m_Desc.Culling = false;
    EXPECT_TRUE(Equals(Show(draw), culled));
    EXPECT_EQ(m_Scenes->GetStatistics().VisibleObjects, 150u);
}

TEST_P(Draws3D, MergesDrawsAndTakesMaterialsAsTheyWere) {
    const Mesh3D pixel = m_Scenes->CreateMesh(MakePlane(glm::vec2(2.0f / Width)));
    Material3D changing(Unlit);
    const Material3D green({.BaseColor = Color::Green, .Unlit = true});
    const auto tintOf = [](int x) { return glm::vec4(glm::vec3(static_cast<float>(x) / Width), 1.0f); };
    const Image image = Show([&](Scene3D& scene) {
        for (int y = 0; y < Width; ++y) {
            if (y == 16)
                changing.SetFactors({.BaseColor = Color::Blue, .Unlit = true});
            for (int x = 0; x < Width; ++x)
                scene.Draw(pixel, x % 2 ? green : changing, At({PlaceOf(x, y), 0.0f}) * Upright, {.Tint = tintOf(x)});
        }
    });
    EXPECT_TRUE(Shows(image, [&](int x, int y) {
        return tintOf(x) * glm::vec4(x % 2 ? Color::Green : y < 16 ? Color::White : Color::Blue);
    }));
    EXPECT_LT(m_Renderer->GetStatistics().DrawCalls, 20u);
}

TEST_P(Draws3D, DrawsAModelsInstancesPointsAndLights) {
    MeshData dot{.Positions = {{PlaceOf(3, 28), 1.0f}}, .Indices = {0}, .Element = MeshElement::Points};
    MeshData card = MakePlane(glm::vec2(0.5f));
    TransformMesh(card, Upright);
    const Model model{
        .Nodes = {{.Transform = {.Translation = {0.5f, 0.0f, 0.0f}}},
                  {.Parent = 0, .Mesh = 0, .Instances = {At({0.0f, 0.5f, 0.0f}), At({0.0f, -0.5f, 0.0f})}},
                  {.Mesh = 1, .Light = 0}},
        .Meshes = {{.Parts = {{card}}}, {.Parts = {{dot}}}},
        .Materials = {{.Factors = {.BaseColor = Color::Red, .Specular = 0.0f}}},
        .Lights = {{.Kind = ModelLight::Shape::Directional, .Intensity = glm::pi<float>()}}};
    const Model3D uploaded = m_Scenes->CreateModel(model);
    Pose pose = uploaded.GetRestPose();
    pose.SetTransform(0, {.Translation = {-0.25f, 0.0f, 0.0f}});
    EXPECT_TRUE(Shows(Show([&](Scene3D& scene) { scene.Draw(uploaded, pose); }), [](int x, int y) {
        const glm::vec2 place = PlaceOf(x, y);
        const bool isOnCard = std::abs(place.x + 0.25f) < 0.25f && std::abs(std::abs(place.y) - 0.5f) < 0.25f;
        return isOnCard || (x == 3 && y == 28) ? Color::Red : Color::Transparent;
    }));

    Show([&](Scene3D& scene) { scene.Draw(uploaded, Pose(Model())); });
    EXPECT_TRUE(LoggedOnce({"another model"}));
    m_Scenes->CreateModel({.Name = "Hollow", .Meshes = model.Meshes});
    EXPECT_TRUE(LoggedOnce({"Hollow", "material 0"}));
}

TEST_P(Draws3D, ACustomSurfaceIsLitAndItsErrorsNameItsOwnLine) {
    Material3D material({.Specular = 0.0f});
    m_Folder.Write("Pass.glsl", "void ShapeVertex(inout Vertex vertex) { vertex.Custom.b = 0.25; }");
    material.SetShading({.Vertex = {.File = "Pass.glsl"}, .Surface = {R"(
        uniform sampler2D u_Paint;
        void ShadeSurface(inout Surface surface) {
            surface.BaseColor.rgb = texture(u_Paint, surface.TexCoord).rgb + surface.Custom.rgb;
        })"}});
    material.Set("u_Paint", MakeTexture({"RG"}));
    const auto draw = [&](Scene3D& scene) {
        scene.AddLight(DirectionalLight{.Direction = {0.0f, -0.8f, -0.6f}, .Intensity = glm::pi<float>()});
        scene.Draw(m_Scenes->CreateMesh(MakePlane(glm::vec2(2.0f))), material, Upright);
    };
    EXPECT_TRUE(
        Shows(Show(draw), [](int x, int) { return glm::vec4(0.6f * glm::vec3(x < 16, x >= 16, 0.25f), 1.0f); }));

    const AssertHandler previous = SetAssertHandler([](const AssertFailure&) {});
    material.SetShading({.Surface = {"void ShadeSurface(inout Surface surface) {\n surface.Shine = 1.0;\n}"}});
    EXPECT_TRUE(IsAll(Show(draw), Color::Magenta));
    SetAssertHandler(previous);
    EXPECT_TRUE(Mentions(m_Log.Take().at(0), {"surface function:2", "Shine"}));
}

TEST_P(Draws3D, AfterAWarmUpNoNewLightOrObjectBuildsAPipeline) {
    const PlayThrough game{m_Scenes->CreateMesh(MakeCube())};
    m_Desc.Shadows = {.Resolution = 32};
    m_Renderer->BeginFrame();
    Scene3D warmUp = m_Scenes->BeginWarmUp(m_Desc);
    warmUp.Draw(game.Cube, game.Stone);
    warmUp.Draw(game.Cube, game.Mist);
    warmUp.End();
    m_Renderer->EndFrame();
    EXPECT_TRUE(IsAll(m_Desc.Target->ReadColor(), glm::vec4(0.0f)));

    for (int step = 0; step < PlayThrough::Steps; ++step) {
        m_Renderer->BeginFrame();
        game.Draw(m_Scenes->BeginScene(m_Desc), step);
        m_Renderer->EndFrame();
        EXPECT_EQ(m_Renderer->GetStatistics().PipelinesCreated, 0u) << step;
    }
}

// On the null backend, as drivers allocate for themselves.
TEST_P(Draws3D, ASteadyFrameAllocatesNothing) {
    const Ref<Renderer> renderer = *Renderer::TryCreate(NullBackend(), GetOptions());
    Renderer3D scenes(*renderer);
    const PlayThrough game{scenes.CreateMesh(MakeCube())};
    std::size_t before = 0;
    for (int frame = 0; frame < 6; ++frame) {
        before = CountAllocations();
        renderer->BeginFrame();
        game.Draw(scenes.BeginScene({.Bloom = 0.1f, .Shadows = {.Resolution = 32}}), PlayThrough::Steps);
        renderer->EndFrame();
    }
    EXPECT_EQ(CountAllocations(), before);
}

} // namespace
} // namespace Facet::Testing
