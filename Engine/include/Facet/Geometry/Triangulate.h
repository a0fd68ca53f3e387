#pragma once

#include <Facet/Geometry/PolygonMesh.h>

// For any thread.
namespace Facet {

/// Cuts each face of N corners into N - 2 triangles that are wound as it is, over the same vertices.
///
/// Faces may be concave, somewhat bent, or bridged to a hole. One that crosses itself gets triangles that overlap.
MeshData Triangulate(const PolygonMesh& mesh);

} // namespace Facet
