#pragma once

#include <glm/vec2.hpp>

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct hb_buffer_t; // NOLINT(readability-identifier-naming)
struct hb_font_t;   // NOLINT(readability-identifier-naming)

namespace Facet {

class FontFace;

/// Characters of one script and direction.
struct TextRun {
    static constexpr std::uint32_t Latin = 0x4C61746E; // "Latn" in ISO 15924.

    std::u32string_view Characters;
    std::uint32_t Start = 0; ///< In the paragraph.
    std::uint32_t Script = Latin;
    bool IsRightToLeft = false;
};

/// Lengths are in ems.
struct ShapedGlyph {
    FontFace* Face;
    std::uint32_t Index;
    std::uint32_t Cluster; ///< The place of its first character.
    float Advance;
    glm::vec2 Offset;
};

/// HarfBuzz for one font, called as seldom as possible: it takes microseconds, and labels change in every frame.
///
/// What it made of each word is remembered. A word of ASCII that none of the font's rules can substitute, or place by
/// its context, is put together from what HarfBuzz made of each pair of its characters. For one thread at a time, but
/// for Has.
class Shaper {
public:
    /// The file must outlive it.
    Shaper(std::string_view file, int index);

    bool IsEmpty() const { return m_IsEmpty; }
    bool Has(char32_t character) const { return character < Ascii ? m_Has[character] : FindGlyph(character) != 0; }

    /// Appends glyphs in the order of the characters, with clusters that count from the run's start.
    void Shape(const TextRun& run, std::vector<ShapedGlyph>& glyphs);
    /// The same, without any shortcut.
    void ShapeAfresh(const TextRun& run, std::vector<ShapedGlyph>& glyphs);

private:
    static constexpr char32_t Ascii = 128;

    struct Remembered {
        std::u32string Characters;
        std::uint64_t Manner = 0; ///< The script and the direction.
        std::vector<ShapedGlyph> Glyphs;
    };

    /// What is known of ASCII among the letters of one script, each of which may have rules of its own.
    struct Shortcuts {
        std::uint32_t Script = 0;
        std::bitset<Ascii> IsPlain{};
        std::array<ShapedGlyph, Ascii> Alone{};
        std::vector<float> PairAdvances{}; ///< Infinite until asked for.
    };

    std::uint32_t FindGlyph(char32_t character) const;
    /// Null if the run must be shaped whole.
    Shortcuts* FindShortcuts(const TextRun& run);
    Shortcuts MakeShortcuts(std::uint32_t script);
    /// The first character's advance before the second; NaN if the pair does more than kern.
    float GetAdvance(Shortcuts& known, char32_t first, char32_t second);
    /// The characters from `start` to `end` of a text whose earlier ones, if any, end in a space and have been shaped.
    void ShapeWord(Shortcuts& known, std::u32string_view text, std::uint32_t start, std::uint32_t end,
                   std::vector<ShapedGlyph>& glyphs);
    bool ShapeByPairs(Shortcuts& known, std::u32string_view word, std::uint32_t start,
                      std::vector<ShapedGlyph>& glyphs);
    void Recall(const TextRun& run, std::uint32_t start, std::vector<ShapedGlyph>& glyphs);

    std::unique_ptr<hb_font_t, void (*)(hb_font_t*)> m_Font;
    std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> m_Buffer;
    float m_EmsPerUnit = 0.0f;
    bool m_IsEmpty = true;
    std::bitset<Ascii> m_Has;
    bool m_HasAppleRules = false;
    std::vector<Shortcuts> m_Shortcuts;
    std::vector<ShapedGlyph> m_Pair;
    std::vector<Remembered> m_Memory; ///< Two places for each hash, the more recently used one first.
};

} // namespace Facet
