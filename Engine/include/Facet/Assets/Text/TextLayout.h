#pragma once

#include <Facet/Assets/Text/Font.h>

#include <glm/vec2.hpp>

#include <cstdint>

// Nothing here needs a GPU, and all of it may run on any thread.
namespace Facet {

inline constexpr std::size_t MaxTextBytes = 1 << 20;

/// Which part of each line lies at the text's position.
enum class TextAlign : std::uint8_t { Left, Centre, Right };

/// Which height lies at the text's position. The baseline is the first line's.
enum class TextAnchor : std::uint8_t { Baseline, Top, Middle, Bottom };

struct TextFormat {
    const Facet::Font* Font = nullptr; ///< By default the built-in one.
    float Size = 16.0f;                ///< Of the em, as in CSS.
    TextAlign Align = TextAlign::Left;
    TextAnchor Anchor = TextAnchor::Baseline;
    float WrapWidth = 0.0f;   ///< Zero breaks lines only where the text does.
    float LineSpacing = 1.0f; ///< Times the font's own.
};

struct PlacedGlyph {
    FontFace* Face;
    std::uint32_t Index; ///< In its face.
    std::uint32_t Byte;  ///< Where its first character starts in the text.
    glm::vec2 Position;  ///< Of its origin.
};

struct TextLine {
    std::uint32_t FirstGlyph;
    std::uint32_t GlyphCount;
    glm::vec2 Position; ///< The left end of its baseline.
    float Width;
};

/// Text that has been shaped, broken into lines and aligned around the origin, with +Y up.
struct TextLayout {
    Font Source{}; ///< Keeps the glyphs' faces alive.
    float Size = 0.0f;
    std::vector<PlacedGlyph> Glyphs{}; ///< Line by line, from left to right.
    std::vector<TextLine> Lines{};
    /// The box around the lines, from the font's ascender to its descender.
    glm::vec2 Min{0.0f};
    glm::vec2 Max{0.0f};

    /// Replaces the contents, reusing their memory. Bytes that are not UTF-8, control characters and characters that
    /// no font has become U+FFFD. A size that is not positive gives no glyphs; so does too long a text, with an error.
    Result<> Set(std::string_view text, const TextFormat& format = {});
};

} // namespace Facet
