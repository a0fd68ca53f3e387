#include "Renderer2D/RandomScene.h"
#include "Support/Heap.h"

#include <algorithm>
#include <filesystem>

namespace Facet::Testing {
namespace {

class Canvases : public RandomSceneTest {
protected:
    static constexpr Rect2D All{{0, 0}, {Width, Width}};
};
FACET_CONFORMANCE_SUITE(Canvases);

TEST_P(Canvases, RandomDrawsLookTheSameBatchedAsFlushed) {
    CompareWithFlushing({});
}

TEST_P(Canvases, StatisticsSayWhyEachBatchEnded) {
    m_2D.emplace(*m_Renderer, Renderer2DOptions{.BatchCapacity = 4});
    const Sprite sprite(MakeFlat(Color::White));
    const Sprite large(MakeFlat(Color::White, {600, 1}));
    using enum BatchEnd;
    const std::vector<BatchRecord> expected[] = {{{3, Finished}}, {{4, Finished}}, {{4, Full}, {1, Finished}}};
    for (int count = 3; count <= 5; ++count) {
        const Image picture = Draw([&](Canvas& canvas) {
            for (int index = 0; index < count; ++index)
                canvas.DrawSprite(sprite, Covering({{index, 0}, {1, 1}}));
        });
        EXPECT_EQ(Sum(picture), count);
        EXPECT_EQ(GetBatches(), expected[count - 3]);
        EXPECT_EQ(m_2D->GetStatistics().Bytes, 32u * count);
    }

    Draw([&](Canvas& canvas) {
        canvas.DrawSprite(sprite);
        canvas.SetBlend(Blend2D::Add);
        canvas.PushTransform({.RotationDegrees = 10});
        canvas.DrawCircle(Middle, 4);
        canvas.PopTransform();
        canvas.DrawSprite(large);
        canvas.SetBlend(Blend2D::Multiply);
        canvas.DrawRect(All);
        canvas.PushClip(All);
        canvas.DrawRect(All);
        canvas.DrawRaw([](Pass&, const glm::mat4&) {});
        canvas.DrawRect(All);
        canvas.Flush();
    });
    EXPECT_EQ(GetBatches(), (std::vector<BatchRecord>{{2, Texture}, {1, Blend}, {1, Clip}, {1, RawDraw}, {1, Flush}}));
    RunFrame([] {});
    EXPECT_TRUE(GetBatches().empty());
}

TEST_P(Canvases, SortsByLayerAndThenFromTheTopDown) {
    const Sprite sprite(MakeFlat(Color::Green));
    const auto draw = [&](Canvas& canvas) {
        canvas.SetLayer(1);
        canvas.DrawRect({{0, 0}, {8, 32}}, {Color::White});
        canvas.SetLayer(0);
        canvas.DrawSprite(sprite, {.Position = {0, -1}, .Size = glm::vec2(16, 40), .Pivot = glm::vec2(0)});
        canvas.DrawRect({{0, 0}, {24, 32}}, {Color::Red});
        canvas.SetLayer(-1);
        canvas.SetSortY(-100.0f);
        canvas.DrawRect(All, {Color::Blue});
    };
    EXPECT_TRUE(LooksLike(Draw(draw), {"BBBB"}));
    EXPECT_TRUE(LooksLike(Draw(draw, {.Order = Order2D::ByLayer}), {"WRRB"}));
    EXPECT_TRUE(LooksLike(Draw(draw, {.Order = Order2D::ByLayerAndY}), {"WGRB"}));
    EXPECT_EQ(GetBatches().size(), 1u);
}

TEST_P(Canvases, ASortedCanvasEqualsTheSameDrawsMadeInOrder) {
    struct Item {
        int Layer;
        glm::vec2 Position;
        PackedColor Color;
        int Kind;
    };
    std::vector<Item> items;
    items.reserve(300);
    for (int index = 0; index < 300; ++index)
        items.push_back(
            {static_cast<int>(Random(-2.9f, 2.9f)), glm::round(RandomPoint()) - 4.0f, RandomColor(), index % 3});
    const Sprite sprite = m_2D->CreateSprite(MakeNoise({8, 8}));
    const auto draw = [&](Canvas& canvas) {
        for (const Item& item : items) {
            canvas.SetLayer(item.Layer);
            canvas.SetBlend(item.Color.R < 20 ? Blend2D::Multiply : Blend2D::Alpha);
            if (item.Kind == 0)
                canvas.DrawSprite(sprite, {.Position = item.Position, .Tint = item.Color});
            else
                canvas.DrawCircle(item.Position, 4, {.Fill = item.Color, .OutlineWidth = item.Kind == 1 ? 1.0f : 0.0f});
        }
    };
    const Image sorted = Draw(draw, {.Order = Order2D::ByLayerAndY});
    std::ranges::stable_sort(items, {}, [](const Item& item) { return std::pair(item.Layer, -item.Position.y); });
    EXPECT_TRUE(Equals(sorted, Draw(draw), 3 * OneStep));
}

TEST_P(Canvases, ATransformLooksLikeTheSameCameraAndCostsPlainDrawsNoBytes) {
    const Sprite sprite = m_2D->CreateSprite(MakeNoise({4, 4}));
    const auto drawAll = [&](Canvas& canvas) {
        canvas.DrawSprite(sprite, {.Position = {3, 2}, .RotationDegrees = 15, .FlipX = true});
        canvas.DrawCircle({-4, 3}, 2);
        canvas.DrawRect({{-5, -5}, {4, 2}});
        canvas.DrawRect({{1, -6}, {4, 4}}, {.CornerRadius = 1.5f});
    };
    for (const float degrees : {0.0f, 33.0f, 180.0f, -90.0f}) {
        const Image seen = Draw(drawAll, {.Camera = {glm::vec2(0), 2, -degrees}});
        const Image moved = Draw([&](Canvas& canvas) {
            canvas.PushTransform({Middle, {2, 2}, degrees});
            drawAll(canvas);
        });
        EXPECT_TRUE(Equals(moved, seen, 4 * OneStep)) << degrees;
        EXPECT_EQ(m_2D->GetStatistics().Bytes, 4u * 32u + 48u); // Only the rounded corners need more.
    }
}

TEST_P(Canvases, ClipsNestFollowTheTransformAndMayTurn) {
    const Drawing clipped = m_2D->Record([](Canvas& canvas) {
        canvas.PushClip({{0, 0}, {8, 8}});
        canvas.DrawRect(All, {Color::Green});
    });
    const Image nested = Draw([&](Canvas& canvas) {
        canvas.PushClip({{0, 8}, {24, 24}});
        canvas.DrawRect(All, {Color::Blue});
        canvas.PushTransform({.Position = {16, 0}, .Scale = {2, 2}});
        canvas.Draw(clipped);
        EXPECT_EQ(canvas.GetVisibleArea(), (Rect2D{{-8, 4}, {12, 12}}));
    });
    EXPECT_TRUE(LooksLike(nested, {"BBB.", "BBB.", "BBG.", "...."}));

    const Image diamond = Draw([](Canvas& canvas) {
        canvas.PushTransform({.Position = Middle, .RotationDegrees = 45});
        canvas.PushClip(Rect2D::Around({0, 0}, glm::vec2(10.5f * std::sqrt(2.0f))));
        canvas.PopTransform();
        canvas.DrawRect(All);
    });
    EXPECT_TRUE(Shows(diamond, [](int x, int y) {
        return std::abs(x - 15.5) + std::abs(y - 15.5) < 10.5 ? Color::White : Color::Black;
    }));
}

TEST_P(Canvases, BlendModesGiveTheirFormulas) {
    const glm::vec3 below(0.2f, 0.4f, 0.8f), above(1.0f, 0.6f, 0.2f);
    const float alpha = 0.4f;
    const glm::vec4 expected[] = {{glm::mix(below, above, alpha), 1},
                                  {below + above * alpha, 1},
                                  {glm::max(below - above * alpha, 0.0f), 1},
                                  {glm::mix(below, below * above, alpha), 1},
                                  {glm::mix(below, 1.0f - (1.0f - below) * (1.0f - above), alpha), 1},
                                  glm::vec4(below, 1) * (1 - alpha)};
    for (int mode = 0; mode < 6; ++mode) {
        const auto draw = [&](Canvas& canvas) {
            canvas.SetBlend(static_cast<Blend2D>(mode));
            canvas.DrawRect(All, {{above.r, above.g, above.b, alpha}});
        };
        EXPECT_TRUE(IsAll(Draw(draw, {.Clear = Color{below.r, below.g, below.b}}), expected[mode], 2 * OneStep))
            << mode;
    }
}

TEST_P(Canvases, DrawingThroughATextureEqualsDrawingDirectly) {
    const Sprite sprite(MakeFlat({0.2f, 1, 0.4f, 0.6f}));
    const auto draw = [&](Canvas& canvas) {
        canvas.DrawCircle(Middle, 12, {{1, 0, 0, 0.5f}});
        canvas.DrawSprite(sprite, {.Position = {9, 9}, .Scale = {14, 14}, .Tint = {1, 1, 1, 0.7f}});
    };
    const CanvasDesc backdrop{.Clear = Color{0.9f, 0.9f, 0.5f}};
    const Ref<Framebuffer> layer = m_Renderer->CreateFramebuffer({.Size = {Width, Width}});
    Draw(draw, {.Target = layer});
    const Image composed = Draw([&](Canvas& canvas) { canvas.DrawSprite(layer->GetColor(), Covering()); }, backdrop);
    EXPECT_TRUE(Equals(composed, Draw(draw, backdrop), 3 * OneStep));
}

TEST_P(Canvases, AVirtualResolutionHasBarsAndMapsTheMouse) {
    Camera2D camera{.Resolution = glm::ivec2(12, 8)};
    const auto draw = [](Canvas& canvas) { canvas.DrawRect({{-5, -5}, {11, 9}}, {Color::Red}); };
    EXPECT_TRUE(
        LooksLike(Draw(draw, {.Clear = Color::White, .Camera = camera, .Bars = Color::Blue}),
                  {"BBBBBBBB", "BBBBBBBB", "BWWWWWWB", "BWWWWWWB", "BRRRWWWB", "BRRRWWWB", "BBBBBBBB", "BBBBBBBB"}));
    EXPECT_EQ(camera.ScreenToWorld({6, 23}, {32, 32}), glm::vec2(1, 7.5f));
    EXPECT_EQ(camera.GetPictureArea({6, 6}), (Rect{0, 1, 6, 4}));
    camera.Scale = Scaling::Fit;
    EXPECT_EQ(camera.GetPictureArea({30, 30}), (Rect{0, 5, 30, 20}));

    camera = {.Position = glm::vec2(100, 50), .Zoom = 2, .RotationDegrees = 90};
    EXPECT_EQ(camera.WorldToScreen({100, 53}, {32, 32}), glm::vec2(22, 16));
    EXPECT_EQ(camera.GetVisibleArea({32, 16}), (Rect2D{{96, 42}, {8, 16}}));
}

TEST_P(Canvases, RawDrawsKeepTheirPlaceUnderTheCameraAndTheTransform) {
    const Material material = MakeMaterial(
        "in vec2 a_Position; uniform mat4 u_MVP; void main() { gl_Position = u_MVP * vec4(a_Position, 0, 1); }",
        WhiteFragment);
    const auto draw = [&](Canvas& canvas) {
        canvas.SetLayer(2);
        canvas.DrawRect({{-1, -2}, {1, 4}}, {Color::Blue});
        canvas.SetLayer(0);
        canvas.DrawRect({{-2, -2}, {4, 4}}, {Color::Red});
        canvas.PushTransform({.Position = {-2, 0}, .Scale = {3, 2}});
        canvas.DrawRaw([&](Pass& pass, const glm::mat4& transform) { pass.Draw(material, m_Quad, transform); });
    };
    EXPECT_TRUE(LooksLike(Draw(draw, {.Camera = {glm::vec2(0), 8}, .Order = Order2D::ByLayer}), {"WBWR", "RBRR"}));
}

TEST_P(Canvases, MisuseLogsOnce) {
    Draw([](Canvas& canvas) {
        canvas.PopClip();
        canvas.PopClip();
    });
    EXPECT_TRUE(LoggedOnce({"PopClip"}));
    Draw([](Canvas& canvas) {
        canvas.End();
        canvas.DrawCircle(Middle, 4);
        canvas.DrawRect(All);
    });
    EXPECT_TRUE(LoggedOnce({"ended"}));
    const Ref<Texture> cube = m_Renderer->CreateTexture({.Type = TextureType::Cube, .Name = "Sky"});
    Draw([&](Canvas& canvas) { canvas.DrawSprite(cube); });
    EXPECT_TRUE(LoggedOnce({"Sky", "2D"}));
}

TEST_P(Canvases, ASteadyFrameAllocatesNothingWhileItDraws) {
    const Sprite sprite(MakeFlat(Color::White));
    std::size_t allocations = 0;
    for (int frame = 0; frame < 4; ++frame) {
        Draw(
            [&](Canvas& canvas) {
                const std::size_t before = CountAllocations();
                for (int index = 0; index < 50; ++index) {
                    canvas.PushTransform({.RotationDegrees = 5});
                    canvas.DrawSprite(sprite);
                    canvas.DrawStar(Middle, 8, 4, 5);
                    canvas.PopTransform();
                }
                canvas.Flush();
                allocations = CountAllocations() - before;
            },
            {.Order = Order2D::ByLayerAndY});
    }
    EXPECT_EQ(allocations, 0u);
}

// Indexing samplers by anything that varies is undefined, and a tolerant driver would not show it in a picture.
TEST_P(Canvases, TheBuiltInShadersHaveNoArraysOfSamplers) {
    const std::filesystem::path folder = PathFromUtf8(FACET_SOURCE_DIR) / "Engine/shaders/Renderer2D";
    int samplers = 0;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
        const std::string text = *ReadFile(file, 1 << 20);
        for (std::size_t at = 0; (at = text.find("sampler2D", at + 1)) != std::string::npos; ++samplers)
            EXPECT_LT(text.find(';', at), text.find('[', at)) << file;
    }
    EXPECT_GT(samplers, 0);
}

} // namespace
} // namespace Facet::Testing
