#include "Meshes.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Core/Log.h>
#include <Facet/Geometry/Bounds.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Geometry/Normals.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

MeshData MakeQuad() {
    MeshData quad = MakePlane(glm::vec2(2.0f));
    TransformMesh(quad, glm::mat3({1, 0, 0}, {0, 0, 1}, {0, -1, 0}));
    return quad;
}

struct NamedMesh {
    std::string_view Name;
    MeshData (*Make)();
};

constexpr auto NamedMeshes = std::to_array<NamedMesh>({
    {"quad", MakeQuad},
    {"plane", [] { return MakePlane(); }},
    {"grid", [] { return MakeGrid(glm::vec2(1.0f), glm::ivec2(64)); }},
    {"cube", [] { return MakeCube(); }},
    {"sphere", [] { return MakeUvSphere(); }},
    {"icosphere", [] { return MakeIcosphere(); }},
    {"cone", [] { return MakeCone(); }},
    {"cylinder", [] { return MakeCylinder(); }},
    {"capsule", [] { return MakeCapsule(); }},
    {"torus", [] { return MakeTorus(); }},
    {"tetrahedron", [] { return MakePlatonicSolid(PlatonicSolid::Tetrahedron); }},
    {"octahedron", [] { return MakePlatonicSolid(PlatonicSolid::Octahedron); }},
    {"dodecahedron", [] { return MakePlatonicSolid(PlatonicSolid::Dodecahedron); }},
    {"icosahedron", [] { return MakePlatonicSolid(PlatonicSolid::Icosahedron); }},
});

void FitToUnitCube(MeshData& mesh) {
    const Bounds bounds = Bounds::Of(mesh.Positions);
    const glm::dvec3 size = glm::dvec3(bounds.Max) - glm::dvec3(bounds.Min);
    const double longest = std::max({size.x, size.y, size.z});
    for (glm::vec3& position : mesh.Positions)
        position = (glm::dvec3(position) - glm::dvec3(bounds.GetCenter())) / (longest > 0.0 ? longest : 1.0);
}

Result<MeshData> LoadFile(const std::filesystem::path& path) {
    const Result<Model> model = TryLoadModel(path);
    if (!model)
        return model.GetError();
    for (const std::string& warning : model->Warnings)
        Log::Warning(ToUtf8(path.filename()) + ": " + warning);
    MeshData mesh = FlattenModel(*model);
    if (mesh.Indices.empty())
        return Error{"'" + ToUtf8(path) + "' holds nothing to draw"};
    FitToUnitCube(mesh);

    mesh.Normals.resize(mesh.Positions.size(), {0.0f, 0.0f, 1.0f});
    // Without coordinates of its own, it gets a texture as if projected from the front.
    for (std::size_t vertex = mesh.TexCoords.size(); vertex < mesh.Positions.size(); ++vertex)
        mesh.TexCoords.push_back(glm::vec2(mesh.Positions[vertex]) + 0.5f);
    if (mesh.Tangents.empty() || std::ranges::count(mesh.Tangents, glm::vec4(0.0f)) > 0)
        GenerateTangents(mesh);
    mesh.Tangents.resize(mesh.Positions.size(), {1.0f, 0.0f, 0.0f, 1.0f});
    return mesh;
}

} // namespace

std::vector<std::string_view> GetMeshNames() {
    std::vector<std::string_view> names(NamedMeshes.size());
    std::ranges::transform(NamedMeshes, names.begin(), &NamedMesh::Name);
    return names;
}

Result<MeshData> LoadMeshData(const MeshChoice& choice) {
    const auto named = std::ranges::find(NamedMeshes, choice.Name, &NamedMesh::Name);
    Result<MeshData> mesh = named != NamedMeshes.end() ? named->Make() : LoadFile(choice.File);
    if (mesh)
        mesh->Colors.resize(mesh->Positions.size(), glm::vec4(1.0f));
    return mesh;
}

} // namespace Sandbox
