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

/// The glyphs that rules for a script, other than kerning, act on, and those that they look at.
void CollectRuleGlyphs(hb_face_t* face, hb_script_t script, hb_set_t* changed, hb_set_t* context) {
    hb_segment_properties_t segment = HB_SEGMENT_PROPERTIES_DEFAULT;
    segment.direction = HB_DIRECTION_LTR;
    segment.script = script;
    hb_shape_plan_t* const plan = hb_shape_plan_create(face, &segment, nullptr, 0, nullptr);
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
    m_HasAppleRules = hb_aat_layout_has_substitution(face) || hb_aat_layout_has_positioning(face);
}

std::uint32_t Shaper::FindGlyph(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(m_Font.get(), character, &glyph) ? glyph : 0;
}

Shaper::Shortcuts* Shaper::FindShortcuts(const TextRun& run) {
    // In other scripts HarfBuzz has rules of its own. Apple's are state machines, which do not say what they act on.
    constexpr std::array<std::uint32_t, 7> Simple{HB_SCRIPT_LATIN, HB_SCRIPT_GREEK,    HB_SCRIPT_CYRILLIC,
                                                  HB_SCRIPT_HAN,   HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA,
                                                  HB_SCRIPT_HANGUL};
    if (run.IsRightToLeft || m_HasAppleRules || std::ranges::find(Simple, run.Script) == Simple.end())
        return nullptr;
    const auto found = std::ranges::find(m_Shortcuts, run.Script, &Shortcuts::Script);
    return found != m_Shortcuts.end() ? &*found : &m_Shortcuts.emplace_back(MakeShortcuts(run.Script));
}

Shaper::Shortcuts Shaper::MakeShortcuts(std::uint32_t script) {
    Shortcuts known{.Script = script, .PairAdvances = std::vector<float>(std::size_t{Ascii} * Ascii, Unknown)};
    const Set changed = MakeSet();
    const Set context = MakeSet();
    CollectRuleGlyphs(hb_font_get_face(m_Font.get()), static_cast<hb_script_t>(script), changed.get(), context.get());
    for (char32_t character = 0; character < Ascii; ++character) {
        m_Pair.clear();
        if (m_Has[character])
            ShapeAfresh({{&character, 1}, 0, script}, m_Pair);
        if (m_Pair.size() != 1)
            continue;
        known.Alone[character] = m_Pair.front();
        known.IsPlain[character] = !hb_set_has(changed.get(), FindGlyph(character));
    }
    // Words are independent only if no rule looks across a space.
    if (hb_set_has(context.get(), FindGlyph(' ')))
        known.IsPlain[' '] = false;
    return known;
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
    Shortcuts* const known = FindShortcuts(run);
    if (!known)
        return Recall(run, 0, glyphs);
    const std::u32string_view text = run.Characters;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::min(known->IsPlain[' '] ? text.find(' ', start) : text.npos, text.size() - 1) + 1;
        ShapeWord(*known, text, static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(end), glyphs);
    }
}

inline float Shaper::GetAdvance(Shortcuts& known, char32_t first, char32_t second) {
    float& advance = known.PairAdvances[first * Ascii + second];
    if (advance == Unknown) [[unlikely]] {
        const char32_t pair[] = {first, second};
        m_Pair.clear();
        ShapeAfresh({{pair, 2}, 0, known.Script}, m_Pair);
        const bool onlyKerns = m_Pair.size() == 2 && m_Pair[0].Offset == known.Alone[first].Offset &&
                               m_Pair[1].Offset == known.Alone[second].Offset &&
                               m_Pair[1].Advance == known.Alone[second].Advance;
        advance = onlyKerns ? m_Pair[0].Advance : std::numeric_limits<float>::quiet_NaN();
    }
    return advance;
}

void Shaper::ShapeWord(Shortcuts& known, std::u32string_view text, std::uint32_t start, std::uint32_t end,
                       std::vector<ShapedGlyph>& glyphs) {
    const std::size_t first = glyphs.size();
    const std::u32string_view word = text.substr(start, end - start);
    const ShapedGlyph& space = known.Alone[' '];
    if (ShapeByPairs(known, word, start, glyphs)) {
        if (start == 0)
            return;
        if (const float advance = GetAdvance(known, ' ', word.front()); !std::isnan(advance)) {
            glyphs[first - 1].Advance += advance - space.Advance;
            return;
        }
    }
    glyphs.resize(first);
    if (start == 0)
        return Recall({word, 0, known.Script}, 0, glyphs);

    // With the space before it, which may kern with it.
    Recall({text.substr(start - 1, word.size() + 1), 0, known.Script}, start - 1, glyphs);
    glyphs[first - 1].Advance += glyphs[first].Advance - space.Advance;
    glyphs[first - 1].Offset += glyphs[first].Offset - space.Offset;
    glyphs.erase(glyphs.begin() + static_cast<std::ptrdiff_t>(first));
}

bool Shaper::ShapeByPairs(Shortcuts& known, std::u32string_view word, std::uint32_t start,
                          std::vector<ShapedGlyph>& glyphs) {
    if (!std::ranges::all_of(word, [&](char32_t character) { return character < Ascii && known.IsPlain[character]; }))
        return false;
    for (std::uint32_t index = 0; index < word.size(); ++index) {
        ShapedGlyph& glyph = glyphs.emplace_back(known.Alone[word[index]]);
        glyph.Cluster = start + index;
        if (index + 1 < word.size())
            glyph.Advance = GetAdvance(known, word[index], word[index + 1]);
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
