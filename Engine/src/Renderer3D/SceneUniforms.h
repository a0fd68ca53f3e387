#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>

namespace Facet {

/// The block in scene.glsl, which says what the members are. All light in it is exposed already.
struct SceneUniforms {
    glm::mat4 ClipToDirection{1.0f};
    glm::vec4 Eye{0.0f};
    glm::vec4 DepthPlane{0.0f};
    glm::vec2 ViewportOrigin{0.0f};
    glm::vec2 PixelSize{0.0f};
    glm::vec2 EnvironmentTurn{0.0f};
    float EnvironmentScale = 0.0f;
    float Exposure = 1.0f;
    glm::vec4 Backdrop{0.0f};

    glm::vec3 ToSun{0.0f, 1.0f, 0.0f};
    float FocalPixels = 0.0f;
    glm::vec3 SunColor{0.0f};
    float ShadowTexel = 0.0f;
    glm::mat4 WorldToSun{1.0f};
    glm::vec4 CascadeEnds{1e30f};
    glm::vec4 CascadeScales{1.0f};
    glm::vec4 CascadeOffsetsX{0.0f};
    glm::vec4 CascadeOffsetsY{0.0f};

    glm::vec3 LastCluster{0.0f};
    float ClustersPerPixel = 0.0f;
    glm::vec2 SliceMapping{0.0f};
    glm::vec2 ShadowFade{0.0f, 1.0f};
    std::int32_t FirstCluster = 0;
    float PointSize = 1.0f;
    glm::vec2 Padding{0.0f};
};

} // namespace Facet
