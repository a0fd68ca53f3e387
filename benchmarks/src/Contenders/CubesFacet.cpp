// The cubes as a game would draw them with Facet: the ordinary shader, and one Draw an object.

#include "Drivers/FacetContender.h"
#include "Drivers/FacetObjects.h"
#include "Workloads/Cubes.h"

using namespace Facet;

namespace Bench {
namespace {

struct CubeValues {
    glm::mat4 u_Model;
    glm::vec4 u_Color;
    FACET_PER_DRAW(CubeValues, u_Model, u_Color)
};

class FacetCubes {
public:
    FacetCubes(Renderer& renderer, const CubeScene& scene) {
        for (const MeshData& mesh : scene.Meshes)
            m_Meshes.push_back(MakeMesh(renderer, mesh));
        const Material material(
            renderer.CreateShader({.Vertex = scene.GetVertexShader(), .Fragment = scene.GetFragmentShader()}),
            {.Cull = CullMode::Back});
        for (const Image& image : scene.Textures)
            m_Materials.emplace_back(material).Set("u_Texture",
                                                   renderer.CreateTexture({.Size = image.Size}, image.Pixels));
        if (!scene.IsTextured())
            m_Materials.push_back(material);
    }

    void Draw(Renderer& renderer, const CubeScene& scene) const {
        const bool mixed = m_Materials.size() * m_Meshes.size() > 1;
        Pass pass = renderer.BeginPass({.Clear = Color::Black,
                                        .Camera = CameraMatrices{scene.View, scene.Projection},
                                        .Order = mixed ? DrawOrder::Sorted : DrawOrder::Submitted});
        for (const Cube& cube : scene.Cubes)
            pass.Draw(m_Materials[cube.Texture], m_Meshes[cube.Mesh], CubeValues{cube.Model, cube.Color});
    }

private:
    std::vector<Material> m_Materials;
    std::vector<Mesh> m_Meshes;
};

const FacetRegistration<CubeScene, FacetCubes> CubesFacetRegistration;

} // namespace
} // namespace Bench
