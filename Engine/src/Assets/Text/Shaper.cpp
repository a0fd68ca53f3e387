#include "Assets/Text/Shaper.h"

#include <hb-aat.h>
#include <hb-ot.h>
#include <hb.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace Facet {
namespace {

constexpr std::size_t RememberedRuns = 8192;
constexpr std::size_t LongestRemembered = 512;
constexpr float Unknown = std::numeric_limits<float>::infinity();

using Set = std::unique_ptr<hb_set_t, void (*)(hb_set_t*)>;

Set MakeSet() {
    return {hb_set_create(), hb_set_destroy};
}

hb_font_t* MakeFont(std::string_view file, int index) {
    hb_blob_t* const blob =
        hb_blob_create(file.data(), static_cast<unsigned>(file.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* const face = hb_face_create(blob, index);
    hb_font_t* const font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return font;
}

/// The glyphs that rules for Latin text, other than kerning, act on, and those that they look at.
void CollectRuleGlyphs(hb_face_t* face, hb_set_t* changed, hb_set_t* context) {
    hb_segment_properties_t latin = HB_SEGMENT_PROPERTIES_DEFAULT;
    latin.direction = HB_DIRECTION_LTR;
    latin.script = HB_SCRIPT_LATIN;
    hb_shape_plan_t* const plan = hb_shape_plan_create(face, &latin, nullptr, 0, nullptr);
    for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
        const Set lookups = MakeSet();
        hb_ot_shape_plan_collect_lookups(plan, table, lookups.get());
        for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &lookup);) {
            const Set input = MakeSet();
            const Set around = MakeSet();
            hb_ot_layout_lookup_collect_glyphs(face, table, lookup, around.get(), input.get(), around.get(), nullptr);
            if (table == HB_OT_TAG_GSUB || !hb_set_is_empty(around.get()))
                hb_set_union(changed, input.get());
            hb_set_union(context, around.get());
        }
    }
    hb_shape_plan_destroy(plan);
}

} // namespace

Shaper::Shaper(std::string_view file, int index)
    : m_Font(MakeFont(file, index), hb_font_destroy), m_Buffer(hb_buffer_create(), hb_buffer_destroy) {
    hb_face_t* const face = hb_font_get_face(m_Font.get());
    m_EmsPerUnit = 1.0f / static_cast<float>(hb_face_get_upem(face));
    const Set characters = MakeSet();
    hb_face_collect_unicodes(face, characters.get());
    m_IsEmpty = hb_set_is_empty(characters.get()) != 0;
    for (char32_t character = ' '; character < Ascii - 1; ++character)
        m_Has[character] = FindGlyph(character) != 0;
    // Apple's tables are state machines, which do not say what they act on.
    if (!hb_aat_layout_has_substitution(face) && !hb_aat_layout_has_positioning(face))
        FindPlainCharacters();
}

std::uint32_t Shaper::FindGlyph(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(m_Font.get(), character, &glyph) ? glyph : 0;
}

void Shaper::FindPlainCharacters() {
    const Set changed = MakeSet();
    const Set context = MakeSet();
    CollectRuleGlyphs(hb_font_get_face(m_Font.get()), changed.get(), context.get());
    for (char32_t character = 0; character < Ascii; ++character) {
        m_Pair.clear();
        if (m_Has[character])
            ShapeAfresh({{&character, 1}}, m_Pair);
        if (m_Pair.size() != 1)
            continue;
        m_Alone[character] = m_Pair.front();
        m_IsPlain[character] = !hb_set_has(changed.get(), FindGlyph(character));
    }
    // Words are independent only if no rule looks across a space.
    if (hb_set_has(context.get(), FindGlyph(' ')))
        m_IsPlain[' '] = false;
    m_PairAdvances.assign(Ascii * Ascii, Unknown);
}

void Shaper::ShapeAfresh(const TextRun& run, std::vector<ShapedGlyph>& glyphs) {
    hb_buffer_t* const buffer = m_Buffer.get();
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_content_type(buffer, HB_BUFFER_CONTENT_TYPE_UNICODE);
    for (unsigned cluster = 0; const char32_t character : run.Characters)
        hb_buffer_add(buffer, character, cluster++);
    hb_buffer_set_direction(buffer, run.IsRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, static_cast<hb_script_t>(run.Script));
    hb_shape(m_Font.get(), buffer, nullptr, 0);
    if (run.IsRightToLeft)
        hb_buffer_reverse(buffer);

    unsigned count = 0;
    const hb_glyph_info_t* const infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* const places = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (unsigned index = 0; index < count; ++index)
        glyphs.push_back({nullptr, infos[index].codepoint, infos[index].cluster,
                          static_cast<float>(places[index].x_advance) * m_EmsPerUnit,
                          glm::vec2(places[index].x_offset, places[index].y_offset) * m_EmsPerUnit});
}

void Shaper::Shape(const TextRun& run, std::vector<ShapedGlyph>& glyphs) {
    const std::size_t first = glyphs.size();
    const bool isAscii = std::ranges::all_of(run.Characters, [](char32_t character) { return character < Ascii; });
    if (isAscii && run.Script == TextRun::Latin && !run.IsRightToLeft &&
        (m_IsPlain[' '] ? ShapeByWords(run.Characters, glyphs) : ShapeByPairs(run.Characters, 0, glyphs)))
        return;
    glyphs.resize(first);
    Recall(run, 0, glyphs);
}

inline float Shaper::GetAdvance(char32_t first, char32_t second) {
    float& advance = m_PairAdvances[first * Ascii + second];
    if (advance == Unknown) [[unlikely]] {
        const char32_t pair[] = {first, second};
        m_Pair.clear();
        ShapeAfresh({{pair, 2}}, m_Pair);
        const bool onlyKerns = m_Pair.size() == 2 && m_Pair[0].Offset == m_Alone[first].Offset &&
                               m_Pair[1].Offset == m_Alone[second].Offset &&
                               m_Pair[1].Advance == m_Alone[second].Advance;
        advance = onlyKerns ? m_Pair[0].Advance : std::numeric_limits<float>::quiet_NaN();
    }
    return advance;
}

bool Shaper::ShapeByWords(std::u32string_view text, std::vector<ShapedGlyph>& glyphs) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(text.find(' ', start), text.size() - 1) + 1;
        const std::u32string_view word = text.substr(start, end - start);
        if (start > 0) {
            // The space that ended the last word kerns with this one, unless this one starts with a substitute.
            const float kerning = GetAdvance(' ', word.front()) - m_Alone[' '].Advance;
            if (std::isnan(kerning) || (kerning != 0.0f && !m_IsPlain[word.front()]))
                return false;
            glyphs.back().Advance += kerning;
        }
        const std::size_t first = glyphs.size();
        if (!ShapeByPairs(word, static_cast<std::uint32_t>(start), glyphs)) {
            glyphs.resize(first);
            Recall({word}, static_cast<std::uint32_t>(start), glyphs);
        }
    }
    return true;
}

bool Shaper::ShapeByPairs(std::u32string_view word, std::uint32_t start, std::vector<ShapedGlyph>& glyphs) {
    for (std::uint32_t index = 0; index < word.size(); ++index) {
        if (!m_IsPlain[word[index]])
            return false;
        ShapedGlyph& glyph = glyphs.emplace_back(m_Alone[word[index]]);
        glyph.Cluster = start + index;
        if (index + 1 < word.size())
            glyph.Advance = GetAdvance(word[index], word[index + 1]);
        if (std::isnan(glyph.Advance))
            return false;
    }
    return true;
}

void Shaper::Recall(const TextRun& run, std::uint32_t start, std::vector<ShapedGlyph>& glyphs) {
    const std::size_t first = glyphs.size();
    if (run.Characters.size() > LongestRemembered) {
        ShapeAfresh(run, glyphs);
    } else {
        m_Memory.resize(RememberedRuns);
        const std::uint64_t manner = std::uint64_t{run.Script} << 1 | run.IsRightToLeft;
        const auto matches = [&](const Remembered& old) {
            return old.Manner == manner && old.Characters == run.Characters;
        };
        const std::size_t place = std::hash<std::u32string_view>()(run.Characters) % (RememberedRuns / 2) * 2;
        Remembered& recent = m_Memory[place];
        if (!matches(recent)) {
            std::swap(recent, m_Memory[place + 1]);
            if (!matches(recent)) {
                recent.Characters = run.Characters;
                recent.Manner = manner;
                recent.Glyphs.clear();
                ShapeAfresh(run, recent.Glyphs);
            }
        }
        glyphs.insert(glyphs.end(), recent.Glyphs.begin(), recent.Glyphs.end());
    }
    for (ShapedGlyph& glyph : std::span(glyphs).subspan(first))
        glyph.Cluster += start;
}

} // namespace Facet
