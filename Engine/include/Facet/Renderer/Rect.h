#pragma once

namespace Facet {

/// Pixels, from the bottom left of a target.
struct Rect {
    int X = 0;
    int Y = 0;
    int Width = 0;
    int Height = 0;

    /// Whether it has no pixels.
    bool IsEmpty() const { return Width <= 0 || Height <= 0; }
    bool operator==(const Rect&) const = default;
};

/// The pixels in both; all zero if there are none.
Rect Intersect(const Rect& a, const Rect& b);

} // namespace Facet
