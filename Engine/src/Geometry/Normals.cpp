#include <Facet/Geometry/Normals.h>

#include "Geometry/DisjointSets.h"
#include "Geometry/Vertices.h"

#include <Facet/Geometry/Adjacency.h>

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <array>

namespace Facet {
namespace {

constexpr glm::vec3 Up(0.0f, 1.0f, 0.0f);
constexpr glm::vec3 Zero(0.0f);

bool HasTriangles(const MeshData& mesh, const char* function) {
    return mesh.Element == MeshElement::Triangles && IsUsable(mesh, function);
}

/// From a corner to the next one and to the previous one. Doubles keep tiny and huge meshes in range.
std::array<glm::dvec3, 2> GetSides(const MeshData& mesh, std::size_t corner) {
    const std::size_t first = corner - corner % 3;
    const glm::dvec3 here = mesh.Positions[mesh.Indices[corner]];
    return {glm::dvec3(mesh.Positions[mesh.Indices[first + (corner + 1) % 3]]) - here,
            glm::dvec3(mesh.Positions[mesh.Indices[first + (corner + 2) % 3]]) - here};
}

float GetAngle(glm::dvec3 one, glm::dvec3 other) {
    const double lengths = std::sqrt(glm::dot(one, one) * glm::dot(other, other));
    return lengths > 0.0 ? std::acos(glm::clamp(static_cast<float>(glm::dot(one, other) / lengths), -1.0f, 1.0f))
                         : 0.0f;
}

/// Zero for a face without area.
std::vector<glm::vec3> GetFaceNormals(const MeshData& mesh) {
    std::vector<glm::vec3> normals(mesh.Indices.size() / 3);
    for (std::size_t face = 0; face < normals.size(); ++face) {
        const auto [next, previous] = GetSides(mesh, face * 3);
        normals[face] = Normalize(glm::cross(next, previous));
    }
    return normals;
}

/// The triangles, with `firsts[vertex]` in place of each vertex.
Adjacency Connect(const MeshData& mesh, std::span<const std::uint32_t> firsts) {
    PolygonMesh polygons = PolygonMesh::FromTriangles(mesh);
    for (std::uint32_t& vertex : polygons.Corners)
        vertex = firsts[vertex];
    return Adjacency(std::move(polygons));
}

/// Joins the corners at both ends of each edge whose two faces are wound alike and `blend`.
DisjointSets FindFans(const Adjacency& adjacency, const auto& blend) {
    DisjointSets fans(adjacency.GetMesh().Corners.size());
    for (const MeshEdge& edge : adjacency.GetEdges()) {
        const std::uint32_t corner = edge.Corner, twin = adjacency.GetNextOnEdge(corner);
        if (edge.FaceCount == 2 && adjacency.GetVertex(corner) != adjacency.GetVertex(twin) &&
            blend(corner / 3, twin / 3)) {
            fans.Join(corner, adjacency.GetNext(twin));
            fans.Join(twin, adjacency.GetNext(corner));
        }
    }
    return fans;
}

void SetNormals(MeshData& mesh, std::span<const glm::vec3> byCorner) {
    mesh.Tangents.clear();
    for (MorphTarget& target : mesh.MorphTargets)
        target.Tangents.clear();
    AssignByCorner(mesh, &MeshData::Normals, byCorner, Up);
}

/// Gives each corner the mean normal of its group, a number below `groupCount`.
void AverageNormals(MeshData& mesh, std::span<const glm::vec3> faceNormals, std::size_t groupCount,
                    const auto& getGroup) {
    std::vector<glm::vec3> sums(groupCount, Zero);
    std::vector<glm::vec3> normals(mesh.Indices.size());
    for (std::uint32_t corner = 0; corner < normals.size(); ++corner) {
        const auto [next, previous] = GetSides(mesh, corner);
        sums[getGroup(corner)] += faceNormals[corner / 3] * GetAngle(next, previous);
    }
    for (glm::vec3& sum : sums)
        sum = glm::dot(sum, sum) > 1e-10f ? glm::normalize(sum) : Zero;
    for (std::uint32_t corner = 0; corner < normals.size(); ++corner) {
        // Faces that lie back to back cancel out.
        const glm::vec3 mean = sums[getGroup(corner)];
        normals[corner] = mean != Zero ? mean : Normalize(faceNormals[corner / 3], Up);
    }
    SetNormals(mesh, normals);
}

glm::dvec3 Flatten(glm::dvec3 vector, glm::dvec3 normal) {
    return vector - normal * glm::dot(normal, vector);
}

glm::vec4 GetAnyTangent(glm::vec3 normal) {
    const glm::dvec3 axis = std::abs(normal.x) < 0.9f ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 0, -normal.x);
    return {Normalize(Flatten(axis, Normalize(normal)), {1.0f, 0.0f, 0.0f}), 1.0f};
}

/// The direction of growing U and the handedness of each face; zero if its texture coordinates give none.
std::vector<glm::vec4> GetFaceTangents(const MeshData& mesh, std::span<const glm::vec2> texCoords) {
    std::vector<glm::vec4> tangents(mesh.Indices.size() / 3, glm::vec4(0.0f));
    for (std::size_t face = 0; face < tangents.size() && !texCoords.empty(); ++face) {
        const auto [next, previous] = GetSides(mesh, face * 3);
        const std::uint32_t* const vertices = &mesh.Indices[face * 3];
        const glm::dvec2 toNext = texCoords[vertices[1]] - texCoords[vertices[0]];
        const glm::dvec2 toPrevious = texCoords[vertices[2]] - texCoords[vertices[0]];
        const double handedness = glm::sign(toNext.x * toPrevious.y - toNext.y * toPrevious.x);
        const glm::vec3 direction = Normalize((next * toPrevious.y - previous * toNext.y) * handedness);
        if (direction != Zero && next != previous && next != glm::dvec3(0.0) && previous != glm::dvec3(0.0))
            tangents[face] = {direction, handedness};
    }
    return tangents;
}

/// MikkTSpace looks at these three values, and not at how the mesh is indexed.
std::vector<std::uint32_t> FindEqualSurfacePoints(const MeshData& mesh, std::span<const glm::vec2> texCoords) {
    const auto texCoord = [&](std::uint32_t vertex) { return texCoords.empty() ? glm::vec2(0.0f) : texCoords[vertex]; };
    return FindFirstEqual(
        Count(mesh.Positions),
        [&](std::uint32_t vertex) {
            return HashVector(mesh.Positions[vertex], HashVector(mesh.Normals[vertex], HashVector(texCoord(vertex))));
        },
        [&](std::uint32_t one, std::uint32_t other) {
            return HaveSameBits(mesh.Positions[one], mesh.Positions[other]) &&
                   HaveSameBits(mesh.Normals[one], mesh.Normals[other]) && HaveSameBits(texCoord(one), texCoord(other));
        });
}

} // namespace

void GenerateFlatNormals(MeshData& mesh) {
    if (!HasTriangles(mesh, "GenerateFlatNormals"))
        return;
    std::vector<glm::vec3> normals;
    normals.reserve(mesh.Indices.size());
    for (const glm::vec3& normal : GetFaceNormals(mesh))
        normals.insert(normals.end(), 3, normal == Zero ? Up : normal);
    SetNormals(mesh, normals);
}

void GenerateSmoothNormals(MeshData& mesh) {
    if (!HasTriangles(mesh, "GenerateSmoothNormals"))
        return;
    const std::vector<std::uint32_t> firsts = FindEqualPositions(mesh.Positions);
    AverageNormals(mesh, GetFaceNormals(mesh), firsts.size(),
                   [&](std::uint32_t corner) { return firsts[mesh.Indices[corner]]; });
}

void GenerateCreasedNormals(MeshData& mesh, float creaseDegrees) {
    if (!HasTriangles(mesh, "GenerateCreasedNormals"))
        return;
    const std::vector<glm::vec3> faceNormals = GetFaceNormals(mesh);
    const float leastCosine = std::cos(glm::radians(glm::clamp(creaseDegrees, 0.0f, 180.0f))) - 1e-6f;
    const auto blend = [&](std::uint32_t one, std::uint32_t other) {
        return glm::dot(faceNormals[one], faceNormals[other]) >= leastCosine;
    };
    DisjointSets fans = FindFans(Connect(mesh, FindEqualPositions(mesh.Positions)), blend);
    AverageNormals(mesh, faceNormals, mesh.Indices.size(), [&](std::uint32_t corner) { return fans.Find(corner); });
}

// After Mikkelsen, "Simulation of Wrinkled Surfaces Revisited" (2008): the faces of one handedness that are joined
// round a vertex share a tangent, the mean by angle of their own, all measured in the plane of the vertex's normal.
void GenerateTangents(MeshData& mesh, bool fromSecondTexCoords) {
    if (!HasTriangles(mesh, "GenerateTangents"))
        return;
    if (mesh.Normals.empty())
        GenerateSmoothNormals(mesh);
    const std::span<const glm::vec2> texCoords = fromSecondTexCoords ? mesh.SecondTexCoords : mesh.TexCoords;
    const std::vector<glm::vec4> faceTangents = GetFaceTangents(mesh, texCoords);
    const std::vector<std::uint32_t> firsts = FindEqualSurfacePoints(mesh, texCoords);
    DisjointSets fans = FindFans(Connect(mesh, firsts), [&](std::uint32_t one, std::uint32_t other) {
        return faceTangents[one].w == faceTangents[other].w;
    });

    std::vector<glm::vec3> sums(mesh.Indices.size(), Zero);
    for (std::uint32_t corner = 0; corner < sums.size(); ++corner) {
        const glm::dvec3 normal = Normalize(mesh.Normals[mesh.Indices[corner]]);
        const auto [next, previous] = GetSides(mesh, corner);
        sums[fans.Find(corner)] += Normalize(Flatten(glm::vec3(faceTangents[corner / 3]), normal)) *
                                   GetAngle(Flatten(next, normal), Flatten(previous, normal));
    }

    // A corner without a direction borrows that of another at its vertex.
    std::vector<glm::vec4> tangents(sums.size());
    std::vector<glm::vec4> spares(firsts.size(), glm::vec4(0.0f));
    for (std::uint32_t corner = 0; corner < sums.size(); ++corner) {
        const glm::vec3 direction = Normalize(sums[fans.Find(corner)]);
        tangents[corner] = {direction, direction == Zero ? 0.0f : faceTangents[corner / 3].w};
        if (glm::vec4& spare = spares[firsts[mesh.Indices[corner]]]; spare.w == 0.0f)
            spare = tangents[corner];
    }
    for (std::uint32_t corner = 0; corner < sums.size(); ++corner) {
        const std::uint32_t vertex = firsts[mesh.Indices[corner]];
        if (tangents[corner].w == 0.0f)
            tangents[corner] = spares[vertex].w != 0.0f ? spares[vertex] : GetAnyTangent(mesh.Normals[vertex]);
    }
    AssignByCorner(mesh, &MeshData::Tangents, tangents, {1.0f, 0.0f, 0.0f, 1.0f});
}

} // namespace Facet
