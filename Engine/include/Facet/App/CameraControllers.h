#pragma once

#include <Facet/App/Input.h>
#include <Facet/Renderer/Camera.h>

// Plain values that move a camera which fills the window. Call Update once a frame.
namespace Facet {

/// Circles a target. The left button turns, the right or middle one pans, and the wheel zooms.
struct OrbitController {
    glm::vec3 Target{0.0f};
    float AzimuthDegrees = 0.0f; ///< About +Y, from +Z towards +X.
    float PolarDegrees = 90.0f;  ///< Down from +Y.
    float Radius = 3.0f;
    float FovDegrees = 45.0f;
    float DegreesPerPoint = 0.3f;

    /// Follows this frame's input.
    void Update(const Input& input);
    /// Its near and far planes follow the radius.
    PerspectiveCamera GetCamera() const;
};

/// Flies with W, A, S and D, sinks and rises with Q and E, and hurries with Shift. The mouse looks around while its
/// right button is held or the cursor is captured.
struct FlyController {
    glm::vec3 Position{0.0f, 0.0f, 3.0f};
    float YawDegrees = 0.0f;   ///< To the left of -Z.
    float PitchDegrees = 0.0f; ///< Above the horizon.
    float Speed = 5.0f;        ///< In units a second.
    float FovDegrees = 60.0f;
    float DegreesPerPoint = 0.15f;

    /// Follows this frame's input, over that many seconds.
    void Update(const Input& input, float seconds);
    /// What to give a pass.
    PerspectiveCamera GetCamera() const;
};

/// For 2D. Any button drags the world, and the wheel zooms about the point under the cursor.
struct PanZoomController {
    OrthographicCamera View{};
    float MinHeight = 1e-3f;
    float MaxHeight = 1e6f;

    /// Follows this frame's input.
    void Update(const Input& input);
    /// What to give a pass.
    OrthographicCamera GetCamera() const { return View; }
};

} // namespace Facet
