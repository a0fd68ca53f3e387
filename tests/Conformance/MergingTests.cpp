#include "Conformance/Fixture.h"

#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <numeric>
#include <random>

namespace Facet::Testing {
namespace {

struct Tinted {
    glm::mat4 u_Model;
    glm::vec4 u_Color;
    FACET_PER_DRAW(Tinted, u_Model, u_Color)
};

glm::vec4 PixelRect(int index) {
    return {index % Side, index / Side, 1, 1};
}

glm::vec4 PixelColor(int x, int y) {
    return glm::vec4(x * 30, y * 30, 100, 255) / 255.0f;
}

Patch PixelPatch(int index) {
    return {PixelRect(index), PixelColor(index % Side, index / Side)};
}

/// Moves the quad to one pixel of the screen.
glm::mat4 PixelTransform(int index) {
    return glm::scale(glm::translate(glm::mat4(1), {glm::vec2(PixelRect(index)) / 4.0f - 1.0f, 0}), {0.25f, 0.25f, 1});
}

class Merging : public ConformanceTest {
protected:
    std::uint32_t CountDrawCalls() const { return m_Renderer->GetStatistics().DrawCalls; }

    /// Draws the quad once for each pixel, with the per-draw values that `makeValues` gives for its index.
    Image RenderPixels(const Material& material, const auto& makeValues, const PassDesc& desc = {}) {
        const auto draw = [&](Pass& pass) {
            for (int index = 0; index < Side * Side; ++index)
                pass.Draw(material, m_Quad, makeValues(index));
        };
        return Render(draw, desc);
    }
};
FACET_CONFORMANCE_SUITE(Merging);

TEST_P(Merging, DrawsThatDifferInPerDrawValuesBecomeOneCall) {
    const Material material = Solid();
    for (const DrawOrder order : {DrawOrder::Submitted, DrawOrder::Sorted}) {
        EXPECT_TRUE(Shows(RenderPixels(material, PixelPatch, {.Order = order}), PixelColor));
        EXPECT_EQ(m_Renderer->GetStatistics().Draws, 64u);
        EXPECT_EQ(CountDrawCalls(), 1u);
    }
    EXPECT_EQ(material.Get<glm::vec4>("u_Color"), glm::vec4(1));
}

TEST_P(Merging, OnlyASortedPassMergesAcrossOtherDraws) {
    const std::array materials{Solid(), Solid(Color::White, {.Cull = CullMode::Back})};
    const std::array meshes{m_Quad, Mesh(MakePositions({{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}))};
    const auto draw = [&](Pass& pass) {
        for (int index = 0; index < Side * Side; ++index)
            pass.Draw(materials[index % 2], meshes[index / 2 % 2], PixelPatch(index));
    };
    EXPECT_TRUE(Shows(Render(draw), PixelColor));
    EXPECT_EQ(CountDrawCalls(), 64u);
    EXPECT_TRUE(Shows(Render(draw, {.Order = DrawOrder::Sorted}), PixelColor));
    EXPECT_EQ(CountDrawCalls(), 4u);
}

TEST_P(Merging, AMergedDrawKeepsItsOrderAtEveryLength) {
    const Material material = Solid();
    for (const int count : {1, 2, 3, 15, 16, 17, 63, 64, 65, 255, 256, 257, 1023, 1024, 1025, 4097}) {
        const auto colorOf = [](int draw) { return glm::vec4(draw % 256, draw / 256, 255, 255) / 255.0f; };
        const Image image = Render([&](Pass& pass) {
            for (int draw = 0; draw < count; ++draw)
                pass.Draw(material, m_Quad, Patch{PixelRect(draw % 64), colorOf(draw)});
        });
        const auto lastDrawn = [&](int x, int y) {
            const int first = y * Side + x;
            return first < count ? colorOf(first + (count - 1 - first) / 64 * 64) : glm::vec4(Color::Black);
        };
        EXPECT_TRUE(Shows(image, lastDrawn, Exact)) << count;
    }
}

TEST_P(Merging, PerDrawValuesOfEveryKindReachTheFragmentStage) {
    struct Values {
        glm::vec4 u_Rect;
        glm::ivec2 u_Cell;
        std::uint32_t u_Flag;
        glm::u8vec4 u_Packed;
        glm::mat3 u_Basis;
        FACET_PER_DRAW(Values, u_Rect, u_Cell, u_Flag, u_Packed, u_Basis)
    };
    Material material = Paint(R"(
        uniform ivec2 u_Cell;
        uniform bool u_Flag;
        uniform vec4 u_Packed;
        uniform mat3 u_Basis;
        uniform float u_Shared;
        void main() { o_Color = vec4(u_Cell.x * 100 + u_Cell.y, u_Flag ? u_Shared : 0.0, u_Packed.b, u_Basis[2][1]); })");
    material.Set("u_Shared", 7.0f);
    const auto makeValues = [](int index) {
        return Values{PixelRect(index),
                      {index % Side, -index / Side},
                      index % 2 == 0,
                      {0, 0, index, 0},
                      {0, 0, 0, 0, 0, 0, 0, index, 0}};
    };
    EXPECT_TRUE(Shows(
        RenderPixels(material, makeValues, {.Target = MakeTarget(PixelFormat::RGBA32F)}),
        [](int x, int y) { return glm::vec4(x * 100 - y, x % 2 == 0 ? 7 : 0, (y * Side + x) / 255.0, y * Side + x); },
        1e-5f));
    EXPECT_EQ(CountDrawCalls(), 1u);
}

TEST_P(Merging, PerDrawValuesReachAndCrossAGeometryStage) {
    const Material material =
        MakeMaterial("in vec2 a_Position; out vec2 v_Corner; void main() { v_Corner = a_Position; }",
                     "uniform vec4 u_Color; out vec4 o_Color; void main() { o_Color = u_Color; }", R"(
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        in vec2 v_Corner[];
        uniform vec4 u_Rect;
        uniform float u_Depth;
        void main() {
            for (int i = 0; i < 3; ++i) {
                gl_Position = vec4((u_Rect.xy + v_Corner[i] * u_Rect.zw) / 4.0 - 1.0, u_Depth, 1);
                EmitVertex();
            }
        })");
    EXPECT_TRUE(Shows(RenderPixels(material, PixelPatch), PixelColor));
    EXPECT_EQ(CountDrawCalls(), 1u);
}

TEST_P(Merging, PerDrawFieldsMayNameVertexInputs) {
    struct Values {
        glm::vec4 a_Rect;
        glm::u8vec4 a_Color;
        FACET_PER_DRAW(Values, a_Rect, a_Color)
    };
    const Material material = MakeMaterial(R"(
        in vec4 a_Color, a_Rect;
        in vec2 a_Position;
        out vec4 v_Color;
        void main() { v_Color = a_Color; gl_Position = vec4((a_Rect.xy + a_Position * a_Rect.zw) / 4.0 - 1.0, 0, 1); })",
                                           VaryingFragment);
    const auto makeValues = [](int index) {
        return Values{PixelRect(index), PixelPatch(index).u_Color * 255.0f + 0.5f};
    };
    EXPECT_TRUE(Shows(RenderPixels(material, makeValues), PixelColor));
    EXPECT_EQ(CountDrawCalls(), 1u);
}

TEST_P(Merging, DerivedMatricesFollowEachDrawsTransform) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform mat4 u_ModelViewProjection;
        uniform mat3 u_NormalMatrix;
        uniform vec4 u_Color;
        out vec4 v_Color;
        void main() {
            v_Color = vec4(u_Color.rg, (u_NormalMatrix * vec3(0, 0, 1)).z, 1);
            gl_Position = u_ModelViewProjection * vec4(a_Position, 0, 1);
        })",
                                           VaryingFragment);
    const auto makeValues = [](int index) {
        return Tinted{glm::scale(PixelTransform(index), {1, 1, index + 1}), PixelPatch(index).u_Color};
    };
    const CameraMatrices mirror{.View = glm::scale(glm::mat4(1), {-1, 1, 1})};
    EXPECT_TRUE(Shows(RenderPixels(material, makeValues, {.Camera = mirror}), [](int x, int y) {
        return glm::vec4(glm::vec2(PixelColor(7 - x, y)), 1.0 / (y * Side + 7 - x + 1), 1);
    }));
    EXPECT_EQ(CountDrawCalls(), 1u);
}

TEST_P(Merging, EachDrawsInstanceIdStartsAtZero) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform vec4 u_Rect, u_Color;
        uniform float u_Depth;
        out vec4 v_Color;
        void main() {
            v_Color = gl_InstanceID == 0 ? u_Color : vec4(1);
            gl_Position = vec4((u_Rect.xy + (a_Position + vec2(0, gl_InstanceID)) * u_Rect.zw) / 4.0 - 1.0, u_Depth, 1);
        })",
                                           VaryingFragment);
    EXPECT_TRUE(Shows(RenderPixels(material, PixelPatch), PixelColor));

    Mesh stacked = m_Quad;
    stacked.SetInstanceCount(3);
    const Image image = Render([&](Pass& pass) {
        pass.Draw(material, stacked, Patch{{0, 0, 2, 2}, Color::Red});
        pass.Draw(material, stacked, Patch{{4, 2, 2, 2}, Color::Green});
    });
    EXPECT_TRUE(LooksLike(image, {"..W.", "W.W.", "W.G.", "R..."}));
}

TEST_P(Merging, PerDrawValuesWorkBesideAnInstanceBuffer) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        in float a_Row;
        uniform vec4 u_Rect, u_Color;
        uniform float u_Depth;
        out vec4 v_Color;
        void main() {
            v_Color = u_Color;
            gl_Position = vec4((u_Rect.xy + (a_Position + vec2(0, a_Row)) * u_Rect.zw) / 4.0 - 1.0, u_Depth, 1);
        })",
                                           VaryingFragment);
    Mesh mesh = m_Quad;
    mesh.AddVertexBuffer(m_Renderer->CreateVertexBuffer(std::array{0.0f, 2.0f},
                                                        VertexLayout::PerInstance({{"a_Row", DataType::Float}})));
    const Image image = Render([&](Pass& pass) {
        pass.Draw(material, mesh, Patch{{0, 0, 2, 2}, Color::Red});
        pass.Draw(material, mesh, Patch{{4, 2, 2, 2}, Color::Green});
    });
    EXPECT_TRUE(LooksLike(image, {"..G.", "R...", "..G.", "R..."}));
}

TEST_P(Merging, APerDrawFieldMayNameAUniformThatCannotBecomeAnInput) {
    const Material material = Paint("uniform Block { vec4 u_Color; }; void main() { o_Color = u_Color; }");
    EXPECT_TRUE(Shows(RenderPixels(material, PixelPatch), PixelColor));
}

TEST_P(Merging, OneMaterialServesSeveralStructsAndNone) {
    Material material = Solid(Color::Blue);
    material.Set("u_Rect", glm::vec4(6, 0, 2, 8));
    const auto draw = [&](Pass& pass) {
        pass.Draw(material, m_Quad, Patch{{0, 0, 2, 8}, Color::Red});
        pass.Draw(material, m_Quad, Placed{{2, 0, 2, 8}});
        pass.Draw(material, m_Quad, Patch{{4, 0, 2, 8}, Color::Green});
        pass.Draw(material, m_Quad);
    };
    for (const DrawOrder order : {DrawOrder::Submitted, DrawOrder::Sorted})
        EXPECT_TRUE(LooksLike(Render(draw, {.Order = order}), {"RBGB"}));
}

/// A seeded frame of overlapping draws, and the picture that painting them one by one on the CPU gives.
class RandomScene {
public:
    static constexpr int DrawCount = 300;
    static constexpr std::array<RenderState, 5> States{{{},
                                                        {},
                                                        {.Cull = CullMode::Back},
                                                        {.Blend = BlendMode::Alpha, .Depth = DepthState::ReadOnly},
                                                        {.Depth = DepthState::Off}}};

    struct Step {
        std::size_t Material = 0;
        std::size_t Mesh = 0;
        float Gain = 1.0f; ///< The material's `u_Gain` from this draw on.
        Rect Scissor;
        Patch Values;
    };

    explicit RandomScene(unsigned seed) : m_Random(seed) {
        std::vector<int> depths(DrawCount);
        std::iota(depths.begin(), depths.end(), -DrawCount / 2);
        std::shuffle(depths.begin(), depths.end(), m_Random);
        std::array<float, States.size()> gains{1, 1, 1, 1, 1};
        Step step{.Scissor = {0, 0, Side, Side}, .Values = {}};
        for (const int depth : depths) {
            if (Below(2) == 0)
                step.Material = Below(8) == 0 ? 3 + Below(2) : Below(3);
            if (Below(3) == 0)
                step.Mesh = Below(2);
            if (Below(25) == 0)
                step.Scissor = {Below(3), Below(3), 4 + Below(6), 4 + Below(6)};
            if (Below(15) == 0)
                gains[step.Material] = 1.0f / static_cast<float>(1 + Below(3));
            step.Gain = gains[step.Material];
            step.Values = {{Below(8), Below(8), 1 + Below(3), 1 + Below(3)},
                           glm::vec4(Below(256), Below(256), Below(256), 128) / 255.0f,
                           static_cast<float>(depth) / DrawCount};
            m_Steps.push_back(step);
        }
    }

    const std::vector<Step>& GetSteps() const { return m_Steps; }

    glm::vec4 GetPixel(int x, int y) const {
        glm::vec4 color(0.0f);
        float depth = 1.0f;
        for (const Step& step : m_Steps) {
            const glm::ivec4 rect(step.Values.u_Rect);
            const RenderState& state = States[step.Material];
            if (Intersect(Intersect({rect.x, rect.y, rect.z, rect.w}, step.Scissor), {x, y, 1, 1}).IsEmpty() ||
                (state.Depth != DepthState::Off && step.Values.u_Depth > depth))
                continue;
            const glm::vec4 source = step.Values.u_Color * step.Gain;
            color = state.Blend == BlendMode::Opaque ? source : glm::mix(color, {glm::vec3(source), 1}, source.a);
            if (state.Depth.Write)
                depth = step.Values.u_Depth;
        }
        return color;
    }

private:
    int Below(unsigned limit) { return static_cast<int>(m_Random() % limit); }

    std::mt19937 m_Random;
    std::vector<Step> m_Steps;
};

TEST_P(Merging, RandomScenesLookTheSameMergedSortedAndOneByOne) {
    const Ref<Shader> shader =
        Paint("uniform vec4 u_Color; uniform float u_Gain = 1.0; void main() { o_Color = u_Color * u_Gain; }")
            .GetShader();
    const std::array meshes{m_Quad, Mesh(MakePositions({{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}}))};
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA16F);
    const auto render = [&](const RandomScene& scene, DrawOrder order, bool perDraw) {
        std::vector<Material> materials;
        materials.reserve(RandomScene::States.size());
        for (const RenderState& state : RandomScene::States)
            materials.emplace_back(shader, state);
        const auto draw = [&](Pass& pass) {
            Rect scissor{0, 0, Side, Side};
            for (const RandomScene::Step& step : scene.GetSteps()) {
                Material& material = materials[step.Material];
                if (std::exchange(scissor, step.Scissor) != step.Scissor)
                    pass.SetScissor(scissor);
                if (material.Get<float>("u_Gain") != step.Gain)
                    material.Set("u_Gain", step.Gain);
                if (perDraw) {
                    pass.Draw(material, meshes[step.Mesh], step.Values);
                    continue;
                }
                material.Set("u_Rect", step.Values.u_Rect);
                material.Set("u_Color", step.Values.u_Color);
                material.Set("u_Depth", step.Values.u_Depth);
                pass.Draw(material, meshes[step.Mesh]);
            }
        };
        return Render(draw, {.Target = target, .Clear = Color::Transparent, .Order = order});
    };
    for (unsigned seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        const RandomScene scene(seed);
        const Image oneByOne = render(scene, DrawOrder::Submitted, false);
        EXPECT_TRUE(Shows(oneByOne, [&](int x, int y) { return scene.GetPixel(x, y); }));
        EXPECT_TRUE(Equals(render(scene, DrawOrder::Sorted, false), oneByOne));
        EXPECT_TRUE(Equals(render(scene, DrawOrder::Submitted, true), oneByOne));
        const std::uint32_t callsInOrder = CountDrawCalls();
        EXPECT_LT(callsInOrder, RandomScene::DrawCount * 3u / 4u);
        EXPECT_TRUE(Equals(render(scene, DrawOrder::Sorted, true), oneByOne));
        EXPECT_LT(CountDrawCalls(), callsInOrder);
    }
}

} // namespace
} // namespace Facet::Testing
