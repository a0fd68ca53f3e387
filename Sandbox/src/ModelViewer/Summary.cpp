#include "ModelViewer/Summary.h"

#include "MeshViewer/Inspection.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Core/Log.h>

#include <fmt/core.h>

using namespace Facet;

namespace Sandbox {
namespace {

/// As drawn: once for each node and instance.
std::uint64_t CountTriangles(const Model& model) {
    std::vector<std::uint64_t> byMesh;
    for (const ModelMesh& mesh : model.Meshes) {
        byMesh.push_back(0);
        for (const ModelPart& part : mesh.Parts)
            byMesh.back() += part.Data.Element == MeshElement::Triangles ? part.Data.Indices.size() / 3 : 0;
    }
    std::uint64_t count = 0;
    for (const ModelNode& node : model.Nodes)
        count += node.Mesh ? byMesh[*node.Mesh] * std::max<std::size_t>(node.Instances.size(), 1) : 0;
    return count;
}

} // namespace

std::string Summarize(const Model& model) {
    std::string summary;
    const auto add = [&](const char* name, std::uint64_t count) { summary += fmt::format("{}: {}\n", name, count); };
    add("nodes", model.Nodes.size());
    add("meshes", model.Meshes.size());
    add("triangles", CountTriangles(model));
    add("materials", model.Materials.size());
    add("images", model.Images.size());
    add("skins", model.Skins.size());
    add("animations", model.Animations.size());
    add("cameras", model.Cameras.size());
    add("lights", model.Lights.size());
    return summary;
}

Result<std::string> CheckModel(const std::filesystem::path& file) {
    const Result<Model> model = TryLoadModel(file);
    if (!model)
        return model.GetError();
    LogWarnings(*model, file);
    // The mesh report needs each instance written out, which a small file can make billions of triangles.
    constexpr std::uint64_t MaxInspectedTriangles = 10'000'000;
    if (const std::uint64_t triangles = CountTriangles(*model); triangles == 0 || triangles > MaxInspectedTriangles)
        return Summarize(*model);
    return Summarize(*model) + Inspection(PolygonMesh::FromTriangles(FlattenModel(*model))).GetReport();
}

void LogWarnings(const Model& model, const std::filesystem::path& file) {
    for (const std::string& warning : model.Warnings)
        Log::Warning(ToUtf8(file.filename()) + ": " + warning);
}

} // namespace Sandbox
