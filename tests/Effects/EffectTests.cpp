#include "Effects/EffectFixture.h"
#include "Support/Heap.h"

#include <Facet/Effects/EffectChain.h>
#include <Facet/Platform/Backends.h>

#include <chrono>
#include <thread>

namespace Facet::Testing {
namespace {

class Effects : public EffectFixture {
protected:
    /// Runs frames until hot reload has made the condition true.
    bool Await(const std::function<bool()>& condition) {
        for (int attempt = 0; attempt < 1000 && !condition(); ++attempt) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            RunFrame([] {});
        }
        return condition();
    }
};
FACET_CONFORMANCE_SUITE(Effects);

const std::string Counter = Toy("O = " + Texel(0) + " + vec4(1, 0.25, -2, 3);");
const std::string ShowFirst = Toy("O = " + Texel(0) + ";");
const std::string Invert = "uniform sampler2D u_Picture; in vec2 v_UV; out vec4 o_Color;"
                           "void main() { o_Color = vec4(1.0 - texture(u_Picture, v_UV).rgb, 1); }";

TEST_P(Effects, AFloatBufferThatReadsItselfCountsFramesExactly) {
    Effect effect = Create({.Buffers = {Counter}, .Image = ShowFirst});
    EXPECT_TRUE(IsAll(Run(effect, 300), {300, 75, -600, 1}, 0.0f));
    EXPECT_TRUE(IsAll(effect.GetBuffer("Buffer A")->Read(), {300, 75, -600, 900}, 0.0f));
    EXPECT_EQ(effect.GetFrameCount(), 300u);

    effect.Draw({.Target = m_Target, .Advance = false});
    EXPECT_TRUE(IsAll(m_Target->ReadColor(), {300, 75, -600, 1}, 0.0f));
    effect.Reset();
    EXPECT_TRUE(IsAll(Run(effect, 2), {2, 0.5, -4, 1}, 0.0f));
}

TEST_P(Effects, APassSeesThisFramesEarlierBuffersAndLastFramesOthers) {
    const std::string note = Toy("O = vec4(iFrame + 1, " + Texel(0) + ".r, " + Texel(1) + ".r, " + Texel(2) + ".r);");
    Effect effect = Create({.Buffers = {note, note, note}, .Image = Toy("O = " + Texel(1) + ".gbar;")});
    EXPECT_TRUE(IsAll(Run(effect, 5), {5, 4, 4, 1}));
    for (int repeat = 0; repeat < 2; ++repeat) {
        EXPECT_TRUE(IsAll(effect.GetBuffer("Buffer A")->Read(), {5, 4, 4, 4}));
        EXPECT_TRUE(IsAll(effect.GetBuffer("Buffer C")->Read(), {5, 5, 5, 4}));
        effect.Draw({.Target = m_Target, .Advance = false});
    }
}

TEST_P(Effects, ANewSizeStartsAgainAndAReloadCarriesOn) {
    m_Folder.Write("toy/Buffer A.glsl", Counter);
    m_Folder.Write("toy/Image.glsl", Toy("O = vec4(" + Texel(0) + ".r, iFrame, iResolution.x, 0);"));
    Effect effect = Load("toy");
    Run(effect, 3);
    m_Folder.Write("toy/Buffer A.glsl", Toy("O = " + Texel(0) + " + 10.0;"));
    ASSERT_TRUE(effect.Reload());
    EXPECT_TRUE(IsAll(Run(effect), {13, 3, Side, 1}));

    m_Target = m_Renderer->CreateFramebuffer({.Size = {5, 3}, .Colors = {PixelFormat::RGBA32F}});
    EXPECT_TRUE(IsAll(Run(effect, 2), {20, 1, 5, 1}));
}

TEST_P(Effects, HotReloadFollowsPassesThatAppearBreakAndVanish) {
    m_Folder.Write("toy/Image.glsl", ShowFirst);
    Effect effect = Load("toy/Image.glsl");
    EXPECT_TRUE(IsAll(Run(effect), Color::Black));

    m_Folder.Write("toy/buffer-a.glsl", Counter);
    ASSERT_TRUE(Await([&] { return effect.GetPasses().size() == 2; }));
    EXPECT_TRUE(IsAll(Run(effect, 2), {2, 0.5, -4, 1}));

    m_Folder.Write("toy/Common.glsl", "\nfloat Oops() { return nothing; }");
    ASSERT_TRUE(Await([&] { return !effect.GetErrors().empty(); }));
    EXPECT_TRUE(LoggedOnce({"Common.glsl:2", "nothing"}));
    EXPECT_TRUE(IsAll(Run(effect), {3, 0.75, -6, 1}));

    std::filesystem::remove(m_Folder.GetPath() / "toy/Common.glsl");
    std::filesystem::remove(m_Folder.GetPath() / "toy/buffer-a.glsl");
    ASSERT_TRUE(Await([&] { return effect.GetPasses().size() == 1; }));
    EXPECT_TRUE(IsAll(Run(effect), Color::Black));
    m_Log.Take(); // The watcher may have seen the folder between the two removals.
}

TEST_P(Effects, AnEffectThatOpensBrokenIsMagentaAndKeepsItsValues) {
    m_Folder.Write("Image.glsl", ShowFirst);
    m_Folder.Write("BufA.glsl", "broken");
    Effect effect = Effect::Open(*m_Renderer, "Image.glsl");
    EXPECT_TRUE(LoggedOnce({"BufA.glsl:1"}));
    effect.Set("u_Level", 0.5f);
    EXPECT_TRUE(IsAll(Run(effect), Color::Magenta));

    m_Folder.Write("BufA.glsl", "uniform float u_Level;" + Toy("O = vec4(u_Level);"));
    ASSERT_TRUE(effect.Reload());
    EXPECT_TRUE(IsAll(Run(effect), {0.5, 0.5, 0.5, 1}));
}

TEST_P(Effects, ValuesOutlastChangesOfType) {
    const auto write = [&](const std::string& declaration, const std::string& color) {
        m_Folder.Write("a.frag", "uniform " + declaration + ";" + Toy("O.rgb = " + color + ";"));
    };
    write("vec2 u_A", "vec3(u_A, 0)");
    Effect effect = Load("a.frag");
    effect.Set("u_A", glm::vec2(2.75f, -1.25f));
    const auto expect = [&](const std::string& declaration, const std::string& color, glm::vec3 expected) {
        write(declaration, color);
        ASSERT_TRUE(effect.Reload());
        EXPECT_TRUE(IsAll(Run(effect), glm::vec4(expected, 1))) << declaration;
    };
    expect("int u_A", "vec3(u_A)", {3, 3, 3});
    expect("float u_B", "vec3(u_B)", {0, 0, 0});
    expect("vec3 u_A = vec3(9)", "u_A", {2.75, -1.25, 9});
    effect.ClearValues();
    EXPECT_TRUE(IsAll(Run(effect), {9, 9, 9, 1}));
}

TEST_P(Effects, ANameReachesEveryPassThatHasItAndAnyOtherIsReported) {
    Effect effect = Create(
        {.Buffers = {"uniform float u_Gain; uniform sampler2D u_Map;" + Toy("O = u_Gain * texture(u_Map, P / 8.0);")},
         .Image = ShowFirst});
    effect.Set("u_Gain", 1.0);
    effect.Set("u_Map", MakeTexture(LetterF));
    EXPECT_TRUE(LooksLike(Run(effect), LetterF));
    effect.Set("u_Missing", 1.0);
    EXPECT_TRUE(LoggedOnce({"u_Missing"}));
}

TEST_P(Effects, ItsOwnClockReplacesTheRenderers) {
    Effect effect = Create({.Image = Toy("O = vec4(iTime, iTimeDelta, iFrame, 0);")});
    m_Renderer->SetFrameInputs({.Seconds = 2.0, .Delta = 0.5f, .Frame = 77});
    EXPECT_TRUE(IsAll(Run(effect), {2, 0.5, 0, 1}));
    effect.SetFrameInputs(FrameInputs{.Seconds = 9.0, .Delta = 0.25f});
    EXPECT_TRUE(IsAll(Run(effect), {9, 0.25, 1, 1}));
}

TEST_P(Effects, ApplyReadsATextureOrTheTargetItself) {
    Effect invert = Create({.Image = Invert});
    const Ref<Framebuffer> target = MakeTarget();
    invert.Apply(MakeTexture({"RG", "BW"}), target);
    EXPECT_TRUE(LooksLike(target->ReadColor(), {"CM", "Y."}));

    const Image screen = RunFrame([&] {
        m_Renderer->BeginPass().Draw(Textured(MakeTexture({"RG", "BW"})), m_Quad);
        invert.Apply();
    });
    EXPECT_TRUE(LooksLike(screen, {"CM", "Y."}));
}

TEST_P(Effects, AChainFeedsEachPictureToTheNext) {
    EffectChain chain(*m_Renderer);
    const Ref<Texture> source = MakeTexture(LetterF);
    EXPECT_TRUE(LooksLike(RunFrame([&] { chain.Apply(source); }), LetterF));

    Effect& gain = chain.Add(Create({.Image = "uniform float u_Gain;" + Toy("O = u_Gain * " + Texel(0) + ";")}));
    chain.Add(Create({.Image = Toy("O = " + Texel(0) + " - 3.0;")}));
    chain.Add(Create({.Image = Invert}));
    const auto draw = [&] {
        gain.Set("u_Gain", 3.25f);
        chain.Apply(source);
    };
    const Image letter = ToImage(LetterF);
    EXPECT_TRUE(Shows(RunFrame(draw),
                      [&](int x, int y) { return glm::vec4(1.0f - 0.25f * glm::vec3(letter.GetPixel(x, y)), 1); }));
}

TEST_P(Effects, TheManualsExampleRuns) {
    m_Folder.Write("Clouds/Image.glsl", "uniform float u_Cover;" + Toy("O = vec4(u_Cover, 0, 0, 0);"));
    m_Folder.Write("Bloom.frag", Invert);
    m_Folder.Write("Grain.gdshader",
                   "shader_type canvas_item; uniform float amount; void fragment() { COLOR.b = amount; }");
    Renderer& renderer = *m_Renderer;
    renderer.BeginFrame();

    Effect clouds = Effect::Load(renderer, "Clouds"); // A Shadertoy folder.
    EffectChain finish(renderer);
    finish.Add(Effect::Load(renderer, "Bloom.frag"));
    finish.Add(Effect::Load(renderer, "Grain.gdshader")).Set("amount", 0.1f);

    // In each frame:
    clouds.Set("u_Cover", 0.75f);
    clouds.Draw();
    finish.Apply(); // To all that has been drawn so far.

    renderer.EndFrame();
    EXPECT_TRUE(IsAll(renderer.GetScreen()->ReadColor(), {0.25, 1, 0.1, 1}));
}

TEST_P(Effects, AScreenTextureShowsWhatIsBelowWithItsSmallerLevels) {
    const Ref<Texture> below = MakeTexture({"RR", "BB"});
    const auto drawOver = [&](const std::string& image) {
        Effect effect = Create({.Image = image});
        return RunFrame([&] {
            m_Renderer->BeginPass().Draw(Textured(below), m_Quad);
            effect.Draw();
        });
    };
    EXPECT_TRUE(LooksLike(drawOver("#iChannel1 \"screen\"\n" + Toy("O = " + Texel(1) + ".brga;")), {"GG", "RR"}));
    EXPECT_TRUE(IsAll(drawOver(R"(
        shader_type canvas_item;
        uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap;
        void fragment() { COLOR = textureLod(screen, SCREEN_UV, 3.0); })"),
                      {0.5, 0, 0.5, 1}));
}

TEST_P(Effects, AShaderThatBlendsJoinsTheSource) {
    Effect effect = Create({.Image = "shader_type canvas_item; render_mode blend_add;"
                                     "void fragment() { COLOR = vec4(0, 1, 0, 1); }"});
    EXPECT_TRUE(LooksLike(RunFrame([&] { effect.Apply(MakeTexture({"RB"})); }), {"YC"}));
}

TEST_P(Effects, ProcessingsPreviousFrameIsWhatTheEffectLeftInTheTarget) {
    Effect effect = Create({.Image = "#define PROCESSING_COLOR_SHADER\nuniform sampler2D ppixels;"
                                     "void main() { gl_FragColor = texture2D(ppixels, vec2(0.5)) + 2.0; }"});
    EXPECT_TRUE(IsAll(Run(effect, 4), glm::vec4(8)));
}

TEST_P(Effects, ASteadyFrameAllocatesNothing) {
    const Ref<Renderer> renderer = *Renderer::TryCreate(NullBackend(), GetOptions());
    EffectChain chain(*renderer);
    chain.Add(Effect::Create(*renderer, {.Image = Invert}));
    Effect& trail = chain.Add(Effect::Create(
        *renderer, {.Buffers = {"uniform float u_ANameTooLongForAShortString;" + Counter}, .Image = ShowFirst}));
    std::size_t allocations = 0;
    for (int frame = 0; frame < 8; ++frame) {
        allocations = CountAllocations();
        renderer->BeginFrame();
        trail.Set("u_ANameTooLongForAShortString", static_cast<float>(frame));
        chain.Apply();
        renderer->EndFrame();
    }
    EXPECT_EQ(CountAllocations(), allocations);
}

TEST_P(Effects, WhatAShaderDiscardsShowsTheSource) {
    Effect effect = Create({.Image = Toy("if (P.x < 4.0) discard; O = vec4(0, 0, 1, 1);")});
    EXPECT_TRUE(LooksLike(RunFrame([&] { effect.Apply(MakeTexture({"RR", "GG"})); }), {"RB", "GB"}));
}

} // namespace
} // namespace Facet::Testing
