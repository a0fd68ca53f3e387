#include "Stress/RandomCalls.h"
#include "Support/Effort.h"

#include <Facet/Assets/Model.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer3D/Renderer3D.h>

namespace Facet::Testing {
namespace {

/// Renderer3D. Each new combination of features is a shader to compile, so those are rare.
class SceneCalls final : public RandomCalls {
public:
    SceneCalls(Renderer& renderer, const Dice& dice) : RandomCalls(renderer, dice), m_3D(renderer) {
        m_Meshes.Add(m_3D.CreateMesh(MakeCube()));
        m_Materials.Add({});
        m_Environments.Add(m_3D.CreateEnvironment(glm::vec3(0.5f)));
        BeginScene();

        Offer("BeginScene", 1, [this] { BeginScene(); });
        Offer("End, BeginScene", 4, [this] {
            for (Scene3D& scene : m_Scenes)
                scene.End();
            Note(m_Renderer.GetScreen()->ReadColor());
            for (int left = m_Dice.OneOf({0, 1, 2, 2}); left > 0; --left)
                BeginScene();
        });
        Offer("CreateMesh", 3, [this] { m_Meshes.Add(m_3D.CreateMesh(AnyMeshData())); });
        Offer("CreateModel", 3, [this] { m_Models.Add(m_3D.CreateModel(AnyModel())); });
        Offer("CreateEnvironment", 1, [this] {
            m_Environments.Add(m_Dice.OneIn(4) ? m_3D.CreateEnvironment(AnyImage())
                                               : m_3D.CreateEnvironment(m_Dice.Vector<3>()));
        });
        Offer("Material3D", 3, [this] { ChangeMaterial(m_Materials.Add(m_Materials.AnyOrNone())); });
        Offer("Material3D::Set", 2, [this] { ChangeMaterial(m_Materials.Any()); });
        Offer("AddLight", 15, [this] { AddLight(m_Scenes.Any()); });
        Offer("Draw", 40, [this] { Draw(m_Scenes.Any()); });
    }

private:
    std::uint32_t AnyPlace(int count) { return static_cast<std::uint32_t>(m_Dice.Int(0, count - 1)); }

    MeshData AnyMeshData() {
        const float radius = m_Dice.Float(0.1f);
        MeshData mesh = m_Dice.OneIn(2) ? MakeCube(m_Dice.Vector<3>()) : MakeCone(radius, 1.0f, m_Dice.Int(0, 9));
        const std::size_t count = mesh.Positions.size();
        switch (m_Dice.Below(12)) {
        case 0: mesh.Indices.push_back(AnyPlace(99)); break;
        case 1: mesh.Normals.resize(m_Dice.Below(2)); break;
        case 2: mesh.Element = m_Dice.UpTo(MeshElement::Lines); break;
        case 3: mesh.MorphTargets.push_back({.Positions = mesh.Normals}); break;
        case 4:
            mesh.Joints.assign(count, glm::u16vec4(AnyPlace(3), 0, 0, 0));
            mesh.Weights.assign(count, {m_Dice.Float(), 0.5f, 0.0f, 0.0f});
            break;
        case 5: mesh = {}; break;
        default: break;
        }
        return mesh;
    }

    /// Any of its places may be past the end of their list.
    Model AnyModel() {
        Model model{.Meshes = {{.Parts = {{AnyMeshData(), AnyPlace(1)}}}},
                    .Materials = {{}},
                    .Images = {{.Picture = AnyImage()}},
                    .Skins = {{{AnyPlace(2), AnyPlace(2)}, {m_Dice.Transform(), m_Dice.Transform()}}},
                    .Lights = {{.Kind = m_Dice.UpTo(ModelLight::Shape::Spot)}}};
        model.Materials[0].Maps[0] = m_Dice.Maybe(ModelMap{AnyPlace(1)});
        for (int node = 0; node < 2; ++node)
            model.Nodes.push_back({.Parent = node == 0 ? std::nullopt : m_Dice.Maybe(AnyPlace(1)),
                                   .Transform = {m_Dice.Vector<3>(-1.0f)},
                                   .Mesh = AnyPlace(1),
                                   .Skin = m_Dice.Maybe(AnyPlace(1)),
                                   .Light = m_Dice.Maybe(AnyPlace(1)),
                                   .MorphWeights = m_Dice.Floats(m_Dice.Below(2)),
                                   .Instances = std::vector(m_Dice.Below(3), m_Dice.Transform())});
        return model;
    }

    void ChangeMaterial(Material3D& material) {
        SurfaceFactors factors = material.GetFactors();
        factors.BaseColor = AnyColor();
        factors.Metallic = m_Dice.Float();
        factors.Roughness = m_Dice.Float();
        switch (m_Dice.Below(16)) {
        case 0: factors.Alpha = m_Dice.UpTo(AlphaMode::Blend); break;
        case 1: factors.Transmission = m_Dice.Float(); break;
        case 2: factors.Clearcoat = m_Dice.Float(); break;
        case 3: factors.Unlit = factors.DoubleSided = true; break;
        case 4: material.SetMap(m_Dice.UpTo(SurfaceMap::Transmission), m_Textures.AnyOrNone()); break;
        case 5:
            material.SetShading({.Vertex = {"uniform float u_Swell; void ShapeVertex(inout Vertex vertex) {"
                                            "vertex.Position += u_Swell * vertex.Normal; }"},
                                 .Reach = m_Dice.Float(1, 2)});
            break;
        case 6: material.Set("u_Swell", m_Dice.Float()); break;
        case 7: material.Set("u_Swell", m_Textures.AnyOrNone()); break;
        default: break;
        }
        material.SetFactors(factors);
    }

    void BeginScene() {
        SceneDesc desc{.Camera = AnyCamera(),
                       .Target = AnyTarget(),
                       .Viewport = m_Dice.Maybe(AnyRect()),
                       .Environment = m_Environments.Any(),
                       .EnvironmentIntensity = m_Dice.Float(),
                       .EnvironmentRotationDegrees = m_Dice.Float(0, 360),
                       .Background = m_Dice.Maybe(AnyColor()),
                       .Exposure = m_Dice.Float(0, 2),
                       .Bloom = m_Dice.OneIn(6) ? m_Dice.Float() : 0.0f,
                       .Samples = m_Dice.OneIn(6) ? m_Dice.Int(0, 4) : 1,
                       .RenderScale = m_Dice.OneIn(4) ? m_Dice.Float(0, 3) : 1.0f,
                       // A resolution above the limit would be the device's largest texture.
                       .Shadows = {true, std::min(m_Dice.Int(16, 32), 64), m_Dice.Int(1, 4),
                                   m_Dice.Maybe(m_Dice.Float(0, 9)), m_Dice.Int(0, 3)},
                       .Occlusion = {m_Dice.OneIn(6), m_Dice.Maybe(m_Dice.Float())},
                       .Culling = !m_Dice.OneIn(4)};
        if (m_Dice.OneIn(6))
            desc.ToneMapping = m_Dice.UpTo(ToneMapping::Linear);
        if (m_Dice.OneIn(8))
            desc.Hooks.AfterOpaque = [](Pass& pass) { pass.End(); };
        m_Scenes.Add(m_3D.BeginScene(desc));
    }

    void AddLight(Scene3D& scene) {
        const glm::vec3 position = m_Dice.Vector<3>(-2, 2);
        const glm::vec3 direction = m_Dice.OneIn(10) ? glm::vec3(0.0f) : m_Dice.Vector<3>(-1.0f, 0.5f);
        const glm::vec3 color = m_Dice.Vector<3>();
        const std::optional<float> range = m_Dice.Maybe(m_Dice.Float(0, 5));
        switch (m_Dice.Below(3)) {
        case 0: return scene.AddLight(DirectionalLight{direction, color, m_Dice.Float(0, 3), m_Dice.OneIn(2)});
        case 1: return scene.AddLight(PointLight{position, color, m_Dice.Float(0, 3), range});
        default:
            return scene.AddLight(SpotLight{position, direction, color, m_Dice.Float(0, 3), range, m_Dice.Float(0, 60),
                                            m_Dice.Float(0, 100), m_Dice.OneIn(2)});
        }
    }

    void Draw(Scene3D& scene) {
        const glm::mat4 transform = m_Dice.Transform();
        const DrawOptions options{AnyColor(), !m_Dice.OneIn(4)};
        const Mesh3D mesh = m_Meshes.AnyOrNone();
        const Model3D model = m_Models.AnyOrNone();
        const std::vector joints(m_Dice.Below(4), transform);
        const std::vector weights = m_Dice.Floats(m_Dice.Below(3));
        switch (m_Dice.Below(8)) {
        case 0: return scene.Draw(model, transform, options);
        case 1: return scene.Draw(model, m_Models.AnyOrNone().GetRestPose(), transform, options);
        case 2: return scene.Draw(mesh, m_Materials.Any(), transform, options, {joints, weights});
        case 3: return scene.DrawBox(mesh.GetBounds(), AnyColor(), transform);
        default: return scene.Draw(mesh, m_Materials.Any(), transform, options);
        }
    }

    Renderer3D m_3D;
    Pool<Mesh3D> m_Meshes{m_Dice, 3};
    Pool<Model3D> m_Models{m_Dice, 2};
    Pool<Material3D> m_Materials{m_Dice, 3};
    Pool<Environment> m_Environments{m_Dice, 2};
    Pool<Scene3D> m_Scenes{m_Dice, 2};
};

using RandomSceneCalls = RandomCallTest;
FACET_CONFORMANCE_SUITE(RandomSceneCalls);

TEST_P(RandomSceneCalls, DoTheSameOnEveryBackend) {
    ExpectAgreement<SceneCalls>(Effort(2, 6), Effort(30, 300));
}

} // namespace
} // namespace Facet::Testing
