#include <Facet/Renderer/MeshUpload.h>

#include <Facet/Core/Log.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Renderer/Renderer.h>

#include <cstring>

namespace Facet {
namespace {

void ForEachAttribute(const MeshData& data, const auto& visit) {
    visit("a_Position", DataType::Float3, data.Positions);
    visit("a_Normal", DataType::Float3, data.Normals);
    visit("a_Tangent", DataType::Float4, data.Tangents);
    visit("a_TexCoord", DataType::Float2, data.TexCoords);
    visit("a_TexCoord1", DataType::Float2, data.SecondTexCoords);
    visit("a_Color", DataType::Float4, data.Colors);
    visit("a_Joints", DataType::UShort4, data.Joints);
    visit("a_Weights", DataType::Float4, data.Weights);
}

Ref<VertexBuffer> CreateVertices(Renderer& renderer, const MeshData& data) {
    std::vector<VertexAttribute> attributes;
    ForEachAttribute(data, [&](const char* name, DataType type, const auto& values) {
        if (!values.empty())
            attributes.emplace_back(name, type);
    });
    VertexLayout layout(std::move(attributes), 0);

    const std::size_t stride = layout.GetStride();
    std::vector<std::byte> bytes(stride * data.Positions.size());
    std::size_t offset = 0;
    ForEachAttribute(data, [&]<class Value>(const char*, DataType, const std::vector<Value>& values) {
        for (std::size_t vertex = 0; vertex < values.size(); ++vertex)
            std::memcpy(&bytes[vertex * stride + offset], &values[vertex], sizeof(Value));
        offset += values.empty() ? 0 : sizeof(Value);
    });
    return renderer.CreateVertexBuffer(bytes, std::move(layout));
}

Ref<IndexBuffer> CreateIndices(Renderer& renderer, const MeshData& data) {
    if (data.Positions.size() > std::size_t{1} << 16)
        return renderer.CreateIndexBuffer(data.Indices);
    return renderer.CreateIndexBuffer(std::vector<std::uint16_t>(data.Indices.begin(), data.Indices.end()));
}

} // namespace

Mesh CreateMesh(Renderer& renderer, const MeshData& data) {
    const Primitive primitive = ToPrimitive(data.Element);
    const Result<> checked = CheckMesh(data);
    if (!checked)
        Log::Error("CreateMesh: " + checked.GetError().Message);
    if (!checked || data.Positions.empty())
        return Mesh::WithoutBuffers(0, primitive);
    if (data.Indices.empty()) {
        Log::Error("CreateMesh: the mesh has vertices, but no indices");
        return Mesh::WithoutBuffers(0, primitive);
    }
    return {CreateVertices(renderer, data), CreateIndices(renderer, data), primitive};
}

} // namespace Facet
