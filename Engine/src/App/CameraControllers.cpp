#include <Facet/App/CameraControllers.h>

#include <Facet/App/Window.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

constexpr glm::vec3 WorldUp(0.0f, 1.0f, 0.0f);
constexpr float ZoomPerNotch = 0.88f;

float GetZoomFactor(const Input& input) {
    return std::pow(ZoomPerNotch, input.GetScroll().y);
}

/// The direction at those spherical angles, and the right and up of a camera that looks back along it.
struct Basis {
    Basis(float azimuthDegrees, float polarDegrees) {
        const float azimuth = glm::radians(azimuthDegrees);
        const float polar = glm::radians(polarDegrees);
        Back = {std::sin(polar) * std::sin(azimuth), std::cos(polar), std::sin(polar) * std::cos(azimuth)};
        Right = {std::cos(azimuth), 0.0f, -std::sin(azimuth)};
        Up = glm::cross(Back, Right);
    }

    glm::vec3 Back, Right, Up;
};

} // namespace

void OrbitController::Update(const Input& input) {
    const glm::vec2 drag = input.GetMouseDelta();
    if (input.IsHeld(MouseButton::Left)) {
        AzimuthDegrees = std::remainder(AzimuthDegrees - drag.x * DegreesPerPoint, 360.0f);
        PolarDegrees = std::clamp(PolarDegrees - drag.y * DegreesPerPoint, 0.0f, 180.0f);
    } else if (input.IsHeld(MouseButton::Right) || input.IsHeld(MouseButton::Middle)) {
        // At this rate, whatever is as far away as the target stays under the cursor.
        const float unitsPerPoint =
            2.0f * Radius * std::tan(glm::radians(FovDegrees) / 2.0f) / std::max(input.GetWindow().GetSize().y, 1.0f);
        const Basis basis(AzimuthDegrees, PolarDegrees);
        Target += (basis.Up * drag.y - basis.Right * drag.x) * unitsPerPoint;
    }
    Radius = std::clamp(Radius * GetZoomFactor(input), 1e-6f, 1e9f);
}

PerspectiveCamera OrbitController::GetCamera() const {
    const Basis basis(AzimuthDegrees, PolarDegrees);
    return {.Position = Target + basis.Back * Radius,
            .Target = Target,
            .Up = basis.Up,
            .FovDegrees = FovDegrees,
            .Near = Radius * 0.02f,
            .Far = Radius * 500.0f};
}

void FlyController::Update(const Input& input, float seconds) {
    if (input.IsHeld(MouseButton::Right) || input.GetWindow().IsCursorCaptured()) {
        const glm::vec2 turn = input.GetMouseDelta() * DegreesPerPoint;
        YawDegrees = std::remainder(YawDegrees - turn.x, 360.0f);
        PitchDegrees = std::clamp(PitchDegrees - turn.y, -90.0f, 90.0f);
    }

    const auto axis = [&](Key positive, Key negative) {
        return static_cast<float>(input.IsHeld(positive)) - static_cast<float>(input.IsHeld(negative));
    };
    const Basis basis(YawDegrees, 90.0f + PitchDegrees);
    const glm::vec3 direction =
        basis.Right * axis(Key::D, Key::A) + basis.Back * axis(Key::S, Key::W) + WorldUp * axis(Key::E, Key::Q);
    const float boost = input.IsHeld(Key::LeftShift) || input.IsHeld(Key::RightShift) ? 4.0f : 1.0f;
    Position += direction / std::max(glm::length(direction), 1.0f) * (Speed * boost * seconds);
}

PerspectiveCamera FlyController::GetCamera() const {
    const Basis basis(YawDegrees, 90.0f + PitchDegrees);
    // Far from the origin, a target one unit away would round to a coarser direction.
    const float reach = std::max(glm::length(Position), 1.0f);
    return {.Position = Position, .Target = Position - basis.Back * reach, .Up = basis.Up, .FovDegrees = FovDegrees};
}

void PanZoomController::Update(const Input& input) {
    const Window& window = input.GetWindow();
    // From the middle of the view to a pixel, in world units.
    const auto offsetTo = [&](glm::vec2 pixel) {
        OrthographicCamera centred = View;
        centred.Position = glm::vec2(0.0f);
        return glm::vec2(ScreenToWorld(centred, pixel, window.GetPixelSize()));
    };

    const glm::vec2 pixel = input.GetMousePixel();
    const bool dragging =
        input.IsHeld(MouseButton::Left) || input.IsHeld(MouseButton::Right) || input.IsHeld(MouseButton::Middle);
    const glm::vec2 drag = dragging ? input.GetMouseDelta() * glm::vec2(1.0f, -1.0f) * window.GetScale() : glm::vec2(0);
    const glm::vec2 grabbed = offsetTo(pixel - drag);
    View.Height = std::min(std::max(View.Height * GetZoomFactor(input), MinHeight), MaxHeight);
    View.Position += grabbed - offsetTo(pixel);
}

} // namespace Facet
