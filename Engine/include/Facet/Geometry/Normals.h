#pragma once

#include <Facet/Geometry/MeshData.h>

// Each function replaces one attribute of a mesh of triangles, and leaves points and lines alone. Vertices keep their
// places; one that needs several values gains copies at the end, with all its attributes and morph targets. New
// normals outdate the tangents, which are dropped. For any thread.
namespace Facet {

void GenerateFlatNormals(MeshData& mesh);

/// One normal for each position, so that texture seams do not show. Faces count by the angle of their corner.
void GenerateSmoothNormals(MeshData& mesh);

/// Smooth, except across edges whose faces turn by more than `creaseDegrees`.
void GenerateCreasedNormals(MeshData& mesh, float creaseDegrees = 40.0f);

/// Tangents by MikkTSpace's method, which glTF and most bakers assume; vertices split where the texture is mirrored.
/// Makes smooth normals if there are none. Where texture coordinates give no direction, any along the surface is taken.
void GenerateTangents(MeshData& mesh, bool fromSecondTexCoords = false);

} // namespace Facet
