#include "Conformance/Fixture.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace Facet::Testing {
namespace {

constexpr const char* Includes =
    "#include <facet/sdf.glsl>\n#include <facet/noise.glsl>\n#include <facet/color.glsl>\n";
constexpr float Tau = glm::two_pi<float>();
constexpr int Grid = 16;

using Outline = std::vector<glm::vec2>;

glm::vec2 Polar(float radius, float angle) {
    return radius * glm::vec2(std::cos(angle), std::sin(angle));
}

Outline Trace(int points, const std::function<glm::vec2(float share)>& at) {
    Outline outline;
    for (int i = 0; i < points; ++i)
        outline.push_back(at(static_cast<float>(i) / static_cast<float>(points)));
    return outline;
}

struct Arc {
    glm::vec2 Centre;
    float Radius, From, Sweep;
};

Outline JoinArcs(std::initializer_list<Arc> arcs) {
    Outline outline;
    for (const Arc& arc : arcs)
        for (int i = 0; i <= 100; ++i)
            outline.push_back(arc.Centre + Polar(arc.Radius, arc.From + arc.Sweep * static_cast<float>(i) / 100.0f));
    return outline;
}

/// By brute force: the nearest edge, and a count of those that a ray crosses.
float MeasureDistance(const Outline& outline, glm::vec2 point) {
    float nearest = INFINITY;
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec2 from = outline[i] - point;
        const glm::vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const float share = std::clamp(-glm::dot(from, edge) / (glm::dot(edge, edge) + 1e-20f), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::length(from + share * edge));
        if ((from.y > 0.0f) != (from.y + edge.y > 0.0f) && from.x - from.y * edge.x / edge.y > 0.0f)
            inside = !inside;
    }
    return inside ? -nearest : nearest;
}

glm::vec2 GetPoint(int x, int y) {
    return (glm::vec2(x, y) - glm::vec2(7.37f, 7.61f)) / 7.0f;
}

class ShaderLibrary : public ConformanceTest {
protected:
    /// One picture for each expression of `p`, which is GetPoint, and `cell`, which is the pixel.
    std::vector<Image> Evaluate(const std::vector<std::string>& expressions, int size = Grid) {
        std::string code = std::string(Includes) + R"(uniform int u_Which; out vec4 o_Color;
            void main() { ivec2 cell = ivec2(gl_FragCoord.xy); vec2 p = (vec2(cell) - vec2(7.37, 7.61)) / 7.0;)";
        for (std::size_t i = 0; i < expressions.size(); ++i)
            code += "if (u_Which == " + std::to_string(i) + ") o_Color = vec4(" + expressions[i] + ");\n";
        Material material = MakeMaterial(RectVertex, code + "}");
        const Ref<Framebuffer> target =
            m_Renderer->CreateFramebuffer({.Size = {size, size}, .Colors = {{PixelFormat::RGBA32F}}});
        std::vector<Image> images;
        for (int i = 0; i < static_cast<int>(expressions.size()); ++i) {
            material.Set("u_Which", i);
            images.push_back(Render(material, {.Target = target}));
        }
        return images;
    }
};

TEST_P(ShaderLibrary, DistancesMatchThoseMeasuredToTracedOutlines) {
    const glm::vec2 zero(0.0f);
    const auto star = [](int corners, const std::function<glm::vec2(int)>& radiusAndShift) {
        return Trace(corners, [&](float share) {
            const glm::vec2 corner = radiusAndShift(static_cast<int>(std::lround(share * static_cast<float>(corners))));
            return Polar(corner.x, Tau * (share + 0.25f + corner.y / static_cast<float>(corners)));
        });
    };
    const std::array<glm::vec2, 4> tooth = {{{0.9f, 0.6f}, {0.6f, 0.2f}, {0.6f, 0.8f}, {0.9f, 0.4f}}};
    const std::vector<std::pair<std::string, Outline>> shapes = {
        {"FacetCircle(p, 0.7)", JoinArcs({{zero, 0.7f, 0, Tau}})},
        {"FacetEllipse(p, vec2(0.9, 0.4))",
         Trace(300, [](float at) { return Polar(1, Tau * at) * glm::vec2(0.9, 0.4); })},
        {"FacetRectangle(p, vec2(0.8, 0.3))", {{0.8, 0.3}, {-0.8, 0.3}, {-0.8, -0.3}, {0.8, -0.3}}},
        {"FacetRoundedBox(p, vec2(0.8, 0.5), vec4(0.1, 0.2, 0.3, 9.0))",
         JoinArcs({{{0.7, 0.4}, 0.1f, 0, Tau / 4},
                   {{-0.6, 0.3}, 0.2f, Tau / 4, Tau / 4},
                   {{-0.5, -0.2}, 0.3f, Tau / 2, Tau / 4},
                   {{0.3, 0.0}, 0.5f, -Tau / 4, Tau / 4}})},
        {"FacetCapsule(p, vec2(-0.4), vec2(0.5), 0.6)",
         JoinArcs({{{0.5, 0.5}, 0.3f, -Tau / 8, Tau / 2}, {{-0.4, -0.4}, 0.3f, 3 * Tau / 8, Tau / 2}})},
        {"FacetOrientedBox(p, vec2(0), vec2(0.3, 0.4), 1.0, 0.5)", {{0.1, -0.7}, {1.0, 0.5}, {0.2, 1.1}, {-0.7, -0.1}}},
        {"FacetArc(p, 0.7, 5.0, -4.0, 0.4)", JoinArcs({{zero, 0.9f, 1, 4},
                                                       {Polar(0.7f, 5), 0.2f, 5, Tau / 2},
                                                       {zero, 0.5f, 5, -4},
                                                       {Polar(0.7f, 1), 0.2f, 1 + Tau / 2, Tau / 2}})},
        {"FacetSector(p, 0.3, 0.9, 1.0, 4.0)", JoinArcs({{zero, 0.9f, 1, 4}, {zero, 0.3f, 5, -4}})},
        {"FacetSector(p, 0.0, 0.9, 1.0, 2.0)", JoinArcs({{zero, 0.9f, 1, 2}, {zero, 0.0f, 0, 0}})},
        {"FacetTriangle(p, vec2(-0.9), vec2(0, 0.8), vec2(0.7, -0.2))", {{-0.9, -0.9}, {0, 0.8}, {0.7, -0.2}}},
        {"FacetRegularPolygon(p, 0.9, 3)", star(3, [](int) { return glm::vec2(0.9f, 0); })},
        {"FacetStar(p, 0.9, 0.4, 5)", star(10, [](int i) { return glm::vec2(i % 2 == 0 ? 0.9f : 0.4f, 0); })},
        {"FacetGear(p, 0.9, 0.6, 7)", star(28, [&](int i) { return tooth[i % 4]; })},
    };
    std::vector<std::string> expressions;
    std::ranges::transform(shapes, std::back_inserter(expressions), [](const auto& shape) { return shape.first; });
    expressions.emplace_back("sign(FacetFlower(p, 0.9, 0.5, 5))");
    const std::vector<Image> images = Evaluate(expressions);

    for (std::size_t i = 0; i < shapes.size(); ++i)
        EXPECT_TRUE(Shows(
            images[i], [&](int x, int y) { return glm::vec4(MeasureDistance(shapes[i].second, GetPoint(x, y))); },
            1e-3f))
            << shapes[i].first;
    const Outline flower =
        Trace(600, [](float at) { return Polar(0.7f + 0.2f * std::cos(5 * Tau * at), Tau * (at + 0.25f)); });
    EXPECT_TRUE(Shows(images.back(),
                      [&](int x, int y) { return glm::vec4(glm::sign(MeasureDistance(flower, GetPoint(x, y)))); }));
}

TEST_P(ShaderLibrary, OperatorsCoverageAndColoursHaveTheirKnownValues) {
    const std::vector<std::pair<std::string, glm::vec4>> cases = {
        {"FacetUnion(1, 2), FacetIntersection(1, 2), FacetSubtraction(-1, -2), FacetRing(vec2(0), 3, 2)", {1, 2, 2, 2}},
        {"FacetSmoothUnion(1, 1, 2), FacetSmoothUnion(1, 3, 2), FacetSmoothIntersection(1, 1, 0),"
         "FacetSmoothSubtraction(1, -1, 2)",
         {0.5f, 1, 1, 1.5f}},
        {"FacetJoin(vec2(1, -1), vec2(0), vec2(1, 0), vec2(0, 1), 2, 4),"
         "FacetJoin(vec2(1, -1), vec2(0), vec2(1, 0), vec2(0, 1), 2, 1),"
         "FacetSnowflake(FacetRotate(vec2(0, 2), FACET_TAU / 6), 1, 0.2), FacetStar(vec2(0), 2, 1, 4)",
         {0, 0.70711f, 0.9f, -1}},
        {"FacetFillAt(0.5, 2), FacetFillAt(-9, 0), FacetStrokeAt(0, 0.5, 2), FacetStrokeAt(2, 4, 1)",
         {0.25f, 1, 0.25f, 0.5f}},
        {"FacetHsvToRgb(vec3(1.0 / 12.0, 0.5, 0.8)), FacetLuminance(vec3(1))", {0.8f, 0.6f, 0.4f, 1}},
        {"FacetRgbToHsv(vec3(0.8, 0.4, 0.6)), FacetHex(0x003300).g", {11.0f / 12.0f, 0.5f, 0.8f, 0.2f}},
        {"FacetSrgbToLinear(vec3(0.5, 0.02, 1)), FacetLinearToSrgb(vec3(0.18)).r", {0.21404f, 0.00155f, 1, 0.46136f}},
        {"FacetUnpremultiply(FacetOver(FacetPremultiply(vec4(1, 0, 0, 0.5)), vec4(0, 0.5, 0, 0.5)))",
         {2.0f / 3.0f, 1.0f / 3.0f, 0, 0.75f}},
    };
    std::vector<std::string> expressions;
    std::ranges::transform(cases, std::back_inserter(expressions), [](const auto& each) { return each.first; });
    const std::vector<Image> images = Evaluate(expressions);
    for (std::size_t i = 0; i < cases.size(); ++i)
        EXPECT_TRUE(IsAll(images[i], cases[i].second, 1e-4f)) << cases[i].first;
}

TEST_P(ShaderLibrary, FillsAndStrokesCoverTheirAreaAtAnyScale) {
    const Image image = Evaluate({"FacetFill(FacetCircle(p, 0.8)), FacetFill(50.0 * FacetCircle(p, 0.8)),"
                                  "FacetStroke(FacetCircle(p, 0.8), 0.3), FacetStroke(FacetCircle(p, 0.8), 0.03)"})[0];
    glm::vec4 area(0.0f);
    for (int i = 0; i < Grid * Grid; ++i)
        area += image.GetPixel(i % Grid, i / Grid) / 49.0f;
    const glm::vec4 expected = Tau * 0.8f * glm::vec4(0.4f, 0.4f, 0.3f, 0.03f);
    for (int i = 0; i < 4; ++i)
        EXPECT_NEAR(area[i] / expected[i], 1.0f, 0.04f) << i;
}

TEST_P(ShaderLibrary, RandomNumbersAreEvenAndTheSameEverywhereAndNoiseIsSmooth) {
    constexpr int Size = 64;
    const std::vector<Image> images =
        Evaluate({"FacetRandom(cell), FacetRandom(cell + ivec2(1, 0)), bitCount(FacetHash(uvec2(cell)) ^"
                  "FacetHash(uvec2(cell) ^ uvec2(1u << (cell.y & 31), 0))) / 32.0, FacetRandom3(ivec3(cell, 1)).z",
                  "FacetHash(1u) >> 16, FacetHash(1u) & 0xFFFFu, FacetNoise(vec2(cell)), FacetValueNoise(vec2(cell)) - "
                  "FacetRandom(cell)",
                  "FacetValueNoise(vec3(p, 0.3)), FacetCellNoise(p), 0.5 + 0.5 * FacetFractalNoise(p, 2),"
                  "0.5 + 0.5 * FacetNoise(vec3(p, -0.3))"},
                 Size);

    glm::vec4 mean(0.0f), lowest(1.0f), highest(0.0f);
    float together = 0.0f;
    for (int i = 0; i < Size * Size; ++i) {
        const int x = i % Size, y = i / Size;
        const glm::vec4 random = images[0].GetPixel(x, y), noise = images[2].GetPixel(x, y);
        mean += random / float{Size * Size};
        together += random.x * random.y / float{Size * Size};
        lowest = glm::min(lowest, noise);
        highest = glm::max(highest, noise);
        const glm::vec4 change = glm::abs(noise - images[2].GetPixel(std::max(x - 1, 0), y));
        ASSERT_TRUE(glm::all(glm::lessThan(change, glm::vec4(2.0f / 7.0f))));
    }
    EXPECT_LT(glm::distance(mean, glm::vec4(0.5f)), 0.02f);
    EXPECT_NEAR(together, 0.25f, 0.01f);
    for (int i = 0; i < 4; ++i)
        EXPECT_TRUE(lowest[i] >= 0.0f && lowest[i] < 0.35f && highest[i] > 0.65f && highest[i] <= 1.0f) << i;
    EXPECT_TRUE(IsAll(images[1], {0xd055, 0x3f0c, 0, 0}, Exact));
}

TEST_P(ShaderLibrary, AnyVersionAndStageMayIncludeItBesideItsOwnNames) {
    for (const char* const version : {"#version 100\nprecision mediump float;\n", "#version 120\n"}) {
        const std::string top = std::string(version) + "#define PI 3.0\n#define t 1.0\n" + Includes;
        const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader(
            {.Vertex = top +
                       "attribute vec2 a_Position; varying float radius; void main() {"
                       "radius = FacetCircle(vec2(t, 0), 0.5); gl_Position = vec4(4.0 * a_Position - 1.0, 0, 1); }",
             .Fragment = top + "varying float radius; uniform float step; float noise(float x) { return x; }"
                               "void main() { gl_FragColor = vec4(FacetHex(0xFF0000) * noise(radius) + step, 1); }"});
        ASSERT_TRUE(shader) << shader.GetError().Message;
        EXPECT_TRUE(IsAll(Render(Material(*shader)), {0.5f, 0, 0, 1}));
    }
}

FACET_CONFORMANCE_SUITE(ShaderLibrary);

} // namespace
} // namespace Facet::Testing
