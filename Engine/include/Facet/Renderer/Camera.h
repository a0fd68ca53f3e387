#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <variant>

// Cameras are plain values. They take their aspect from the viewport that they are used with, so a resize needs no
// code. Screen positions are in pixels from the viewport's bottom left, like `gl_FragCoord`.
namespace Facet {

/// Looks from a position at a target.
struct PerspectiveCamera {
    glm::vec3 Position{0.0f, 0.0f, 3.0f};
    glm::vec3 Target{0.0f};
    glm::vec3 Up{0.0f, 1.0f, 0.0f};
    float FovDegrees = 45.0f; ///< From bottom to top.
    float Near = 0.1f;
    float Far = 1000.0f;
};

/// Looks down -Z.
struct OrthographicCamera {
    glm::vec2 Position{0.0f}; ///< What the middle of the viewport shows.
    float Height = 2.0f;      ///< World units from bottom to top.
    float RotationDegrees = 0.0f;
    float Near = -1.0f;
    float Far = 1.0f;
};

/// A camera of the game's own making.
struct CameraMatrices {
    glm::mat4 View{1.0f};
    glm::mat4 Projection{1.0f};
};

/// Any camera.
using Camera = std::variant<CameraMatrices, PerspectiveCamera, OrthographicCamera>;

/// A half-line in the world.
struct Ray {
    glm::vec3 Origin;    ///< On the near plane.
    glm::vec3 Direction; ///< Of unit length.
};

/// Finite for an empty viewport too, and for a camera that looks along its up vector.
CameraMatrices GetMatrices(const Camera& camera, glm::vec2 viewportSize);

/// What lies under a pixel, for picking.
Ray ScreenToRay(const Camera& camera, glm::vec2 pixel, glm::vec2 viewportSize);
/// The point under a pixel at a depth as the depth buffer holds it: 0 on the near plane and 1 on the far.
glm::vec3 ScreenToWorld(const Camera& camera, glm::vec2 pixel, glm::vec2 viewportSize, float depth = 0.5f);
/// The pixel and the depth of a point.
glm::vec3 WorldToScreen(const Camera& camera, glm::vec3 point, glm::vec2 viewportSize);

} // namespace Facet
