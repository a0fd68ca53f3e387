#include "ModelViewer/Cameras.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

using namespace Facet;

namespace Sandbox {
namespace {

/// Half the diagonal; one for a point or for nothing.
float GetRadius(const Bounds& box) {
    const auto radius = static_cast<float>(glm::length(glm::dvec3(box.GetSize())) / 2.0);
    return std::isnormal(radius) ? radius : 1.0f;
}

float FindFar(const glm::mat4& view, const Bounds& box) {
    return 2.0f * std::max(box.IsEmpty() ? 0.0f : -box.Transformed(view).Min.z, GetRadius(box));
}

} // namespace

OrbitController FrameBox(const Bounds& box, float fovDegrees) {
    constexpr float Margin = 1.05f;
    OrbitController orbit{.AzimuthDegrees = 30.0f, .PolarDegrees = 70.0f, .Radius = 1.0f, .FovDegrees = fovDegrees};
    const glm::mat3 turn(GetMatrices(orbit.GetCamera(), glm::vec2(1.0f)).View);
    const float slope = std::tan(glm::radians(fovDegrees) / 2.0f) / Margin;
    orbit.Target = box.IsEmpty() ? glm::vec3(0.0f) : box.GetCenter();
    // Outside the box, so that turning does not enter the model.
    orbit.Radius = 1.2f * GetRadius(box);
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 seen = turn * ((glm::vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5f) * box.GetSize());
        orbit.Radius = std::max(orbit.Radius, seen.z + std::max(std::abs(seen.x), std::abs(seen.y)) / slope);
    }
    return orbit;
}

CameraMatrices LookFromOrbit(OrbitController orbit, const Bounds& box, float aspect) {
    const glm::vec3 target = std::exchange(orbit.Target, glm::vec3(0.0f));
    const float radius = std::exchange(orbit.Radius, 1.0f);
    const PerspectiveCamera unit = orbit.GetCamera();
    const glm::mat4 view =
        glm::translate(glm::lookAtRH(glm::vec3(0.0f), -unit.Position, unit.Up), -(target + unit.Position * radius));

    // Close up, the near plane follows the radius, as far as the depth buffer has precision for.
    const float farthest = FindFar(view, box);
    const float closest = std::clamp(radius > 0.0f ? radius / 50.0f : farthest, farthest / 1e5f, farthest / 1e3f);
    const float gap = box.IsEmpty() ? 0.0f : -box.Transformed(view).Max.z;
    return {view,
            glm::perspectiveRH_NO(glm::radians(orbit.FovDegrees), aspect, std::max(closest, gap / 2.0f), farthest)};
}

CameraMatrices LookFromNode(const ModelCamera& camera, const glm::mat4& world, const Bounds& box, float aspect) {
    // glTF has a camera ignore its node's scale.
    const PerspectiveCamera turn{.Position = glm::vec3(0.0f), .Target = -glm::vec3(world[2]), .Up = world[1]};
    const glm::mat4 view = glm::translate(GetMatrices(turn, glm::vec2(1.0f)).View, -glm::vec3(world[3]));
    const float farthest = std::max(camera.Far.value_or(FindFar(view, box)), camera.Near * 1.01f + 1e-6f);
    if (camera.FovDegrees)
        return {view, glm::perspectiveRH_NO(glm::radians(*camera.FovDegrees), aspect, camera.Near, farthest)};
    const glm::vec2 half = std::max(camera.Height, 1e-6f) / 2.0f * glm::vec2(aspect, 1.0f);
    return {view, glm::orthoRH_NO(-half.x, half.x, -half.y, half.y, camera.Near, farthest)};
}

} // namespace Sandbox
