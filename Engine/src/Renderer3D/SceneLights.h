#pragma once

#include "Renderer3D/Features.h"
#include "Renderer3D/SceneView.h"

#include <Facet/Renderer3D/Lights.h>

#include <vector>

namespace Facet {

/// A point or spot light in view, or a directional light beside the sun.
struct ClusteredLight {
    glm::vec3 Position{0.0f}; ///< For a directional light, the direction towards it.
    glm::vec3 Color{0.0f};    ///< Times intensity and exposure.
    float Range = 0.0f;       ///< Zero for a directional light.
    glm::vec3 Direction{0.0f};
    float OuterCosine = -1.0f;
    float ConeScale = 0.0f; ///< One over the cosines' difference; zero without a cone.
    bool CastsShadows = false;

    // The sphere around what it lights.
    glm::vec3 Center{0.0f};
    float Radius = 0.0f;

    std::optional<glm::mat4> ShadowMap{}; ///< The four texels that PbrSpotShadow reads.
};

/// The lights of one scene. Those that give no light, or are not numbers, are dropped.
class SceneLights {
public:
    static constexpr std::size_t Limit = 65536;

    void Begin(const SceneView& view, float exposure, bool hasShadows);

    void Add(const DirectionalLight& light);
    void Add(const PointLight& light);
    void Add(const SpotLight& light);

    std::optional<ClusteredLight> Sun;
    std::vector<ClusteredLight> Clustered;
    Features Needs = 0; ///< Of every light, in view or not, so that shaders do not change as the camera turns.
    bool IsOverLimit = false;

private:
    ClusteredLight Make(glm::vec3 position, glm::vec3 color, std::optional<float> range) const;
    void Keep(const ClusteredLight& light);

    const SceneView* m_View = nullptr;
    float m_Exposure = 1.0f;
    bool m_HasShadows = false;
};

} // namespace Facet
