#pragma once

#include <Facet/Renderer/Camera.h>
#include <Facet/Shaders/ShaderLayout.h>

#include <cstddef>

namespace Facet {

/// A pass's camera, with what follows from it.
struct SuppliedCamera {
    SuppliedCamera() = default;
    explicit SuppliedCamera(const CameraMatrices& matrices);

    glm::mat4 View{1.0f};
    glm::mat4 Projection{1.0f};
    glm::mat4 ViewProjection{1.0f};
    glm::vec3 Position{0.0f};
    bool IsGiven = false;
};

bool DependsOnModel(Semantic semantic);
/// Whether the value makes no sense without a camera. A model-view-projection matrix does: it is then the transform.
bool NeedsCamera(Semantic semantic);

/// Writes a supplied value as `type`, without padding. It takes at most the bytes of a mat4.
void ComputeSupplied(Semantic semantic, DataType type, const SuppliedCamera& camera, const glm::mat4& model,
                     void* value);

} // namespace Facet
