#include <Facet/Renderer/Mesh.h>

#include "Core/Format.h"

#include <Facet/Core/Log.h>

namespace Facet {

Mesh::Mesh(Ref<VertexBuffer> vertices, Primitive primitive) : Mesh(std::move(vertices), nullptr, primitive) {}

Mesh::Mesh(Ref<VertexBuffer> vertices, Ref<IndexBuffer> indices, Primitive primitive)
    : m_Indices(std::move(indices)), m_Primitive(primitive) {
    AddVertexBuffer(std::move(vertices));
}

Mesh Mesh::WithoutBuffers(std::uint32_t vertexCount, Primitive primitive) {
    Mesh mesh(nullptr, primitive);
    mesh.SetRange({.Count = vertexCount});
    return mesh;
}

void Mesh::AddVertexBuffer(Ref<VertexBuffer> vertices) {
    if (!vertices)
        return;
    if (m_BufferCount == MaxVertexBuffers)
        return Log::Error(fmt::format("Cannot add '{}' to a mesh that has {} vertex buffers, which is the limit.",
                                      vertices->GetName(), MaxVertexBuffers));
    m_Vertices[m_BufferCount++] = std::move(vertices);
    m_Resolved = {};
}

void Mesh::SetPrimitive(Primitive primitive) {
    if (std::exchange(m_Primitive, primitive) != primitive)
        m_Resolved = {};
}

void Mesh::SetRange(const MeshRange& range) {
    if (std::exchange(m_Range, range) != range)
        m_Resolved = {};
}

void Mesh::SetInstanceCount(std::optional<std::uint32_t> count) {
    if (std::exchange(m_InstanceCount, count) != count)
        m_Resolved = {};
}

} // namespace Facet
