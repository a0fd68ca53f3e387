#include "Conformance/Fixture.h"
#include "Support/Effort.h"
#include "Support/Heap.h"

#include <Facet/App/Application.h>
#include <Facet/Effects/Effect.h>
#include <Facet/Effects/Particles/Particles.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer2D/Renderer2D.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <algorithm>
#include <iostream>

namespace Facet::Testing {
namespace {

constexpr double SoakStep = 1.0 / 60.0;
/// The frames after which the game repeats itself.
constexpr int SoakCycle = 100;

/// A game that uses every renderer, and keeps making, dropping, resizing and reloading.
class RestlessGame final : public Layer {
public:
    RestlessGame(Renderer& renderer, const TemporaryFolder& folder)
        : m_Folder(folder), m_Clock(renderer.LoadShader(WriteClock(0))),
          m_Effect(Effect::Load(renderer, folder.Write("Trail.glsl", R"(#iChannel0 "self"
              void mainImage(out vec4 color, vec2 pixel) { color = 0.5 * texture(iChannel0, pixel) + sin(iTime); })"))),
          m_Times(renderer.CreateFramebuffer({.Size = {SoakCycle, 1}, .Colors = {PixelFormat::RGBA32F}})),
          m_2D(renderer), m_3D(renderer), m_Sky(m_3D.CreateEnvironment(glm::vec3(0.5f))), m_Particles(renderer) {}

    /// A pixel for each frame of the last cycle: what a shader made of `u_Time`, and which edit of it that was.
    Image ReadTimes() const { return m_Times->ReadColor(); }

    void Reload(int edit) {
        WriteClock(edit);
        EXPECT_TRUE(m_Clock.GetShader()->Reload());
        EXPECT_TRUE(m_Effect.Reload());
    }

private:
    /// Every edit is new to every cache.
    std::filesystem::path WriteClock(int edit) const {
        return m_Folder.Write("Clock.glsl", R"(uniform float u_Time;
            #type vertex
            void main() { gl_Position = vec4(gl_VertexID & 2, gl_VertexID << 1 & 2, 0.5, 1) * 2.0 - 1.0; }
            #type fragment
            out vec4 o_Color;
            void main() { o_Color = vec4(fract(u_Time), cos(u_Time), sin(u_Time), )" +
                                                std::to_string(edit) + "); }");
    }

    void OnUpdate(const FrameTime& time) override {
        m_Phase = static_cast<int>(time.Frame % SoakCycle);
        const auto cycle = static_cast<int>(time.Frame / SoakCycle);
        if (m_Phase % 20 == 10)
            GetWindow().Post(ResizeEvent{m_Phase == 90 ? glm::ivec2(16) : glm::ivec2(1 + cycle % 37, m_Phase / 2)});
        if (m_Phase == 0)
            m_Sparks = m_Particles.Create({.Count = 16});
    }

    void OnRender(Renderer& renderer) override {
        const GpuTimer timer = renderer.BeginTimer("Frame");
        renderer.BeginPass({.Target = m_Times, .Viewport = Rect{m_Phase, 0, 1, 1}})
            .Draw(m_Clock, renderer.CreateVertexBuffer(std::array<float, 3>{}, {DataType::Float}));
        if (m_Phase % 20 != 15)
            return;

        const Ref<Texture> texture = renderer.CreateTextureFromImage(ToImage({"RG", "BW"}));
        if (m_Phase == 35)
            DrawScene(texture);
        m_Effect.Draw({.Target = m_Phase == 55 ? renderer.CreateFramebuffer({.Size = {8, 8}}) : nullptr});
        m_Sparks.Update(0.3f);
        Pass pass = renderer.BeginPass({.Camera = PerspectiveCamera{}});
        m_Sparks.Draw(pass);
        Canvas canvas = m_2D.Begin();
        canvas.DrawSprite(texture, {.Position = {4, 4}});
        canvas.Draw(m_2D.Record([&](Canvas& recording) { recording.DrawSprite(texture); }));
    }

    void DrawScene(const Ref<Texture>& texture) {
        Material3D material;
        material.SetMap(SurfaceMap::BaseColor, texture);
        Scene3D scene = m_3D.BeginScene(
            {.Environment = m_Sky, .Samples = 1, .Shadows = {.Resolution = 16}, .Occlusion = {.Enabled = false}});
        scene.AddLight(DirectionalLight{});
        scene.Draw(m_3D.CreateMesh(MakeCube()), material);
    }

    const TemporaryFolder& m_Folder;
    Material m_Clock;
    Effect m_Effect;
    Ref<Framebuffer> m_Times;
    Renderer2D m_2D;
    Renderer3D m_3D;
    Environment m_Sky;
    Particles m_Particles;
    ParticleSystem m_Sparks;
    int m_Phase = 0;
};

/// Each frame must have moved `fract(time)` and `sin(time)` on by one step, to within 2 ms and a turn's rounding.
void ExpectSmooth(const Image& times, int edit) {
    for (int frame = 1; frame < SoakCycle; ++frame) {
        const glm::vec4 before = times.GetPixel(frame - 1, 0);
        const glm::vec4 now = times.GetPixel(frame, 0);
        ASSERT_NEAR(glm::fract(now.x - before.x), SoakStep, 0.002) << "frame " << frame;
        ASSERT_NEAR(before.y * now.z - before.z * now.y, SoakStep, 0.005) << "frame " << frame;
        ASSERT_EQ(now.w, static_cast<float>(edit));
    }
}

using Soak = ConformanceTest;
FACET_CONFORMANCE_SUITE(Soak);

TEST_P(Soak, AfterSevenDaysMemoryStaysFlatAndAnimationSmooth) {
    Stop();
    // A second before the shaders' time next starts again.
    const double start = std::ceil(7 * 86'400 / FrameInputs::TimePeriod) * FrameInputs::TimePeriod - 1.0;
    Application application({.Backend = GetParam(),
                             .Size = {16, 16},
                             .Headless = true,
                             .FixedStep = SoakStep,
                             .StartTime = start,
                             .HotReload = true,
                             .CacheFolder = GetOptions().CacheFolder});
    auto& game = application.PushLayer<RestlessGame>(application.GetRenderer(), m_Folder);

    const int cycles = Effort(1000, 100'000) / SoakCycle;
    std::vector<std::size_t> heaps;
    std::vector<std::size_t> resources;
    for (int cycle = 0; cycle < cycles && !HasFailure(); ++cycle) {
        const int edit = cycle / Effort(2, 10);
        if (cycle % Effort(2, 10) == 0)
            game.Reload(edit);
        for (int frame = 0; frame < SoakCycle; ++frame)
            ASSERT_TRUE(application.Step());
        ExpectSmooth(game.ReadTimes(), edit);
        heaps.push_back(MeasureHeap().value_or(0));
        resources.push_back(application.GetRenderer().GetStatistics().Resources);
        if (cycle % 100 == 99)
            std::clog << (cycle + 1) * SoakCycle << " frames: " << heaps.back() / 1024 << " KiB, " << resources.back()
                      << " resources\n";
    }

    // Caches have filled by half-way. Mesa keeps its objects on the heap, so a leak of those shows there.
    const auto growth = [](const std::vector<std::size_t>& values) {
        const std::span all(values);
        const std::size_t quarter = std::max<std::size_t>(all.size() / 4, 1);
        return static_cast<double>(std::ranges::max(all.last(quarter))) -
               static_cast<double>(std::ranges::max(all.first(all.size() / 2 + 1)));
    };
    EXPECT_LE(growth(resources), 0.0);
    if (cycles >= 100) {
        EXPECT_LE(growth(heaps), 1 << 20);
    }

    // A short run may end before the driver's own pools are full, but only a leak grows the heap in every cycle.
    constexpr std::size_t Slack = 16 << 10;
    const auto isFlat = [](std::size_t before, std::size_t after) { return after < before + Slack; };
    EXPECT_NE(std::ranges::adjacent_find(heaps, isFlat), heaps.end()) << testing::PrintToString(heaps);
}

} // namespace
} // namespace Facet::Testing
