#include <Facet/Geometry/PolygonMesh.h>

#include "Geometry/Vertices.h"

namespace Facet {

PolygonMesh PolygonMesh::FromTriangles(const MeshData& mesh) {
    PolygonMesh polygons{.Positions = mesh.Positions};
    if (mesh.Element != MeshElement::Triangles)
        return polygons;
    polygons.Corners = mesh.Indices;
    polygons.FaceStarts.resize(mesh.Indices.size() / 3 + 1);
    for (std::uint32_t face = 0; face < polygons.FaceStarts.size(); ++face)
        polygons.FaceStarts[face] = face * 3;
    return polygons;
}

void PolygonMesh::AddFace(std::span<const std::uint32_t> vertices) {
    // They may be a face of this very mesh, which moves as it grows.
    const std::less<const std::uint32_t*> less;
    const bool isOwn = !less(vertices.data(), Corners.data()) && less(vertices.data(), Corners.data() + Corners.size());
    const std::ptrdiff_t first = isOwn ? vertices.data() - Corners.data() : 0;
    for (std::size_t corner = 0; corner < vertices.size(); ++corner)
        Corners.push_back(isOwn ? Corners[static_cast<std::size_t>(first) + corner] : vertices[corner]);
    FaceStarts.push_back(Count(Corners));
}

void PolygonMesh::Append(const PolygonMesh& other, glm::vec3 offset) {
    // By index, as `other` may be this mesh.
    const auto append = [](auto& list, const auto& more, std::size_t first, auto shift) {
        for (std::size_t item = first, end = more.size(); item < end; ++item)
            list.push_back(more[item] + shift);
    };
    append(FaceStarts, other.FaceStarts, 1, Count(Corners));
    append(Corners, other.Corners, 0, Count(Positions));
    append(Positions, other.Positions, 0, offset);
}

} // namespace Facet
