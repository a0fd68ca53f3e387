#include "Assets/Text/FontFace.h"
#include "Assets/Text/Outline.h"

#include <Facet/Assets/Text/TextLayout.h>
#include <Facet/Core/Files.h>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <random>

namespace Facet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Besides DejaVu, the test packages have fonts with PostScript outlines, and one with Chinese and Japanese.
const std::filesystem::path Fonts = "/usr/share/fonts";
const std::filesystem::path Sans = Fonts / "truetype/dejavu/DejaVuSans.ttf";
const std::filesystem::path Mono = Fonts / "truetype/dejavu/DejaVuSansMono.ttf";
const std::filesystem::path Roman = Fonts / "opentype/urw-base35/NimbusRoman-Regular.otf";
const std::filesystem::path Chinese = Fonts / "truetype/droid/DroidSansFallbackFull.ttf";

class Text : public testing::Test {
protected:
    void SetUp() override {
        for (const auto& font : {Sans, Mono, Roman, Chinese})
            if (!std::filesystem::exists(font))
                GTEST_SKIP() << font << " is not installed";
    }

    /// A unit is one of DejaVu's.
    TextLayout LayOut(std::string_view text, TextFormat format = {.Size = 2048.0f}) const {
        TextLayout layout;
        format.Font = format.Font ? format.Font : &m_Sans;
        EXPECT_TRUE(layout.Set(text, format));
        return layout;
    }

    static std::vector<std::uint32_t> List(const TextLayout& layout, std::uint32_t PlacedGlyph::*field) {
        std::vector<std::uint32_t> values;
        values.reserve(layout.Glyphs.size());
        for (const PlacedGlyph& glyph : layout.Glyphs)
            values.push_back(glyph.*field);
        return values;
    }
    std::vector<std::uint32_t> ListGlyphs(std::string_view text) const {
        return List(LayOut(text), &PlacedGlyph::Index);
    }
    std::vector<std::uint32_t> ListBytes(std::string_view text) const { return List(LayOut(text), &PlacedGlyph::Byte); }

    Font m_Sans = std::filesystem::exists(Sans) ? *Font::TryLoad(Sans) : Font();
};

TEST_F(Text, KernsAndJoinsLigatures) {
    // From the font's tables: A and V are 1401 units wide, and kern by -131.
    EXPECT_EQ(LayOut("A").Max.x, 1401.0f);
    EXPECT_EQ(LayOut("AV").Max.x, 1401.0f + 1401.0f - 131.0f);
    EXPECT_EQ(ListGlyphs("fi"), ListGlyphs("\uFB01"));
    EXPECT_EQ(ListGlyphs("e\u0301"), ListGlyphs("\u00E9"));
}

TEST_F(Text, ShortcutsGiveWhatHarfBuzzGives) {
    std::mt19937 random(32);
    const std::u32string_view tricky = U"   fffiljAVTWYoa.,1/-\u00C0\u00E9\u0301\u0410\u0422\u0431\u03A5\u200D\u5F97";
    constexpr std::uint32_t Scripts[] = {TextRun::Latin, TextRun::Latin, 0x4379726C, 0x48616E69}; // "Cyrl", "Hani".
    for (const auto& path : {Sans, Mono, Roman, Chinese}) {
        const std::string file = *ReadFile(path, MaxFontBytes);
        Shaper shaper(file, 0);
        for (int round = 0; round < 1600; ++round) {
            std::u32string text(1 + random() % 12, ' ');
            for (char32_t& character : text)
                character =
                    random() % 3 == 0 ? static_cast<char32_t>(32 + random() % 95) : tricky[random() % tricky.size()];
            std::vector<ShapedGlyph> quick, whole;
            shaper.Shape({text, 0, Scripts[round % 4]}, quick);
            shaper.ShapeAfresh({text, 0, Scripts[round % 4]}, whole);
            const auto same = [](const ShapedGlyph& a, const ShapedGlyph& b) {
                return a.Index == b.Index && a.Cluster == b.Cluster && std::abs(a.Advance - b.Advance) < 1e-6f &&
                       glm::distance(a.Offset, b.Offset) < 1e-6f;
            };
            ASSERT_TRUE(std::ranges::equal(quick, whole, same)) << path << testing::PrintToString(text);
        }
    }
}

TEST_F(Text, RightToLeftRunsAreReorderedAndJoined) {
    EXPECT_THAT(ListBytes("a \u05D0\u05D1 b"), ElementsAre(0, 1, 4, 2, 6, 7));
    // A paragraph that starts in Hebrew runs leftwards, its digits do not, and its brackets are mirrored.
    EXPECT_THAT(ListBytes("\u05D0 12 ab"), ElementsAre(6, 7, 5, 3, 4, 2, 0));
    EXPECT_EQ(ListGlyphs("\u05D0(\u05D1)").front(), ListGlyphs("(").front());
    // Beh in its final, medial and initial forms.
    EXPECT_EQ(ListGlyphs("\u0628\u0628\u0628"), ListGlyphs("\uFE91\uFE92\uFE90"));

    const TextLayout wrapped = LayOut("\u05D0\u05D1 \u05D2\u05D3", {.Size = 10.0f, .WrapWidth = 15.0f});
    EXPECT_THAT(List(wrapped, &PlacedGlyph::Byte), ElementsAre(2, 0, 7, 5));
}

TEST_F(Text, FallbacksSupplyWhatIsMissing) {
    const Font chinese = *Font::TryLoad(Chinese);
    const Font roman = *Font::TryLoad(Roman);
    const Font both = roman.WithFallback(chinese);
    EXPECT_FALSE(roman.Has(U'\u6F22'));
    EXPECT_TRUE(both.Has(U'\u6F22'));
    const TextLayout layout = LayOut("a\u6F22\u05D0", {.Font = &both});
    ASSERT_EQ(layout.Glyphs.size(), 3u);
    EXPECT_EQ(layout.Glyphs[0].Face, roman.GetFaces()[0].get());
    EXPECT_EQ(layout.Glyphs[1].Face, chinese.GetFaces()[0].get());
    EXPECT_EQ(layout.Glyphs[2].Face, FontFace::GetBuiltIn().get());
}

TEST_F(Text, WhatCannotBeShownBecomesAReplacement) {
    for (const char* const text : {"a\xFFz", "a\xC3z", "a\u6F22z", "a\x01z", "a\x7Fz"})
        EXPECT_EQ(ListGlyphs(text), ListGlyphs("a\uFFFDz")) << text;
    EXPECT_EQ(LayOut("\xEF\xBB\xBFword").Max, LayOut("word").Max);

    std::mt19937 random(7);
    for (int round = 0; round < 100; ++round) {
        std::string noise(random() % 40, ' ');
        for (char& byte : noise)
            byte = static_cast<char>(random());
        for (const PlacedGlyph& glyph : LayOut(noise, {.WrapWidth = 40.0f}).Glyphs)
            ASSERT_TRUE(glyph.Index != 0 && glyph.Byte < noise.size());
    }
}

TEST_F(Text, BreaksWrapsAndAligns) {
    for (const char* const text : {"a\nb\n", "a\r\nb\r\n", "a\rb\r"})
        EXPECT_EQ(LayOut(text).Lines.size(), 3u) << text;

    // Each character of this font is 1233 units wide, and its lines are 2384 apart.
    const Font mono = *Font::TryLoad(Mono);
    const auto countGlyphs = [&](std::string_view text, float columns) {
        std::vector<std::uint32_t> counts;
        for (const TextLine& line :
             LayOut(text, {.Font = &mono, .Size = 2048.0f, .WrapWidth = columns * 1233.0f}).Lines)
            counts.push_back(line.GlyphCount);
        return counts;
    };
    EXPECT_THAT(countGlyphs("one two  three", 7), ElementsAre(7, 5));
    EXPECT_THAT(countGlyphs("well-known", 7), ElementsAre(5, 5));
    EXPECT_THAT(countGlyphs("a bcdefghij", 4), ElementsAre(1, 4, 4, 1));
    EXPECT_THAT(countGlyphs("ab", 0.1f), ElementsAre(1, 1));

    const TextLayout layout =
        LayOut("ab\nabcd", {.Font = &mono, .Size = 2048.0f, .Align = TextAlign::Right, .Anchor = TextAnchor::Top});
    EXPECT_EQ(layout.Min, glm::vec2(-4 * 1233, -2 * 2384));
    EXPECT_EQ(layout.Max, glm::vec2(0.0f));
    EXPECT_EQ(layout.Glyphs[0].Position, glm::vec2(-2 * 1233, -1901));
    EXPECT_EQ(LayOut("a\tb").Glyphs.back().Position.x, 4096.0f);

    // A full stop stays with the character before it.
    const Font chinese = *Font::TryLoad(Chinese);
    const TextLayout ideographs = LayOut("\u4E00\u4E8C\u4E09\u3002", {.Font = &chinese, .Size = 10, .WrapWidth = 31});
    ASSERT_EQ(ideographs.Lines.size(), 2u);
    EXPECT_EQ(ideographs.Lines[0].GlyphCount, 2u);
}

TEST_F(Text, BadSizesAndHugeTextsGiveNothing) {
    for (const float size : {0.0f, -1.0f, std::nanf(""), HUGE_VALF})
        EXPECT_TRUE(LayOut("a", {.Size = size}).Glyphs.empty());
    TextLayout layout;
    EXPECT_THAT(layout.Set(std::string(MaxTextBytes + 1, 'a')).GetError().Message, HasSubstr("more than"));
}

TEST_F(Text, ABrokenFontIsRefusedByName) {
    const std::string file = *ReadFile(Sans, MaxFontBytes);
    for (const std::string& broken :
         {std::string(), std::string("not a font"), file.substr(0, 100), file.substr(0, 300'000)})
        EXPECT_THAT(Font::TryDecode(broken, "Broken.ttf").GetError().Message, HasSubstr("Broken.ttf")) << broken.size();
    EXPECT_THAT(Font::TryLoad("Missing.ttf").GetError().Message, HasSubstr("Missing.ttf"));
    EXPECT_THAT(Font::TryDecode(file, "Sans", {.Index = 3}).GetError().Message, HasSubstr("number 3"));
    EXPECT_THAT(Font::TryDecode(file, "Sans", {.PixelSize = -1}).GetError().Message, HasSubstr("pixel size"));
}

TEST(GlyphDistances, IgnoreEdgesThatAreBuriedInAnotherContour) {
    // Two rectangles that overlap to make one from (2, 2) to (22, 12).
    Outline outline(2.0f);
    for (const auto& [left, right] : {std::pair(2.0f, 15.0f), std::pair(9.0f, 22.0f)}) {
        outline.MoveTo({left, 2.0f});
        for (const glm::vec2 corner : {glm::vec2(right, 2), {right, 12}, {left, 12}, {left, 2}})
            outline.LineTo(corner);
    }
    const Image image = outline.DrawDistances({0, 0}, {24, 14}, 4.0f);
    for (int y = 0; y < 14; ++y) {
        for (int x = 0; x < 24; ++x) {
            const glm::vec2 beyond = glm::abs(glm::vec2(x, y) + 0.5f - glm::vec2(12, 7)) - glm::vec2(10, 5);
            const float distance = glm::length(glm::max(beyond, 0.0f)) + std::min(std::max(beyond.x, beyond.y), 0.0f);
            ASSERT_NEAR(image.GetPixel(x, y).r, std::min(0.5f - distance / 8.0f, 1.0f), 0.005f) << x << ", " << y;
        }
    }
}

} // namespace
} // namespace Facet
