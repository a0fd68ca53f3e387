#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Geometry/PolygonMesh.h>

#include <glm/mat4x4.hpp>

// For any thread.
namespace Facet {

/// Whether the lists agree in length, the indices are in range and the positions are finite. Given a mesh that fails
/// this, the functions of this module log the error and do nothing.
Result<> CheckMesh(const MeshData& mesh);
Result<> CheckMesh(const PolygonMesh& mesh);

/// Merges the vertices that are equal in every attribute. The others keep their order.
void Weld(MeshData& mesh);
/// Merges each vertex into the first that is left within `tolerance` of it. Faces keep all their corners.
void Weld(PolygonMesh& mesh, float tolerance = 0.0f);

/// Keeps the vertices that the indices name, in the order of their first use.
void DropUnusedVertices(MeshData& mesh);

/// Applies an affine transform, morph targets included. After a mirror, triangles still face outward.
void TransformMesh(MeshData& mesh, const glm::mat4& transform);

/// Adds a mesh of the same element. An attribute that only one has is white, or else zero, in the other.
void AppendMesh(MeshData& mesh, const MeshData& other);

} // namespace Facet
