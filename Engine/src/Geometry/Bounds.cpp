#include <Facet/Geometry/Bounds.h>

#include "Core/Magnitudes.h"

namespace Facet {

Bounds Bounds::Of(std::span<const glm::vec3> points) {
    Bounds bounds;
    for (const glm::vec3& point : points)
        bounds.Add(point);
    return bounds;
}

Bounds Bounds::Transformed(const glm::mat4& transform) const {
    if (IsEmpty())
        return {};
    const glm::vec3 center = transform * glm::vec4(GetCenter(), 1.0f);
    glm::vec3 reach(0.0f);
    for (int axis = 0; axis < 3; ++axis)
        reach += GetMagnitudes(glm::vec3(transform[axis])) * (Max[axis] * 0.5f - Min[axis] * 0.5f);
    return {center - reach, center + reach};
}

} // namespace Facet
