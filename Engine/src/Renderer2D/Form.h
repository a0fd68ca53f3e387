#pragma once

#include <Facet/Renderer2D/Instance.h>

#include <glm/vec4.hpp>

// What the GPU reads for a batch. Programs.cpp hands these constants to the shaders.
namespace Facet {

using Detail::Instance;

enum class InstanceKind : std::uint32_t {
    Image,
    Part,      ///< Extra::Numbers starts with the window's corner, and Style is its size, in texels.
    Tiled,     ///< Likewise.
    NineSlice, ///< Numbers are the edges, and Style the stretched size, in texels.
    Glyph,     ///< Style is how far it is grown, and its softness.
    PixelGlyph,
    // For shapes, Style is the outline's width and the softness, and Instance::Place is the corner radius.
    Disc,
    Box,
    Arc,      ///< Numbers are the radius, the width, and the start and the sweep in radians.
    Star,     ///< Numbers are the two radii and the count of tips.
    Triangle, ///< Its base is the box's bottom, and Numbers starts with its top's x.
    Segment,  ///< Along X. Place is half its length, and Numbers are the segments before and after it, or zero.
};

/// The bits of Instance::Form.
namespace Form {

// For images and glyphs: the width and height of the cell whose corner is in Instance::Place. Zero means all of the
// texture.
inline constexpr std::uint32_t SideBits = 10;
inline constexpr std::uint32_t SideMask = (1u << SideBits) - 1;
inline constexpr std::uint32_t KindShift = 20;
inline constexpr std::uint32_t KindMask = 15;
inline constexpr std::uint32_t HasExtra = 1u << 24; ///< The rotation has moved there, and its index taken its place.
inline constexpr std::uint32_t Adds = 1u << 25;

// The rest depend on the kind. Arcs and segments start with a LineCap, and segments go on with their end's LineJoin.
inline constexpr std::uint32_t OptionShift = 26;
inline constexpr std::uint32_t SegmentStartsBevelled = 16u << OptionShift;
inline constexpr std::uint32_t ImageMagnifiesNearest = 1u << OptionShift;
inline constexpr std::uint32_t ImageMinifiesNearest = 2u << OptionShift;
inline constexpr std::uint32_t ImageHasLevels = 4u << OptionShift;
inline constexpr std::uint32_t ImageLevelsNearest = 8u << OptionShift;
inline constexpr std::uint32_t GlyphSpreadMask = 7; ///< The power of two.
inline constexpr std::uint32_t GlyphIsHollow = 8u << OptionShift;

constexpr std::uint32_t Of(InstanceKind kind) {
    return static_cast<std::uint32_t>(kind) << KindShift;
}

constexpr std::uint32_t OfSize(glm::ivec2 size) {
    return static_cast<std::uint32_t>(size.x | size.y << SideBits);
}

constexpr std::uint32_t PlaceAt(glm::ivec2 corner) {
    return static_cast<std::uint32_t>(corner.x | corner.y << 16);
}

static_assert(Of(InstanceKind::Disc) == Detail::DiscForm && sizeof(Instance) == 32);

} // namespace Form

/// What few instances need, and so travels apart. Successive instances share one that is equal.
struct Extra {
    glm::vec4 Linear{1.0f, 0.0f, 0.0f, 1.0f}; ///< The columns of a matrix that applies after the rotation.
    glm::vec4 Numbers{0.0f};
    glm::vec2 Style{0.0f};
    PackedColor Outline{};
    float RotationDegrees = 0.0f;
};

/// What a batch's shader has to be able to do.
namespace Feature {

inline constexpr std::uint32_t Images = 1u << 0;
inline constexpr std::uint32_t Nearest = 1u << 1;
inline constexpr std::uint32_t Minified = 1u << 2;
inline constexpr std::uint32_t Mapped = 1u << 3; ///< Parts, tiles and nine-slices.
inline constexpr std::uint32_t Glyphs = 1u << 4;
inline constexpr std::uint32_t Discs = 1u << 5;
inline constexpr std::uint32_t Boxes = 1u << 6;
inline constexpr std::uint32_t Figures = 1u << 7; ///< The other shapes.
inline constexpr std::uint32_t Extras = 1u << 8;
inline constexpr std::uint32_t TurnedClips = 1u << 9;

} // namespace Feature

inline constexpr std::size_t MaxTurnedClips = 4;

} // namespace Facet
