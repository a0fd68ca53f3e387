#include "Renderer2D/Affine.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

namespace Facet {

Affine Affine::Of(glm::dvec2 position, glm::dvec2 scale, double degrees) {
    glm::dvec2 axis(1.0, 0.0);
    if (degrees != 0.0) {
        axis = {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
        if (std::abs(axis.x * axis.y) < 1e-12)
            axis = glm::round(axis);
    }
    return {{axis * scale.x, glm::dvec2(-axis.y, axis.x) * scale.y}, position};
}

Affine Affine::Onto(const Rect2D& rect) {
    const glm::dvec2 half = 0.5 * glm::dvec2(rect.Size);
    return Of(glm::dvec2(rect.Position) + half, half);
}

Affine Affine::Invert() const {
    const glm::dmat2 inverse = glm::inverse(Linear);
    return {inverse, -(inverse * Offset)};
}

glm::dvec2 Affine::GetStretch() const {
    // The singular values, from the parts that turn and that mirror.
    const double turning = glm::length(glm::dvec2(Linear[0].x + Linear[1].y, Linear[0].y - Linear[1].x));
    const double mirroring = glm::length(glm::dvec2(Linear[0].x - Linear[1].y, Linear[0].y + Linear[1].x));
    return 0.5 * glm::dvec2(std::abs(turning - mirroring), turning + mirroring);
}

std::optional<float> Affine::FindTurn() const {
    const glm::vec2 axis = Linear[0];
    if (Linear[0].x != Linear[1].y || Linear[0].y != -Linear[1].x)
        return std::nullopt;
    return axis.y == 0.0f && axis.x > 0.0f ? 0.0f : glm::degrees(std::atan2(axis.y, axis.x));
}

Rect2D Affine::GetBounds() const {
    const glm::dvec2 half = glm::abs(Linear[0]) + glm::abs(Linear[1]);
    return {Offset - half, 2.0 * half};
}

glm::mat4 Affine::ToMatrix() const {
    glm::mat4 matrix(Linear);
    matrix[3] = glm::vec4(Offset, 0.0, 1.0);
    return matrix;
}

} // namespace Facet
