#pragma once

#include <glm/common.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <limits>
#include <span>

namespace Facet {

/// A box along the axes. It starts empty.
struct Bounds {
    glm::vec3 Min{std::numeric_limits<float>::max()};
    glm::vec3 Max{std::numeric_limits<float>::lowest()};

    static Bounds Of(std::span<const glm::vec3> points);

    bool IsEmpty() const { return Min.x > Max.x; }
    glm::vec3 GetCenter() const { return Min * 0.5f + Max * 0.5f; }
    glm::vec3 GetSize() const { return IsEmpty() ? glm::vec3(0.0f) : Max - Min; }

    void Add(glm::vec3 point) { Add(Bounds{point, point}); }
    void Add(const Bounds& other) {
        Min = glm::min(Min, other.Min);
        Max = glm::max(Max, other.Max);
    }

    /// The smallest box around this one after an affine transform.
    Bounds Transformed(const glm::mat4& transform) const;
};

} // namespace Facet
