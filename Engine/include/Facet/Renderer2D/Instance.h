#pragma once

#include <Facet/Renderer2D/PackedColor.h>

#include <glm/vec2.hpp>

// What Canvas's inline draws touch. Games have no use for any of it.
namespace Facet::Detail {

/// One sprite, shape or glyph, as the GPU reads it. src/Renderer2D/Form.h says what the last two words hold.
struct Instance {
    glm::vec2 Centre;
    glm::vec2 Size;
    float RotationDegrees;
    PackedColor Color;
    std::uint32_t Place;
    std::uint32_t Form;
};

/// The form of a filled circle.
inline constexpr std::uint32_t DiscForm = 6u << 20;

/// Where a sprite's pixels are.
struct CellView {
    std::uint64_t Key = 0; ///< Equal for cells that a batch can take alike; zero while the pixels are out of date.
    std::uint32_t Place = 0;
    std::uint32_t Form = 0;
};

/// The open batch, and the draws that need nothing but to be written to it.
struct BatchCursor {
    static constexpr std::uint64_t NoKey = ~std::uint64_t{0};

    Instance* Next = nullptr;
    Instance* End = nullptr;
    std::uint64_t SpriteKey = NoKey;
    float LeastScale = 0.0f; ///< A sprite that is smaller needs a shader that the batch does not have yet.
    bool TakesDiscs = false;
    glm::vec2 Offset{0.0f};
    std::uint32_t Form = 0; ///< Bits that every instance gets.
};

} // namespace Facet::Detail
