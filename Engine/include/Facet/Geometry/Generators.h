#pragma once

#include <Facet/Geometry/PolygonMesh.h>

// Triangles with normals, texture coordinates and tangents, centred on the origin, with +Y as their axis. The solids
// are wound outward, and are closed and manifold once equal positions are welded: seams and creases repeat vertices.
// Counts are held between the least that makes the shape and MaxGeneratorCount. For any thread.
namespace Facet {

inline constexpr int MaxGeneratorCount = 4096;

/// Two triangles that face +Y. U grows along +X and V along -Z. The four vertices are also a strip.
MeshData MakePlane(glm::vec2 size = glm::vec2(1.0f));
/// That plane, cut into cells of two triangles.
MeshData MakeGrid(glm::vec2 size = glm::vec2(1.0f), glm::ivec2 cells = glm::ivec2(16));
/// With the whole texture on each face.
MeshData MakeCube(glm::vec3 size = glm::vec3(1.0f));

// U runs once round the axis, with its middle at +Z, and V from the bottom to the top. Flat ends show a disc of the
// texture.

MeshData MakeUvSphere(float radius = 0.5f, int segments = 48, int rings = 24);
/// An icosahedron with each edge cut into up to 512 parts. At the seam, U passes 1: the texture has to repeat.
MeshData MakeIcosphere(float radius = 0.5f, int parts = 8);
MeshData MakeCone(float radius = 0.5f, float height = 1.0f, int segments = 48);
MeshData MakeCylinder(float radius = 0.5f, float height = 1.0f, int segments = 48);
/// `height` includes both ends, each of which has that many rings.
MeshData MakeCapsule(float radius = 0.25f, float height = 1.0f, int segments = 48, int rings = 12);
/// `radius` is to the middle of the tube. V runs round the tube, from the inside.
MeshData MakeTorus(float radius = 0.35f, float tubeRadius = 0.15f, int segments = 48, int tubeSegments = 24);

enum class PlatonicSolid : std::uint8_t { Tetrahedron, Cube, Octahedron, Dodecahedron, Icosahedron };

/// With its corners at `radius`, flat normals, and the middle of the texture on each face.
MeshData MakePlatonicSolid(PlatonicSolid solid, float radius = 0.5f);
/// The same solid as triangles, squares or pentagons that share their vertices.
PolygonMesh MakePlatonicPolygons(PlatonicSolid solid, float radius = 0.5f);

} // namespace Facet
