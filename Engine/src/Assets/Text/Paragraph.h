#pragma once

#include "Assets/Text/FontFace.h"

namespace Facet {

/// Characters, and where each starts in the UTF-8 that they came from.
struct DecodedText {
    std::u32string Characters;
    std::vector<std::uint32_t> Bytes;

    /// What is not UTF-8 becomes U+FFFD.
    void Decode(std::string_view text);
};

/// The text between two line ends, as glyphs in the order of its characters. Reused, with its memory.
class Paragraph {
public:
    /// Splits it by direction, script and face, and shapes each run. Replaces the characters that no face has.
    void Shape(std::span<char32_t> characters, const Font& font);

    std::vector<ShapedGlyph>& GetGlyphs() { return m_Glyphs; }

    /// Puts the glyphs of one of its lines in order from left to right.
    void Reorder(std::span<ShapedGlyph> line) const;

private:
    void FindLevels(std::span<const char32_t> characters);
    void FindScripts(std::span<const char32_t> characters);
    void FindFaces(std::span<char32_t> characters, const Font& font);

    std::vector<ShapedGlyph> m_Glyphs;
    // For each character.
    std::vector<signed char> m_Levels; ///< Odd ones run right to left. Empty if all are zero.
    std::vector<std::uint32_t> m_Scripts;
    std::vector<FontFace*> m_Faces;
    std::vector<std::uint32_t> m_Codes;
    std::vector<std::uint32_t> m_Directions;
    std::vector<std::uint32_t> m_Brackets;
};

} // namespace Facet
