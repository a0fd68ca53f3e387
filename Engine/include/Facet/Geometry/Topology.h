#pragma once

#include <Facet/Geometry/Adjacency.h>

#include <optional>

namespace Facet {

/// What kind of surface a mesh is. Vertices, faces and edges go by their places in the adjacency, in rising order.
struct Topology {
    std::uint32_t VertexCount = 0;
    std::uint32_t FaceCount = 0;
    std::uint32_t ManifoldEdgeCount = 0;
    std::vector<std::uint32_t> BoundaryEdges{};
    std::vector<std::uint32_t> NonManifoldEdges{};
    /// Where faces meet that no chain of edges at the vertex joins, as two cones do at their tips. The ends of a
    /// non-manifold edge are not listed for that alone.
    std::vector<std::uint32_t> NonManifoldVertices{};
    /// Manifold edges whose two faces face opposite ways.
    std::vector<std::uint32_t> InconsistentEdges{};

    /// The vertices round each hole, in the direction of its faces. A boundary that ends at a non-manifold edge is
    /// none.
    std::vector<std::vector<std::uint32_t>> BoundaryLoops{};
    std::uint32_t PartCount = 0;              ///< Faces that share a vertex are of one part.
    std::vector<std::uint32_t> VertexParts{}; ///< Each vertex's part, or `Adjacency::None` if no face uses it.
    std::uint32_t UnusedVertexCount = 0;

    /// Those that repeat a vertex or have no area.
    std::vector<std::uint32_t> DegenerateFaces{};
    /// Those with the same edges as an earlier face, whichever way they are wound.
    std::vector<std::uint32_t> DuplicateFaces{};

    /// Vertices - edges + faces, without unused vertices and faces that have no edges.
    std::int64_t EulerCharacteristic = 0;
    /// Whether turning faces over could make the winding consistent. Defined if the mesh is manifold.
    std::optional<bool> Orientable{};
    /// The number of handles in all parts. Defined if the mesh is manifold and orientable.
    std::optional<std::uint32_t> Genus{};

    bool IsManifold() const { return NonManifoldEdges.empty() && NonManifoldVertices.empty(); }
    bool IsClosed() const { return BoundaryEdges.empty(); }
};

/// In linear time and memory, on any thread.
Topology AnalyzeTopology(const Adjacency& adjacency);

} // namespace Facet
