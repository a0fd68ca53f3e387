#pragma once

#include <Facet/Renderer/Buffer.h>
#include <Facet/Shaders/DataType.h>

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

namespace Facet {

/// One field of a vertex. It feeds the shader input of the same name, or else the one declared with its location,
/// or else those of its InputRole. With neither name nor location, its location is its place in the layout.
struct VertexAttribute {
    VertexAttribute(std::string name, DataType type, std::optional<std::uint32_t> location = {})
        : Name(std::move(name)), Type(type), Location(location) {}
    VertexAttribute(int location, DataType type) : Type(type), Location(static_cast<std::uint32_t>(location)) {}
    VertexAttribute(DataType type) : Type(type) {}

    /// The same attribute at a given byte of the vertex. By default each follows the one before.
    VertexAttribute At(std::size_t offset) const;

    std::string Name;
    DataType Type;
    std::optional<std::uint32_t> Location;
    std::optional<std::uint32_t> Offset;
};

/// When a buffer moves on to its next element.
enum class VertexRate : std::uint8_t { PerVertex, PerInstance };

/// The fields of a vertex, and the bytes from one vertex to the next.
class VertexLayout {
public:
    VertexLayout() = default;
    VertexLayout(std::initializer_list<VertexAttribute> attributes);
    /// A `stride` of zero means that vertices have no padding at their end.
    VertexLayout(std::vector<VertexAttribute> attributes, std::size_t stride, VertexRate rate = VertexRate::PerVertex);

    /// Data that advances once an instance; see Mesh::SetInstanceCount.
    static VertexLayout PerInstance(std::vector<VertexAttribute> attributes, std::size_t stride = 0);

    /// Each has its offset filled in.
    const std::vector<VertexAttribute>& GetAttributes() const { return m_Attributes; }
    /// In bytes.
    std::uint32_t GetStride() const { return m_Stride; }
    /// Per vertex, unless it was made PerInstance.
    VertexRate GetRate() const { return m_Rate; }
    /// The same for equal layouts.
    std::uint64_t GetHash() const { return m_Hash; }

private:
    std::vector<VertexAttribute> m_Attributes;
    std::uint32_t m_Stride = 0;
    VertexRate m_Rate = VertexRate::PerVertex;
    std::uint64_t m_Hash = 0;
};

/// Vertices, or instances, of one layout.
class VertexBuffer : public Buffer {
public:
    /// As it was made.
    const VertexLayout& GetLayout() const { return m_Layout; }
    /// How many its size holds.
    std::uint32_t GetVertexCount() const;

protected:
    VertexBuffer() : Buffer(BufferKind::Vertex) {}

private:
    friend class Renderer;

    VertexLayout m_Layout;
};

} // namespace Facet
