#pragma once

#include "Renderer3D/SceneLights.h"
#include "Renderer3D/SceneUniforms.h"

#include <Facet/Geometry/Bounds.h>
#include <Facet/Renderer/Renderer.h>
#include <Facet/Renderer3D/SceneDesc.h>

namespace Facet {

/// Places the sun's cascades and the spot lights' maps, which are the layers of one texture.
class ShadowMaps {
public:
    struct Layer {
        Ref<Framebuffer> Target;
        CameraMatrices Camera{};
    };

    /// Fills in the lights' maps and the sun's uniforms. There is a texture afterwards, even if no layer is in use.
    void Place(Renderer& renderer, const ShadowSettings& settings, const SceneView& view, DepthRange seen,
               const Bounds& casters, SceneLights& lights, SceneUniforms& uniforms);

    std::span<const Layer> GetLayers() const { return std::span(m_Layers).first(m_Cameras.size()); }
    const Ref<Texture>& GetTexture() const { return m_Texture; }

private:
    void PlaceCascades(const ShadowSettings& settings, const SceneView& view, DepthRange seen, const Bounds& casters,
                       glm::vec3 toSun, SceneUniforms& uniforms);
    void PlaceSpots(int limit, const SceneView& view, const Bounds& casters, std::span<ClusteredLight> lights);
    void PlaceSpot(ClusteredLight& light, const Bounds& casters);
    void Allocate(Renderer& renderer);

    int m_Resolution = 0;
    std::vector<CameraMatrices> m_Cameras;
    std::vector<std::pair<float, ClusteredLight*>> m_Candidates;
    std::vector<Layer> m_Layers;
    Ref<Texture> m_Texture;
};

} // namespace Facet
