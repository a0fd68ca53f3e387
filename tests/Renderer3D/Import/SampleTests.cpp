#include "Renderer3D/SceneFixture.h"

#include <Facet/Assets/Import/ModelLoader.h>

namespace Facet::Testing {
namespace {

using Samples3D = SceneTest;
FACET_CONFORMANCE_SUITE(Samples3D);

TEST_P(Samples3D, ModelsLoadFromTheAssetRoot) {
    m_Folder.Write("Wall.obj", "mtllib Lost.mtl\nv -9 -9 0\nv 9 -9 0\nv 0 9 0\nf 1 2 3\n");
    Model3D wall = m_Scenes->LoadModel("Wall.obj");
    EXPECT_TRUE(LoggedOnce({"Wall.obj", "Lost.mtl"}));
    const Model3D missing = m_Scenes->LoadModel("Missing.glb");
    EXPECT_TRUE(LoggedOnce({"Missing.glb"}));

    std::ranges::fill(wall.GetMaterials(), Material3D({.BaseColor = Color::Green, .Unlit = true}));
    m_Desc.Camera = PerspectiveCamera{};
    EXPECT_TRUE(IsAll(Show([&](Scene3D& scene) {
                          scene.Draw(wall);
                          scene.Draw(missing);
                      }),
                      Color::Green));
}

// The camera is close, so that much of each model leaves the view and comes back.
TEST_P(Samples3D, AnimatedModelsMatchMeshesBentOnTheProcessorAndNeverCulled) {
    const std::filesystem::path folder = PathFromUtf8(FACET_SOURCE_DIR) / "../shared/data/gltf";
    if (!std::filesystem::exists(folder))
        GTEST_SKIP() << "The sample models are not at " << folder;
    const Material3D plain({.DoubleSided = true});
    const DirectionalLight sun{.Direction = {0.3f, -0.5f, -0.8f}};

    for (const char* const file :
         {"Fox/glTF/Fox.gltf", "RiggedFigure/glTF/RiggedFigure.gltf", "SimpleSkin/glTF/SimpleSkin.gltf",
          "AnimatedMorphCube/glTF-Binary/AnimatedMorphCube.glb"}) {
        const Model model = *TryLoadModel(folder / file);
        Model3D uploaded = m_Scenes->CreateModel(model);
        std::ranges::fill(uploaded.GetMaterials(), plain);
        Pose pose = uploaded.GetRestPose();
        const Bounds box = pose.GetBounds();
        const float size = glm::length(box.GetSize());
        m_Desc.Camera = PerspectiveCamera{.Position = box.GetCenter() + size * glm::vec3(0.5f, 0.2f, 0.6f),
                                          .Target = box.GetCenter(),
                                          .Near = 0.01f * size,
                                          .Far = 3.0f * size};

        for (const float share : {0.1f, 0.4f, 0.75f}) {
            pose.Sample({uploaded.GetAnimations().back(), share * model.Animations.back().Duration});
            m_Desc.Culling = true;
            const Image drawn = Show([&](Scene3D& scene) {
                scene.AddLight(sun);
                scene.Draw(uploaded, pose);
            });
            m_Desc.Culling = false;
            const Image expected = Show([&](Scene3D& scene) {
                scene.AddLight(sun);
                for (std::uint32_t index = 0; index < model.Nodes.size(); ++index) {
                    const ModelNode& node = model.Nodes[index];
                    const Deformation deformation{node.Skin ? pose.GetJointMatrices(*node.Skin)
                                                            : std::span<const glm::mat4>(),
                                                  pose.GetMorphWeights(index)};
                    for (std::size_t part = 0; node.Mesh && part < model.Meshes[*node.Mesh].Parts.size(); ++part)
                        scene.Draw(m_Scenes->CreateMesh(Deform(model.Meshes[*node.Mesh].Parts[part].Data, deformation)),
                                   plain, node.Skin ? glm::mat4(1.0f) : pose.GetWorldMatrices()[index]);
                }
            });
            EXPECT_GT(GetDifferingShare(expected, Show([](Scene3D&) {}), OneStep), 0.03f) << file;
            EXPECT_LE(GetDifferingShare(drawn, expected, 2.0f * OneStep), 0.004f) << file << " at " << share;
        }
    }
}

} // namespace
} // namespace Facet::Testing
