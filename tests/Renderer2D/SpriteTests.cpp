#include "Renderer2D/Fixture2D.h"

#include <Facet/Renderer2D/SpriteBatch.h>
#include <Facet/Renderer2D/TileMap.h>

namespace Facet::Testing {
namespace {

class Sprites : public Test2D {
protected:
    /// Four tiles of 8 pixels, green inside a magenta sheet.
    std::vector<Sprite> MakeRingedTiles() {
        const auto isTile = [](int at) { return at % 9 != 0; };
        const Image sheet =
            MakeImage({19, 19}, [&](int x, int y) { return isTile(x) && isTile(y) ? Color::Green : Color::Magenta; });
        return m_2D->CreateSprite(sheet).Split({.FrameSize = {8, 8}, .Margin = {1, 1}, .Spacing = {1, 1}});
    }
};
FACET_CONFORMANCE_SUITE(Sprites);

TEST_P(Sprites, AnOpaqueSpritesBytesReachTheScreenFromTheAtlasAndFromALargeTexture) {
    for (const int width : {Width, 600}) {
        const Image noise = MakeNoise({width, Width});
        const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(noise);
        const Image picture = Draw([&](Canvas& canvas) { canvas.DrawSprite(texture, {.Pivot = glm::vec2(0.0f)}); });
        EXPECT_TRUE(Shows(
            picture, [&](int x, int y) { return noise.GetPixel(x, y); }, Exact))
            << width;
    }
}

TEST_P(Sprites, TurnFlipScaleAndTintAboutThePivot) {
    const Sprite sprite(MakeTexture({"RG", "BW"}));
    const auto drawTwice = [&](SpriteOptions options) {
        options.Position = Middle;
        options.Scale *= 8.0f;
        // The second draw takes the inline path.
        return Draw([&](Canvas& canvas) {
            canvas.DrawSprite(sprite, {.Position = {-9, -9}});
            canvas.DrawSprite(sprite, options);
        });
    };
    EXPECT_TRUE(LooksLike(drawTwice({.RotationDegrees = 90}), {"....", ".GW.", ".RB.", "...."}));
    EXPECT_TRUE(LooksLike(drawTwice({.Pivot = glm::vec2(0), .FlipX = true}), {"..GR", "..WB", "....", "...."}));
    EXPECT_TRUE(LooksLike(drawTwice({.Scale = {1, -1}, .Pivot = glm::vec2(0)}), {"....", "....", "..BW", "..RG"}));
    EXPECT_TRUE(
        LooksLike(drawTwice({.RotationDegrees = 450, .Pivot = glm::vec2(0)}), {"GW..", "RB..", "....", "...."}));
    EXPECT_TRUE(
        LooksLike(drawTwice({.Size = glm::vec2(4, 2), .Tint = Color::Magenta}), {"....", "RR..", "BBMM", "...."}));
}

TEST_P(Sprites, FilteringAndMipmapsMatchTheTextureDrawnByItself) {
    const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(MakeNoise({64, 64}), {.Sampling = {}});
    Material material = Paint("uniform sampler2D u_Texture; uniform float u_Lod;"
                              "void main() { o_Color = textureLod(u_Texture, v_UV, u_Lod); }");
    material.Set("u_Texture", texture);
    for (const float size : {100.0f, 64.0f, 44.0f, 16.0f, 6.0f, 1.0f}) {
        material.Set("u_Lod", std::max(std::log2(64.0f / size), 0.0f));
        const Image alone =
            Render([&](Pass& pass) { pass.Draw(material, m_Quad, Placed{glm::vec4(0, 0, size, size) / 4.0f}); });
        const Image batched = Draw([&](Canvas& canvas) {
            canvas.DrawSprite(texture, Covering({{0, 0}, {size, size}}));
        });
        EXPECT_TRUE(Equals(batched, alone, 4 * OneStep)) << size;
    }
}

TEST_P(Sprites, ATransparentBlackBorderLeavesNoFringe) {
    for (const int width : {16, 520}) {
        const Image image =
            MakeImage({width, 16}, [](int x, int y) { return (x + y) % 3 == 0 ? Color::White : Color::Transparent; });
        const Sprite sprite(m_Renderer->CreateTextureFromImage(image));
        const auto draw = [&](Canvas& canvas) {
            for (const float scale : {3.3f, 0.7f, 0.2f})
                canvas.DrawSprite(sprite, {.Position = Middle, .Scale = glm::vec2(scale), .RotationDegrees = 20});
        };
        EXPECT_TRUE(IsAll(Draw(draw, {.Clear = Color::White}), Color::White, 2 * OneStep)) << width;
    }
}

TEST_P(Sprites, TilesNeitherBleedNorLeaveGaps) {
    const std::vector<Sprite> tiles = MakeRingedTiles();
    ASSERT_EQ(tiles.size(), 4u);
    TileMap map({16384, 16384}, tiles);
    for (const int first : {0, 16300})
        for (int cell = 0; cell < 64 * 64; ++cell)
            map.Set(glm::ivec2(cell % 64, cell / 64) + first,
                    {static_cast<std::uint16_t>(cell % 4), Random() < 0.5f, Random() < 0.5f, Random() < 0.5f});
    for (int round = 0; round < 24; ++round) {
        const glm::vec2 near = glm::vec2(round % 2 == 0 ? 32 : 16320) * 8.0f;
        const Camera2D camera{.Position = near + (round < 4 ? glm::vec2(0.5f) : glm::vec2{Random(), Random()}),
                              .Zoom = round < 4 ? 1.0f : std::exp2(Random(-2.5f, 2.5f)),
                              .RotationDegrees = round % 3 == 2 ? Random(0, 360) : 0.0f};
        ASSERT_TRUE(IsAll(Draw([&](Canvas& canvas) { map.Draw(canvas); }, {.Camera = camera}), Color::Green)) << round;
    }
}

TEST_P(Sprites, APartDoesNotBleedAtAnySize) {
    const Sprite sheet(MakeRingedTiles().front().GetTexture());
    for (const float size : {90.0f, 8.0f, 5.0f, 2.0f, 1.0f}) {
        const Image picture = Draw([&](Canvas& canvas) {
            canvas.DrawSpritePart(sheet, {{1, 10}, {8, 8}}, Covering({{0.3f, 0.3f}, {size, size}}));
        });
        EXPECT_EQ(Sum(picture, 0), 0.0f) << size;
        EXPECT_EQ(picture.GetPixel(0, 0), glm::vec4(Color::Green)) << size;
    }
}

TEST_P(Sprites, TileFlipsAreThoseOfTiled) {
    TileMap map({2, 2}, {Sprite(MakeTexture({"RG", "BW"}))}, glm::vec2(16.0f));
    map.Set({0, 1}, {.Index = 0, .FlipX = true});
    map.Set({1, 1}, {.Index = 0, .FlipDiagonal = true});
    map.Set({0, 0}, {.Index = 0, .FlipX = true, .FlipDiagonal = true}); // A quarter turn clockwise.
    map.Set({1, 0}, {.Index = 0, .FlipY = true, .FlipDiagonal = true});
    EXPECT_TRUE(LooksLike(Draw([&](Canvas& canvas) { map.Draw(canvas); }), {"GRRB", "WBGW", "BRGW", "WGRB"}));
}

TEST_P(Sprites, RetainedSpritesCostWhatIsVisibleAndWhatChanged) {
    const Sprite red(MakeFlat(Color::Red)), blue(MakeFlat(Color::Blue));
    TileMap map({1024, 1024}, {red, blue}, glm::vec2(16.0f));
    map.Fill({0, 0, 200, 200}, {0});
    const auto drawMap = [&](Canvas& canvas) { map.Draw(canvas); };
    Draw(drawMap);
    Draw(drawMap);
    EXPECT_EQ(GetBatches().size(), 1u);
    EXPECT_EQ(m_2D->GetStatistics().Bytes, 0u);
    map.Set({1, 0}, {1});
    map.Set({100, 100}, {1});
    EXPECT_TRUE(LooksLike(Draw(drawMap), {"RR", "RB"}));
    EXPECT_EQ(m_2D->GetStatistics().Bytes, 1024u * 32u);
    map.SetSprite(0, Sprite(MakeFlat(Color::Green)));
    EXPECT_TRUE(LooksLike(Draw(drawMap), {"GG", "GB"}));

    SpriteBatch batch;
    while (batch.GetCount() < 1030)
        batch.Add(red, Covering({{0, 0}, {16, 32}}));
    Draw([&](Canvas& canvas) { batch.Draw(canvas); });
    batch.Set(1029, blue, Covering({{16, 0}, {16, 32}}));
    red.GetTexture()->Update(ToImage({"Y"}).Pixels);
    EXPECT_TRUE(LooksLike(Draw([&](Canvas& canvas) { batch.Draw(canvas); }), {"YB"}));
    EXPECT_EQ(m_2D->GetStatistics().Bytes, 6u * 32u);
}

TEST_P(Sprites, TilingWrapsAndNineSlicesKeepTheirEdges) {
    const Image noise = MakeNoise({5, 3});
    const Sprite smooth = m_2D->CreateSprite(noise);
    const Image tiled = Draw([&](Canvas& canvas) { canvas.DrawTiled(smooth, Covering(), {-8.5f, 1.0f}); });
    EXPECT_TRUE(Shows(
        tiled,
        [&](int x, int y) {
            return 0.5f * (noise.GetPixel((x + 1) % 5, (y + 1) % 3) + noise.GetPixel((x + 2) % 5, (y + 1) % 3));
        },
        2 * OneStep));

    const Sprite frame(MakeTexture({"RGY", "BWC", "MMM"}));
    const SpriteOptions options{.Position = Middle, .Size = glm::vec2(4.0f), .Scale = glm::vec2(8.0f)};
    EXPECT_TRUE(LooksLike(Draw([&](Canvas& canvas) {
                              canvas.DrawNineSlice(frame, {1, 1, 1, 1}, options);
                          }),
                          {"RGGY", "BWWC", "BWWC", "MMMM"}));
}

TEST_P(Sprites, ManyTexturesMakeOneBatchAndTheirSpaceComesBack) {
    const auto colorOf = [](int index) { return glm::vec4(index * 4, 255 - index, index % 2 * 255, 255) / 255.0f; };
    std::uint64_t firstTexels = 0;
    for (int level = 0; level < 2; ++level) {
        std::vector<Ref<Texture>> textures;
        while (textures.size() < 64)
            textures.push_back(
                MakeFlat(colorOf(static_cast<int>(textures.size())), glm::ivec2(Random(1, 60), Random(1, 60))));
        const Image picture = Draw([&](Canvas& canvas) {
            for (int pixel = 0; pixel < Width * Width; ++pixel)
                canvas.DrawSprite(textures[pixel % 64], Covering({{pixel % Width, pixel / Width}, {1, 1}}));
        });
        EXPECT_TRUE(Shows(picture, [&](int x, int y) { return colorOf((y * Width + x) % 64); }));
        EXPECT_EQ(GetBatches(), (std::vector<BatchRecord>{{1024, BatchEnd::Finished}}));
        firstTexels = std::max(firstTexels, m_2D->GetStatistics().AtlasTexels);

        const std::weak_ptr<Texture> watched = textures.front();
        textures.clear();
        EXPECT_TRUE(watched.expired());
        Draw([](Canvas&) {});
        EXPECT_EQ(m_2D->GetStatistics().AtlasTexels, 0u);
    }
    EXPECT_GT(firstTexels, 256u * 256u); // It grew in the middle of a batch.
}

TEST_P(Sprites, AFullAtlasSpillsToAnotherPage) {
    m_2D.emplace(*m_Renderer, Renderer2DOptions{.MaxAtlasSize = 1024});
    const auto make = [&](Color color) {
        const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Size = {512, 512}, .Depth = std::nullopt});
        m_Renderer->BeginPass({.Target = target, .Clear = color}).End();
        return target->GetColor();
    };
    const Image picture = Draw([&](Canvas& canvas) {
        canvas.DrawSprite(make(Color::Red), Covering());
        canvas.DrawSprite(make(Color::Blue), Covering({{16, 0}, {16, 32}}));
    });
    EXPECT_TRUE(LooksLike(picture, {"RB"}));
    EXPECT_EQ(m_2D->GetStatistics().AtlasPages, 2u);
    EXPECT_EQ(m_2D->GetStatistics().Count(BatchEnd::Texture), 1u);
}

TEST_P(Sprites, ADrawSeesATextureAsItWasThen) {
    for (const int width : {1, 600}) {
        const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Size = {width, 1}});
        const Sprite sprite(target->GetColor());
        const Image picture = Draw([&](Canvas& canvas) {
            m_2D->Begin({.Target = target, .Clear = Color::Red}).End();
            canvas.DrawSprite(sprite, Covering({{0, 0}, {8, 32}}));
            m_2D->Begin({.Target = target, .Clear = Color::Green}).End();
            canvas.DrawSprite(sprite, Covering({{8, 0}, {8, 32}}));
            sprite.GetTexture()->Update(MakeImage({width, 1}, [](int, int) { return Color::Blue; }).Pixels);
            canvas.DrawSprite(sprite, Covering({{16, 0}, {16, 32}}));
        });
        EXPECT_TRUE(LooksLike(picture, {"RGBB"})) << width;
        EXPECT_EQ(m_2D->GetStatistics().Count(BatchEnd::TextureChange), 2u);
    }
}

TEST_P(Sprites, SheetsAndAnimationsCountFromTheTopLeft) {
    const SpriteAnimation walk{Sprite(MakeTexture({"RG", "BW"})).Split({.FrameSize = {1, 1}}), 2.0f};
    const Image picture = Draw([&](Canvas& canvas) {
        for (int step = 0; step < 4; ++step)
            canvas.DrawSprite(walk.GetFrame(1.6 + 0.5 * step), Covering({{8 * step, 0}, {8, 32}}));
    });
    EXPECT_TRUE(LooksLike(picture, {"WRGB"}));
}

constexpr const char* PlainMaterial = "in vec2 v_UV; in vec4 v_Color; uniform sampler2D u_Texture; out vec4 o_Color;"
                                      "void main() { o_Color = texture(u_Texture, v_UV) * v_Color; }";

struct Glow {
    glm::vec3 glow;
    FACET_PER_DRAW(Glow, glow)
};

TEST_P(Sprites, MaterialsInGlslAndGodotBatchWithTheirOwnValues) {
    ASSERT_TRUE(WriteFile(m_Folder.GetPath() / "Glow.frag", R"(#version 330 core
        in vec2 v_UV; in vec4 v_Color; uniform sampler2D u_Texture; uniform vec3 glow; uniform float gain = 1.0;
        out vec4 o_Color;
        void main() { o_Color = texture(u_Texture, v_UV) * v_Color + vec4(glow * gain, 0.0); })"));
    const Sprite sprite = Sprite(MakeTexture({"WR", "W."})).Crop({1, 0, 1, 2});
    for (SpriteMaterial material : {m_2D->LoadMaterial("Glow.frag"), m_2D->CreateMaterial(R"(shader_type canvas_item;
            uniform vec3 glow; uniform float gain = 1.0; void fragment() { COLOR.rgb += glow * gain; })")}) {
        for (const Order2D order : {Order2D::Submitted, Order2D::ByLayer}) {
            const auto draw = [&](Canvas& canvas) {
                material.Set("gain", 1.0f);
                canvas.DrawSprite(sprite, Covering({{0, 0}, {8, 32}}), material, Glow{{0, 1, 0}});
                canvas.DrawSprite(sprite, Covering({{8, 0}, {8, 32}}), material, Glow{{0, 0, 1}});
                material.Set("gain", 0.0f);
                canvas.DrawSprite(sprite, Covering({{16, 0}, {16, 32}}), material, Glow{{1, 1, 1}});
            };
            EXPECT_TRUE(LooksLike(Draw(draw, {.Order = order}), {"YMRR", "GB.."}));
            EXPECT_EQ(GetBatches(), (std::vector<BatchRecord>{{2, BatchEnd::Material}, {1, BatchEnd::Finished}}));
            EXPECT_EQ(m_Renderer->GetStatistics().DrawCalls, 2u);
        }
    }
    EXPECT_TRUE(Mentions(m_2D->TryCreateMaterial("\nvoid main() { oops; }").GetError().Message, {":2", "oops"}));
}

TEST_P(Sprites, AMaterialThatChangesNothingLooksLikeNoneUnderEachBlend) {
    const Image image = MakeImage({4, 4}, [&](int x, int) { return glm::vec4{Random(), Random(), Random(), x / 3.0}; });
    const Sprite sprites[] = {m_2D->CreateSprite(image), Sprite(m_Renderer->CreateTextureFromImage(image))};
    const SpriteOptions options{.Position = Middle, .Tint = {1, 0.5f, 1, 0.8f}};
    for (const char* const source : {PlainMaterial, "shader_type canvas_item; void fragment() {}"}) {
        const SpriteMaterial material = m_2D->CreateMaterial(source);
        for (int index = 0; index < 12; ++index) {
            const auto draw = [&](const auto&... with) {
                const auto paint = [&](Canvas& canvas) {
                    canvas.SetBlend(static_cast<Blend2D>(index / 2));
                    canvas.DrawSprite(sprites[index % 2], options, with...);
                };
                return Draw(paint, {.Clear = Color{0.3f, 0.5f, 0.7f}});
            };
            EXPECT_TRUE(Equals(draw(material), draw(), 3 * OneStep)) << source << index;
        }
    }
}

TEST_P(Sprites, AMaterialLeavesNoFringeAndSeesUpdates) {
    const auto makeDot = [](Color color) {
        return MakeImage({16, 16}, [&](int x, int y) { return x / 4 == 1 && y / 4 == 2 ? color : Color::Transparent; });
    };
    const Sprite sprite = m_2D->CreateSprite(makeDot(Color::Red));
    const SpriteMaterial material = m_2D->CreateMaterial(PlainMaterial);
    const auto draw = [&](Canvas& canvas) {
        for (const float scale : {3.3f, 0.7f, 0.2f})
            canvas.DrawSprite(sprite, {.Position = Middle, .Scale = glm::vec2(scale), .RotationDegrees = 20}, material);
    };
    EXPECT_GT(Sum(Draw(draw)), 100.0f);
    sprite.GetTexture()->Update(makeDot(Color::White).Pixels);
    EXPECT_TRUE(IsAll(Draw(draw, {.Clear = Color::White}), Color::White, 2 * OneStep));
}

TEST_P(Sprites, AGodotMaterialReadsTheScreenAndMovesItsVertices) {
    const SpriteMaterial invert = m_2D->CreateMaterial(R"(shader_type canvas_item;
        uniform sampler2D screen : hint_screen_texture;
        void vertex() { VERTEX.y += 0.5; }
        void fragment() { COLOR = vec4(1.0 - texture(screen, SCREEN_UV).rgb, 1.0); })");
    const Sprite white(MakeFlat(Color::White));
    const Image picture = Draw([&](Canvas& canvas) {
        canvas.DrawRect({{0, 8}, {16, 24}}, {Color::Red});
        canvas.DrawSprite(white, Covering(), invert);
    });
    EXPECT_TRUE(LooksLike(picture, {"R.", "R.", "CW", "WW"}));
}

} // namespace
} // namespace Facet::Testing
