#include "Conformance/Fixture.h"

#include <glm/ext/matrix_clip_space.hpp>

namespace Facet::Testing {
namespace {

using Frames = ConformanceTest;
FACET_CONFORMANCE_SUITE(Frames);

TEST_P(Frames, AnUndrawnScreenIsBlack) {
    const Image first = RunFrame([] {});
    EXPECT_EQ(first.Size, glm::ivec2(Side));
    EXPECT_TRUE(IsAll(first, Color::Black));
    EXPECT_TRUE(IsAll(Render(Solid(Color::Red)), Color::Red));
    EXPECT_TRUE(IsAll(RunFrame([] {}), Color::Black));
}

TEST_P(Frames, EachFrameStartsWithAFreshDepthBuffer) {
    for (const float depth : {-0.5f, 0.0f, 0.5f}) {
        const Image image = Render([&](Pass& pass) {
            pass.Draw(Solid(), m_Quad, Patch{{0, 0, 4, 8}, Color::Green, depth});
        });
        EXPECT_TRUE(LooksLike(image, {"G."}));
    }
}

TEST_P(Frames, APassKeepsItsTargetUnlessItClears) {
    const Ref<Framebuffer> target = MakeTarget();
    EXPECT_TRUE(IsAll(target->ReadColor(), Color::Transparent));
    EXPECT_TRUE(IsAll(Render([](Pass&) {}, {.Target = target, .Clear = Color::Blue}), Color::Blue));
    const auto drawLeft = [&](Pass& pass) { pass.Draw(Solid(), m_Quad, Patch{{0, 0, 4, 8}, Color::Red}); };
    EXPECT_TRUE(LooksLike(Render(drawLeft, {.Target = target}), {"RB"}));
    EXPECT_TRUE(LooksLike(Render(drawLeft, {.Target = target, .Clear = Color::Green}), {"RG"}));
}

TEST_P(Frames, AClearIgnoresTheMasksAndScissorOfEarlierDraws) {
    const Image image = RunFrame([&] {
        {
            Pass pass = m_Renderer->BeginPass();
            pass.Draw(Solid(), m_Quad, Patch{{0, 0, 8, 8}, Color::Red, -1.0f});
            pass.SetScissor(Rect{0, 0, 1, 1});
            pass.Draw(Solid(Color::Red, {.Depth = DepthState::Off, .Channels = ColorMask::None}), m_Quad);
        }
        m_Renderer->BeginPass({.Clear = Color::Blue}).Draw(Solid(), m_Quad, Patch{{4, 0, 4, 8}, Color::Green});
    });
    EXPECT_TRUE(LooksLike(image, {"BG"}));
}

TEST_P(Frames, AViewportPlacesDrawsAndLimitsTheClear) {
    const Image image = RunFrame([&] {
        m_Renderer->BeginPass({.Clear = Color::Blue, .Viewport = Rect{0, 0, 4, 4}})
            .Draw(Solid(), m_Quad, Patch{{4, 0, 4, 4}, Color::Red});
        m_Renderer->BeginPass({.Clear = Color::Green, .Viewport = Rect{4, 6, 8, 4}})
            .Draw(Solid(), m_Quad, Patch{{0, 0, 2, 4}, Color::White});
        m_Renderer->BeginPass({.Viewport = Rect{-2, 4, 4, 2}}).Draw(Solid(Color::Magenta), m_Quad);
        m_Renderer->BeginPass({.Clear = Color::Red, .Viewport = Rect{8, 0, 4, 4}}).Draw(Solid(), m_Quad);
    });
    EXPECT_TRUE(LooksLike(image, {"..WG", "M...", "BB..", "BR.."}));
}

TEST_P(Frames, AScissorCountsFromTheBottomLeft) {
    const Image image = Render([&](Pass& pass) {
        pass.Draw(Solid(Color::Blue), m_Quad);
        pass.SetScissor(Rect{2, 0, 4, 2});
        pass.Draw(Solid(Color::Red), m_Quad);
        pass.SetScissor(Rect{-10, 6, 12, 100});
        pass.Draw(Solid(Color::Green), m_Quad);
        pass.SetScissor(Rect{4, 4, 0, 0});
        pass.Draw(Solid(), m_Quad);
        pass.SetScissor({});
        pass.Draw(Solid(), m_Quad, Patch{{6, 4, 2, 2}, Color::White});
    });
    EXPECT_TRUE(LooksLike(image, {"GBBB", "BBBW", "BBBB", "BRRB"}));
}

TEST_P(Frames, PassesRunInTheOrderInWhichTheyEnd) {
    const Ref<Framebuffer> inner = MakeTarget();
    const Image image = Render([&](Pass& outer) {
        outer.Draw(Solid(), m_Quad, Patch{{0, 0, 2, 8}, Color::Red});
        m_Renderer->BeginPass({.Target = inner, .Clear = Color::Green}).End();
        m_Renderer->BeginPass().Draw(Solid(Color::Blue), m_Quad);
        Material copy = Textured(inner->GetColor());
        copy.Set("u_Rect", glm::vec4(2, 0, 2, 8));
        outer.Draw(copy, m_Quad);
    });
    EXPECT_TRUE(LooksLike(image, {"RGBB"}));
}

TEST_P(Frames, OpenPassesMayShareMaterialsAndEndInAnyOrder) {
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA16F);
    const Material material = Solid();
    const Image screen = RunFrame([&] {
        Pass first = m_Renderer->BeginPass({.Target = target});
        Pass second = m_Renderer->BeginPass();
        for (const float x : {0.0f, 4.0f}) {
            first.Draw(material, m_Quad, Patch{{x, 0, 2, 8}, Color::Red});
            second.Draw(material, m_Quad, Patch{{x + 2, 0, 2, 8}, Color::Green});
        }
        first.End();
        Pass moved = std::move(second);
        moved.Draw(material, m_Quad, Patch{{0, 0, 2, 8}, Color::Blue});
    });
    EXPECT_TRUE(LooksLike(target->ReadColor(), {"R R "}));
    EXPECT_TRUE(LooksLike(screen, {"BG.G"}));
}

TEST_P(Frames, TheDefaultTargetCanBeRedirectedUntilTheFrameEnds) {
    const Ref<Framebuffer> below = MakeTarget();
    Material swapped = Paint("uniform sampler2D u_Below; void main() { o_Color = texture(u_Below, v_UV).bgra; }");
    swapped.Set("u_Below", below->GetColor());
    const Image image = RunFrame([&] {
        const Ref<Framebuffer> previous = m_Renderer->SetDefaultTarget(below);
        EXPECT_EQ(m_Renderer->GetDefaultTarget(), below);
        m_Renderer->BeginPass({.Clear = Color::Red}).End();
        m_Renderer->SetDefaultTarget(previous);
        m_Renderer->BeginPass().Draw(swapped, m_Quad);
        m_Renderer->BeginPass().Draw(Solid(), m_Quad, Patch{{0, 0, 4, 8}, Color::Red});
        m_Renderer->SetDefaultTarget(below);
    });
    EXPECT_TRUE(LooksLike(image, {"RB"}));
    EXPECT_TRUE(IsAll(Render(Solid(Color::Green)), Color::Green));
    EXPECT_TRUE(IsAll(below->ReadColor(), Color::Red));
}

TEST_P(Frames, OffscreenPassesWorkBetweenFrames) {
    const Ref<Framebuffer> target = MakeTarget();
    m_Renderer->BeginPass({.Target = target}).Draw(Textured(MakeTexture(LetterF)), m_Quad);
    EXPECT_TRUE(LooksLike(target->ReadColor(), LetterF));
    m_Renderer->BeginPass({.Target = target}).Draw(Solid(Color::Green), m_Quad);
    EXPECT_TRUE(IsAll(Render(Textured(target->GetColor())), Color::Green));
}

TEST_P(Frames, AReadInMidFrameSeesThePassesThatHaveEnded) {
    const Image image = RunFrame([&] {
        m_Renderer->BeginPass().Draw(Solid(Color::Red), m_Quad);
        Pass open = m_Renderer->BeginPass();
        open.Draw(Solid(), m_Quad, Patch{{0, 0, 4, 8}, Color::Green});
        EXPECT_TRUE(IsAll(m_Renderer->GetScreen()->ReadColor(), Color::Red));
        m_Renderer->Finish();
        open.Draw(Solid(), m_Quad, Patch{{4, 0, 2, 8}, Color::Blue});
    });
    EXPECT_TRUE(LooksLike(image, {"GGBR"}));
}

TEST_P(Frames, TheScreenSurvivesAStormOfSizes) {
    Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform mat4 u_ViewProjection;
        void main() { gl_Position = u_ViewProjection * vec4(a_Position * 2000.0 - 1000.0, 0, 1); })",
                                     WhiteFragment);
    for (int round = 0; round < 3; ++round) {
        for (const glm::ivec2 size : {glm::ivec2(0), {9, 0}, {1, 1}, {0, 7}, {130, 3}, {5, 67}, {0, 0}, {8, 8}}) {
            m_Renderer->Resize(size);
            m_Renderer->BeginFrame();
            m_Renderer->BeginPass({.Clear = Color::Red, .Camera = OrthographicCamera{}}).Draw(material, m_Quad);
            m_Renderer->EndFrame();
            if (size.x > 0 && size.y > 0) {
                EXPECT_EQ(m_Renderer->GetScreen()->GetSize(), size);
                EXPECT_TRUE(IsAll(m_Renderer->GetScreen()->ReadColor(), Color::White));
            }
        }
    }
}

TEST_P(Frames, StatisticsCountTheLastFrame) {
    const Material material = Solid();
    const Material compute = MakeCompute("layout(local_size_x = 1) in; void main() {}");
    for (int frame = 0; frame < 2; ++frame) {
        RunFrame([&] {
            m_Renderer->Dispatch(compute, {1, 1, 1});
            m_Renderer->BeginPass().Draw(material, m_Quad);
            Pass pass = m_Renderer->BeginPass();
            for (int draw = 0; draw < 5; ++draw)
                pass.Draw(material, m_Quad, Patch{{draw, 0, 1, 1}, Color::Red});
        });
        const FrameStatistics& statistics = m_Renderer->GetStatistics();
        EXPECT_EQ(statistics.Draws, 6u);
        EXPECT_EQ(statistics.DrawCalls, 2u);
        EXPECT_EQ(statistics.Vertices, 24u);
        EXPECT_EQ(statistics.Passes, 2u);
        EXPECT_EQ(statistics.Dispatches, 1u);
        EXPECT_GE(statistics.TransientBytes, 5 * sizeof(Patch));
    }
}

TEST_P(Frames, NestedTimersReportByNameAFewFramesLater) {
    const Material material = Solid();
    for (int frame = 0; frame < 8; ++frame) {
        RunFrame([&] {
            const GpuTimer outer = m_Renderer->BeginTimer("Outer {}");
            m_Renderer->BeginPass().Draw(material, m_Quad);
            const GpuTimer inner = m_Renderer->BeginTimer("Inner");
            m_Renderer->BeginPass().Draw(material, m_Quad);
        });
    }
    const FrameStatistics& statistics = m_Renderer->GetStatistics();
    ASSERT_EQ(statistics.Timers.size(), 2u);
    EXPECT_EQ(statistics.Timers[0].Name, "Outer {}");
    EXPECT_EQ(statistics.Timers[1].Name, "Inner");
    // These follow from the order of the timestamps, however busy the machine is.
    EXPECT_GE(statistics.Timers[1].Milliseconds, 0.0);
    EXPECT_GE(statistics.Timers[0].Milliseconds, statistics.Timers[1].Milliseconds);
    EXPECT_GE(statistics.GpuMilliseconds, statistics.Timers[0].Milliseconds);
    EXPECT_GT(statistics.GpuMilliseconds, 0.0);

    for (int frame = 0; frame < 8; ++frame)
        RunFrame([] {});
    EXPECT_TRUE(m_Renderer->GetStatistics().Timers.empty());
}

using Conventions = ConformanceTest;
FACET_CONFORMANCE_SUITE(Conventions);

TEST_P(Conventions, APictureStaysUprightThroughOffscreenPasses) {
    Ref<Texture> picture = MakeTexture(LetterF);
    for (int passes = 0; passes <= 3; ++passes) {
        EXPECT_TRUE(LooksLike(Render(Textured(picture)), LetterF)) << passes;
        const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA8, passes == 1 ? 4 : 1);
        EXPECT_TRUE(LooksLike(Render(Textured(picture), {.Target = target}), LetterF)) << passes;
        picture = target->GetColor();
    }
    EXPECT_TRUE(Equals(picture->Read({.Offset = {0, 6, 0}, .Size = {3, 2, 1}}), ToImage({"BWW", ".W."})));
}

TEST_P(Conventions, AScreenshotSavesAndLoadsUpright) {
    ASSERT_TRUE(SavePng(Render(Textured(MakeTexture(LetterF))), m_Folder.GetPath() / "F.png"));
    EXPECT_TRUE(LooksLike(Render(Textured(m_Renderer->LoadTexture("F.png"))), LetterF));
}

TEST_P(Conventions, FragCoordAndDerivativesRunUpward) {
    const Material material =
        Paint("void main() { o_Color = vec4(gl_FragCoord.xy / 8.0, dFdx(v_UV.x) * 2.0, dFdy(v_UV.y) * 8.0); }");
    const auto expected = [](int x, int y) { return glm::vec4((glm::vec2(x, y) + 0.5f) / 8.0f, 0.25f, 1.0f); };
    EXPECT_TRUE(Shows(Render(material), expected));
    EXPECT_TRUE(Shows(Render(material, {.Target = MakeTarget()}), expected));
}

TEST_P(Conventions, FrontFacesAreCounterClockwise) {
    Material material = Paint("void main() { o_Color = gl_FrontFacing ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1); }");
    const auto drawBothWindings = [&](Pass& pass) {
        for (const glm::vec4 rect : {glm::vec4(0, 0, 4, 8), {8, 0, -4, 8}}) {
            material.Set("u_Rect", rect);
            pass.Draw(material, m_Quad);
        }
    };
    for (const Ref<Framebuffer>& target : {Ref<Framebuffer>(), MakeTarget()}) {
        for (const auto& [cull, row] :
             {std::pair(CullMode::None, "GR"), {CullMode::Back, "G."}, {CullMode::Front, ".R"}}) {
            material.SetState({.Cull = cull});
            EXPECT_TRUE(LooksLike(Render(drawBothWindings, {.Target = target, .Clear = Color::Black}), {row}));
        }
    }
}

TEST_P(Conventions, ClipDepthRunsFromMinusOneToOne) {
    Material material = Paint("void main() { o_Color = vec4(gl_FragCoord.z, 1, 0, 1); }");
    const std::array depths{-1.01f, -0.99f, -0.5f, 0.0f, 0.25f, 0.5f, 0.99f, 1.01f};
    const Image image = Render([&](Pass& pass) {
        for (int x = 0; x < Side; ++x) {
            material.Set("u_Rect", glm::vec4(x, 0, 1, 8));
            material.Set("u_Depth", depths[x]);
            pass.Draw(material, m_Quad);
        }
    });
    const auto stored = [&](int x, int) { return glm::vec4(x % 7 == 0 ? 1.0f : depths[x] / 2 + 0.5f, 0, 0, 1); };
    EXPECT_TRUE(Shows(m_Renderer->GetScreen()->ReadDepth(), stored, 1e-5f));
    EXPECT_TRUE(Shows(image, [&](int x, int y) { return x % 7 == 0 ? Color::Black : Color{stored(x, y).r, 1, 0}; }));
}

TEST_P(Conventions, PlainPerspectiveWorks) {
    Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform mat4 u_Projection;
        uniform float u_Distance;
        void main() { gl_Position = u_Projection * vec4(a_Position * u_Distance, -u_Distance, 1); })",
                                     WhiteFragment);
    const PassDesc desc{.Camera = CameraMatrices{.Projection = glm::perspective(glm::radians(90.0f), 1.f, 1.f, 9.f)}};
    for (const auto& [distance, top] :
         {std::pair(0.99f, ".."), {1.01f, ".W"}, {8.9f, ".W"}, {9.1f, ".."}, {3.0f, ".W"}}) {
        material.Set("u_Distance", distance);
        EXPECT_TRUE(LooksLike(Render(material, desc), {top, ".."})) << distance;
    }
    // far (distance - near) / (distance (far - near))
    EXPECT_NEAR(m_Renderer->GetScreen()->ReadDepth().GetPixel(6, 6).r, 0.75f, 1e-5f);
}

} // namespace
} // namespace Facet::Testing
