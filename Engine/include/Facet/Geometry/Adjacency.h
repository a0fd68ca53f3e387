#pragma once

#include <Facet/Geometry/PolygonMesh.h>

namespace Facet {

enum class EdgeKind : std::uint8_t {
    Boundary,    ///< One face.
    Manifold,    ///< Two.
    NonManifold, ///< Three or more.
};

struct MeshEdge {
    std::uint32_t Low = 0; ///< The two vertices.
    std::uint32_t High = 0;
    std::uint32_t Corner = 0; ///< One of those whose sides lie on it.
    std::uint32_t FaceCount = 0;

    EdgeKind GetKind() const { return FaceCount > 2 ? EdgeKind::NonManifold : static_cast<EdgeKind>(FaceCount - 1); }
};

/// A polygon mesh, manifold or not, and what touches what in it. Vertices are told apart by index, so weld first.
///
/// A corner is a place in `PolygonMesh::Corners`, and stands also for the side that leads from it to the next corner.
/// Built in linear time, and then only read, on any thread.
class Adjacency {
public:
    static constexpr std::uint32_t None = ~std::uint32_t{0};

    explicit Adjacency(PolygonMesh mesh);

    const PolygonMesh& GetMesh() const { return m_Mesh; }
    std::span<const MeshEdge> GetEdges() const { return m_Edges; }

    std::uint32_t GetVertex(std::uint32_t corner) const { return m_Mesh.Corners[corner]; }
    std::uint32_t GetFace(std::uint32_t corner) const { return m_Faces.empty() ? corner / 3 : m_Faces[corner]; }
    std::uint32_t GetNext(std::uint32_t corner) const {
        if (m_Faces.empty())
            return corner % 3 == 2 ? corner - 2 : corner + 1;
        return corner + 1 == m_Mesh.FaceStarts[m_Faces[corner] + 1] ? m_Mesh.FaceStarts[m_Faces[corner]] : corner + 1;
    }
    std::uint32_t GetPrevious(std::uint32_t corner) const {
        if (m_Faces.empty())
            return corner % 3 == 0 ? corner + 2 : corner - 1;
        return (corner == m_Mesh.FaceStarts[m_Faces[corner]] ? m_Mesh.FaceStarts[m_Faces[corner] + 1] : corner) - 1;
    }

    /// The side that leads to the corner's vertex from another.
    std::uint32_t GetArriving(std::uint32_t corner) const {
        std::uint32_t side = GetPrevious(corner);
        while (GetVertex(side) == GetVertex(corner) && side != corner)
            side = GetPrevious(side);
        return side;
    }

    /// None for a side from a vertex to itself, and throughout a face that has fewer than three other sides.
    std::uint32_t GetEdge(std::uint32_t corner) const { return m_Sides[corner].Edge; }
    /// The sides on an edge form a ring: this is the corner itself on a boundary, and its twin on a manifold edge.
    std::uint32_t GetNextOnEdge(std::uint32_t corner) const { return m_Sides[corner].NextOnEdge; }

    /// One for each face at the vertex, leaving out those without edges.
    std::span<const std::uint32_t> GetCornersAt(std::uint32_t vertex) const {
        return {m_VertexCorners.data() + m_VertexStarts[vertex], m_VertexCorners.data() + m_VertexStarts[vertex + 1]};
    }

private:
    struct Side {
        std::uint32_t Edge = None;
        std::uint32_t NextOnEdge = None;
    };

    void FindFaces();
    void SortCornersByVertex();
    void FindEdges();

    PolygonMesh m_Mesh;
    std::vector<std::uint32_t> m_Faces; ///< By corner. Empty if all are triangles.
    std::vector<Side> m_Sides;
    std::vector<MeshEdge> m_Edges;
    std::vector<std::uint32_t> m_VertexStarts;
    std::vector<std::uint32_t> m_VertexCorners;
};

} // namespace Facet
