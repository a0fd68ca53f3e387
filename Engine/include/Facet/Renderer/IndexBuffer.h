#pragma once

#include <Facet/Renderer/Buffer.h>

#include <vector>

namespace Facet {

/// The width of an index.
enum class IndexFormat : std::uint8_t { UInt16, UInt32 };

/// In bytes.
constexpr std::uint32_t GetIndexSize(IndexFormat format) {
    return format == IndexFormat::UInt16 ? 2 : 4;
}

/// Every value is an index: none restarts a strip.
class IndexBuffer : public Buffer {
public:
    /// As it was made.
    IndexFormat GetFormat() const { return m_Format; }
    /// How many its size holds.
    std::uint32_t GetIndexCount() const { return static_cast<std::uint32_t>(GetSize() / GetIndexSize(m_Format)); }

protected:
    IndexBuffer() : Buffer(BufferKind::Index) {}

private:
    friend class BindingResolver;
    friend class Buffer;
    friend class Renderer;

    struct Bounds {
        std::uint32_t Lowest = 0;
        std::uint32_t Highest = 0;
    };

    void Remember(ByteView indices, std::size_t offset);
    Bounds FindBounds(std::uint32_t first, std::uint32_t count) const;

    IndexFormat m_Format = IndexFormat::UInt16;
    std::vector<std::byte> m_Copy; ///< Lets a draw be checked against its vertices without asking the GPU.
    std::uint32_t m_Ceiling = 0;   ///< No index is higher.
};

} // namespace Facet
