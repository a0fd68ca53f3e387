#pragma once

#include <glm/vec4.hpp>

#include <cstdint>

namespace Facet {

/// Four channels that reach a shader or a target as they are: no encoding, no premultiplying.
struct Color {
    float R = 0.0f;
    float G = 0.0f;
    float B = 0.0f;
    float A = 1.0f;

    /// From 0xRRGGBB, as image editors show it.
    static constexpr Color FromHex(std::uint32_t rgb, float alpha = 1.0f) {
        const auto channel = [rgb](int shift) { return static_cast<float>((rgb >> shift) & 0xFFu) / 255.0f; };
        return {channel(16), channel(8), channel(0), alpha};
    }

    /// As (R, G, B, A).
    operator glm::vec4() const { return {R, G, B, A}; }
    bool operator==(const Color&) const = default;

    /// All opaque but the last, which is zero.
    static const Color Black, White, Red, Green, Blue, Magenta, Transparent;
};

inline constexpr Color Color::Black{0, 0, 0};
inline constexpr Color Color::White{1, 1, 1};
inline constexpr Color Color::Red{1, 0, 0};
inline constexpr Color Color::Green{0, 1, 0};
inline constexpr Color Color::Blue{0, 0, 1};
inline constexpr Color Color::Magenta{1, 0, 1};
inline constexpr Color Color::Transparent{0, 0, 0, 0};

} // namespace Facet
