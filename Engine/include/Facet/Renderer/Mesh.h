#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Renderer/IndexBuffer.h>
#include <Facet/Renderer/VertexBuffer.h>

#include <array>
#include <optional>
#include <span>

namespace Facet {

struct GeometryBinding;

/// In one mesh.
inline constexpr std::size_t MaxVertexBuffers = 4;

/// How vertices are joined.
enum class Primitive : std::uint8_t {
    Points,
    Lines,
    LineStrip,
    Triangles,
    TriangleStrip,
    // For geometry shaders.
    LinesAdjacency,
    LineStripAdjacency,
    TrianglesAdjacency,
};

/// A part of a mesh, counted in indices if it has them and else in vertices.
struct MeshRange {
    std::uint32_t First = 0;
    std::optional<std::uint32_t> Count{}; ///< By default, to the end.
    std::int32_t BaseVertex = 0;          ///< Added to each index.

    bool operator==(const MeshRange&) const = default;
};

/// What a draw reads: vertex buffers, indices, a primitive and a range. It is a value whose copies share the buffers,
/// and a draw takes it as it is at that moment. For the renderer's thread.
class Mesh {
public:
    Mesh() = default;
    /// All of the buffer, or all of the indices.
    Mesh(Ref<VertexBuffer> vertices, Primitive primitive = Primitive::Triangles);
    Mesh(Ref<VertexBuffer> vertices, Ref<IndexBuffer> indices, Primitive primitive = Primitive::Triangles);

    /// For a vertex shader that works from `gl_VertexID` alone.
    static Mesh WithoutBuffers(std::uint32_t vertexCount, Primitive primitive = Primitive::Triangles);

    /// More attributes for the same vertices, or for instances; up to MaxVertexBuffers in all.
    void AddVertexBuffer(Ref<VertexBuffer> vertices);
    /// For the draws that follow.
    void SetPrimitive(Primitive primitive);
    /// Draws only a part, which is checked against the buffers at the draw.
    void SetRange(const MeshRange& range);
    /// By default one, or as many as the buffers with a per-instance layout hold.
    void SetInstanceCount(std::optional<std::uint32_t> count);

    /// What it was given; the index buffer is null if there is none.
    std::span<const Ref<VertexBuffer>> GetVertexBuffers() const { return std::span(m_Vertices).first(m_BufferCount); }
    const Ref<IndexBuffer>& GetIndexBuffer() const { return m_Indices; }
    Primitive GetPrimitive() const { return m_Primitive; }
    const MeshRange& GetRange() const { return m_Range; }

private:
    friend class BindingResolver;
    friend class Pass;
    friend class PassRecorder;

    /// What the last draw worked out, so that the next need not.
    struct Resolved {
        std::uint64_t Stamp = 0;     ///< Given by a draw: equal stamps mean equal meshes.
        std::uint64_t Recording = 0; ///< The stretch of recording in which the rest is valid.
        const GeometryBinding* Geometry = nullptr;
        const GeometryBinding* WithDefaults = nullptr; ///< Made for the first shader that reads an input it lacks.
        std::uint64_t FormatHash = 0;
        std::uint32_t InstanceCount = 0;
        bool Instanced = false;
        std::uint64_t CheckedRevision = 0; ///< Of the buffers, when the range was last found to fit them.
    };

    mutable Resolved m_Resolved;
    std::array<Ref<VertexBuffer>, MaxVertexBuffers> m_Vertices;
    Ref<IndexBuffer> m_Indices;
    MeshRange m_Range;
    std::optional<std::uint32_t> m_InstanceCount;
    std::uint8_t m_BufferCount = 0;
    Primitive m_Primitive = Primitive::Triangles;
};

} // namespace Facet
