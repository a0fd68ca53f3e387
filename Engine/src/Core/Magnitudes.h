#pragma once

#include <glm/vec3.hpp>

#include <cmath>

namespace Facet {

/// `glm::abs`, without its branch on each sign, which a processor cannot predict for objects that are turned any way.
inline glm::vec3 GetMagnitudes(glm::vec3 vector) {
    return {std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)};
}

} // namespace Facet
