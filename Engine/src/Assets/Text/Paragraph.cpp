#include "Assets/Text/Paragraph.h"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <numeric>

namespace Facet {
namespace {

constexpr char32_t Replacement = 0xFFFD;

/// Whether it belongs with the character before: a mark, a joiner, a variation selector.
bool IsDependent(char32_t character) {
    switch (hb_unicode_general_category(hb_unicode_funcs_get_default(), character)) {
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_FORMAT: return true;
    default: return false;
    }
}

/// HarfBuzz needs no glyph for these: it hides formatting and selectors, and makes each kind of space from a plain one.
bool NeedsNoGlyph(char32_t character) {
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    return category == HB_UNICODE_GENERAL_CATEGORY_FORMAT || category == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR ||
           (character >= 0xFE00 && character <= 0xFE0F) || (character >= 0xE0100 && character <= 0xE01EF);
}

/// Whether a face has all of a cluster, or else the one character that a letter and its accent compose.
bool Covers(const FontFace& face, std::span<const char32_t> cluster) {
    const auto has = [&](char32_t character) { return face.Has(character) || NeedsNoGlyph(character); };
    hb_codepoint_t composed = 0;
    return std::ranges::all_of(cluster, has) ||
           (cluster.size() == 2 &&
            hb_unicode_compose(hb_unicode_funcs_get_default(), cluster[0], cluster[1], &composed) &&
            face.Has(composed));
}

FontFace* FindFace(const Font& font, std::span<const char32_t> cluster) {
    for (const Ref<FontFace>& face : font.GetFaces())
        if (Covers(*face, cluster))
            return face.get();
    return Covers(*FontFace::GetBuiltIn(), cluster) ? FontFace::GetBuiltIn().get() : nullptr;
}

} // namespace

void DecodedText::Decode(std::string_view text) {
    Characters.resize(text.size());
    Bytes.resize(text.size());
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        std::ranges::copy(text, Characters.begin());
        std::iota(Bytes.begin(), Bytes.end(), 0u);
        return;
    }

    thread_local const std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer(hb_buffer_create(),
                                                                                   hb_buffer_destroy);
    hb_buffer_clear_contents(buffer.get());
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* const decoded = hb_buffer_get_glyph_infos(buffer.get(), &count);
    Characters.resize(count);
    Bytes.resize(count);
    for (unsigned index = 0; index < count; ++index) {
        Characters[index] = decoded[index].codepoint;
        Bytes[index] = decoded[index].cluster;
    }
}

void Paragraph::Shape(std::span<char32_t> characters, const Font& font) {
    m_Glyphs.clear();
    m_Levels.clear();
    const std::u32string_view text(characters.data(), characters.size());
    FontFace& first = *font.GetFaces().front();
    if (std::ranges::all_of(text, [&](char32_t character) { return character < 0x80 && first.Has(character); }))
        return first.Shape({text}, m_Glyphs);

    FindLevels(characters);
    FindFaces(characters, font);
    FindScripts(characters);
    const auto styleAt = [&](std::size_t index) {
        return std::tuple(m_Faces[index], m_Scripts[index], m_Levels[index]);
    };
    for (std::uint32_t start = 0, end = 0; start < text.size(); start = end) {
        while (end < text.size() && styleAt(end) == styleAt(start))
            ++end;
        m_Faces[start]->Shape({text.substr(start, end - start), start, m_Scripts[start], m_Levels[start] % 2 != 0},
                              m_Glyphs);
    }
}

void Paragraph::FindLevels(std::span<const char32_t> characters) {
    const auto count = static_cast<FriBidiStrIndex>(characters.size());
    m_Codes.assign(characters.begin(), characters.end());
    m_Directions.resize(count);
    m_Levels.assign(count, 0);
    fribidi_get_bidi_types(m_Codes.data(), count, m_Directions.data());
    if (std::ranges::none_of(m_Directions, [](FriBidiCharType type) { return FRIBIDI_IS_RTL(type); }))
        return;

    m_Brackets.resize(count);
    fribidi_get_bracket_types(m_Codes.data(), count, m_Directions.data(), m_Brackets.data());
    FriBidiParType direction = FRIBIDI_PAR_ON; // That of its first strong character.
    if (fribidi_get_par_embedding_levels_ex(m_Directions.data(), m_Brackets.data(), count, &direction,
                                            m_Levels.data()) == 0)
        m_Levels.assign(count, 0);
}

/// Digits, punctuation and marks take the script before them, or at the start the one after.
void Paragraph::FindScripts(std::span<const char32_t> characters) {
    m_Scripts.assign(characters.size(), TextRun::Latin);
    std::uint32_t current = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[index]);
        if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED && script != HB_SCRIPT_UNKNOWN) {
            if (current == 0)
                std::fill_n(m_Scripts.begin(), index, script);
            current = script;
        }
        if (current != 0)
            m_Scripts[index] = current;
    }
}

void Paragraph::FindFaces(std::span<char32_t> characters, const Font& font) {
    m_Faces.resize(characters.size());
    for (std::size_t start = 0, end = 0; start < characters.size(); start = end) {
        do
            ++end;
        while (end < characters.size() && IsDependent(characters[end]));

        // A mark is placed well only by the face of its letter, so they part only if no face has both.
        FontFace* const common = FindFace(font, characters.subspan(start, end - start));
        for (std::size_t index = start; index < end; ++index) {
            FontFace* face = common ? common : FindFace(font, characters.subspan(index, 1));
            if (!face) {
                characters[index] = Replacement;
                face = FindFace(font, characters.subspan(index, 1));
            }
            m_Faces[index] = face ? face : font.GetFaces().front().get();
        }
    }
}

/// Rule L2 of Unicode's bidirectional algorithm, on glyphs.
void Paragraph::Reorder(std::span<ShapedGlyph> line) const {
    if (m_Levels.empty() || line.empty())
        return;
    const auto levelOf = [&](const ShapedGlyph& glyph) { return int{m_Levels[glyph.Cluster]}; };
    for (int level = levelOf(*std::ranges::max_element(line, {}, levelOf)); level > 0; --level) {
        const auto isInside = [&](const ShapedGlyph& glyph) { return levelOf(glyph) >= level; };
        for (auto end = line.begin(); end != line.end();) {
            const auto start = std::find_if(end, line.end(), isInside);
            end = std::find_if_not(start, line.end(), isInside);
            std::reverse(start, end);
        }
    }
}

} // namespace Facet
