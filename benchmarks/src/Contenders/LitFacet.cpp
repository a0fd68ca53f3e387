#include "Drivers/FacetContender.h"
#include "Workloads/Lit.h"

#include <Facet/Renderer3D/Renderer3D.h>

namespace Bench {
namespace {

using namespace Facet;

class LitPainter {
public:
    LitPainter(Renderer& renderer, const LitScene& scene)
        : m_Renderer(renderer), m_Desc{.Camera = scene.Camera,
                                       .Environment = m_Renderer.CreateEnvironment(scene.Sky),
                                       .Background = scene.ShowsSky ? std::nullopt : std::optional(Color::Black),
                                       .ToneMapping = ToneMapping::None,
                                       .Samples = scene.Samples,
                                       .Shadows = {.Enabled = false},
                                       .Occlusion = {.Enabled = false}},
          m_Materials(scene.Materials.begin(), scene.Materials.end()) {
        for (const Facet::MeshData& mesh : scene.Meshes)
            m_Meshes.push_back(m_Renderer.CreateMesh(mesh));
        if (!scene.Maps)
            return;
        const Ref<Texture> color = renderer.CreateTextureFromImage((*scene.Maps)[0], {.SRGB = true});
        const Ref<Texture> finish = renderer.CreateTextureFromImage((*scene.Maps)[1]);
        const Ref<Texture> normals = renderer.CreateTextureFromImage((*scene.Maps)[2]);
        for (Material3D& material : m_Materials) {
            material.SetMap(SurfaceMap::BaseColor, color);
            material.SetMap(SurfaceMap::Metallic, finish);
            material.SetMap(SurfaceMap::Roughness, finish);
            material.SetMap(SurfaceMap::Normal, normals);
        }
    }

    void Draw(Renderer& /*renderer*/, const LitScene& source) {
        Scene3D scene = m_Renderer.BeginScene(m_Desc);
        if (source.Sun.Intensity > 0.0f)
            scene.AddLight(source.Sun);
        for (const PointLight& light : source.Lights)
            scene.AddLight(light);
        for (const LitObject& object : source.Objects)
            scene.Draw(m_Meshes[object.Mesh], m_Materials[object.Material], object.Transform);
    }

private:
    Renderer3D m_Renderer;
    SceneDesc m_Desc;
    std::vector<Material3D> m_Materials;
    std::vector<Mesh3D> m_Meshes;
};

const FacetRegistration<LitScene, LitPainter> LitFacetRegistration;

} // namespace
} // namespace Bench
