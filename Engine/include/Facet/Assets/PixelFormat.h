#pragma once

#include <cstdint>
#include <string_view>

namespace Facet {

enum class PixelFormat : std::uint8_t {
    R8,
    RG8,
    RGBA8,
    SRGBA8, ///< Decoded to linear when sampled or blended, and encoded when drawn to.
    R16F,
    RG16F,
    RGBA16F,
    R32F,
    RG32F,
    RGBA32F,
    R32I,
    R32UI,
    Depth32F,
    DepthStencil, ///< At least 24 bits of depth and 8 of stencil. It can be drawn to, sampled and read, not updated.
};

enum class ChannelKind : std::uint8_t { UNorm, Half, Float, Int, UInt, Depth };

struct PixelFormatInfo {
    std::string_view Name;
    ChannelKind Kind;
    std::uint8_t Channels;
    std::uint8_t PixelSize; ///< In bytes, in memory. Depth is a float there.

    constexpr bool IsDepth() const { return Kind == ChannelKind::Depth; }
    constexpr bool IsInteger() const { return Kind == ChannelKind::Int || Kind == ChannelKind::UInt; }
};

const PixelFormatInfo& Describe(PixelFormat format);

} // namespace Facet
