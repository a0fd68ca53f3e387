#include "Renderer2D/Fixture2D.h"

#include <numbers>

namespace Facet::Testing {
namespace {

constexpr float Pi = std::numbers::pi_v<float>;

class Shapes : public Test2D {
protected:
    float Measure(const std::function<void(Canvas&)>& draw, const CanvasDesc& desc = {}) {
        return Sum(Draw(draw, desc));
    }
};
FACET_CONFORMANCE_SUITE(Shapes);

TEST_P(Shapes, ARectangleOnThePixelGridIsExactAndItsOutlineIsInside) {
    const Image picture = Draw([](Canvas& canvas) {
        canvas.DrawRect({{0, 8}, {24, 24}}, {.Fill = Color::Red, .Outline = Color::Blue, .OutlineWidth = 8});
    });
    EXPECT_TRUE(LooksLike(picture, {"BBB.", "BRB.", "BBB.", "...."}));
}

TEST_P(Shapes, EachCoversItsAreaAtAnyZoom) {
    for (const float zoom : {1.0f, 1000.0f, 0.001f}) {
        const float u = 1.0f / zoom;
        const glm::vec2 centre = glm::vec2(0.2f, 0.3f) * u;
        const std::vector<std::pair<float, std::function<void(Canvas&)>>> shapes{
            {Pi * 144, [&](Canvas& c) { c.DrawCircle(centre, 12 * u); }},
            {400 - (4 - Pi) * 25,
             [&](Canvas& c) {
                 c.DrawRect(Rect2D::Around(centre, glm::vec2(20 * u)), {.CornerRadius = 5 * u, .RotationDegrees = 25});
             }},
            {2 * Pi * 30, [&](Canvas& c) { c.DrawRing(centre, 10 * u, 3 * u); }},
            {Pi * 60, [&](Canvas& c) { c.DrawArc(centre, 10 * u, 4 * u, 30, -270); }},
            {Pi * 24, [&](Canvas& c) { c.DrawArc(centre, 10 * u, 4 * u, 30, 90, {}, LineCap::Round); }},
            {3 * 196 * std::sin(Pi / 3), [&](Canvas& c) { c.DrawRegularPolygon(centre, 14 * u, 6); }},
            {5 * 15 * 7 * std::sin(Pi / 5), [&](Canvas& c) { c.DrawStar(centre, 15 * u, 7 * u, 5); }},
            {220,
             [&](Canvas& c) {
                 c.DrawTriangle(glm::vec2(-10, -10) * u, glm::vec2(14, 12) * u, glm::vec2(10, -10) * u);
             }},
            {100 + Pi * 4,
             [&](Canvas& c) {
                 c.DrawLine(glm::vec2(-10, -8) * u, glm::vec2(10, 7) * u, {.Width = 4 * u, .Cap = LineCap::Round});
             }},
        };
        for (const auto& [area, draw] : shapes)
            EXPECT_NEAR(Measure(draw, {.Camera = {glm::vec2(0.0f), zoom}}), area, 2.5f) << zoom;
    }
}

TEST_P(Shapes, AnEdgeIsOnePixelWideUnderAnUnevenScale) {
    const Image picture = Draw([](Canvas& canvas) {
        canvas.PushTransform({.Position = Middle, .Scale = {12.25f, 3.0f}});
        canvas.DrawCircle({0, 0}, 1);
    });
    EXPECT_NEAR(Sum(picture), Pi * 12.25f * 3, 2.0f);
    EXPECT_EQ(picture.GetPixel(16, 17).r, 1.0f);
    EXPECT_EQ(picture.GetPixel(16, 20).r, 0.0f);
}

TEST_P(Shapes, AThinLineFadesWithoutFlickering) {
    for (const float y : {10.0f, 10.25f, 10.5f}) {
        const glm::vec2 points[] = {{-4, y}, {9, y}, {40, y}};
        EXPECT_NEAR(Measure([&](Canvas& c) { c.DrawLine(points[0], points[2], {.Width = 0.25f}); }), 8.0f, 0.2f);
        EXPECT_NEAR(Measure([&](Canvas& c) { c.DrawPolyline(points, {.Width = 0.25f}); }), 8.0f, 0.2f);
    }
}

TEST_P(Shapes, ASoftEdgeIsCentredOnTheHardOne) {
    const Image picture = Draw([](Canvas& canvas) { canvas.DrawRect({{-100, -100}, {116.5f, 200}}, {.Softness = 8}); });
    EXPECT_EQ(picture.GetPixel(11, 9).r, 1.0f);
    EXPECT_GT(picture.GetPixel(14, 9).r, 0.7f);
    EXPECT_NEAR(picture.GetPixel(16, 9).r, 0.5f, OneStep);
    EXPECT_GT(picture.GetPixel(19, 9).r, 0.05f);
    EXPECT_EQ(picture.GetPixel(21, 9).r, 0.0f);
}

TEST_P(Shapes, JoinsAndCapsAddTheirAreas) {
    // Two legs of 16 by 8 that share a square of 4, and leave one open at the corner.
    const glm::vec2 corner[] = {{8, 8}, {24, 8}, {24, 8}, {24, 24}};
    const auto measure = [&](LineStyle style) {
        style.Width = 8;
        return Measure([&](Canvas& canvas) { canvas.DrawPolyline(corner, style); }) - 240.0f;
    };
    EXPECT_NEAR(measure({}), 16, 0.5f);
    EXPECT_NEAR(measure({.MitreLimit = 1.4f}), 8, 0.5f);
    EXPECT_NEAR(measure({.Join = LineJoin::Round}), 4 * Pi, 0.5f);
    EXPECT_NEAR(measure({.Cap = LineCap::Square}), 16 + 64, 0.5f);
    EXPECT_NEAR(measure({.Cap = LineCap::Round, .Join = LineJoin::Bevel}), 8 + 16 * Pi, 1.0f);

    const glm::vec2 square[] = {{4, 4}, {28, 4}, {28, 28}, {4, 28}};
    const Image frame = Draw([&](Canvas& canvas) { canvas.DrawPolyline(square, {.Width = 8, .Closed = true}); });
    EXPECT_TRUE(LooksLike(frame, {"WWWW", "W..W", "W..W", "WWWW"}));
}

TEST_P(Shapes, ATranslucentPolylineCoversEachPixelOnce) {
    std::vector<glm::vec2> curve;
    for (int step = 0; step <= 60; ++step)
        curve.push_back(Middle + 10.0f * glm::vec2(std::cos(0.07 * step), std::sin(0.07 * step)));
    const std::vector<glm::vec2> zigzag{{2.5f, 4.5f}, {14.5f, 4.5f}, {14.5f, 26.5f}, {27, 9}, {29, 28}};
    for (const std::vector<glm::vec2>& points : {curve, zigzag}) {
        const LineStyle style{.Color = {1, 1, 1, 0.5f}, .Width = 5, .Cap = LineCap::Round, .Join = LineJoin::Round};
        const auto expected = [&](int x, int y) {
            float nearest = 100.0f;
            for (std::size_t index = 1; index < points.size(); ++index) {
                const glm::vec2 along = points[index] - points[index - 1];
                const glm::vec2 point = glm::vec2(x, y) + 0.5f - points[index - 1];
                const float share = glm::clamp(glm::dot(point, along) / glm::dot(along, along), 0.0f, 1.0f);
                nearest = std::min(nearest, glm::distance(point, share * along));
            }
            return glm::vec4(glm::vec3(0.5f * glm::clamp(3.0f - nearest, 0.0f, 1.0f)), 1.0f);
        };
        EXPECT_TRUE(Shows(Draw([&](Canvas& canvas) { canvas.DrawPolyline(points, style); }), expected, 4 * OneStep));
    }
}

TEST_P(Shapes, BadNumbersDrawNothingAndHarmNothing) {
    const Sprite sprite(MakeFlat(Color::White, {4, 4}));
    const Image picture = Draw([&](Canvas& canvas) {
        for (const float bad : {std::nanf(""), HUGE_VALF, 0.0f, -4.0f}) {
            canvas.DrawCircle(Middle, bad);
            canvas.DrawCircle(Middle, bad);
            canvas.DrawRect({Middle, {bad, 4}});
            canvas.DrawRing(Middle, 8, bad);
            canvas.DrawStar(Middle, bad, 4, 5);
            canvas.DrawLine({0, 0}, Middle, {.Width = bad});
            canvas.DrawPolyline(std::vector<glm::vec2>{{0, 0}, Middle, {0, 9}}, {.Width = bad});
            canvas.PushClip({Middle, {bad, 4}});
            canvas.DrawRect({{0, 0}, {32, 32}});
            canvas.PopClip();
        }
        const float nan = std::nanf("");
        canvas.DrawRegularPolygon(Middle, 8, 2);
        canvas.DrawTriangle(Middle, Middle, Middle);
        canvas.DrawArc(Middle, 8, 2, nan, 90);
        canvas.DrawSprite(Sprite());
        canvas.DrawSprite(Ref<Texture>());
        canvas.DrawSprite(sprite, {.Position = {nan, 0}});
        canvas.DrawSprite(sprite, {.Position = Middle, .Scale = {0, 1}});
        canvas.DrawSprite(sprite, {.Position = Middle, .RotationDegrees = nan});
        canvas.DrawTiled(sprite, Covering(), {nan, 0});
        canvas.DrawSpritePart(sprite, {{9, 9}, {2, 2}}, Covering());
        canvas.PushTransform({.Scale = {0, nan}});
        canvas.DrawCircle(Middle, 8);
        canvas.PopTransform();
        canvas.DrawRect({{0, 0}, {8, 32}}, {.Fill = Color::Red, .OutlineWidth = nan, .Softness = -1});
    });
    EXPECT_TRUE(LooksLike(picture, {"R..."}));
}

} // namespace
} // namespace Facet::Testing
