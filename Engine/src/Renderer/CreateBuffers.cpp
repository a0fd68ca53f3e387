#include "Renderer/RendererCore.h"
#include "Renderer/ShaderInterface.h"

#include <algorithm>

namespace Facet {
namespace {

/// A buffer with no storage of its own: its contents lie in the frame's transient memory.
template <class Interface>
class TransientBuffer final : public Interface {
    // GCC 12's std::ranges::copy would move these a byte at a time.
    void WriteBytes(ByteView data, std::size_t) override {
        std::copy_n(data.data(), data.size(), this->GetTransientMemory());
    }
    void ReadBytes(std::span<std::byte>) override {} // Buffer asks the page.
    void Release() override {}
};

Result<> CheckLayout(const VertexLayout& layout, std::size_t dataSize) {
    constexpr std::uint32_t MaxStride = 2048; // The least that OpenGL and Vulkan promise.
    const std::uint32_t stride = layout.GetStride();
    if (layout.GetAttributes().empty())
        return Error{"its layout has no attributes"};
    if (stride > MaxStride)
        return MakeError("its vertices are {} bytes, and the limit is {}", stride, MaxStride);
    for (const VertexAttribute& attribute : layout.GetAttributes()) {
        const DataTypeInfo& type = Describe(attribute.Type);
        const std::uint32_t offset = *attribute.Offset;
        if (type.Kind == ScalarKind::Bool)
            return MakeError("attribute '{}' is a {}, which GLSL does not allow as an input", attribute.Name,
                             type.Name);
        if (std::uint64_t{offset} + type.GetSize() > stride)
            return MakeError("attribute '{}', a {} at offset {}, reaches past the stride of {}", attribute.Name,
                             type.Name, offset, stride);
        if (offset % type.ComponentSize != 0 || stride % type.ComponentSize != 0)
            return MakeError("attribute '{}' needs its offset, {}, and the stride, {}, to be multiples of {}",
                             attribute.Name, offset, stride, type.ComponentSize);
    }
    if (dataSize % stride != 0)
        return MakeError("its {} bytes are not a whole number of vertices of {} bytes", dataSize, stride);
    return {};
}

constexpr std::array DefaultNames{"vertex buffer", "index buffer", "uniform buffer", "storage buffer"};

} // namespace

template <class Interface>
Ref<Interface> Renderer::MakeBuffer(BufferKind kind, ByteView data, const BufferOptions& options, Result<> check,
                                    const std::function<void(Interface&)>& describe) {
    m_Core->CollectDropped();
    const std::string name = options.Name.empty() ? DefaultNames[static_cast<std::size_t>(kind)] : options.Name;
    const bool perFrame = options.Usage == BufferUsage::PerFrame;
    const std::size_t size = std::max(data.size(), options.Capacity);
    if (check && size > Buffer::MaxSize)
        check = MakeError("its {} bytes are more than the limit of {}", size, Buffer::MaxSize);

    Scope<Buffer> storage;
    if (check && !perFrame && size > 0) {
        Result<Scope<Buffer>> made = NewBuffer(kind, options.Usage, AlignUp(size, BlockPadding), data);
        if (made) {
            storage = std::move(*made);
            storage->m_Slice.Size = static_cast<std::uint32_t>(size);
        } else {
            check = made.GetError();
        }
    }
    if (!check) {
        m_Core->Misuse.Error("Cannot create '{}': {}.", name, check.GetError().Message);
        data = {};
    }
    if (!storage)
        storage = std::make_unique<TransientBuffer<Interface>>();
    storage->m_Usage = options.Usage;
    storage->m_IsStandIn = !check;

    Ref<Interface> buffer = m_Core->Adopt(Scope<Interface>(static_cast<Interface*>(storage.release())), name);
    if (describe)
        describe(*buffer);
    if (perFrame)
        buffer->Update(data);
    else if constexpr (std::is_same_v<Interface, IndexBuffer>)
        buffer->Remember(data, 0);
    return buffer;
}

Ref<VertexBuffer> Renderer::CreateVertexBuffer(ByteView vertices, VertexLayout layout, const BufferOptions& options) {
    Result<> check = CheckLayout(layout, vertices.size());
    return MakeBuffer<VertexBuffer>(BufferKind::Vertex, vertices, options, std::move(check),
                                    [&](VertexBuffer& buffer) { buffer.m_Layout = std::move(layout); });
}

Ref<IndexBuffer> Renderer::MakeIndexBuffer(IndexFormat format, ByteView indices, const BufferOptions& options) {
    return MakeBuffer<IndexBuffer>(BufferKind::Index, indices, options, {},
                                   [&](IndexBuffer& buffer) { buffer.m_Format = format; });
}

Ref<IndexBuffer> Renderer::CreateIndexBuffer(std::span<const std::uint16_t> indices, const BufferOptions& options) {
    return MakeIndexBuffer(IndexFormat::UInt16, indices, options);
}

Ref<IndexBuffer> Renderer::CreateIndexBuffer(std::span<const std::uint32_t> indices, const BufferOptions& options) {
    return MakeIndexBuffer(IndexFormat::UInt32, indices, options);
}

Ref<IndexBuffer> Renderer::CreateIndexBuffer(IndexFormat format, const BufferOptions& options) {
    return MakeIndexBuffer(format, {}, options);
}

Ref<UniformBuffer> Renderer::CreateUniformBuffer(ByteView data, const BufferOptions& options) {
    return MakeBuffer<UniformBuffer>(BufferKind::Uniform, data, options, {}, {});
}

Ref<StorageBuffer> Renderer::CreateStorageBuffer(ByteView data, const BufferOptions& options) {
    return MakeBuffer<StorageBuffer>(BufferKind::Storage, data, options, {}, {});
}

} // namespace Facet
