#include <Facet/Geometry/Topology.h>

#include "Geometry/DisjointSets.h"
#include "Geometry/Vertices.h"

#include <utility>

namespace Facet {
namespace {

constexpr std::uint32_t None = Adjacency::None;

bool IsInconsistent(const Adjacency& adjacency, const MeshEdge& edge) {
    return adjacency.GetVertex(edge.Corner) == adjacency.GetVertex(adjacency.GetNextOnEdge(edge.Corner));
}

void ClassifyEdges(const Adjacency& adjacency, Topology& topology) {
    const std::span<const MeshEdge> edges = adjacency.GetEdges();
    for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
        if (edges[edge].GetKind() == EdgeKind::Boundary)
            topology.BoundaryEdges.push_back(edge);
        else if (edges[edge].GetKind() == EdgeKind::NonManifold)
            topology.NonManifoldEdges.push_back(edge);
        else if (IsInconsistent(adjacency, edges[edge]))
            topology.InconsistentEdges.push_back(edge);
    }
    topology.ManifoldEdgeCount = Count(edges) - Count(topology.BoundaryEdges) - Count(topology.NonManifoldEdges);
}

void FindParts(const Adjacency& adjacency, Topology& topology) {
    DisjointSets parts(topology.VertexCount);
    for (const MeshEdge& edge : adjacency.GetEdges())
        parts.Join(edge.Low, edge.High);
    topology.VertexParts.resize(topology.VertexCount, None);
    for (std::uint32_t vertex = 0; vertex < topology.VertexCount; ++vertex) {
        const std::uint32_t first = parts.Find(vertex);
        if (adjacency.GetCornersAt(vertex).empty())
            ++topology.UnusedVertexCount;
        else
            topology.VertexParts[vertex] = first == vertex ? topology.PartCount++ : topology.VertexParts[first];
    }
}

/// The corners at a vertex that reach the same neighbour share an edge, and so a fan.
void FindNonManifoldVertices(const Adjacency& adjacency, Topology& topology) {
    DisjointSets fans;
    // The last corner to reach each neighbour, counted from 1 through all the vertices' lists.
    std::vector<std::uint32_t> reachedBy(topology.VertexCount, 0);
    std::uint32_t earlier = 0;
    for (std::uint32_t vertex = 0; vertex < topology.VertexCount; ++vertex) {
        for (const std::uint32_t corner :
             adjacency.GetCornersAt(std::min(vertex + PrefetchDistance, topology.VertexCount - 1)))
            Prefetch(&adjacency.GetMesh().Corners[corner]);
        const std::span<const std::uint32_t> corners = adjacency.GetCornersAt(vertex);
        fans.Reset(corners.size());
        std::size_t fanCount = corners.size();
        for (std::uint32_t place = 0; place < corners.size(); ++place) {
            const std::uint32_t corner = corners[place];
            const auto reach = [&](std::uint32_t end) {
                const std::uint32_t other = std::exchange(reachedBy[adjacency.GetVertex(end)], earlier + place + 1);
                if (other > earlier)
                    fanCount -= fans.Join(place, other - earlier - 1);
            };
            reach(adjacency.GetNext(corner));
            reach(adjacency.GetArriving(corner));
        }
        earlier += Count(corners);
        if (fanCount > 1)
            topology.NonManifoldVertices.push_back(vertex);
    }
}

/// Turns about one end of a boundary side, across manifold edges, to the side that ends its fan; None if that is on a
/// non-manifold edge. So holes that touch at a vertex of several fans are followed along their faces.
std::uint32_t FindNextOnBoundary(const Adjacency& adjacency, std::uint32_t side, std::uint32_t pivot) {
    for (;;) {
        if (adjacency.GetVertex(side) == pivot) {
            side = adjacency.GetArriving(side);
        } else {
            do
                side = adjacency.GetNext(side);
            while (adjacency.GetEdge(side) == None);
        }
        if (const std::uint32_t faces = adjacency.GetEdges()[adjacency.GetEdge(side)].FaceCount; faces != 2)
            return faces == 1 ? side : None;
        side = adjacency.GetNextOnEdge(side);
    }
}

void FindBoundaryLoops(const Adjacency& adjacency, Topology& topology) {
    std::vector<bool> followed(adjacency.GetEdges().size());
    std::vector<std::uint32_t> loop;
    for (const std::uint32_t edge : topology.BoundaryEdges) {
        const std::uint32_t first = adjacency.GetEdges()[edge].Corner;
        std::uint32_t side = first, vertex = adjacency.GetVertex(first);
        loop.clear();
        while (side != None && !followed[adjacency.GetEdge(side)]) {
            followed[adjacency.GetEdge(side)] = true;
            loop.push_back(vertex);
            const MeshEdge& along = adjacency.GetEdges()[adjacency.GetEdge(side)];
            vertex = vertex == along.Low ? along.High : along.Low;
            side = FindNextOnBoundary(adjacency, side, vertex);
        }
        if (side == first && !loop.empty())
            topology.BoundaryLoops.push_back(loop);
    }
}

/// Each face has a front and a back. They are joined across edges, and meet only on a one-sided surface.
bool IsOrientable(const Adjacency& adjacency) {
    DisjointSets sides(std::size_t{2} * adjacency.GetMesh().GetFaceCount());
    for (const MeshEdge& edge : adjacency.GetEdges()) {
        if (edge.GetKind() != EdgeKind::Manifold)
            continue;
        const std::uint32_t front = 2 * adjacency.GetFace(edge.Corner);
        const std::uint32_t other =
            2 * adjacency.GetFace(adjacency.GetNextOnEdge(edge.Corner)) + IsInconsistent(adjacency, edge);
        sides.Join(front, other);
        sides.Join(front ^ 1, other ^ 1);
        if (sides.Find(front) == sides.Find(front ^ 1))
            return false;
    }
    return true;
}

/// Whether all the corners lie on one line.
bool LacksArea(std::span<const glm::vec3> positions, std::span<const std::uint32_t> face) {
    for (std::size_t corner = 2; corner < face.size(); ++corner) {
        const glm::dvec3 origin = positions[face[0]];
        if (glm::cross(glm::dvec3(positions[face[corner - 1]]) - origin,
                       glm::dvec3(positions[face[corner]]) - origin) != glm::dvec3(0.0))
            return false;
    }
    return true;
}

/// Returns the number of faces that have edges.
std::uint32_t FindDegenerateFaces(const Adjacency& adjacency, Topology& topology) {
    const PolygonMesh& mesh = adjacency.GetMesh();
    std::vector<std::uint32_t> lastFaces(topology.VertexCount, None);
    std::uint32_t withEdges = topology.FaceCount;
    for (std::uint32_t face = 0; face < topology.FaceCount; ++face) {
        bool repeats = false;
        for (const std::uint32_t vertex : mesh.GetFace(face))
            repeats |= std::exchange(lastFaces[vertex], face) == face;
        if (!repeats && !LacksArea(mesh.Positions, mesh.GetFace(face)))
            continue;
        topology.DegenerateFaces.push_back(face);
        bool hasEdges = false;
        for (std::uint32_t corner = mesh.FaceStarts[face]; corner < mesh.FaceStarts[face + 1]; ++corner)
            hasEdges |= adjacency.GetEdge(corner) != None;
        withEdges -= !hasEdges;
    }
    return withEdges;
}

/// A face's double is on each of its edges, so two different faces across manifold edges rule one out.
bool MayHaveDouble(const Adjacency& adjacency, const Topology& topology, std::uint32_t face) {
    const std::vector<std::uint32_t>& starts = adjacency.GetMesh().FaceStarts;
    std::uint32_t neighbour = None;
    bool hasEdges = false;
    for (std::uint32_t corner = starts[face]; corner < starts[face + 1]; ++corner) {
        const std::uint32_t twin = adjacency.GetNextOnEdge(corner);
        if (twin == None)
            continue;
        hasEdges = true;
        if (twin == corner)
            return false;
        if (!topology.NonManifoldEdges.empty() && adjacency.GetNextOnEdge(twin) != corner)
            continue;
        if (neighbour != None && neighbour != adjacency.GetFace(twin))
            return false;
        neighbour = adjacency.GetFace(twin);
    }
    return hasEdges;
}

void FindDuplicateFaces(const Adjacency& adjacency, Topology& topology) {
    const std::vector<std::uint32_t>& starts = adjacency.GetMesh().FaceStarts;
    std::vector<std::uint32_t> suspects;
    PolygonMesh edgeLists;
    for (std::uint32_t face = 0; face < topology.FaceCount; ++face) {
        if (!MayHaveDouble(adjacency, topology, face))
            continue;
        for (std::uint32_t corner = starts[face]; corner < starts[face + 1]; ++corner) {
            if (adjacency.GetEdge(corner) != None)
                edgeLists.Corners.push_back(adjacency.GetEdge(corner));
        }
        std::sort(edgeLists.Corners.begin() + edgeLists.FaceStarts.back(), edgeLists.Corners.end());
        edgeLists.FaceStarts.push_back(Count(edgeLists.Corners));
        suspects.push_back(face);
    }

    const auto hash = [&](std::uint32_t suspect) {
        const std::span<const std::uint32_t> edges = edgeLists.GetFace(suspect);
        return std::accumulate(edges.begin(), edges.end(), std::uint64_t{0}, MixHash);
    };
    const std::vector<std::uint32_t> firsts =
        FindFirstEqual(Count(suspects), hash, [&](std::uint32_t one, std::uint32_t other) {
            return std::ranges::equal(edgeLists.GetFace(one), edgeLists.GetFace(other));
        });
    for (std::uint32_t suspect = 0; suspect < suspects.size(); ++suspect) {
        if (firsts[suspect] != suspect)
            topology.DuplicateFaces.push_back(suspects[suspect]);
    }
}

} // namespace

Topology AnalyzeTopology(const Adjacency& adjacency) {
    Topology topology{.VertexCount = Count(adjacency.GetMesh().Positions),
                      .FaceCount = adjacency.GetMesh().GetFaceCount()};
    ClassifyEdges(adjacency, topology);
    FindParts(adjacency, topology);
    FindNonManifoldVertices(adjacency, topology);
    FindBoundaryLoops(adjacency, topology);
    FindDuplicateFaces(adjacency, topology);
    const std::int64_t faces = FindDegenerateFaces(adjacency, topology);
    topology.EulerCharacteristic =
        faces - Count(adjacency.GetEdges()) + (topology.VertexCount - topology.UnusedVertexCount);

    if (topology.IsManifold())
        topology.Orientable = topology.InconsistentEdges.empty() || IsOrientable(adjacency);
    if (topology.Orientable == true)
        topology.Genus = static_cast<std::uint32_t>(
            (std::int64_t{2} * topology.PartCount - topology.EulerCharacteristic - Count(topology.BoundaryLoops)) / 2);
    return topology;
}

} // namespace Facet
