#pragma once

#include <Facet/Renderer2D/Rect2D.h>

#include <glm/mat2x2.hpp>
#include <glm/mat4x4.hpp>

#include <optional>

namespace Facet {

struct Camera2D;

/// A map of the plane, in doubles so that a far camera and a far transform cancel.
struct Affine {
    glm::dmat2 Linear{1.0};
    glm::dvec2 Offset{0.0};

    /// Scales, turns and moves. Exact at right angles.
    static Affine Of(glm::dvec2 position, glm::dvec2 scale, double degrees = 0.0);
    /// From the square between -1 and 1.
    static Affine Onto(const Rect2D& rect);
    /// From the world to the target's pixels.
    static Affine Of(const Camera2D& camera, glm::ivec2 targetSize);

    glm::dvec2 operator()(glm::dvec2 point) const { return Linear * point + Offset; }
    Affine operator*(const Affine& inner) const { return {Linear * inner.Linear, (*this)(inner.Offset)}; }
    Affine Invert() const;

    /// The least and the most that it stretches a length by.
    glm::dvec2 GetStretch() const;
    /// In degrees, if all that it does besides is to move and to scale evenly.
    std::optional<float> FindTurn() const;
    /// Around what it makes of the square between -1 and 1.
    Rect2D GetBounds() const;
    glm::vec4 GetAxes() const { return {Linear[0], Linear[1]}; }
    glm::mat4 ToMatrix() const;
};

} // namespace Facet
