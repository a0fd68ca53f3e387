#include <Facet/Geometry/Adjacency.h>

#include "Geometry/Vertices.h"

namespace Facet {
namespace {

bool HasThreeSides(std::span<const std::uint32_t> face) {
    std::uint32_t sides = 0;
    for (std::size_t corner = 0, previous = face.size() - 1; corner < face.size(); previous = corner++)
        sides += face[corner] != face[previous];
    return sides >= 3;
}

/// Calls `visit` with each corner that starts an edge's side.
void ForEachSide(const PolygonMesh& mesh, const auto& visit) {
    for (std::uint32_t face = 0; face < mesh.GetFaceCount(); ++face) {
        if (!HasThreeSides(mesh.GetFace(face)))
            continue;
        const std::uint32_t first = mesh.FaceStarts[face], end = mesh.FaceStarts[face + 1];
        for (std::uint32_t corner = first; corner < end; ++corner) {
            if (mesh.Corners[corner] != mesh.Corners[corner + 1 == end ? first : corner + 1])
                visit(corner);
        }
    }
}

} // namespace

Adjacency::Adjacency(PolygonMesh mesh) : m_Mesh(IsUsable(mesh, "Adjacency") ? std::move(mesh) : PolygonMesh{}) {
    FindFaces();
    SortCornersByVertex();
    FindEdges();
}

void Adjacency::FindFaces() {
    const auto isNoTriangle = [](std::uint32_t start, std::uint32_t end) { return end - start != 3; };
    if (std::ranges::adjacent_find(m_Mesh.FaceStarts, isNoTriangle) == m_Mesh.FaceStarts.end())
        return;
    m_Faces.reserve(m_Mesh.Corners.size());
    for (std::uint32_t face = 0; face < m_Mesh.GetFaceCount(); ++face)
        m_Faces.resize(m_Mesh.FaceStarts[face + 1], face);
}

void Adjacency::SortCornersByVertex() {
    // A counting sort. The counts sit two places up, so that filling leaves each vertex's start in its own place.
    m_VertexStarts.assign(m_Mesh.Positions.size() + 2, 0);
    ForEachSide(m_Mesh, [&](std::uint32_t corner) { ++m_VertexStarts[GetVertex(corner) + 2]; });
    std::partial_sum(m_VertexStarts.begin(), m_VertexStarts.end(), m_VertexStarts.begin());
    m_VertexCorners.resize(m_VertexStarts.back());
    ForEachSide(m_Mesh,
                [&](std::uint32_t corner) { m_VertexCorners[m_VertexStarts[GetVertex(corner) + 1]++] = corner; });
}

// An edge is made by its lower vertex, which sees all its sides. So nothing is hashed or sorted: a table by the higher
// vertex finds the edge, and an entry from before this vertex's turn counts as empty.
void Adjacency::FindEdges() {
    m_Sides.resize(m_Mesh.Corners.size());
    m_Edges.reserve(m_VertexCorners.size() / 2 + m_VertexCorners.size() / 16);
    std::vector<std::uint32_t> edgeCountAt(m_Mesh.Positions.size(), 0);
    for (std::uint32_t low = 0; low < m_Mesh.Positions.size(); ++low) {
        const std::size_t earlierEdges = m_Edges.size();
        const auto addSide = [&](std::uint32_t corner, std::uint32_t high) {
            if (high < low)
                return;
            if (edgeCountAt[high] <= earlierEdges) {
                m_Sides[corner] = {Count(m_Edges), corner};
                m_Edges.push_back({low, high, corner, 1});
                edgeCountAt[high] = Count(m_Edges);
                return;
            }
            MeshEdge& edge = m_Edges[edgeCountAt[high] - 1];
            ++edge.FaceCount;
            m_Sides[corner] = m_Sides[edge.Corner];
            m_Sides[edge.Corner].NextOnEdge = corner;
        };
        for (const std::uint32_t corner : GetCornersAt(low)) {
            const std::uint32_t previous = GetArriving(corner);
            addSide(corner, GetVertex(GetNext(corner)));
            addSide(previous, GetVertex(previous));
        }
    }
}

} // namespace Facet
