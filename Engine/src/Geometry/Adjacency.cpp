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
        const std::uint32_t first = mesh.FaceStarts[face], end = mesh.FaceStarts[face + 1];
        if (const std::uint32_t* const at = mesh.Corners.data() + first;
            end - first == 3 && at[0] != at[1] && at[1] != at[2] && at[2] != at[0]) [[likely]] {
            visit(first), visit(first + 1), visit(first + 2);
            continue;
        }
        if (!HasThreeSides(mesh.GetFace(face)))
            continue;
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
    const std::uint32_t vertexCount = Count(m_Mesh.Positions);
    std::vector<std::uint32_t> edgeCountAt(vertexCount, 0);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> rising; // The sides to higher vertices, and those vertices.
    for (std::uint32_t low = 0; low < vertexCount; ++low) {
        for (const std::uint32_t corner : GetCornersAt(std::min(low + PrefetchDistance, vertexCount - 1))) {
            Prefetch(&m_Mesh.Corners[corner]);
            Prefetch(&m_Sides[corner]);
        }

        // Gathered without a branch, which would go either way at random.
        const std::span<const std::uint32_t> corners = GetCornersAt(low);
        rising.resize(std::max(rising.size(), 2 * corners.size()));
        std::size_t count = 0;
        for (const std::uint32_t corner : corners) {
            const std::uint32_t arriving = GetArriving(corner);
            count += (rising[count] = {corner, GetVertex(GetNext(corner))}).second > low;
            count += (rising[count] = {arriving, GetVertex(arriving)}).second > low;
        }

        const std::size_t earlierEdges = m_Edges.size();
        for (const auto& [side, high] : std::span(rising).first(count)) {
            if (edgeCountAt[high] <= earlierEdges) {
                m_Sides[side] = {Count(m_Edges), side};
                m_Edges.push_back({low, high, side, 1});
                edgeCountAt[high] = Count(m_Edges);
                continue;
            }
            MeshEdge& edge = m_Edges[edgeCountAt[high] - 1];
            ++edge.FaceCount;
            m_Sides[side] = m_Sides[edge.Corner];
            m_Sides[edge.Corner].NextOnEdge = side;
        }
    }
}

} // namespace Facet
