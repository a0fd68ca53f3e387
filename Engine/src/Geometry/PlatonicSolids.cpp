#include "Geometry/Vertices.h"

#include <Facet/Geometry/Generators.h>

#include <glm/gtc/constants.hpp>

namespace Facet {
namespace {

/// Adds the directions of a point with every choice of signs and every rotation of its coordinates.
void AddOrbit(std::vector<glm::vec3>& points, glm::dvec3 seed) {
    for (int turn = 0; turn < 3; ++turn, seed = {seed.z, seed.x, seed.y}) {
        for (int signs = 0; signs < 8; ++signs) {
            const glm::vec3 point = Normalize(seed * (1.0 - 2.0 * glm::dvec3(signs & 1, (signs >> 1) & 1, signs >> 2)));
            if (std::ranges::none_of(points, [&](glm::vec3 other) { return glm::dot(point, other) > 0.99f; }))
                points.push_back(point);
        }
    }
}

std::vector<glm::vec3> GetCorners(PlatonicSolid solid) {
    constexpr auto Phi = glm::golden_ratio<double>();
    std::vector<glm::vec3> corners;
    if (solid == PlatonicSolid::Octahedron || solid == PlatonicSolid::Icosahedron)
        AddOrbit(corners, solid == PlatonicSolid::Octahedron ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, Phi));
    else
        AddOrbit(corners, {1, 1, 1});
    if (solid == PlatonicSolid::Dodecahedron)
        AddOrbit(corners, {0, Phi, 1 / Phi});
    if (solid == PlatonicSolid::Tetrahedron)
        std::erase_if(corners, [](glm::vec3 corner) { return corner.x * corner.y * corner.z < 0.0f; });
    return corners;
}

/// They point to the corners of the dual solid.
std::vector<glm::vec3> GetFaceNormals(PlatonicSolid solid) {
    switch (solid) {
    case PlatonicSolid::Cube: return GetCorners(PlatonicSolid::Octahedron);
    case PlatonicSolid::Octahedron: return GetCorners(PlatonicSolid::Cube);
    case PlatonicSolid::Dodecahedron: return GetCorners(PlatonicSolid::Icosahedron);
    case PlatonicSolid::Icosahedron: return GetCorners(PlatonicSolid::Dodecahedron);
    case PlatonicSolid::Tetrahedron: break;
    }
    std::vector<glm::vec3> normals = GetCorners(solid);
    for (glm::vec3& normal : normals)
        normal = -normal;
    return normals;
}

/// From space to a face's plane, with +Y as upright as it can be.
glm::mat2x3 GetFaceAxes(glm::vec3 normal) {
    const glm::vec3 right = Normalize({normal.z, 0.0f, -normal.x}, {1.0f, 0.0f, 0.0f});
    return {right, glm::cross(normal, right)};
}

} // namespace

PolygonMesh MakePlatonicPolygons(PlatonicSolid solid, float radius) {
    PolygonMesh mesh{.Positions = GetCorners(solid)};
    for (const glm::vec3& normal : GetFaceNormals(solid)) {
        const auto height = [&](std::uint32_t vertex) { return glm::dot(normal, mesh.Positions[vertex]); };
        std::vector<std::uint32_t> face(mesh.Positions.size());
        std::iota(face.begin(), face.end(), 0u);
        const float highest = height(std::ranges::max(face, {}, height));
        std::erase_if(face, [&](std::uint32_t vertex) { return height(vertex) < highest - 0.01f; });
        std::ranges::sort(face, {}, [&](std::uint32_t vertex) {
            const glm::vec2 flat = mesh.Positions[vertex] * GetFaceAxes(normal);
            return std::atan2(flat.y, flat.x);
        });
        mesh.AddFace(face);
    }
    for (glm::vec3& position : mesh.Positions)
        position *= radius;
    return mesh;
}

MeshData MakePlatonicSolid(PlatonicSolid solid, float radius) {
    const PolygonMesh polygons = MakePlatonicPolygons(solid, 1.0f);
    const std::vector<glm::vec3> normals = GetFaceNormals(solid);
    MeshData mesh;
    for (std::uint32_t face = 0; face < polygons.GetFaceCount(); ++face) {
        const glm::mat2x3 axes = GetFaceAxes(normals[face]);
        const std::uint32_t first = Count(mesh.Positions);
        for (const std::uint32_t vertex : polygons.GetFace(face)) {
            if (const std::uint32_t here = Count(mesh.Positions); here >= first + 2)
                mesh.Indices.insert(mesh.Indices.end(), {first, here - 1, here});
            mesh.Positions.push_back(polygons.Positions[vertex] * radius);
            mesh.Normals.push_back(normals[face]);
            mesh.Tangents.emplace_back(axes[0], 1.0f);
            mesh.TexCoords.push_back(glm::normalize(polygons.Positions[vertex] * axes) * 0.5f + 0.5f);
        }
    }
    return mesh;
}

} // namespace Facet
