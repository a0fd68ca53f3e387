#include <Facet/Assets/Text/TextLayout.h>

#include "Assets/Text/Paragraph.h"
#include "Core/Format.h"

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

constexpr float TabEms = 2.0f;

bool IsLineEnd(char32_t character) {
    return character == '\n' || character == '\r' || character == 0x85 || character == 0x2028 || character == 0x2029;
}

bool IsBreakingSpace(char32_t character) {
    return character == ' ' || character == 0x3000 ||
           (character >= 0x2000 && character <= 0x200B && character != 0x2007);
}

/// Chinese and Japanese have no spaces, and break between any two characters.
bool IsIdeographic(char32_t character) {
    return (character >= 0x2E80 && character <= 0x9FFF) || (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF60) || (character >= 0x20000 && character <= 0x3FFFF);
}

bool CanBreakBetween(char32_t before, char32_t after) {
    constexpr std::u32string_view NeverFirst = U",.!?:;)]}\u3001\u3002\u3005\u3009\u300B\u300D\u300F\u3011\u3063\u3083"
                                               U"\u3085\u3087\u30C3\u30E3\u30E5\u30E7\u30FC\uFF01\uFF09\uFF0C\uFF0E"
                                               U"\uFF1A\uFF1B\uFF1F";
    constexpr std::u32string_view NeverLast = U"([{\u3008\u300A\u300C\u300E\u3010\uFF08";
    if (IsBreakingSpace(before))
        return true;
    if (before == '-' || before == 0x2010 || before == 0x2013 || before == 0x2014)
        return after < '0' || after > '9';
    return (IsIdeographic(before) || IsIdeographic(after)) && NeverFirst.find(after) == NeverFirst.npos &&
           NeverLast.find(before) == NeverLast.npos;
}

/// Reused, with its memory.
class Typesetter {
public:
    void Run(std::string_view text, const TextFormat& format, TextLayout& layout) {
        m_Text = text;
        m_Format = &format;
        m_Layout = &layout;
        m_Face = layout.Source.GetFaces().front().get();
        m_Decoded.Decode(text);
        m_HasTabs = text.find('\t') != std::string_view::npos;
        std::u32string& characters = m_Decoded.Characters;
        if (m_HasTabs)
            std::ranges::replace(characters, U'\t', U' ');

        for (m_Start = 0; m_Start <= characters.size();) {
            const std::span rest = std::span(characters).subspan(m_Start);
            const std::span paragraph(rest.begin(), std::ranges::find_if(rest, IsLineEnd));
            AddParagraph(paragraph);
            m_Start += paragraph.size();
            m_Start += std::u32string_view(characters).substr(m_Start).starts_with(U"\r\n") ? 2 : 1;
        }
        Anchor();
    }

private:
    char32_t GetCharacter(const ShapedGlyph& glyph) const { return m_Decoded.Characters[m_Start + glyph.Cluster]; }
    std::uint32_t GetByte(const ShapedGlyph& glyph) const { return m_Decoded.Bytes[m_Start + glyph.Cluster]; }

    float GetAdvance(const ShapedGlyph& glyph, float pen) const {
        const bool isTab = m_HasTabs && m_Text[GetByte(glyph)] == '\t';
        return isTab ? TabEms - std::fmod(pen, TabEms) : glyph.Advance;
    }

    void AddParagraph(std::span<char32_t> characters) {
        m_Paragraph.Shape(characters, m_Layout->Source);
        std::span<ShapedGlyph> rest = m_Paragraph.GetGlyphs();
        while (m_Format->WrapWidth > 0.0f) {
            const std::size_t count = CountFitting(rest);
            std::size_t visible = count;
            while (visible > 0 && IsBreakingSpace(GetCharacter(rest[visible - 1])))
                --visible;
            AddLine(rest.first(visible));
            rest = rest.subspan(count);
            if (rest.empty())
                return;
        }
        AddLine(rest);
    }

    /// Spaces may hang over the edge. A word that is wider than a line breaks anywhere but inside a cluster.
    std::size_t CountFitting(std::span<const ShapedGlyph> glyphs) const {
        const float room = m_Format->WrapWidth / m_Format->Size * 1.00001f; // A measured width must fit again.
        float pen = 0.0f;
        std::size_t wordStart = 0;
        std::size_t clusterStart = 0;
        for (std::size_t index = 0; index < glyphs.size(); ++index) {
            const ShapedGlyph& glyph = glyphs[index];
            pen += GetAdvance(glyph, pen);
            if (IsBreakingSpace(GetCharacter(glyph)))
                continue;
            if (index > 0 && glyph.Cluster != glyphs[index - 1].Cluster) {
                clusterStart = index;
                if (CanBreakBetween(m_Decoded.Characters[m_Start + glyph.Cluster - 1], GetCharacter(glyph)))
                    wordStart = index;
            }
            if (pen > room && clusterStart > 0)
                return wordStart > 0 ? wordStart : clusterStart;
        }
        return glyphs.size();
    }

    void AddLine(std::span<ShapedGlyph> glyphs) {
        float width = 0.0f;
        for (ShapedGlyph& glyph : glyphs) {
            glyph.Advance = GetAdvance(glyph, width);
            width += glyph.Advance;
        }
        m_Paragraph.Reorder(glyphs);

        const float size = m_Format->Size;
        const float step = m_Face->Snap(m_Face->GetMetrics().LineHeight * m_Format->LineSpacing);
        glm::vec2 pen(-m_Face->Snap(0.5f * static_cast<float>(m_Format->Align) * width),
                      -static_cast<float>(m_Layout->Lines.size()) * step);
        const std::size_t first = m_Layout->Glyphs.size();
        m_Layout->Lines.push_back(
            {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(glyphs.size()), pen * size, width * size});
        m_Layout->Glyphs.resize(first + glyphs.size());
        for (PlacedGlyph* placed = m_Layout->Glyphs.data() + first; const ShapedGlyph& glyph : glyphs) {
            *placed++ = {glyph.Face, glyph.Index, GetByte(glyph), (pen + glyph.Offset) * size};
            pen.x += glyph.Advance;
        }
    }

    void Anchor() const {
        TextLayout& layout = *m_Layout;
        const float size = layout.Size;
        const float top = m_Face->GetMetrics().Ascender * size;
        const float bottom = layout.Lines.back().Position.y + m_Face->GetMetrics().Descender * size;
        const float heights[] = {0.0f, top, m_Face->Snap(0.5f * (top + bottom) / size) * size, bottom};
        const float anchor = heights[static_cast<int>(m_Format->Anchor)];
        layout.Min.y = bottom - anchor;
        layout.Max.y = top - anchor;
        for (TextLine& line : layout.Lines) {
            line.Position.y -= anchor;
            layout.Min.x = std::min(layout.Min.x, line.Position.x);
            layout.Max.x = std::max(layout.Max.x, line.Position.x + line.Width);
        }
        if (anchor != 0.0f)
            for (PlacedGlyph& glyph : layout.Glyphs)
                glyph.Position.y -= anchor;
    }

    std::string_view m_Text;
    const TextFormat* m_Format = nullptr;
    TextLayout* m_Layout = nullptr;
    const FontFace* m_Face = nullptr; ///< The first, which sets the height of lines.
    bool m_HasTabs = false;
    std::size_t m_Start = 0; ///< Of the paragraph, in characters.
    DecodedText m_Decoded;
    Paragraph m_Paragraph;
};

} // namespace

Result<> TextLayout::Set(std::string_view text, const TextFormat& format) {
    if (format.Font)
        Source = *format.Font;
    else
        Source = {};
    Size = format.Size;
    Glyphs.clear();
    Lines.clear();
    Min = Max = glm::vec2(0.0f);
    if (text.size() > MaxTextBytes)
        return MakeError("Cannot lay out a text of more than {} bytes.", MaxTextBytes);
    if (format.Size > 0.0f && std::isfinite(format.Size) && std::isfinite(format.LineSpacing)) {
        thread_local Typesetter typesetter;
        typesetter.Run(text, format, *this);
    }
    return {};
}

} // namespace Facet
