#include "Fuzz/Target.h"
#include "Support/CapturedLog.h"
#include "Support/Effort.h"
#include "Support/TemporaryFolder.h"
#include "Threads/Together.h"

#include <Facet/Assets/Model.h>
#include <Facet/Assets/Pose.h>
#include <Facet/Effects/Effect.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Geometry/Normals.h>
#include <Facet/Geometry/Optimize.h>
#include <Facet/Geometry/Topology.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

#include <gmock/gmock.h>

// What the headers say may happen on any thread. The `thread` preset runs these under ThreadSanitizer.
namespace Facet::Testing {
namespace {

TEST(Threads, LoadEachKindOfFileToTheSameResult) {
    for (const auto& entry : GetFuzzTargets()) {
        const FuzzTarget& target = entry.second;
        for (const FuzzInput& sample : target.ReadSamples()) {
            std::array<std::uint64_t, ThreadCount> hashes{};
            RunTogether([&](int thread) { hashes[thread] = *target.Decode(sample); });
            EXPECT_THAT(hashes, testing::Each(hashes[0])) << sample.Name;
        }
    }
}

TEST(Threads, ShareAShaderCacheAndACompiledShader) {
    const TemporaryFolder folder;
    const ShaderOptions options{.CacheFolder = folder.GetPath() / "cache"};
    const std::filesystem::path path = folder.Write("Image.glsl", R"(#include <facet/sdf.glsl>
        uniform float u_Size; void mainImage(out vec4 color, vec2 at) { color = vec4(FacetCircle(at, u_Size)); })");
    RunTogether([&](int) { EXPECT_EQ(CheckEffect(path, {options}).GetError().Message, ""); });

    const ShaderBuild build = CompileShader(path, options);
    RunTogether([&](int) {
        EXPECT_TRUE(CompileVariant(build.Compiled.value(), std::vector<std::string>{"u_Size"}));
        EXPECT_TRUE(build.Rebuild().Compiled);
    });
}

TEST(Threads, ShareMeshesAndModels) {
    const Adjacency solid(MakePlatonicPolygons(PlatonicSolid::Dodecahedron));
    const Model model{.Nodes = {{.Transform = {{1, 0, 0}}}, {.Parent = 0}}};
    const Pose rest(model);
    RunTogether([&](int thread) {
        EXPECT_EQ(AnalyzeTopology(solid).Genus, 0u);
        MeshData mesh = MakeIcosphere(1.0f, 2);
        GenerateCreasedNormals(mesh);
        GenerateTangents(mesh);
        OptimizeMesh(mesh);
        EXPECT_EQ(mesh.Indices.size(), 3u * 80);

        Pose pose = rest;
        pose.SetTransform(1, {{thread, 0, 0}});
        EXPECT_EQ(pose.GetWorldMatrices()[1][3].x, static_cast<float>(1 + thread));
    });
}

TEST(Threads, LogWhileTheLogIsReconfigured) {
    constexpr int Messages = 200;
    int heard = 0;
    const std::vector sinks{Log::MakeSink([&](Log::Level, std::string_view) { ++heard; })};
    const std::vector<Log::Sink> previous = Log::SetSinks(sinks);
    const AssertHandler handler = SetAssertHandler(nullptr);
    RunTogether([&](int) {
        for (int message = 0; message < Messages; ++message) {
            Log::Error("{}");
            Log::SetSinks(sinks);
            Log::SetLevel(Log::Level::Info);
            SetAssertHandler(handler);
        }
    });
    Log::SetSinks(previous);
    EXPECT_EQ(heard, ThreadCount * Messages);
}

TEST(Threads, WriteReadAndWatchOneFile) {
    const TemporaryFolder folder;
    const std::filesystem::path path = folder.GetPath() / "shared";
    FileWatcher watcher;
    RunTogether([&](int thread) {
        const FileWatcher::Flag changed = watcher.Watch({{path, std::nullopt}});
        for (int round = 0; round < 10; ++round) {
            watcher.Watch({{path, round}});
            EXPECT_TRUE(WriteFile(path, std::string(5000, static_cast<char>('a' + thread))));
            const std::string bytes = *ReadFile(path, 5000);
            EXPECT_EQ(bytes, std::string(5000, bytes.at(0)));
        }
        for (int wait = 0; wait < 3000 && !*changed; ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        EXPECT_TRUE(*changed);
    });
}

TEST(Threads, DropResourcesDuringFramesAndDuringShutdown) {
    const TemporaryFolder folder;
    const std::filesystem::path path = folder.Write("Map.glsl", R"(uniform sampler2D u_Map;
        #type vertex
        void main() { gl_Position = vec4(0); }
        #type fragment
        out vec4 o_Color; void main() { o_Color = texture(u_Map, vec2(0)); })");
    CapturedLog log;
    for (int round = 0; round < Effort(4, 200); ++round) {
        Ref<Renderer> renderer = *Renderer::TryCreate(
            NullBackend(), {.Size = {4, 4}, .HotReload = true, .CacheFolder = folder.GetPath() / "cache"});
        renderer->BeginFrame();
        Pass pass = renderer->BeginPass();
        std::array<std::vector<Ref<Resource>>, ThreadCount> held;
        for (int index = 0; index < 10; ++index) {
            const Ref<Framebuffer> target = renderer->CreateFramebuffer({.Size = {2, 2}});
            const Ref<VertexBuffer> vertices = renderer->CreateVertexBuffer(glm::vec3(0), {DataType::Float});
            Material material(renderer->LoadShader(path));
            material.Set("u_Map", target->GetColor());
            pass.Draw(material, vertices);
            held[1 + index % 2].insert(held[1 + index % 2].end(), {target, vertices, material.GetShader()});
            held[2 - index % 2].push_back(target->GetColor());
        }

        const bool shutsDown = round % 2 == 1;
        std::jthread dropping([&] { RunTogether([&](int thread) { held[thread].clear(); }); });
        pass.End();
        for (int frame = 0; frame < 20 * (round % 5); ++frame) {
            renderer->EndFrame();
            renderer->BeginFrame();
            std::this_thread::yield();
        }
        if (shutsDown)
            renderer = nullptr;
        dropping.join();
        if (!shutsDown) {
            renderer->EndFrame();
            EXPECT_EQ(renderer->GetStatistics().Resources, 3u) << "the screen and its two textures";
        }
    }
    EXPECT_THAT(log.Take(), testing::IsEmpty());
}

} // namespace
} // namespace Facet::Testing
