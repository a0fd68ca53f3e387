// `load-gltf`: from the bytes of a GLB file to meshes and textures on the GPU. `prefilter`: from an equirectangular
// picture to an environment. Each has a size and four times that size as its modes.

#include "Workloads/Import/Preparing.h"

#include "Harness/Report.h"
#include "Harness/Timing.h"
#include "Workloads/Lit.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <fmt/format.h>

#include <random>

namespace Bench {
namespace {

using namespace Facet;

class FacetPreparer final : public Preparer {
public:
    explicit FacetPreparer(Ref<Renderer> renderer) : m_Renderer(std::move(renderer)), m_Renderer3D(*m_Renderer) {}

    template <Backend (*GetBackend)()>
    static Result<Scope<Preparer>> StartOn() {
        const auto renderer = Renderer::TryCreate(GetBackend(), {.Size = ScreenSize, .VSync = false});
        if (!renderer)
            return renderer.GetError();
        return std::make_unique<FacetPreparer>(*renderer);
    }

    bool LoadModel(const std::string& glb) override {
        const Result<Model> model = TryDecodeModel(glb, "benchmark.glb");
        if (model)
            InFrame([&] { return m_Renderer3D.CreateModel(*model); });
        return model && model->Warnings.empty();
    }

    void Prefilter(const Image& sky) override {
        InFrame([&] { return m_Renderer3D.CreateEnvironment(sky); });
    }

private:
    template <class Make>
    void InFrame(Make make) {
        m_Renderer->BeginFrame();
        const auto made = make();
        m_Renderer->EndFrame();
        m_Renderer->Finish();
    }

    Ref<Renderer> m_Renderer;
    Renderer3D m_Renderer3D;
};

Result<std::string> EncodePng(const Image& image) {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("facet-bench-{:08x}.png", std::random_device()());
    const Result<> saved = SavePng(image, path);
    Result<std::string> bytes = saved ? ReadFile(path, MaxImageBytes) : saved.GetError();
    std::filesystem::remove(path);
    return bytes;
}

/// Has 25 meshes of 9,216 triangles for each material, and in each material two copies of the picture.
std::string WriteGlb(int materialCount, const std::string& png) {
    std::string buffer;
    std::vector<std::string> views, accessors, meshes, nodes, roots, images, textures, materials;
    const auto addView = [&](ByteView bytes) {
        views.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}}})", buffer.size(), bytes.size()));
        buffer.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        buffer.resize((buffer.size() + 3) / 4 * 4);
        return views.size() - 1;
    };
    const auto add = [&](const auto& values, std::string_view type, int component, std::string_view more = "") {
        accessors.push_back(fmt::format(R"({{"bufferView":{},"count":{},"type":"{}","componentType":{}{}}})",
                                        addView(values), values.size(), type, component, more));
        return accessors.size() - 1;
    };

    const Facet::MeshData mesh = MakeTorus(0.75f, 0.25f, 96, 48);
    for (int index = 0; index < 25 * materialCount; ++index) {
        const std::size_t first = add(mesh.Positions, "VEC3", 5126, R"(,"min":[-1,-0.25,-1],"max":[1,0.25,1])");
        add(mesh.Normals, "VEC3", 5126);
        add(mesh.Tangents, "VEC4", 5126);
        add(mesh.TexCoords, "VEC2", 5126);
        add(mesh.Indices, "SCALAR", 5125);
        meshes.push_back(fmt::format(R"({{"primitives":[{{"attributes":{{"POSITION":{},"NORMAL":{},"TANGENT":{},)"
                                     R"("TEXCOORD_0":{}}},"indices":{},"material":{}}}]}})",
                                     first, first + 1, first + 2, first + 3, first + 4, index % materialCount));
        nodes.push_back(fmt::format(R"({{"mesh":{0},"translation":[0,{0},0]}})", index));
        roots.push_back(std::to_string(index));
    }
    for (int index = 0; index < 2 * materialCount; ++index) {
        images.push_back(fmt::format(R"({{"bufferView":{},"mimeType":"image/png"}})", addView(png)));
        textures.push_back(fmt::format(R"({{"source":{}}})", index));
        if (index % 2 == 1)
            materials.push_back(fmt::format(
                R"({{"pbrMetallicRoughness":{{"baseColorTexture":{{"index":{}}}}},"normalTexture":{{"index":{}}}}})",
                index - 1, index));
    }

    std::string json = fmt::format(R"({{"asset":{{"version":"2.0"}},"buffers":[{{"byteLength":{}}}],)"
                                   R"("scenes":[{{"nodes":[{}]}}])",
                                   buffer.size(), fmt::join(roots, ","));
    for (const auto& [name, list] : {std::pair("bufferViews", &views),
                                     {"accessors", &accessors},
                                     {"meshes", &meshes},
                                     {"nodes", &nodes},
                                     {"images", &images},
                                     {"textures", &textures},
                                     {"materials", &materials}})
        json += fmt::format(R"(,"{}":[{}])", name, fmt::join(*list, ","));
    json.resize(((json += '}').size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t number) {
        const auto narrow = static_cast<std::uint32_t>(number);
        return std::string(reinterpret_cast<const char*>(&narrow), sizeof narrow);
    };
    return "glTF" + word(2) + word(28 + json.size() + buffer.size()) + word(json.size()) + "JSON" + json +
           word(buffer.size()) + std::string("BIN\0", 4) + buffer;
}

struct Job {
    std::string Mode;
    std::string Description;
    std::function<bool(Preparer&)> Run;
};

/// The median of three runs, which leaves out the one that builds the shaders.
Result<Measurements> Time(const std::string& name, const std::vector<Job>& jobs) {
    std::vector<Measurements> byJob(jobs.size());
    for (const PreparerEntry& entry : GetPreparers()) {
        const Result<Scope<Preparer>> preparer = entry.Start();
        if (!preparer)
            ReportSkipped(name, entry.Name, preparer.GetError().Message);
        for (std::size_t job = 0; preparer && job < jobs.size(); ++job) {
            std::vector<double> samples(3);
            for (double& sample : samples) {
                const Clock::time_point start = Clock::now();
                if (!jobs[job].Run(**preparer))
                    return Error{entry.Name + " could not load the file"};
                sample = ToMilliseconds(Clock::now() - start);
            }
            byJob[job].push_back({name, jobs[job].Mode, entry.Name, GetMedian(samples), jobs[job].Description});
        }
    }
    Measurements all;
    for (const Measurements& rows : byJob)
        all.insert(all.end(), rows.begin(), rows.end());
    return all;
}

Result<Measurements> RunLoading(const std::string& name, const Settings& /*settings*/) {
    const Result<std::string> png = EncodePng(MakeTileMaps(1024)[2]);
    if (!png)
        return png.GetError();
    std::vector<Job> jobs;
    for (const int size : {1, 4}) {
        std::string glb = WriteGlb(size, *png);
        const std::string description =
            fmt::format("{} triangles, {} pictures, {} MB", size * 25 * 9216, size * 2, glb.size() / 1'000'000);
        jobs.push_back({size == 1 ? "small" : "large", description,
                        [glb = std::move(glb)](Preparer& preparer) { return preparer.LoadModel(glb); }});
    }
    return Time(name, jobs);
}

Result<Measurements> RunPrefiltering(const std::string& name, const Settings& /*settings*/) {
    std::vector<Job> jobs;
    for (const int width : {1024, 2048}) {
        jobs.push_back({width == 1024 ? "small" : "large", fmt::format("{}x{} pixels", width, width / 2),
                        [sky = MakeSky(width)](Preparer& preparer) {
                            preparer.Prefilter(sky);
                            return true;
                        }});
    }
    return Time(name, jobs);
}

const WorkloadRegistration Loading("load-gltf", {.Run = RunLoading, .HasSubmitMode = false});
const WorkloadRegistration Prefiltering("prefilter", {.Run = RunPrefiltering, .HasSubmitMode = false});

} // namespace

std::vector<PreparerEntry>& GetPreparers() {
    static std::vector<PreparerEntry> entries{{"facet-opengl", FacetPreparer::StartOn<OpenGLBackend>},
                                              {"facet-vulkan", FacetPreparer::StartOn<VulkanBackend>}};
    return entries;
}

} // namespace Bench
