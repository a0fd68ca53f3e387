#include <Facet/Renderer2D/Camera2D.h>

#include "Renderer2D/Affine.h"

#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace Facet {
namespace {

struct Picture {
    Rect Area;
    double Scale = 1.0; ///< The target's pixels to a virtual one.
};

Picture FindPicture(const Camera2D& camera, glm::ivec2 targetSize) {
    const Rect whole = camera.Viewport.value_or(Rect{0, 0, targetSize.x, targetSize.y});
    if (!camera.Resolution || std::min(camera.Resolution->x, camera.Resolution->y) < 1 || whole.IsEmpty())
        return {whole};

    const glm::dvec2 resolution = *camera.Resolution;
    double scale = std::min(whole.Width / resolution.x, whole.Height / resolution.y);
    if (camera.Scale == Scaling::Integer && scale >= 1.0)
        scale = std::floor(scale);
    const glm::ivec2 size = glm::round(resolution * scale);
    const glm::ivec2 bars = (glm::ivec2(whole.Width, whole.Height) - size) / 2;
    const glm::ivec2 corner = glm::min({whole.X, whole.Y}, std::numeric_limits<int>::max() - bars) + bars;
    return {{corner.x, corner.y, size.x, size.y}, scale};
}

} // namespace

Affine Affine::Of(const Camera2D& camera, glm::ivec2 targetSize) {
    const auto [area, scale] = FindPicture(camera, targetSize);
    const glm::dvec2 half = 0.5 * glm::dvec2(area.Width, area.Height);
    const double zoom = scale * camera.Zoom;
    Affine toPixels = Of(glm::dvec2(area.X, area.Y) + half, glm::dvec2(zoom), -camera.RotationDegrees);
    toPixels.Offset = toPixels(camera.Position ? -glm::dvec2(*camera.Position) : -half / zoom);
    if (camera.SnapToPixels)
        toPixels.Offset = glm::floor(toPixels.Offset + 0.5);
    return toPixels;
}

Rect Camera2D::GetPictureArea(glm::ivec2 targetSize) const {
    return FindPicture(*this, targetSize).Area;
}

Rect2D Camera2D::GetVisibleArea(glm::ivec2 targetSize) const {
    const Rect area = GetPictureArea(targetSize);
    const Rect2D pixels{{area.X, area.Y}, {area.Width, area.Height}};
    return (Affine::Of(*this, targetSize).Invert() * Affine::Onto(pixels)).GetBounds();
}

glm::vec2 Camera2D::ScreenToWorld(glm::vec2 pixel, glm::ivec2 targetSize) const {
    return Affine::Of(*this, targetSize).Invert()(pixel);
}

glm::vec2 Camera2D::WorldToScreen(glm::vec2 point, glm::ivec2 targetSize) const {
    return Affine::Of(*this, targetSize)(point);
}

} // namespace Facet
