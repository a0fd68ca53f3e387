#pragma once

#include <Facet/Renderer/Camera.h>
#include <Facet/Renderer/FrameInputs.h>
#include <Facet/Renderer/Rect.h>
#include <Facet/Shaders/ShaderLayout.h>

namespace Facet {

struct ClassicLighting;

/// What a pass or a dispatch knows. All else is worked out from it, when a shader asks.
struct PassValues {
    void SetCamera(const Camera& camera, const std::optional<Camera>& previous);

    glm::mat4 View{1.0f};
    glm::mat4 Projection{1.0f};
    glm::mat4 ViewProjection{1.0f};
    glm::mat4 PreviousViewProjection{1.0f};
    /// Near and far, if the camera states them: a matrix of floats keeps few of the far plane's digits.
    std::optional<glm::vec2> ClipRange;
    bool HasCamera = false;
    Rect Viewport{0, 0, 1, 1};
    mutable FrameInputs Inputs;                ///< Its date is filled in by the first shader to ask.
    const ClassicLighting* Lighting = nullptr; ///< Null for the defaults.
};

/// Whether it is a place for the draw's transform as it is.
inline bool IsModelMatrix(const UniformInfo& uniform) {
    return uniform.Supplied == Semantic::Model && uniform.Type == DataType::Mat4;
}

/// Whether the value makes no sense without a camera. A model-view-projection matrix does: it is then the transform.
bool NeedsCamera(SuppliedValue supplied);

// These write a supplied value as `type`, without padding. It takes at most the bytes of a mat4.

void ComputeSupplied(SuppliedValue supplied, DataType type, const PassValues& pass, const glm::mat4& model,
                     void* value);
void ComputeOfTexture(SuppliedValue supplied, DataType type, glm::vec3 size, bool isRectangle, void* value);

} // namespace Facet
