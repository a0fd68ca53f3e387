#include "Conformance/Fixture.h"

#include <glm/common.hpp>

#include <cmath>
#include <cstring>

namespace Facet::Testing {
namespace {

float EncodeSrgb(float linear) {
    return linear <= 0.0031308f ? 12.92f * linear : 1.055f * std::pow(linear, 1.0f / 2.4f) - 0.055f;
}

using States = ConformanceTest;
FACET_CONFORMANCE_SUITE(States);

TEST_P(States, EveryBlendFactorAndOperationFollowsItsFormula) {
    const glm::vec4 source(0.8f, 0.4f, 0.1f, 0.3f);
    const glm::vec4 target(0.2f, 0.6f, 0.4f, 0.8f);
    const auto blend = [&](const BlendMode& mode) {
        return Render(Solid(source, {.Blend = mode}), {.Clear = Color{target.r, target.g, target.b, target.a}});
    };
    const glm::vec4 one(1.0f);
    const std::array factors{one * 0.0f,     one,    source,       one - source,   one * source.a,
                             one - source.a, target, one - target, one * target.a, one - target.a};
    for (std::size_t index = 0; index < factors.size(); ++index) {
        const std::size_t other = (index + 3) % factors.size();
        const BlendEquation equation{static_cast<BlendFactor>(index), static_cast<BlendFactor>(other)};
        const glm::vec4 sum = source * factors[index] + target * factors[other];
        EXPECT_TRUE(IsAll(blend({equation, equation}), glm::min(sum, one), 2 * OneStep)) << index;
    }
    for (const auto& [op, result] : {std::pair(BlendOp::Subtract, source - target),
                                     {BlendOp::ReverseSubtract, target - source},
                                     {BlendOp::Min, glm::min(source, target)},
                                     {BlendOp::Max, glm::max(source, target)}})
        EXPECT_TRUE(IsAll(blend({{BlendFactor::One, BlendFactor::One, op}, {}}),
                          {glm::max(glm::vec3(result), 0.0f), source.a}));
}

TEST_P(States, BlendPresetsKeepAnOpaqueTargetOpaque) {
    const auto blend = [&](const BlendMode& mode) {
        return Render(Solid({0.4f, 0.2f, 0.0f, 0.5f}, {.Blend = mode}), {.Clear = Color{0.2f, 0.4f, 0.8f}});
    };
    EXPECT_TRUE(IsAll(blend(BlendMode::Opaque), {0.4f, 0.2f, 0.0f, 0.5f}));
    EXPECT_TRUE(IsAll(blend(BlendMode::Alpha), {0.3f, 0.3f, 0.4f, 1.0f}));
    EXPECT_TRUE(IsAll(blend(BlendMode::Premultiplied), {0.5f, 0.4f, 0.4f, 1.0f}));
    EXPECT_TRUE(IsAll(blend(BlendMode::Additive), {0.4f, 0.5f, 0.8f, 1.0f}));
    EXPECT_TRUE(IsAll(blend(BlendMode::Multiply), {0.08f, 0.08f, 0.0f, 1.0f}));
}

TEST_P(States, AnOutputWithoutAlphaBlendsAsIfItWereOpaque) {
    Material material = MakeMaterial(RectVertex, "out vec3 o_Color; void main() { o_Color = vec3(0.4, 0.2, 0); }");
    for (const auto& [mode, expected] : {std::pair(BlendMode::Alpha, glm::vec4(0.4f, 0.2f, 0.0f, 1.0f)),
                                         {BlendMode::Premultiplied, {0.4f, 0.2f, 0.0f, 1.0f}},
                                         {BlendMode::Additive, {0.6f, 0.6f, 0.8f, 1.0f}}}) {
        material.SetState({.Blend = mode});
        EXPECT_TRUE(IsAll(Render(material, {.Clear = Color{0.2f, 0.4f, 0.8f}}), expected));
    }
}

TEST_P(States, DrawingDirectlyEqualsCompositingALayer) {
    const Material translucent = Solid(Color::White, {.Blend = BlendMode::Alpha});
    const auto draw = [&](Pass& pass) {
        pass.Draw(translucent, m_Quad, Patch{{0, 0, 6, 6}, {1.0f, 0.0f, 0.0f, 0.5f}});
        pass.Draw(translucent, m_Quad, Patch{{2, 2, 6, 6}, {0.0f, 1.0f, 0.2f, 0.25f}});
    };
    const Ref<Framebuffer> layer = MakeTarget();
    Render(draw, {.Target = layer});
    const Image composite =
        Render(Textured(layer->GetColor(), {.Blend = BlendMode::Premultiplied}), {.Clear = Color::Blue});
    EXPECT_TRUE(Equals(composite, Render(draw, {.Clear = Color::Blue}), 2 * OneStep));
    EXPECT_NEAR(composite.GetPixel(3, 3).r, 0.375f, 2 * OneStep);
}

TEST_P(States, AColorMaskKeepsChannels) {
    EXPECT_TRUE(IsAll(Render(Solid(glm::vec4(0.6f), {.Channels = {true, false, true, false}})), {0.6f, 0, 0.6f, 1}));
    EXPECT_TRUE(IsAll(Render(Solid(glm::vec4(0.6f), {.Channels = {false, true, false, true}})), {0, 0.6f, 0, 0.6f}));
}

TEST_P(States, EveryDepthTestComparesTheFragmentWithWhatIsStored) {
    const std::array rows{"....", "W...", ".W..", "WW..", "..W.", "W.W.", ".WW.", "WWW."};
    const Ref<Framebuffer> target =
        m_Renderer->CreateFramebuffer({.Size = {Side, Side}, .Depth = PixelFormat::Depth32F});
    for (std::size_t test = 0; test < rows.size(); ++test) {
        const Material material = Solid(Color::White, {.Depth = {static_cast<Compare>(test)}});
        const auto draw = [&](Pass& pass) {
            for (const float step : {0.0f, 1.0f, 2.0f})
                pass.Draw(material, m_Quad, Patch{{2 * step, 0, 2, 8}, Color::White, (step - 1) / 2});
        };
        EXPECT_TRUE(
            LooksLike(Render(draw, {.Target = target, .Clear = Color::Black, .ClearDepth = 0.5f}), {rows[test]}));
    }
}

TEST_P(States, DepthIsWrittenOnlyWhenAskedAndKeptOnRequest) {
    const Image image = RunFrame([&] {
        {
            Pass pass = m_Renderer->BeginPass();
            const std::array<DepthState, 4> states{{{}, DepthState::ReadOnly, DepthState::Off, {Compare::Always}}};
            for (int index = 0; index < 4; ++index)
                pass.Draw(Solid(Color::Red, {.Depth = states[index]}), m_Quad,
                          Patch{{2 * index, 0, 2, 8}, Color::Red, -0.5f});
        }
        m_Renderer->BeginPass({.Clear = Color::Blue, .KeepDepth = true}).Draw(Solid(Color::Green), m_Quad);
    });
    EXPECT_TRUE(LooksLike(image, {"BGGB"}));

    Render(Paint("void main() { o_Color = vec4(1); gl_FragDepth = 0.125; }"));
    EXPECT_TRUE(IsAll(m_Renderer->GetScreen()->ReadDepth(), {0.125f, 0, 0, 1}, 1e-5f));
}

TEST_P(States, EveryStencilOperationLeavesItsValue) {
    const auto leaves = [&](std::uint8_t before, const RenderState& state, int after) {
        const auto draw = [&](Pass& pass) {
            pass.Draw(Solid(Color::Red, state), m_Quad, Patch{{0, 0, 4, 8}, Color::Black});
            const StencilState equal{Compare::Equal, static_cast<std::uint8_t>(after)};
            pass.Draw(Solid(Color::Green, {.Stencil = equal}), m_Quad);
        };
        return LooksLike(Render(draw, {.ClearStencil = before}), {before == after ? "GG" : "G."});
    };
    const auto onPass = [](StencilOp op) { return RenderState{.Stencil = {.Reference = 0x35, .OnPass = op}}; };
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Keep), 9));
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Zero), 0));
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Replace), 0x35));
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Increment), 10));
    EXPECT_TRUE(leaves(255, onPass(StencilOp::Increment), 255));
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Decrement), 8));
    EXPECT_TRUE(leaves(0, onPass(StencilOp::Decrement), 0));
    EXPECT_TRUE(leaves(9, onPass(StencilOp::Invert), 246));
    EXPECT_TRUE(leaves(255, onPass(StencilOp::IncrementWrap), 0));
    EXPECT_TRUE(leaves(0, onPass(StencilOp::DecrementWrap), 255));
    EXPECT_TRUE(leaves(0x40, {.Stencil = {.Reference = 0x35, .OnPass = StencilOp::Replace, .WriteMask = 0x0F}}, 0x45));
    EXPECT_TRUE(leaves(9, {.Stencil = {.Test = Compare::Less, .Reference = 20, .OnFail = StencilOp::Zero}}, 0));
    EXPECT_TRUE(leaves(0x19, {.Stencil = {Compare::Equal, 0x29, StencilOp::Zero, {}, {}, 0x0F}}, 0));
    EXPECT_TRUE(leaves(9, {.Depth = {Compare::Never}, .Stencil = {.OnDepthFail = StencilOp::Increment}}, 10));
}

using Targets = ConformanceTest;
FACET_CONFORMANCE_SUITE(Targets);

TEST_P(Targets, EveryColorFormatHoldsWhatAShaderOrAClearWrites) {
    const Material material = Solid({0.25f, -2.0f, 3.5f, 0.75f});
    for (const auto& [format, expected] : {std::pair(PixelFormat::R8, glm::vec4(0.25f, 0, 0, 1)),
                                           {PixelFormat::RG8, {0.25f, 0, 0, 1}},
                                           {PixelFormat::RGBA8, {0.25f, 0, 1, 0.75f}},
                                           {PixelFormat::SRGBA8, {EncodeSrgb(0.25f), 0, 1, 0.75f}},
                                           {PixelFormat::R16F, {0.25f, 0, 0, 1}},
                                           {PixelFormat::RG16F, {0.25f, -2, 0, 1}},
                                           {PixelFormat::RGBA16F, {0.25f, -2, 3.5f, 0.75f}},
                                           {PixelFormat::R32F, {0.25f, 0, 0, 1}},
                                           {PixelFormat::RG32F, {0.25f, -2, 0, 1}},
                                           {PixelFormat::RGBA32F, {0.25f, -2, 3.5f, 0.75f}}}) {
        SCOPED_TRACE(Describe(format).Name);
        EXPECT_TRUE(IsAll(Render(material, {.Target = MakeTarget(format)}), expected));
        const PassDesc clear{.Target = MakeTarget(format), .Clear = Color{0.25f, -2.0f, 3.5f, 0.75f}};
        EXPECT_TRUE(IsAll(Render([](Pass&) {}, clear), expected));
    }
}

TEST_P(Targets, AnIntegerTargetIsClearedToTheNearestValueThatItHolds) {
    const auto clear = [&](PixelFormat format, float value) {
        const Image image = Render([](Pass&) {}, {.Target = MakeTarget(format), .Clear = Color{value}});
        std::uint32_t word = 0;
        std::memcpy(&word, image.Pixels.data(), sizeof word);
        return word;
    };
    EXPECT_EQ(clear(PixelFormat::R32UI, -3.0f), 0u);
    EXPECT_EQ(clear(PixelFormat::R32UI, 1e30f), 0xFFFFFFFFu);
    EXPECT_EQ(clear(PixelFormat::R32I, 1e30f), 0x7FFFFFFFu);
    EXPECT_EQ(clear(PixelFormat::R32I, -1e30f), 0x80000000u);
    EXPECT_EQ(clear(PixelFormat::R32I, NAN), 0u);
}

TEST_P(Targets, SeveralTargetsTakeTheirOwnOutputs) {
    const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer(
        {.Size = {Side, Side},
         .Colors = {PixelFormat::RGBA8, PixelFormat::R32I, PixelFormat::RG16F, PixelFormat::R32UI},
         .Depth = std::nullopt});
    Material material = Paint(R"(
        layout(location = 3) out uint o_Natural;
        layout(location = 1) out int o_Integer;
        layout(location = 2) out vec4 o_Pair;
        void main() { o_Color = vec4(0, 1, 0, 1); o_Integer = -70000; o_Pair = vec4(4, 8, 0, 1); o_Natural = 123456u; })");
    material.SetState({.Blend = BlendMode::Additive});
    material.Set("u_Rect", glm::vec4(0, 0, 4, 8));
    EXPECT_TRUE(LooksLike(Render(material, {.Target = target, .Clear = Color::Red}), {"YR"}));
    const auto halves = [](glm::vec4 left) {
        return [left](int x, int) { return x < 4 ? left : glm::vec4(1, 0, 0, 1); };
    };
    EXPECT_TRUE(Shows(target->ReadColor(1), halves({-70000, 0, 0, 1})));
    EXPECT_TRUE(Shows(target->ReadColor(2), halves({5, 8, 0, 1})));
    EXPECT_TRUE(Shows(target->ReadColor(3), halves({123456, 0, 0, 1})));
    EXPECT_EQ(target->GetDepth(), nullptr);
}

TEST_P(Targets, ATargetThatTheShaderDoesNotWriteIsKept) {
    const Ref<Framebuffer> target =
        m_Renderer->CreateFramebuffer({.Size = {Side, Side}, .Colors = {PixelFormat::RGBA8, PixelFormat::RGBA8}});
    EXPECT_TRUE(IsAll(Render(Solid(Color::Green), {.Target = target, .Clear = Color::Blue}), Color::Green));
    EXPECT_TRUE(IsAll(target->ReadColor(1), Color::Blue));
}

TEST_P(Targets, SamplesAreAveragedAndKeptBetweenPasses) {
    // The standard patterns put half of a pixel's samples on each side of its middle.
    const auto left = [&](Pass& pass) { pass.Draw(Solid(), m_Quad, Patch{{0, 0, 3.5f, 8}, Color::Red}); };
    const auto behind = [&](Pass& pass) { pass.Draw(Solid(), m_Quad, Patch{{0, 0, 8, 8}, Color::Green, 0.5f}); };
    const auto edge = [](glm::vec4 right) {
        return [right](int x, int) {
            return glm::mix(glm::vec4(Color::Red), right, x < 3 ? 0.0f : x == 3 ? 0.5f : 1.0f);
        };
    };
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA8, 4);
    EXPECT_EQ(target->GetDesc().Samples, 4);
    EXPECT_TRUE(Shows(Render(left, {.Target = target}), edge(Color::Transparent)));
    EXPECT_TRUE(Shows(Render(behind, {.Target = target}), edge(Color::Green)));
    EXPECT_NEAR(target->ReadDepth().GetPixel(0, 0).r, 0.5f, 1e-5f);
    EXPECT_NEAR(target->ReadDepth().GetPixel(7, 0).r, 0.75f, 1e-5f);
    EXPECT_TRUE(Shows(Render(Textured(target->GetColor())), edge(Color::Green)));

    RendererOptions options = GetOptions();
    options.Samples = 4;
    Restart(options);
    EXPECT_TRUE(Shows(Render(left), edge(Color::Black)));
}

TEST_P(Targets, ASampleCountIsLoweredToWhatTheDeviceOffers) {
    for (const int samples : {3, 1000}) {
        const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA8, samples);
        EXPECT_LE(target->GetDesc().Samples, samples);
        EXPECT_NE(m_Renderer->GetDevice().SampleCounts & target->GetDesc().Samples, 0u);
        EXPECT_TRUE(IsAll(Render(Solid(Color::Green), {.Target = target}), Color::Green));
    }
    const Material integers = MakeMaterial(RectVertex, "out int o_Id; void main() { o_Id = 77; }");
    EXPECT_TRUE(IsAll(Render(integers, {.Target = MakeTarget(PixelFormat::R32I, 4)}), {77, 0, 0, 1}));
}

TEST_P(Targets, ALayerSliceFaceOrLevelCanBeDrawnTo) {
    for (const TextureType type : {TextureType::Array, TextureType::Texture3D, TextureType::Cube}) {
        SCOPED_TRACE(static_cast<int>(type));
        const Ref<Texture> texture =
            m_Renderer->CreateTexture({.Size = {16, 16}, .Depth = 6, .Type = type, .Mips = Mipmaps::Manual});
        const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Colors = {{texture, 1, 2}}});
        EXPECT_EQ(target->GetSize(), glm::ivec2(8));
        EXPECT_TRUE(LooksLike(Render(Textured(MakeTexture(LetterF)), {.Target = target}), LetterF));
        EXPECT_TRUE(LooksLike(texture->Read({.Offset = {0, 0, 2}, .Size = {0, 0, 1}, .Level = 1}), LetterF));
        EXPECT_TRUE(IsAll(texture->Read({.Size = {0, 0, 2}, .Level = 1}), Color::Transparent));
        EXPECT_TRUE(IsAll(texture->Read(), Color::Transparent));
    }
}

TEST_P(Targets, ADepthOnlyPassMakesAShadowMap) {
    Material lit = Paint(R"(
        uniform sampler2DShadow u_Shadow;
        uniform sampler2D u_Depths;
        void main() { o_Color = vec4(texture(u_Shadow, vec3(v_UV, 0.5)), texture(u_Depths, v_UV).r, 0, 1); })");
    for (const PixelFormat format : {PixelFormat::Depth32F, PixelFormat::DepthStencil}) {
        const Ref<Framebuffer> map =
            m_Renderer->CreateFramebuffer({.Size = {Side, Side}, .Colors = {}, .Depth = format});
        EXPECT_TRUE(IsAll(map->ReadDepth(), {1, 0, 0, 1}));
        lit.Set("u_Shadow", map->GetDepth());
        lit.Set("u_Depths", map->GetDepth());
        const Image image = RunFrame([&] {
            m_Renderer->BeginPass({.Target = map}).Draw(Solid(), m_Quad, Patch{{0, 0, 8, 2}, Color::White, -0.5f});
            m_Renderer->BeginPass().Draw(lit, m_Quad);
        });
        EXPECT_TRUE(Shows(image, [](int, int y) { return y < 2 ? Color{0, 0.25f, 0} : Color{1, 1, 0}; }));
    }
}

TEST_P(Targets, TwoFramebuffersCanShareADepthTexture) {
    const Ref<Framebuffer> first = MakeTarget();
    Render([&](Pass& pass) { pass.Draw(Solid(), m_Quad, Patch{{0, 0, 4, 8}, Color::Red, -0.5f}); }, {.Target = first});
    const Ref<Framebuffer> second = m_Renderer->CreateFramebuffer({.Depth = first->GetDepth()});
    EXPECT_TRUE(LooksLike(Render(Solid(Color::Green), {.Target = second}), {" G"}));
}

TEST_P(Targets, AllGreysSurviveDirectlyAndThroughSrgb) {
    Image greys{.Size = {16, 16}};
    for (int grey = 0; grey < 256; ++grey)
        for (const int channel : {grey, grey, grey, 255})
            greys.Pixels.push_back(static_cast<std::byte>(channel));
    m_Renderer->Resize(greys.Size);
    const auto load = [&](bool srgb) {
        return m_Renderer->CreateTextureFromImage(
            greys, {.SRGB = srgb, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)});
    };
    const auto into = [&](PixelFormat format) {
        return PassDesc{.Target = m_Renderer->CreateFramebuffer({.Size = greys.Size, .Colors = {format}})};
    };
    EXPECT_TRUE(Equals(Render(Textured(load(false))), greys));
    EXPECT_TRUE(Equals(Render(Textured(load(false)), into(PixelFormat::RGBA8)), greys));
    EXPECT_TRUE(Equals(Render(Textured(load(true)), into(PixelFormat::SRGBA8)), greys));
    const Image linear = Render(Textured(load(true)), into(PixelFormat::RGBA32F));
    EXPECT_TRUE(
        Shows(greys, [&](int x, int y) { return glm::vec4(glm::vec3(EncodeSrgb(linear.GetPixel(x, y).r)), 1); }));
}

TEST_P(Targets, BlendingIsLinearInAnSrgbTargetAndPlainOnTheScreen) {
    const Material half = Solid({1, 1, 1, 0.5f}, {.Blend = BlendMode::Alpha});
    EXPECT_TRUE(IsAll(Render(half, {.Target = MakeTarget(PixelFormat::SRGBA8), .Clear = Color::Black}),
                      {glm::vec3(EncodeSrgb(0.5f)), 1}));
    EXPECT_TRUE(IsAll(Render(half), {0.5f, 0.5f, 0.5f, 1}));
}

} // namespace
} // namespace Facet::Testing
