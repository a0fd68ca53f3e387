#pragma once

#include <Facet/Renderer/Rect.h>
#include <Facet/Renderer2D/Rect2D.h>

#include <cstdint>
#include <optional>

namespace Facet {

/// How a virtual resolution grows to its target. It keeps its shape, and bars fill the rest.
enum class Scaling : std::uint8_t {
    Integer, ///< By a whole number, unless the target is too small for even one.
    Fit,
};

/// What a canvas shows. By default a unit is a pixel, and the origin is at the bottom left. A plain value, for any
/// thread. Pixels count from the target's bottom left, like Input::GetMousePixel.
struct Camera2D {
    std::optional<glm::vec2> Position{}; ///< What the middle of the view shows.
    float Zoom = 1.0f;                   ///< Pixels to a unit: virtual ones, if there is a virtual resolution.
    float RotationDegrees = 0.0f;
    /// A size to design for, whatever the target's. Drawing still uses all the target's pixels.
    std::optional<glm::ivec2> Resolution{};
    Scaling Scale = Scaling::Integer;
    /// Scrolls by whole pixels of the target, which keeps pixel art from shimmering.
    bool SnapToPixels = false;
    std::optional<Rect> Viewport{}; ///< By default the whole target.

    /// The pixels that it draws to: the viewport, less any bars.
    Rect GetPictureArea(glm::ivec2 targetSize) const;
    /// An upright rectangle around all that it shows.
    Rect2D GetVisibleArea(glm::ivec2 targetSize) const;

    glm::vec2 ScreenToWorld(glm::vec2 pixel, glm::ivec2 targetSize) const;
    glm::vec2 WorldToScreen(glm::vec2 point, glm::ivec2 targetSize) const;
};

} // namespace Facet
