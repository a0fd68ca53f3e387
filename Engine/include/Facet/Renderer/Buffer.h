#pragma once

#include <Facet/Core/ByteView.h>
#include <Facet/Core/Result.h>
#include <Facet/Renderer/Resource.h>

#include <vector>

namespace Facet {

/// How often a buffer changes.
enum class BufferUsage : std::uint8_t {
    Static,    ///< Seldom updated, or never.
    Updatable, ///< Updated often, and keeps its contents.
    PerFrame,  ///< Filled anew, at any size, in each frame that uses it, as often as needed. The cheapest to fill.
};

/// Which class a Buffer is of.
enum class BufferKind : std::uint8_t { Vertex, Index, Uniform, Storage };

/// How a buffer is made.
struct BufferOptions {
    BufferUsage Usage = BufferUsage::Static;
    /// Room in bytes, if it should be more than the first contents. The rest starts as zero.
    std::size_t Capacity = 0;
    std::string Name{};
};

/// A range of a backend's buffer.
struct BufferSlice {
    NativeHandle Buffer = 0;
    std::uint32_t Offset = 0;
    std::uint32_t Size = 0;

    bool operator==(const BufferSlice&) const = default;
};

/// Bytes on the GPU. Any buffer but an IndexBuffer can also back a shader's uniform or storage block.
class Buffer : public Resource {
public:
    /// In bytes.
    static constexpr std::size_t MaxSize = std::size_t{1} << 30;

    /// As it was made.
    BufferKind GetKind() const { return m_Kind; }
    BufferUsage GetUsage() const { return m_Usage; }
    /// In bytes; of a per-frame buffer, that of its latest contents.
    std::size_t GetSize() const { return m_Slice.Size; }

    /// Overwrites the bytes from `offset` on; in a per-frame buffer, replaces the whole contents. Draws recorded
    /// earlier keep seeing the old bytes.
    void Update(ByteView data, std::size_t offset = 0);

    /// The contents, after waiting for the GPU.
    template <class T = std::byte>
    std::vector<T> Read() {
        std::vector<T> values(GetSize() / sizeof(T));
        ReadInto(std::as_writable_bytes(std::span(values)));
        return values;
    }

protected:
    explicit Buffer(BufferKind kind) : m_Kind(kind) {}

    /// For the backend's constructor: what draw packets will call this buffer.
    void SetNativeHandle(NativeHandle handle) { m_Slice.Buffer = handle; }
    /// Where a per-frame buffer's contents lie. Backends never make those.
    std::byte* GetTransientMemory() const { return m_Transient; }

private:
    friend class BindingResolver;
    friend class Renderer;

    virtual void WriteBytes(ByteView data, std::size_t offset) = 0;
    virtual void ReadBytes(std::span<std::byte> destination) = 0;

    Result<> CheckUpdate(std::size_t size, std::size_t offset) const;
    bool HasContentsIn(std::uint64_t frame) const;
    void ReadInto(std::span<std::byte> destination);

    BufferKind m_Kind;
    BufferUsage m_Usage = BufferUsage::Static;
    bool m_IsStandIn = false; ///< For one that could not be made.
    BufferSlice m_Slice;
    std::byte* m_Transient = nullptr;
    std::uint64_t m_Revision = 0;    ///< Grows with each update.
    std::uint64_t m_FilledFrame = 0; ///< For a per-frame buffer, the only frame in which m_Slice is valid.
};

/// The contents of a `uniform` block, in std140 layout.
class UniformBuffer : public Buffer {
protected:
    UniformBuffer() : Buffer(BufferKind::Uniform) {}
};

/// The contents of a `buffer` block, which shaders may write.
class StorageBuffer : public Buffer {
protected:
    StorageBuffer() : Buffer(BufferKind::Storage) {}
};

} // namespace Facet
