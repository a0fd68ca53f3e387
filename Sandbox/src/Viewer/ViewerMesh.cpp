#include "Viewer/ViewerMesh.h"

#include <Facet/Renderer/MeshUpload.h>

#include <glm/geometric.hpp>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

std::vector<std::uint32_t> ListEdges(std::span<const std::uint32_t> triangles) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t corner = 0; corner < triangles.size(); ++corner)
        edges.emplace_back(std::minmax(triangles[corner], triangles[corner % 3 == 2 ? corner - 2 : corner + 1]));
    std::ranges::sort(edges);
    edges.erase(std::unique(edges.begin(), edges.end()), edges.end());

    std::vector<std::uint32_t> indices;
    for (const auto& [from, to] : edges)
        indices.insert(indices.end(), {from, to});
    return indices;
}

} // namespace

ViewerMesh::ViewerMesh(Renderer& renderer, MeshData data, bool isStrip) : m_Data(std::move(data)), m_IsStrip(isStrip) {
    if (m_Data.SecondTexCoords.empty())
        m_Data.SecondTexCoords = m_Data.TexCoords;
    m_Whole = CreateMesh(renderer, m_Data);

    std::vector<glm::vec3> bitangents(std::min(m_Data.Normals.size(), m_Data.Tangents.size()));
    for (std::size_t vertex = 0; vertex < bitangents.size(); ++vertex) {
        const glm::vec4 tangent = m_Data.Tangents[vertex];
        bitangents[vertex] = glm::cross(m_Data.Normals[vertex], glm::vec3(tangent)) * tangent.w;
    }
    if (!bitangents.empty())
        m_Whole.AddVertexBuffer(renderer.CreateVertexBuffer(bitangents, {{"a_Bitangent", DataType::Float3}}));
}

Mesh ViewerMesh::Connect(const Ref<IndexBuffer>& indices, Primitive primitive) const {
    const auto buffers = m_Whole.GetVertexBuffers();
    Mesh mesh = indices ? Mesh(buffers.front(), indices, primitive) : Mesh(buffers.front(), primitive);
    for (const Ref<VertexBuffer>& buffer : buffers.subspan(1))
        mesh.AddVertexBuffer(buffer);
    return mesh;
}

const Mesh& ViewerMesh::Get(Renderer& renderer, MeshElement mode, GeometryInput input) {
    if (m_Whole.GetVertexBuffers().empty())
        return m_Whole;
    if (input != GeometryInput::None)
        mode = input == GeometryInput::Points  ? MeshElement::Points
               : input == GeometryInput::Lines ? MeshElement::Lines
                                               : MeshElement::Triangles;
    if (input == GeometryInput::LinesAdjacency)
        return m_Chosen = Connect(nullptr, Primitive::LinesAdjacency);
    if (mode == MeshElement::Points)
        return m_Chosen = Connect(nullptr, Primitive::Points);
    if (m_IsStrip && input == GeometryInput::Lines)
        return m_Chosen = Connect(nullptr, Primitive::Lines);
    if (mode == MeshElement::Lines && m_Data.Element == MeshElement::Triangles) {
        if (!m_Edges)
            m_Edges = renderer.CreateIndexBuffer(ListEdges(m_Data.Indices));
        return m_Chosen = Connect(m_Edges, Primitive::Lines);
    }
    return m_IsStrip ? m_Chosen = Connect(nullptr, Primitive::TriangleStrip) : m_Whole;
}

} // namespace Sandbox
