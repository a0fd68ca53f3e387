#pragma once

#include "Renderer2D/Fixture2D.h"

#include <Facet/Renderer2D/SpriteBatch.h>
#include <Facet/Renderer2D/TileMap.h>

namespace Facet::Testing {

/// Seeded draws of every kind, which must look the same batched as one by one.
class RandomSceneTest : public Test2D {
protected:
    using Step = std::function<void(Canvas&)>;

    struct Shift {
        float u_Shift;
        FACET_PER_DRAW(Shift, u_Shift)
    };

    glm::vec2 RandomPoint() { return {Random(0, Width), Random(0, Width)}; }
    PackedColor RandomColor() { return {Random(), Random(), Random(), Random(0.3f, 1.0f)}; }
    bool Chance(float share) { return Random() < share; }

    void CompareWithFlushing(std::vector<Step> steps) {
        std::vector<Sprite> sprites{m_2D->CreateSprite(MakeNoise({8, 8})),
                                    m_2D->CreateSprite(MakeNoise({5, 7}), Filter::Nearest),
                                    m_2D->CreateSprite(MakeNoise({520, 3})), Sprite(MakeFlat({1, 1, 0, 0.5f}, {4, 4}))};
        sprites.push_back(sprites[0].Crop({1, 2, 5, 4}));
        SpriteMaterial material =
            m_2D->CreateMaterial("in vec4 v_Color; uniform float u_Shift, u_Gain; out vec4 o_Color; void main() { "
                                 "o_Color = v_Color * u_Gain + u_Shift; }");
        const Drawing drawing = m_2D->Record([&](Canvas& canvas) {
            canvas.DrawSprite(sprites[0], {.Position = Middle});
            canvas.DrawCircle({8, 8}, 4, {RandomColor()});
        });
        const SpriteMaterial godot = m_2D->CreateMaterial(
            "shader_type canvas_item; uniform float u_Shift; void fragment() { COLOR.g += u_Shift; }");
        const Ref<Framebuffer> layer = m_Renderer->CreateFramebuffer({.Size = {6, 6}, .Depth = std::nullopt});
        sprites.emplace_back(layer->GetColor());
        TileMap map({3, 2}, sprites, glm::vec2(5.0f));
        SpriteBatch batch;
        batch.Add({}, {});
        const auto pick = [&]() -> const Sprite& { return sprites[m_Random() % sprites.size()]; };
        const auto place = [&] {
            return SpriteOptions{.Position = RandomPoint(),
                                 .Scale = glm::vec2(Random(0.4f, 2.0f)),
                                 .RotationDegrees = Chance(0.5f) ? Random(0, 360) : 0,
                                 .Tint = RandomColor(),
                                 .FlipX = Chance(0.5f)};
        };
        const auto style = [&] {
            return ShapeStyle{RandomColor(), RandomColor(), Chance(0.3f) ? 1.5f : 0, Chance(0.3f) ? 3.0f : 0,
                              Random(0, 3)};
        };
        const Step sprite = [&](Canvas& c) {
            const Sprite& one = pick();
            c.DrawSprite(one, place());
        };
        const Step circle = [&](Canvas& c) {
            const glm::vec2 at = RandomPoint();
            c.DrawCircle(at, 4, style());
        };
        steps.insert(
            steps.end(),
            {
                sprite,
                sprite,
                sprite,
                circle,
                circle,
                [&](Canvas& c) {
                    c.DrawTiled(sprites[0], place(), {1.5f, 2});
                },
                [&](Canvas& c) {
                    c.DrawNineSlice(sprites[0], {2, 2, 2, 2}, Covering({RandomPoint(), {11, 9}}));
                },
                [&](Canvas& c) {
                    c.DrawRect({RandomPoint(), {9, 5}}, {RandomColor()});
                },
                [&](Canvas& c) { c.DrawStar(Middle, 12, 5, 5, style()); },
                [&](Canvas& c) {
                    c.DrawPolyline(std::vector{RandomPoint(), RandomPoint(), RandomPoint()}, {RandomColor(), 3});
                },
                [&](Canvas& c) { c.SetBlend(Chance(0.6f) ? Blend2D::Alpha : static_cast<Blend2D>(m_Random() % 6)); },
                [&](Canvas& c) { c.Draw(drawing, RandomColor()); },
                [&](Canvas& c) { c.DrawArc(Middle, 9, 4, 20, 200, style(), LineCap::Round); },
                [&](Canvas& c) { c.DrawLine(Middle, RandomPoint(), {.Width = 2}); },
                [&](Canvas& c) {
                    c.DrawSpritePart(sprites[0], {{1, 1}, {4.5f, 5}}, place());
                },
                [&](Canvas& c) { c.DrawSprite(sprites[1], place(), godot, Shift{0.2f}); },
                [&](Canvas& c) {
                    map.Fill({0, 0, 3, 2}, {static_cast<std::uint16_t>(m_Random() % 5), Chance(0.5f)});
                    map.Draw(c, RandomColor());
                },
                [&](Canvas& c) {
                    batch.Set(0, sprites[1], place());
                    batch.Draw(c);
                },
                [&](Canvas&) {
                    m_2D->Begin({.Target = layer}).DrawCircle({3, 3}, 3, {RandomColor()});
                },
                [&](Canvas& c) {
                    material.Set("u_Gain", Random());
                    c.DrawSprite(sprites[0], place(), material, Shift{0.1f});
                },
                [&](Canvas&) {
                    sprites[0].GetTexture()->Update(MakeNoise({8, 8}).Pixels);
                },
            });

        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            const auto draw = [&](bool flushes) {
                m_Random.seed(seed);
                sprites[0].GetTexture()->Update(MakeNoise({8, 8}).Pixels);
                const Camera2D camera{.Position = Middle,
                                      .Zoom = seed % 2 == 0 ? 1.0f : Random(0.6f, 1.6f),
                                      .RotationDegrees = seed % 4 == 3 ? Random(0, 360) : 0.0f};
                return Draw(
                    [&](Canvas& canvas) {
                        m_2D->Begin({.Target = layer, .Clear = Color::Blue}).End();
                        RunSteps(canvas, steps, flushes);
                    },
                    {.Clear = Color{0.2f, 0.3f, 0.4f}, .Camera = camera});
            };
            const Image batched = draw(false);
            const std::size_t batches = GetBatches().size();
            EXPECT_TRUE(Equals(batched, draw(true), 3 * OneStep)) << "seed " << seed;
            EXPECT_LT(batches, GetBatches().size());
        }
    }

private:
    void RunSteps(Canvas& canvas, const std::vector<Step>& steps, bool flushes) {
        for (int group = 0; group < 8; ++group) {
            const bool turns = Chance(0.3f);
            canvas.PushTransform(
                {RandomPoint() / 4.0f, {turns ? Random(0.5f, 1.5f) : 1, 1}, turns ? Random(-30, 30) : 0});
            const bool clips = Chance(0.3f);
            if (clips)
                canvas.PushClip({RandomPoint() / 2.0f, {18, 18}});
            for (int index = 0; index < 8; ++index) {
                steps[m_Random() % steps.size()](canvas);
                if (flushes)
                    canvas.Flush();
            }
            if (clips)
                canvas.PopClip();
            canvas.PopTransform();
        }
    }
};

} // namespace Facet::Testing
