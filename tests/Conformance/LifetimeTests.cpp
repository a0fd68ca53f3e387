#include "Conformance/Fixture.h"
#include "Support/Heap.h"

#include <thread>

namespace Facet::Testing {
namespace {

using Lifetimes = ConformanceTest;
FACET_CONFORMANCE_SUITE(Lifetimes);

TEST_P(Lifetimes, ResourcesMayBeDroppedInMidPassOnAnyThread) {
    RunFrame([] {});
    const std::uint32_t before = m_Renderer->GetStatistics().Resources;
    for (const bool elsewhere : {false, true, true}) {
        const Image image = Render([&](Pass& pass) {
            Ref<Framebuffer> target = MakeTarget();
            Material material = Paint(R"(
                uniform sampler2D u_Map;
                uniform Block { vec4 Tint; };
                void main() { o_Color = texture(u_Map, v_UV) * Tint; })");
            material.Set("u_Map", target->GetColor());
            material.Set("Block", m_Renderer->CreateUniformBuffer(Color::Green));
            Mesh mesh(MakePositions({{0, 0}, {2, 0}, {0, 2}}), m_Renderer->CreateIndexBuffer(std::array{0u, 1u, 2u}));
            m_Renderer->BeginPass({.Target = target, .Clear = Color::White}).End();
            pass.Draw(material, mesh);

            std::vector<Ref<Resource>> last{target, target->GetColor(), material.GetShader(), mesh.GetIndexBuffer(),
                                            mesh.GetVertexBuffers()[0]};
            target = nullptr;
            material = {};
            mesh = {};
            if (elsewhere)
                std::thread([&] { last.clear(); }).join();
            last.clear();
        });
        EXPECT_TRUE(IsAll(image, Color::Green));
    }
    for (int frame = 0; frame < 3; ++frame)
        RunFrame([] {});
    EXPECT_EQ(m_Renderer->GetStatistics().Resources, before);
}

TEST_P(Lifetimes, ResourcesMayOutliveTheRenderer) {
    const Ref<Texture> texture = m_Renderer->CreateTexture({.Name = "Survivor"});
    const Material material = Textured(texture);
    const Mesh mesh = m_Quad;
    std::vector<Ref<Resource>> others{MakeTarget(PixelFormat::RGBA8, 4),
                                      m_Renderer->GetScreen(),
                                      m_Renderer->CreateIndexBuffer(std::array{0u}),
                                      m_Renderer->CreateUniformBuffer(Color::Red),
                                      m_Renderer->CreateStorageBuffer(Color::Red),
                                      Solid().GetShader()};
    m_Renderer->BeginFrame();
    m_Renderer->BeginPass().Draw(material, mesh);
    const GpuTimer timer = m_Renderer->BeginTimer("Unfinished");
    Pass open = m_Renderer->BeginPass();
    open.Draw(material, mesh);

    Restart(GetOptions());
    EXPECT_TRUE(IsAll(Render(Solid(Color::Green)), Color::Green));
    std::thread([&] { others.clear(); }).join();
    texture->Update(glm::u8vec4(1));
    texture->Update(glm::u8vec4(1));
    EXPECT_TRUE(LoggedOnce({"Survivor"}));
}

TEST_P(Lifetimes, TwoRenderersDrawTheirOwnPicturesInTurn) {
    Ref<Renderer> other = *Renderer::TryCreate(GetParam(), GetOptions());
    const Ref<Texture> pixel = other->CreateTextureFromImage(ToImage({"R"}));
    Material material(
        other->CreateShader({.Vertex = std::string("#version 450\n") + RectVertex, .Fragment = R"(#version 450
        uniform sampler2D u_Map;
        out vec4 o_Color;
        void main() { o_Color = texture(u_Map, vec2(0)); })"}));
    material.Set("u_Map", pixel);
    const Mesh mesh = other->CreateVertexBuffer(std::array<glm::vec2, 3>{{{0, 0}, {2, 0}, {0, 2}}},
                                                {{"a_Position", DataType::Float2}});
    for (const std::string_view color : {"G", "B", "Y"}) {
        other->BeginFrame();
        Pass theirs = other->BeginPass();
        const Image ours = Render([&](Pass& pass) {
            pixel->Update(ToImage({color}).Pixels);
            pass.Draw(Textured(MakeTexture(LetterF)), m_Quad);
            theirs.Draw(material, mesh);
            theirs.End();
        });
        other->EndFrame();
        EXPECT_TRUE(LooksLike(ours, LetterF));
        EXPECT_TRUE(LooksLike(other->GetScreen()->ReadColor(), {color}));
    }
    other = nullptr;
    EXPECT_TRUE(IsAll(Render(Solid(Color::Green)), Color::Green));
}

TEST_P(Lifetimes, TheFirstBackendThatStartsIsTakenAndEachReasonIsGiven) {
    const auto refusing = [](const std::string& name) {
        return Backend{.Name = name, .Create = [name](const RendererOptions&) -> Result<Scope<Renderer>> {
                           return Error{"no driver for " + name};
                       }};
    };
    const Result<Ref<Renderer>> second =
        Renderer::TryCreate({refusing("Glide"), GetParam(), refusing("Late")}, GetOptions());
    ASSERT_TRUE(second) << second.GetError().Message;
    EXPECT_FALSE((*second)->GetDevice().Name.empty());
    EXPECT_TRUE(LoggedOnce({"no driver for Glide"}));

    const Result<Ref<Renderer>> none = Renderer::TryCreate({refusing("Glide"), refusing("Late")}, GetOptions());
    ASSERT_FALSE(none);
    EXPECT_TRUE(Mentions(none.GetError().Message, {"no driver for Glide", "no driver for Late"}));
}

class Load : public ConformanceTest {
protected:
    /// For measuring memory, of which validation layers take their own.
    void RestartWithoutValidation() {
        RendererOptions options = GetOptions();
        options.Validation = false;
        Restart(options);
    }
};
FACET_CONFORMANCE_SUITE(Load);

TEST_P(Load, FiveHundredTinyPassesEachSeeTheOneBefore) {
    Material increment = Paint(R"(
        uniform sampler2D u_Previous;
        uniform float u_Step;
        void main() { o_Color = texelFetch(u_Previous, ivec2(gl_FragCoord.xy), 0) + u_Step; })");
    const std::array targets{MakeTarget(PixelFormat::R32F), MakeTarget(PixelFormat::R32F)};
    for (int frame = 1; frame <= 3; ++frame) {
        m_Renderer->BeginFrame();
        for (int pass = 0; pass < 500; ++pass) {
            increment.Set("u_Previous", targets[1 - pass % 2]->GetColor());
            increment.Set("u_Step", static_cast<float>(pass));
            m_Renderer->BeginPass({.Target = targets[pass % 2]}).Draw(increment, m_Quad);
        }
        m_Renderer->EndFrame();
        EXPECT_EQ(m_Renderer->GetStatistics().Passes, 500u);
    }
    EXPECT_TRUE(IsAll(targets[1]->ReadColor(), {3 * 499 * 500 / 2, 0, 0, 1}, Exact));
}

TEST_P(Load, FramesInFlightKeepTheirOwnData) {
    const Ref<UniformBuffer> tint = m_Renderer->CreateUniformBuffer(Color::Black, {.Usage = BufferUsage::Updatable});
    const Ref<Texture> pixel = MakeTexture({"."});
    Material material = Paint(R"(
        uniform Block { vec4 Tint; };
        uniform sampler2D u_Map;
        uniform vec4 u_Color;
        void main() { o_Color = vec4(Tint.r, texture(u_Map, v_UV).g, u_Color.b, 1); })");
    material.Set("Block", tint);
    material.Set("u_Map", pixel);
    const Ref<Framebuffer> target = MakeTarget();
    // Nothing reads back in between, so the GPU may run as far behind as the backend lets it.
    for (int frame = 0; frame < Side * Side; ++frame) {
        const glm::vec4 value(static_cast<float>(frame) / 255.0f);
        m_Renderer->BeginFrame();
        tint->Update(value);
        pixel->Update(glm::u8vec4(glm::ivec4(frame)));
        m_Renderer->BeginPass({.Target = target})
            .Draw(material, m_Quad, Patch{{frame % Side, frame / Side, 1, 1}, value});
        m_Renderer->EndFrame();
    }
    EXPECT_TRUE(Shows(
        target->ReadColor(), [](int x, int y) { return glm::vec4(glm::vec3(glm::ivec3(y * Side + x)) / 255.0f, 1); },
        Exact));
}

TEST_P(Load, AFrameMayOutgrowEveryRingInMidPass) {
    // Each kind of data alone fills more than a transient page of 4 MB.
    constexpr int Rounds = 16;
    constexpr int MergedDraws = 20000;
    constexpr int UniformDraws = 80;
    Material merged = Solid(Color::White, {.Blend = BlendMode::Additive});
    Material large = Paint("uniform vec4 u_Table[256]; void main() { o_Color = u_Table[255]; }");
    large.SetState({.Blend = BlendMode::Additive});
    const Ref<VertexBuffer> vertices = MakePositions({}, {.Usage = BufferUsage::PerFrame});
    const Ref<Texture> texture = m_Renderer->CreateTexture({.Size = {512, 256}});
    const Material textured = Textured(texture, {.Blend = BlendMode::Additive});
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA32F);

    const auto draw = [&](Pass& pass) {
        for (int round = 0; round < Rounds; ++round) {
            for (int index = 0; index < MergedDraws; ++index)
                pass.Draw(merged, m_Quad,
                          Patch{{index < 64 * 8 ? index % Side : -4, index / Side % Side, 1, 1}, Color::Red});
            for (int index = 0; index < UniformDraws; ++index) {
                large.Set("u_Table[255]", glm::vec4(0, index, 0, 1));
                pass.Draw(large, m_Quad);
            }
            // One of the updates is larger than a whole page.
            std::vector<glm::vec2> positions(round == Rounds / 2 ? 700000 : 50000);
            positions.insert(positions.end(), {{0, 0}, {2, 0}, {0, 2}});
            vertices->Update(positions);
            Mesh last(vertices);
            last.SetRange({.First = vertices->GetVertexCount() - 3});
            texture->Update(std::vector(512 * 256, glm::u8vec4(0, 0, round % 2 * 255, 255)));
            pass.Draw(textured, last);
        }
    };
    const glm::vec4 sums(Rounds * 8, Rounds * UniformDraws * (UniformDraws - 1) / 2, Rounds / 2, 1);
    for (int frame = 0; frame < 3; ++frame) {
        EXPECT_TRUE(IsAll(Render(draw, {.Target = target, .Clear = Color::Black}), sums));
        EXPECT_GT(m_Renderer->GetStatistics().TransientBytes, 24u << 20);
    }
}

TEST_P(Load, WarmingUpCreatesEveryPipeline) {
    const Material opaque = Solid(Color::Red);
    const Material blended = Solid(Color::Green, {.Blend = BlendMode::Alpha});
    const Material moved = MakeMaterial(
        "in vec2 a_Position; uniform mat4 u_Model; void main() { gl_Position = u_Model * vec4(a_Position, 0, 1); }",
        WhiteFragment);
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA16F, 4);
    RunFrame([&] {
        m_Renderer->WarmUp(opaque, m_Quad);
        m_Renderer->WarmUp<Patch>(blended, m_Quad);
        m_Renderer->WarmUp<ModelTransform>(moved, m_Quad);
        m_Renderer->WarmUp<Patch>(blended, m_Quad, target);
    });
    EXPECT_EQ(m_Renderer->GetStatistics().PipelinesCreated, 4u);
    EXPECT_EQ(m_Renderer->GetStatistics().Draws, 0u);

    const Image image = Render([&](Pass& pass) {
        pass.Draw(opaque, m_Quad);
        pass.Draw(blended, m_Quad, Patch{{0, 0, 4, 4}, Color::Green});
        pass.Draw(moved, m_Quad, glm::mat4(1));
        m_Renderer->BeginPass({.Target = target}).Draw(blended, m_Quad, Patch{{0, 0, 4, 4}, Color::Green});
    });
    EXPECT_TRUE(LooksLike(image, {"RW", "GR"}));
    EXPECT_EQ(m_Renderer->GetStatistics().PipelinesCreated, 0u);
}

TEST_P(Load, ASteadyFrameAllocatesNothing) {
    RestartWithoutValidation();
    const std::array solids{Solid(), Solid(Color::White, {.Cull = CullMode::Back})};
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA8, 4);
    const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(ToImage({"RG"}));
    const Ref<VertexBuffer> vertices = MakePositions({}, {.Usage = BufferUsage::PerFrame});
    const Mesh streamed(vertices);
    const Ref<StorageBuffer> counter =
        m_Renderer->CreateStorageBuffer(std::array{0}, {.Usage = BufferUsage::Updatable});
    Material textured = Textured(texture);
    Material count =
        MakeCompute("layout(local_size_x = 1) in; buffer Counter { int total; }; void main() { ++total; }");
    count.Set("Counter", counter);

    const auto runFrame = [&](int frame) {
        m_Renderer->BeginFrame();
        const GpuTimer timer = m_Renderer->BeginTimer("A name that is too long for a short string");
        counter->Update(std::array{frame});
        texture->Update(std::array{frame, frame});
        m_Renderer->Dispatch(count, {1, 1, 1});
        Pass pass = m_Renderer->BeginPass({.Clear = Color::Blue, .Camera = PerspectiveCamera{}});
        {
            Pass sorted = m_Renderer->BeginPass({.Target = target, .Clear = Color::Black, .Order = DrawOrder::Sorted});
            for (int draw = 0; draw < 2000; ++draw)
                sorted.Draw(solids[draw % 2], m_Quad, Patch{{draw % Side, frame % Side, 1, 1}, Color::Red});
        }
        for (int draw = 0; draw < 100; ++draw) {
            vertices->Update(std::array<glm::vec2, 3>{{{0, 0}, {1, 0}, {0, draw}}});
            textured.Set("u_Texture", draw % 2 == 0 ? texture : target->GetColor());
            textured.Set("u_Rect", glm::vec4(frame % Side, 0, 1, 1));
            pass.SetScissor(Rect{0, 0, 1 + draw % Side, Side});
            pass.Draw(textured, streamed);
        }
        pass.End();
        m_Renderer->EndFrame();
    };
    // The first frames grow the arenas, and the driver's compiler allocates too.
    for (int frame = 0; frame < 16; ++frame)
        runFrame(frame);
    const std::size_t before = CountAllocations();
    EXPECT_GT(before, 0u);
    for (int frame = 16; frame < 32; ++frame)
        runFrame(frame);
    EXPECT_EQ(CountAllocations() - before, 0u);
    EXPECT_EQ(m_Renderer->GetStatistics().PipelinesCreated, 0u);
    EXPECT_EQ(counter->Read<int>(), std::vector{32});
}

TEST_P(Load, TenThousandBuffersAndTexturesLeaveMemoryFlat) {
    RestartWithoutValidation();
    std::vector<glm::vec2> positions(1024);
    positions[1] = {2, 0};
    positions[2] = {0, 2};
    const std::vector pixels(32 * 32, glm::u8vec4(0, 255, 0, 255));
    const auto churn = [&](int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            const Image image = Render([&](Pass& pass) {
                for (int index = 0; index < 100; ++index) {
                    Mesh mesh(MakePositions(positions));
                    mesh.SetRange({.Count = 3});
                    pass.Draw(Textured(m_Renderer->CreateTexture({.Size = {32, 32}}, pixels)), mesh);
                }
            });
            ASSERT_TRUE(IsAll(image, Color::Green));
        }
    };
    churn(20);
    const std::uint32_t resources = m_Renderer->GetStatistics().Resources;
    const std::optional<std::size_t> heap = MeasureHeap();
    churn(100);
    EXPECT_EQ(m_Renderer->GetStatistics().Resources, resources);
    // A leak of 50 bytes with each resource would exceed this.
    constexpr std::size_t Slack = 1000000;
    EXPECT_LT(MeasureHeap().value_or(0), heap.value_or(0) + Slack);
}

} // namespace
} // namespace Facet::Testing
