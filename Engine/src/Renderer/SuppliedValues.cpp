#include "Renderer/SuppliedValues.h"

#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <cmath>
#include <cstring>

namespace Facet {
namespace {

/// The inverse transpose, by cofactors. A transform that flattens has no inverse, yet its cofactors still point the
/// right way, so they are then left unscaled.
glm::mat3 NormalMatrix(const glm::mat3& m) {
    const glm::mat3 cofactors(glm::cross(m[1], m[2]), glm::cross(m[2], m[0]), glm::cross(m[0], m[1]));
    const float determinant = glm::dot(m[0], cofactors[0]);
    return std::isnormal(determinant) ? cofactors * (1.0f / determinant) : cofactors;
}

} // namespace

SuppliedCamera::SuppliedCamera(const CameraMatrices& matrices)
    : View(matrices.View), Projection(matrices.Projection), ViewProjection(Projection * View),
      Position(glm::inverse(View)[3]), IsGiven(true) {}

bool DependsOnModel(Semantic semantic) {
    using enum Semantic;
    return semantic == Model || semantic == ModelView || semantic == ModelViewProjection || semantic == Normal ||
           semantic == ViewNormal;
}

bool NeedsCamera(Semantic semantic) {
    return semantic != Semantic::None && semantic != Semantic::Model && semantic != Semantic::Normal &&
           semantic != Semantic::ModelViewProjection;
}

void ComputeSupplied(Semantic semantic, DataType type, const SuppliedCamera& camera, const glm::mat4& model,
                     void* value) {
    const auto store = [value](const auto& result) { std::memcpy(value, &result, sizeof result); };
    const auto storeNormal = [&](const glm::mat3& transform) {
        const glm::mat3 normal = NormalMatrix(transform);
        type == DataType::Mat3 ? store(normal) : store(glm::mat4(normal));
    };
    switch (semantic) {
    case Semantic::None: return;
    case Semantic::Model: return store(model);
    case Semantic::View: return store(camera.View);
    case Semantic::Projection: return store(camera.Projection);
    case Semantic::ViewProjection: return store(camera.ViewProjection);
    case Semantic::ModelView: return store(camera.View * model);
    case Semantic::ModelViewProjection: return store(camera.ViewProjection * model);
    case Semantic::Normal: return storeNormal(glm::mat3(model));
    case Semantic::ViewNormal: return storeNormal(glm::mat3(camera.View) * glm::mat3(model));
    case Semantic::CameraPosition: return store(camera.Position);
    }
}

} // namespace Facet
