#include <Facet/Renderer/Rect.h>

#include <algorithm>
#include <cstdint>

namespace Facet {

Rect Intersect(const Rect& a, const Rect& b) {
    const int left = std::max(a.X, b.X);
    const int bottom = std::max(a.Y, b.Y);
    const std::int64_t right = std::min(std::int64_t{a.X} + a.Width, std::int64_t{b.X} + b.Width);
    const std::int64_t top = std::min(std::int64_t{a.Y} + a.Height, std::int64_t{b.Y} + b.Height);
    if (right <= left || top <= bottom)
        return {};
    return {left, bottom, static_cast<int>(right - left), static_cast<int>(top - bottom)};
}

} // namespace Facet
