#include "Renderer/BindingResolver.h"

#include "Renderer/Hash.h"

#include <limits>

namespace Facet {
namespace {

/// OpenGL counts in signed integers.
constexpr std::uint32_t MaxCount = std::numeric_limits<std::int32_t>::max();

/// The buffer of that rate that runs out first.
const VertexBuffer* FindShortest(const Mesh& mesh, VertexRate rate) {
    const VertexBuffer* shortest = nullptr;
    for (const Ref<VertexBuffer>& buffer : mesh.GetVertexBuffers())
        if (buffer->GetLayout().GetRate() == rate &&
            (!shortest || buffer->GetVertexCount() < shortest->GetVertexCount()))
            shortest = buffer.get();
    return shortest;
}

Result<std::uint32_t> CountInstances(const Mesh& mesh, std::optional<std::uint32_t> wanted) {
    const VertexBuffer* const buffer = FindShortest(mesh, VertexRate::PerInstance);
    const std::uint32_t count = wanted.value_or(buffer ? buffer->GetVertexCount() : 1);
    if (buffer && count > buffer->GetVertexCount())
        return MakeError("{} instances reach past the end of '{}', which has {}", count, buffer->GetName(),
                         buffer->GetVertexCount());
    if (count > MaxCount)
        return MakeError("{} instances are more than the limit of {}", count, MaxCount);
    return count;
}

Result<std::uint32_t> CountElements(const Mesh& mesh, const VertexBuffer* vertices) {
    const MeshRange& range = mesh.GetRange();
    const IndexBuffer* const indices = mesh.GetIndexBuffer().get();
    if (!indices && !vertices) {
        if (!range.Count)
            return Error{"it has no vertex buffer and no vertex count"};
        if (std::uint64_t{range.First} + *range.Count > MaxCount)
            return MakeError("its vertices reach past the limit of {}", MaxCount);
        return *range.Count;
    }

    const std::uint32_t available = indices ? indices->GetIndexCount() : vertices->GetVertexCount();
    const std::uint32_t count = range.Count.value_or(available - std::min(range.First, available));
    if (std::uint64_t{range.First} + count > available)
        return MakeError("{} {} from {} on reach past the end of '{}', which has {}", count,
                         indices ? "indices" : "vertices", range.First,
                         indices ? indices->GetName() : vertices->GetName(), available);
    return count;
}

} // namespace

void BindingResolver::HashFormat(const Mesh& mesh) {
    Mesh::Resolved& resolved = mesh.m_Resolved;
    if (resolved.FormatHash != 0)
        return;
    resolved.Instanced = mesh.m_InstanceCount || FindShortest(mesh, VertexRate::PerInstance);
    resolved.FormatHash = CombineHash(0, static_cast<std::uint64_t>(mesh.m_Primitive) << 1 | resolved.Instanced);
    for (const Ref<VertexBuffer>& buffer : mesh.GetVertexBuffers())
        resolved.FormatHash = CombineHash(resolved.FormatHash, buffer->GetLayout().GetHash());
}

void BindingResolver::ResolveMesh(const Mesh& mesh) {
    Mesh::Resolved& resolved = mesh.m_Resolved;
    HashFormat(mesh);
    if (resolved.Stamp == 0)
        resolved.Stamp = m_Core.NewStamp();
    resolved.Recording = m_Recording;
    resolved.Geometry = resolved.WithDefaults = nullptr;

    const Result<GeometryBinding> geometry = BindGeometry(mesh);
    if (geometry && geometry->Count > 0 && resolved.InstanceCount > 0)
        resolved.Geometry = m_Arena.New(*geometry);
    else if (!geometry.GetError().Message.empty())
        m_Core.Misuse.Error("Cannot draw a mesh: {}.", geometry.GetError().Message);
}

const GeometryBinding* BindingResolver::BindDefaults(const Mesh& mesh) {
    Mesh::Resolved& resolved = mesh.m_Resolved;
    if (!resolved.WithDefaults) {
        const TransientMemory defaults = m_Core.Transient.Allocate(sizeof InputDefaults);
        std::memcpy(defaults.Memory, &InputDefaults, sizeof InputDefaults);
        GeometryBinding geometry = *resolved.Geometry;
        geometry.Vertices[geometry.VertexBufferCount++] = defaults.Slice;
        resolved.WithDefaults = m_Arena.New(geometry);
    }
    return resolved.WithDefaults;
}

Result<GeometryBinding> BindingResolver::BindGeometry(const Mesh& mesh) {
    GeometryBinding geometry;
    std::uint64_t revision = 1;
    const auto bind = [&](Buffer& buffer, BufferSlice& slice) {
        slice = buffer.m_Slice;
        revision += buffer.m_Revision;
        return UseBuffer(buffer);
    };
    for (const Ref<VertexBuffer>& buffer : mesh.GetVertexBuffers())
        if (const Result<> bound = bind(*buffer, geometry.Vertices[geometry.VertexBufferCount++]); !bound)
            return bound.GetError();
    if (mesh.m_Indices) {
        if (const Result<> bound = bind(*mesh.m_Indices, geometry.Indices); !bound)
            return bound.GetError();
        geometry.Format = mesh.m_Indices->GetFormat();
        geometry.BaseVertex = mesh.m_Range.BaseVertex;
    }

    const VertexBuffer* const vertices = FindShortest(mesh, VertexRate::PerVertex);
    const Result<std::uint32_t> count = CountElements(mesh, vertices);
    if (!count)
        return count.GetError();
    const Result<std::uint32_t> instances = CountInstances(mesh, mesh.m_InstanceCount);
    if (!instances)
        return instances.GetError();
    geometry.First = mesh.m_Range.First;
    geometry.Count = *count;
    mesh.m_Resolved.InstanceCount = *instances;

    if (mesh.m_Indices && vertices && geometry.Count > 0 && mesh.m_Resolved.CheckedRevision != revision) {
        if (const Result<> inside = CheckIndices(*mesh.m_Indices, geometry, *vertices); !inside)
            return inside.GetError();
        mesh.m_Resolved.CheckedRevision = revision;
    }
    return geometry;
}

Result<> BindingResolver::CheckIndices(const IndexBuffer& indices, const GeometryBinding& geometry,
                                       const VertexBuffer& vertices) {
    const auto isInside = [&](std::uint32_t index) {
        const std::int64_t vertex = std::int64_t{index} + geometry.BaseVertex;
        return vertex >= 0 && vertex < vertices.GetVertexCount();
    };
    if (isInside(0) && isInside(indices.m_Ceiling))
        return {};
    const IndexBuffer::Bounds bounds = indices.FindBounds(geometry.First, geometry.Count);
    for (const std::uint32_t index : {bounds.Highest, bounds.Lowest})
        if (!isInside(index))
            return MakeError("'{}' refers to vertex {}, past the end of '{}', which has {}", indices.GetName(),
                             std::int64_t{index} + geometry.BaseVertex, vertices.GetName(), vertices.GetVertexCount());
    return {};
}

} // namespace Facet
