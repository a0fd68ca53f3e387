#include "Demos/Demo.h"

#include <Facet/Renderer2D/Renderer2D.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr Color Ink = Color::FromHex(0xF2F4FA);
constexpr Color Muted = Color::FromHex(0x8F99B8);
constexpr Color Coral = Color::FromHex(0xFF6B6B);
constexpr Color Amber = Color::FromHex(0xFFC857);
constexpr Color Mint = Color::FromHex(0x4FE3B5);
constexpr Color Sky = Color::FromHex(0x56A8FF);
constexpr Color Violet = Color::FromHex(0xB388FF);

class ShapesAndText final : public Demo {
public:
    explicit ShapesAndText(Renderer& renderer) : Demo(renderer, {}), m_2D(renderer) {
        AddParameter("zoom", m_Zoom, 0.25f, 16.0f);
    }

    void OnRender(Renderer& /*renderer*/) override {
        const Color backdrop = Background.value_or(Color::FromHex(0x0E1120));
        const Camera2D camera{.Position = glm::vec2(640, 360),
                              .Zoom = m_Zoom,
                              .Resolution = glm::ivec2(1280, 720),
                              .Scale = Scaling::Fit};
        Canvas canvas = m_2D.Begin({.Clear = backdrop, .Camera = camera, .Bars = backdrop});
        DrawCard(canvas, {{24, 516}, {1232, 180}}, "Shapes", [&] { DrawShapes(canvas); });
        DrawCard(canvas, {{24, 24}, {480, 476}}, "Lines", [&] { DrawLines(canvas); });
        DrawCard(canvas, {{520, 24}, {736, 476}}, "Text", [&] { DrawTexts(canvas); });
    }

private:
    static void DrawCard(Canvas& canvas, const Rect2D& area, const char* title, const std::function<void()>& draw) {
        canvas.DrawRect(area, {Color::FromHex(0x181C32), Color::FromHex(0x2A3154), 1.0f, 0.0f, 14.0f});
        canvas.DrawString(title, area.Position + glm::vec2(20.0f, area.Size.y - 28.0f),
                          {.Size = 15.0f, .Color = Muted});
        canvas.PushTransform({area.Position});
        draw();
        canvas.PopTransform();
    }

    void DrawShapes(Canvas& canvas) const {
        const float turn = glm::degrees(GetAngle(16.0));
        const auto at = [](int place) { return glm::vec2(82 + 119 * place, 78); };
        canvas.DrawRect(Rect2D::Around(at(0), {92, 92}), {Coral});
        canvas.DrawRect(Rect2D::Around(at(1), {84, 84}), {Amber, Ink, 4.0f, 0.0f, 22.0f, turn});
        canvas.DrawCircle(at(2), 48, {Mint});
        canvas.DrawCircle(at(3), 38, {.Fill = Sky, .Softness = 36.0f});
        canvas.DrawRing(at(4), 41, 14, {Violet});
        canvas.DrawArc(at(5), 41, 14, turn, 260, {Coral}, LineCap::Round);
        canvas.DrawArc(at(6), 24, 48, 35, 290, {Amber});
        canvas.DrawRegularPolygon(at(7), 52, 6, {Color::Transparent, Mint, 6.0f, 0.0f, 8.0f, -turn});
        canvas.DrawStar(at(8), 54, 25, 5, {Sky, Ink, 3.0f, 0.0f, 0.0f, turn});
        canvas.DrawTriangle(at(9) + glm::vec2(-48, -44), at(9) + glm::vec2(48, -30), at(9) + glm::vec2(-10, 48),
                            {Violet});
    }

    void DrawLines(Canvas& canvas) const {
        const Color colors[] = {Coral, Amber, Mint};
        for (int kind = 0; kind < 3; ++kind) {
            const glm::vec2 points[] = {{0, 0}, {32, 70}, {64, 8}, {104, 56}};
            canvas.PushTransform({{38 + 150 * kind, 330}});
            canvas.DrawPolyline(points, {PackedColor(colors[kind]).Faded(0.6f), 22.0f, static_cast<LineCap>(kind),
                                         static_cast<LineJoin>(kind)});
            canvas.DrawPolyline(points, {Ink});
            canvas.PopTransform();
        }
        for (int index = 0; index < 28; ++index) {
            const auto step = static_cast<float>(index);
            canvas.DrawLine({30 + 14 * step, 195}, {30 + 15.5f * step, 285}, {Ink, 0.2f + 0.1f * step});
        }
        for (const int wave : {0, 1}) {
            std::array<glm::vec2, 106> points;
            for (std::size_t index = 0; index < points.size(); ++index) {
                const float x = 4.0f * static_cast<float>(index);
                points[index] = {30 + x, 96 + 48 * std::sin(x / (wave == 0 ? 30.0f : 47.0f) + GetAngle(4.0))};
            }
            canvas.DrawPolyline(
                points, {PackedColor(wave == 0 ? Sky : Violet).Faded(0.65f), 16.0f, LineCap::Round, LineJoin::Round});
        }
    }

    static void DrawTexts(Canvas& canvas) {
        canvas.DrawString("Ag", {24, 272}, {.Size = 190.0f, .Color = Amber});
        canvas.DrawString("Outline", {320, 362}, {.Size = 60.0f, .Color = Ink, .Outline = Coral, .OutlineWidth = 3.5f});
        canvas.DrawString(
            "Shadow", {320, 292},
            {.Size = 60.0f, .Color = Ink, .Shadow = Sky, .ShadowOffset = {3, -4}, .ShadowSoftness = 12.0f});
        canvas.DrawString("AVATAR, office, naïve café", {320, 244}, {.Size = 26.0f, .Color = Mint});
        canvas.DrawString("Ελληνικά · Русский · שלום עולם · مرحبا بالعالم", {24, 176},
                          {.Size = 28.0f, .Color = Violet});

        float y = 136.0f;
        for (const float size : {20.0f, 16.0f, 13.0f, 10.0f, 8.0f}) {
            canvas.DrawString("Sphinx of black quartz, judge my vow", {24, y}, {.Size = size, .Color = Ink});
            y -= size + 12.0f;
        }
        canvas.DrawString("Text is measured, wrapped and aligned. Its glyphs are distance fields, in the same batch as "
                          "the shapes around them.",
                          {712, 152},
                          {.Size = 16.0f,
                           .Color = Muted,
                           .Align = TextAlign::Right,
                           .Anchor = TextAnchor::Top,
                           .WrapWidth = 250.0f,
                           .LineSpacing = 1.25f});
    }

    Renderer2D m_2D;
    float m_Zoom = 1.0f;
};

const DemoEntry ShapesEntry({71, "shapes", "Shapes and text",
                             "Distance fields that stay sharp at any zoom, in one draw call.",
                             Demo::Make<ShapesAndText>});

} // namespace
} // namespace Sandbox
