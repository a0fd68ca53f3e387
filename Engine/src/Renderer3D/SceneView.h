#pragma once

#include "Renderer3D/Frustum.h"

#include <Facet/Renderer/Camera.h>

#include <limits>

namespace Facet {

/// Distances in front of a camera. It starts empty.
struct DepthRange {
    float Near = std::numeric_limits<float>::max();
    float Far = std::numeric_limits<float>::lowest();
};

/// A camera and the size of its picture, with what follows from them. View space always looks down -Z.
struct SceneView {
    SceneView() = default;
    SceneView(const CameraMatrices& camera, glm::ivec2 size);

    float GetDepth(glm::vec3 point) const { return glm::dot(DepthPlane, glm::vec4(point, 1.0f)); }
    /// From a point on the screen, as (x, y, 1) in clip space, to the direction in which the sky is seen there.
    glm::mat3 GetClipToDirection() const;

    glm::ivec2 Size{0};
    CameraMatrices Matrices;
    glm::mat4 ViewToWorld{1.0f};
    glm::mat4 ClipToView{1.0f};
    Frustum Planes;
    glm::vec4 DepthPlane{0.0f};
    float Near = 0.0f;
    float Scale = 1.0f; ///< World units in one of view space.
    bool IsOrthographic = false;
    bool IsMirrored = false;
};

} // namespace Facet
