#pragma once

#include <cstdint>

namespace Facet {

/// Takes one texel or level, or blends the nearest ones.
enum class Filter : std::uint8_t { Nearest, Linear };
/// What coordinates outside 0..1 read.
enum class Wrap : std::uint8_t { Repeat, Mirror, Clamp };

/// How a texture is sampled. Formats that cannot be filtered, such as integers, are sampled Nearest. A shadow sampler
/// compares with "reference <= stored".
struct Sampler {
    Filter Magnify = Filter::Linear;
    Filter Minify = Filter::Linear;
    Filter BetweenLevels = Filter::Linear;
    Wrap WrapU = Wrap::Clamp;
    Wrap WrapV = Wrap::Clamp;
    Wrap WrapW = Wrap::Clamp;
    std::uint8_t Anisotropy = 1; ///< Lowered to what the device offers.

    /// With one filter and one wrap throughout.
    static constexpr Sampler Of(Filter filter, Wrap wrap) { return {filter, filter, filter, wrap, wrap, wrap}; }
    bool operator==(const Sampler&) const = default;
};

} // namespace Facet
