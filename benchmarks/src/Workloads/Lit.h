#pragma once

#include "Harness/Contender.h"

#include <Facet/Assets/Model.h>
#include <Facet/Renderer/Camera.h>
#include <Facet/Renderer3D/Lights.h>

namespace Bench {

/// A sky with a warm glow, and with bands for reflections to show.
glm::vec3 GetSkyRadiance(glm::vec3 direction);

/// That sky as an equirectangular RGBA32F picture, laid out as Facet takes it.
Facet::Image MakeSky(int width);
glm::vec3 GetSkyDirection(glm::ivec2 pixel, glm::ivec2 size);

/// The maps of a tiled, bumpy surface: base colour, roughness and metalness, and normals.
std::array<Facet::Image, 3> MakeTileMaps(int size);

struct LitObject {
    glm::mat4 Transform;
    std::uint16_t Mesh;
    std::uint16_t Material;
};

/// Spinning, physically based objects under the sky and a sun. Every contender leaves out shadows, ambient occlusion
/// and bloom, and clips in place of tone mapping.
class LitScene : public Scene {
public:
    void Update(int frame) override;
    /// Two sound renderers filter the sky and place their samples differently.
    Tolerance GetTolerance() const override { return {.Difference = 24.0f / 255.0f, .ShareOfPixels = 0.02}; }

    Facet::PerspectiveCamera Camera{};
    Facet::DirectionalLight Sun{.Direction = {-0.48f, -0.64f, -0.6f}, .Intensity = 1.5f, .CastsShadows = false};
    std::vector<Facet::PointLight> Lights{};
    Facet::Image Sky = MakeSky(256);
    bool ShowsSky = false;
    int Samples = 1;

    std::vector<Facet::MeshData> Meshes{};
    std::vector<Facet::SurfaceFactors> Materials{};
    /// If there are any, every material has them.
    std::optional<std::array<Facet::Image, 3>> Maps{};
    std::vector<LitObject> Objects{};
    /// Of the first objects, which spin. The others stand still.
    std::vector<glm::mat3> RestPoses{};
};

} // namespace Bench
