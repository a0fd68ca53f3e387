#pragma once

#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Topology.h>

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <array>

namespace Facet::Testing {

template <class Vector>
auto IsNear(Vector expected, float tolerance = 1e-5f) {
    return testing::ResultOf([=](Vector actual) { return glm::distance(actual, expected); }, testing::Le(tolerance));
}

inline PolygonMesh Welded(PolygonMesh mesh) {
    Weld(mesh);
    return mesh;
}

inline PolygonMesh Welded(const MeshData& mesh) {
    return Welded(PolygonMesh::FromTriangles(mesh));
}

inline Topology Analyze(PolygonMesh mesh) {
    return AnalyzeTopology(Adjacency(std::move(mesh)));
}

/// Manifold, boundary and non-manifold.
using EdgeCounts = std::array<std::size_t, 3>;

inline EdgeCounts CountEdges(const Topology& topology) {
    return {topology.ManifoldEdgeCount, topology.BoundaryEdges.size(), topology.NonManifoldEdges.size()};
}

/// The normal of the triangle that starts at that corner, as long as its area.
inline glm::vec3 GetAreaVector(const MeshData& mesh, std::size_t corner) {
    const auto at = [&](std::size_t step) { return mesh.Positions[mesh.Indices[corner + step]]; };
    return glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0f;
}

inline double GetArea(const MeshData& mesh) {
    double area = 0.0;
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
        area += glm::length(GetAreaVector(mesh, corner));
    return area;
}

/// Positive if it is wound outward.
inline double GetVolume(const MeshData& mesh) {
    double volume = 0.0;
    for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
        volume += glm::dot(GetAreaVector(mesh, corner), mesh.Positions[mesh.Indices[corner]]) / 3.0;
    return volume;
}

} // namespace Facet::Testing
