#pragma once

#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

struct Vertex {
    glm::vec3 Position;
    glm::vec3 Normal;
    glm::vec2 TexCoord;
};

/// Counter-clockwise triangles.
struct Shape {
    std::vector<Vertex> Vertices;
    std::vector<std::uint32_t> Indices;

    /// With the attributes `a_Position`, `a_Normal` and `a_TexCoord`.
    Facet::Mesh Upload(Facet::Renderer& renderer) const;
};

/// From -1 to 1, facing +Z. Its four vertices are also a strip.
Shape MakeQuad();
/// From -0.5 to 0.5, with the whole texture on each face.
Shape MakeCube();
/// Of radius one: an icosahedron with each edge cut into that many parts.
Shape MakeSphere(int parts);
/// A tube along a trefoil knot, within a radius of about one. U runs along it.
Shape MakeKnot();

} // namespace Sandbox
