#pragma once

#include <Facet/Geometry/MeshData.h>
#include <Facet/Renderer/Mesh.h>

namespace Facet {

class Renderer;

/// The primitive that draws those elements as a list.
constexpr Primitive ToPrimitive(MeshElement element) {
    return std::array{Primitive::Points, Primitive::Lines, Primitive::Triangles}[static_cast<std::size_t>(element)];
}

/// Puts a mesh in one vertex buffer and one index buffer, with 16-bit indices where they fit. For the renderer's
/// thread.
///
/// Those of these attributes that it has are `vec3 a_Position`, `vec3 a_Normal`, `vec4 a_Tangent`, `vec2 a_TexCoord`,
/// `vec2 a_TexCoord1`, `vec4 a_Color`, `uvec4 a_Joints` and `vec4 a_Weights`. Morph targets are left out. A mesh that
/// fails CheckMesh logs the error and draws nothing.
Mesh CreateMesh(Renderer& renderer, const MeshData& data);

} // namespace Facet
