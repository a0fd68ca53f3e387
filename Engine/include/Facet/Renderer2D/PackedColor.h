#pragma once

#include <Facet/Core/Color.h>

namespace Facet {

/// A Color in four bytes, not premultiplied: what 2D draws take. Keeping one saves converting it for each draw.
class PackedColor {
public:
    constexpr PackedColor() = default;
    /// From 0 to 1, like a Color.
    constexpr PackedColor(float red, float green, float blue, float alpha = 1.0f)
        : R(ToByte(red)), G(ToByte(green)), B(ToByte(blue)), A(ToByte(alpha)) {}
    constexpr PackedColor(Color color) : PackedColor(color.R, color.G, color.B, color.A) {}

    /// With its alpha multiplied.
    constexpr PackedColor Faded(float opacity) const {
        PackedColor faded = *this;
        faded.A = ToByte(static_cast<float>(A) / 255.0f * opacity);
        return faded;
    }

    constexpr Color Unpack() const {
        const auto toFloat = [](std::uint8_t byte) { return static_cast<float>(byte) / 255.0f; };
        return {toFloat(R), toFloat(G), toFloat(B), toFloat(A)};
    }

    bool operator==(const PackedColor&) const = default;

    alignas(4) std::uint8_t R = 255;
    std::uint8_t G = 255;
    std::uint8_t B = 255;
    std::uint8_t A = 255;

private:
    static constexpr std::uint8_t ToByte(float value) {
        const float positive = value > 0.0f ? value : 0.0f; // NaN gives zero.
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
        return static_cast<std::uint8_t>((positive < 1.0f ? positive : 1.0f) * 255.0f + 0.5f);
    }
};

} // namespace Facet
