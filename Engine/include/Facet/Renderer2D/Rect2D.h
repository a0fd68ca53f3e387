#pragma once

#include <glm/vec2.hpp>

namespace Facet {

/// An upright rectangle in the plane, where +Y is up.
struct Rect2D {
    glm::vec2 Position{0.0f}; ///< Of its bottom left corner.
    glm::vec2 Size{0.0f};

    static Rect2D Around(glm::vec2 centre, glm::vec2 size) { return {centre - 0.5f * size, size}; }

    glm::vec2 GetCentre() const { return Position + 0.5f * Size; }
    glm::vec2 GetTopRight() const { return Position + Size; }
    /// Larger by `margin` on each side.
    Rect2D Grown(glm::vec2 margin) const { return {Position - margin, Size + 2.0f * margin}; }

    bool Contains(glm::vec2 point) const {
        const glm::vec2 end = GetTopRight();
        return point.x >= Position.x && point.y >= Position.y && point.x < end.x && point.y < end.y;
    }
    bool Overlaps(const Rect2D& other) const {
        const glm::vec2 end = GetTopRight();
        const glm::vec2 otherEnd = other.GetTopRight();
        return Position.x < otherEnd.x && Position.y < otherEnd.y && other.Position.x < end.x &&
               other.Position.y < end.y;
    }

    bool operator==(const Rect2D&) const = default;
};

} // namespace Facet
