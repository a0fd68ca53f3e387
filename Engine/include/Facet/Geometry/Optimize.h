#pragma once

#include <Facet/Geometry/MeshData.h>

// Through meshoptimizer, on any thread. Both weld the mesh first, and leave points and lines alone.
namespace Facet {

/// Orders the triangles for the GPU's vertex cache and against overdraw, and the vertices as they are used. Drops those
/// that are not.
void OptimizeMesh(MeshData& mesh);

struct SimplifyOptions {
    float Ratio = 0.5f;        ///< The part of the triangles to keep.
    float MaxError = 0.01f;    ///< As a part of the mesh's longest side. Simplifying stops short of the ratio at this.
    bool KeepBoundary = false; ///< For a mesh that has to meet its neighbours.
};

/// Collapses edges, and returns the error that this made, measured like `MaxError`. No vertex moves or changes. Seams
/// in any attribute stay, so a mesh with flat normals barely shrinks: clear them first, and make them again afterwards.
float SimplifyMesh(MeshData& mesh, const SimplifyOptions& options = {});

} // namespace Facet
