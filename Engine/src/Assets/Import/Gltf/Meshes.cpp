#include "Assets/Import/Gltf/Meshes.h"

#include "Assets/Import/Gltf/Primitive.h"

#include <Facet/Geometry/Normals.h>

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace Facet::Gltf {
namespace {

bool HasDirection(glm::vec3 vector) {
    return std::isnormal(glm::dot(vector, vector));
}

glm::vec3 NormalizeOr(glm::vec3 vector, glm::vec3 otherwise) {
    return HasDirection(vector) ? glm::normalize(vector) : otherwise;
}

/// For each vertex, the sum of its triangles' normals times their areas, with the positions moved by any offsets.
std::vector<glm::vec3> SumFaceNormals(const MeshData& mesh, std::span<const glm::vec3> offsets = {}) {
    std::vector<glm::vec3> sums(mesh.Positions.size(), glm::vec3(0.0f));
    for (std::size_t first = 0; mesh.Element == MeshElement::Triangles && first < mesh.Indices.size(); first += 3) {
        const auto corner = [&](std::size_t place) {
            const std::uint32_t vertex = mesh.Indices[first + place];
            return mesh.Positions[vertex] + (offsets.empty() ? glm::vec3(0.0f) : offsets[vertex]);
        };
        const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        for (std::size_t place = 0; place < 3; ++place)
            sums[mesh.Indices[first + place]] += normal;
    }
    return sums;
}

/// Quantised normals are not quite of unit length, and exporters write zero where they could find none.
void MendNormals(MeshData& mesh) {
    const std::vector<glm::vec3> spares =
        std::ranges::all_of(mesh.Normals, HasDirection) ? std::vector<glm::vec3>() : SumFaceNormals(mesh);
    for (std::size_t vertex = 0; vertex < mesh.Normals.size(); ++vertex) {
        glm::vec3& normal = mesh.Normals[vertex];
        normal = HasDirection(normal) ? glm::normalize(normal) : NormalizeOr(spares[vertex], {0.0f, 1.0f, 0.0f});
    }
}

void MendTangents(MeshData& mesh) {
    for (std::size_t vertex = 0; vertex < mesh.Tangents.size(); ++vertex) {
        glm::vec4& tangent = mesh.Tangents[vertex];
        const glm::vec3 across = NormalizeOr(glm::cross(mesh.Normals[vertex], {0.0f, 1.0f, 0.0f}), {1.0f, 0.0f, 0.0f});
        tangent = {NormalizeOr(tangent, across), tangent.w < 0.0f ? -1.0f : 1.0f};
    }
}

/// The specification asks for flat normals, in each morph target too.
void MakeFlat(Document& document, MeshData& mesh) {
    document.Charge(mesh.Indices.size(), 2 * sizeof(glm::vec3) * (1 + mesh.MorphTargets.size()));
    GenerateFlatNormals(mesh);
    for (MorphTarget& target : mesh.MorphTargets) {
        if (target.Positions.empty())
            continue;
        target.Normals = SumFaceNormals(mesh, target.Positions);
        for (std::size_t vertex = 0; vertex < mesh.Normals.size(); ++vertex)
            target.Normals[vertex] = NormalizeOr(target.Normals[vertex], mesh.Normals[vertex]) - mesh.Normals[vertex];
    }
}

void Complete(Document& document, MeshData& mesh, const ModelMaterial& material) {
    if (mesh.Normals.empty()) {
        mesh.Tangents.clear();
        for (MorphTarget& target : mesh.MorphTargets)
            target.Tangents.clear();
        if (mesh.Element == MeshElement::Triangles)
            MakeFlat(document, mesh);
    } else {
        MendNormals(mesh);
        MendTangents(mesh);
    }
    for (const SurfaceMap kind : {SurfaceMap::Normal, SurfaceMap::ClearcoatNormal}) {
        const std::optional<ModelMap>& map = material.Maps[static_cast<std::size_t>(kind)];
        if (map && mesh.Tangents.empty())
            GenerateTangents(mesh, map->Placement.UsesSecondTexCoords);
    }
}

ModelPart ReadPart(Document& document, const tinygltf::Primitive& primitive, const Model& model,
                   const std::vector<TexCoordSets>& sets) {
    const std::size_t given = document.Objects.materials.size();
    const std::uint32_t material =
        primitive.material < 0 ? static_cast<std::uint32_t>(given) : CheckIndex(primitive.material, given, "material");
    ModelPart part{ReadPrimitive(document, primitive, sets[material]), material};
    if (!part.Data.Indices.empty())
        Complete(document, part.Data, model.Materials[material]);
    return part;
}

void EvenOutTargets(Document& document, ModelMesh& mesh) {
    std::size_t count = 0;
    for (const ModelPart& part : mesh.Parts)
        count = std::max(count, part.Data.MorphTargets.size());
    document.Charge(mesh.Parts.size(), count * sizeof(MorphTarget));
    for (ModelPart& part : mesh.Parts)
        part.Data.MorphTargets.resize(count);
}

} // namespace

void ReadMeshes(Document& document, Model& model, const std::vector<TexCoordSets>& sets, float from, float to) {
    std::size_t total = 0;
    for (const tinygltf::Mesh& source : document.Objects.meshes)
        total += source.primitives.size();

    std::size_t done = 0;
    for (const tinygltf::Mesh& source : document.Objects.meshes) {
        ModelMesh mesh{.Name = source.name};
        Within("mesh", model.Meshes.size(), [&] {
            for (std::size_t index = 0; index < source.primitives.size(); ++index) {
                ModelPart part = Within("primitive", index,
                                        [&] { return ReadPart(document, source.primitives[index], model, sets); });
                if (!part.Data.Indices.empty())
                    mesh.Parts.push_back(std::move(part));
                document.Report(from + (to - from) * static_cast<float>(++done) / static_cast<float>(total));
            }
            EvenOutTargets(document, mesh);
        });
        model.Meshes.push_back(std::move(mesh));
    }
}

} // namespace Facet::Gltf
