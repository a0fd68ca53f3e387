#pragma once

#include <Facet/Geometry/MeshData.h>
#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

/// A mesh with every attribute that a stranger's shader may ask for, as triangles, as their edges or as their corners.
class ViewerMesh {
public:
    ViewerMesh() = default;
    /// With `isStrip`, its triangles are drawn without indices.
    ViewerMesh(Facet::Renderer& renderer, Facet::MeshData data, bool isStrip);

    /// A geometry stage gets what it takes, whatever the mode. Lines never become triangles, nor points lines.
    const Facet::Mesh& Get(Facet::Renderer& renderer, Facet::MeshElement mode, Facet::GeometryInput input);

private:
    Facet::Mesh Connect(const Facet::Ref<Facet::IndexBuffer>& indices, Facet::Primitive primitive) const;

    Facet::MeshData m_Data;
    bool m_IsStrip = false;
    Facet::Mesh m_Whole;
    Facet::Ref<Facet::IndexBuffer> m_Edges;
    Facet::Mesh m_Chosen;
};

} // namespace Sandbox
