#include "Renderer2D/RandomScene.h"

namespace Facet::Testing {
namespace {

/// The figures in these tests are from the tables of DejaVu Sans, whose em has 2,048 units.
class Texts : public RandomSceneTest {
protected:
    void SetUp() override {
        RandomSceneTest::SetUp();
        if (!std::filesystem::exists(Sans))
            GTEST_SKIP() << Sans << " is not installed";
        m_Font = m_2D->LoadFont(Sans);
    }

    static constexpr const char* Sans = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    /// The capital I is a rectangle.
    static constexpr Rect2D LetterI{{201.0f / 2048, 0}, {202.0f / 2048, 1493.0f / 2048}};

    Font m_Font;
};
FACET_CONFORMANCE_SUITE(Texts);

TEST_P(Texts, RandomDrawsWithTextLookTheSameBatchedAsFlushed) {
    const Font pixels = m_2D->LoadFont(Sans, {.PixelSize = 10});
    const Step text = [&](Canvas& canvas) {
        const TextStyle style{.Font = Chance(0.3f) ? &pixels : nullptr,
                              .Size = Random(8, 20),
                              .Color = RandomColor(),
                              .OutlineWidth = Chance(0.3f) ? 1.0f : 0.0f,
                              .Shadow = Chance(0.3f) ? Color::Black : Color::Transparent};
        canvas.DrawString("Af\u05D0", RandomPoint(), style);
    };
    CompareWithFlushing({text, text, text, text});
}

TEST_P(Texts, AGlyphCoversItsAreaAndKeepsItsCornersAtAnySize) {
    for (const float size : {10.0f, 16.0f, 40.0f}) {
        const Image picture = Draw([&](Canvas& canvas) { canvas.DrawString("I", {4, 1}, {&m_Font, size}); });
        const float area = LetterI.Size.x * LetterI.Size.y * size * size;
        EXPECT_NEAR(Sum(picture), area, 0.1f * area) << size;
    }
    // Its top right corner, at 200 pixels to the em, through the camera's zoom.
    const Image corner = Draw(
        [&](Canvas& canvas) {
            canvas.DrawString("I", {0, 0}, {&m_Font, 1.0f});
        },
        {.Camera = {LetterI.GetTopRight(), 200.0f}});
    EXPECT_TRUE(Shows(
        corner, [](int x, int y) { return x < 16 && y < 16 ? Color::White : Color::Black; }, 0.25f));
}

TEST_P(Texts, AnOutlineGrowsTheGlyphAndAShadowFallsBehind) {
    const TextStyle style{.Font = &m_Font,
                          .Size = 8.0f / LetterI.Size.x,
                          .Outline = Color::Red,
                          .OutlineWidth = 4,
                          .Shadow = Color::Blue,
                          .ShadowOffset = {8, 0}};
    const Image picture = Draw([&](Canvas& canvas) {
        canvas.DrawString("I", {8 - LetterI.Position.x * style.Size, -10}, style);
    });
    EXPECT_TRUE(Equals(picture, Draw([](Canvas& canvas) {
                           canvas.DrawRect({{20, 0}, {8, 32}}, {Color::Blue});
                           canvas.DrawRect({{4, 0}, {16, 32}}, {Color::Red});
                           canvas.DrawRect({{8, 0}, {8, 32}});
                       }),
                       0.06f));
}

TEST_P(Texts, APixelFontIsWholePixels) {
    const Font pixels = m_2D->LoadFont(Sans, {.PixelSize = 10});
    const Image small = Draw([&](Canvas& canvas) { canvas.DrawString("Ag", {1, 4}, {&pixels, 10}); });
    const Image large = Draw([&](Canvas& canvas) { canvas.DrawString("Ag", {2, 8}, {&pixels, 20}); });
    EXPECT_GT(Sum(small), 20.0f);
    EXPECT_TRUE(Shows(large, [&](int x, int y) { return glm::round(small.GetPixel(x / 2, y / 2)); }));
}

TEST_P(Texts, WhatIsDrawnLiesInsideWhatIsMeasured) {
    for (const char* const text : {"Hg \u00E9a", "\u0645\u0631\u062D\u0628\u0627", "o\u0308\xFF"}) {
        const TextStyle style{
            .Font = &m_Font, .Size = 11, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle, .WrapWidth = 26};
        const Image picture = Draw([&](Canvas& canvas) { canvas.DrawString(text, Middle, style); });
        const Rect2D box = MeasureString(text, style);
        glm::vec2 low(100.0f), high(-100.0f);
        for (int pixel = 0; pixel < Width * Width; ++pixel) {
            if (const glm::ivec2 at(pixel % Width, pixel / Width); picture.GetPixel(at.x, at.y).r > 0.25f) {
                low = glm::min(low, glm::vec2(at) + 0.5f - Middle);
                high = glm::max(high, glm::vec2(at) + 0.5f - Middle);
            }
        }
        EXPECT_TRUE(box.Grown(glm::vec2(0.5f)).Contains(low) && box.Grown(glm::vec2(0.5f)).Contains(high)) << text;
        EXPECT_NEAR(high.x - low.x, box.Size.x, 3.5f) << text;
    }
}

TEST_P(Texts, TheAtlasGrowsInABatchAndEmptiesWithTheFont) {
    const Sprite sprite(MakeFlat(Color::Transparent));
    const auto drawLabel = [&](Canvas& canvas) { canvas.DrawString("ab", {2, 8}, {&m_Font}); };
    const Image alone = Draw(drawLabel);
    const std::uint64_t texels = m_2D->GetStatistics().AtlasTexels;
    EXPECT_TRUE(Equals(Draw([&](Canvas& canvas) {
                           drawLabel(canvas);
                           canvas.DrawString("EFHLTMNZ", {100, 0}, {&m_Font, 200});
                           canvas.DrawCircle({-9, -9}, 1);
                       }),
                       alone, OneStep));
    EXPECT_GT(m_2D->GetStatistics().AtlasTexels, texels);
    EXPECT_EQ(GetBatches().size(), 1u);

    std::optional<Drawing> kept = m_2D->Record(drawLabel, {.Zoom = 1.0f});
    m_Font = {};
    EXPECT_TRUE(Equals(Draw([&](Canvas& canvas) { canvas.Draw(*kept); }), alone, OneStep));
    kept.reset();
    Draw([](Canvas&) {});
    EXPECT_EQ(m_2D->GetStatistics().AtlasTexels, 0u);
}

TEST_P(Texts, ABrokenFontIsNamedAndStoodInFor) {
    ASSERT_TRUE(WriteFile(m_Folder.GetPath() / "Broken.ttf", "not a font"));
    const Font font = m_2D->LoadFont("Broken.ttf");
    EXPECT_TRUE(LoggedOnce({"Broken.ttf"}));
    EXPECT_GT(Sum(Draw([&](Canvas& canvas) { canvas.DrawString("A", {4, 4}, {&font}); })), 10.0f);
}

} // namespace
} // namespace Facet::Testing
