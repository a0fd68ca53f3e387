#pragma once

#include <Facet/Renderer2D/PackedColor.h>

namespace Facet {

/// Lengths are in the units of the shape, and so follow the zoom.
struct ShapeStyle {
    PackedColor Fill{};
    PackedColor Outline = Color::Black;
    float OutlineWidth = 0.0f;    ///< It lies inside the edge.
    float Softness = 0.0f;        ///< The width of a blur across the edge.
    float CornerRadius = 0.0f;    ///< For rectangles, regular polygons and the tips of stars.
    float RotationDegrees = 0.0f; ///< About the centre, for all but triangles.
};

enum class LineCap : std::uint8_t { Flat, Square, Round };
enum class LineJoin : std::uint8_t { Mitre, Bevel, Round };

struct LineStyle {
    PackedColor Color{};
    float Width = 1.0f; ///< A line thinner than a pixel fades.
    LineCap Cap = LineCap::Flat;
    LineJoin Join = LineJoin::Mitre;
    float MitreLimit = 4.0f; ///< A mitre longer than this many widths is bevelled.
    bool Closed = false;     ///< Joins a polyline's last point to its first.
    PackedColor Outline = Facet::Color::Black;
    float OutlineWidth = 0.0f;
    float Softness = 0.0f;
};

} // namespace Facet
