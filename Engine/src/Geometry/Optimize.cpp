#include <Facet/Geometry/Optimize.h>

#include "Geometry/Vertices.h"

#include <meshoptimizer.h>

namespace Facet {
namespace {

bool Prepare(MeshData& mesh, const char* function) {
    if (mesh.Element != MeshElement::Triangles || mesh.Indices.empty() || !IsUsable(mesh, function))
        return false;
    Weld(mesh);
    return true;
}

} // namespace

void OptimizeMesh(MeshData& mesh) {
    if (!Prepare(mesh, "OptimizeMesh"))
        return;
    constexpr float CacheMissesForOverdraw = 1.05f;
    std::uint32_t* const indices = mesh.Indices.data();
    meshopt_optimizeVertexCache(indices, indices, mesh.Indices.size(), mesh.Positions.size());
    meshopt_optimizeOverdraw(indices, indices, mesh.Indices.size(), &mesh.Positions[0].x, mesh.Positions.size(),
                             sizeof(glm::vec3), CacheMissesForOverdraw);
    DropUnusedVertices(mesh);
}

float SimplifyMesh(MeshData& mesh, const SimplifyOptions& options) {
    if (!Prepare(mesh, "SimplifyMesh"))
        return 0.0f;
    const double ratio = options.Ratio > 0.0f ? std::min(options.Ratio, 1.0f) : 0.0f;
    const std::size_t target = static_cast<std::size_t>(ratio * Count(mesh.Indices) / 3.0) * 3;
    float error = 0.0f;
    mesh.Indices.resize(meshopt_simplify(mesh.Indices.data(), mesh.Indices.data(), mesh.Indices.size(),
                                         &mesh.Positions[0].x, mesh.Positions.size(), sizeof(glm::vec3), target,
                                         std::max(0.0f, options.MaxError),
                                         options.KeepBoundary ? unsigned{meshopt_SimplifyLockBorder} : 0u, &error));
    DropUnusedVertices(mesh);
    return error;
}

} // namespace Facet
