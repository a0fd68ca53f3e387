#include <Facet/Renderer/VertexBuffer.h>

#include "Renderer/Hash.h"

#include <algorithm>
#include <array>
#include <limits>

namespace Facet {
namespace {

/// A size too large for 32 bits stays too large, to be refused when the buffer is made.
std::uint32_t NarrowSize(std::uint64_t size) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(size, std::numeric_limits<std::uint32_t>::max()));
}

} // namespace

VertexAttribute VertexAttribute::At(std::size_t offset) const {
    VertexAttribute moved = *this;
    moved.Offset = NarrowSize(offset);
    return moved;
}

VertexLayout::VertexLayout(std::initializer_list<VertexAttribute> attributes)
    : VertexLayout(std::vector(attributes), 0) {}

VertexLayout::VertexLayout(std::vector<VertexAttribute> attributes, std::size_t stride, VertexRate rate)
    : m_Attributes(std::move(attributes)), m_Rate(rate) {
    std::uint32_t next = 0;
    for (std::uint32_t place = 0; VertexAttribute & attribute : m_Attributes) {
        attribute.Offset = attribute.Offset.value_or(next);
        next = NarrowSize(std::uint64_t{*attribute.Offset} + Describe(attribute.Type).GetSize());
        m_Stride = std::max(m_Stride, next);
        if (attribute.Name.empty() && !attribute.Location)
            attribute.Location = place;
        place += Describe(attribute.Type).Columns;

        m_Hash = CombineHash(m_Hash, Name(attribute.Name).GetHash());
        m_Hash = CombineHash(m_Hash, HashBytesOf(std::array{static_cast<std::uint32_t>(attribute.Type),
                                                            attribute.Location.value_or(~0u), *attribute.Offset}));
    }
    if (stride != 0)
        m_Stride = NarrowSize(stride);
    m_Hash = CombineHash(CombineHash(m_Hash, m_Stride), static_cast<std::uint64_t>(rate));
}

VertexLayout VertexLayout::PerInstance(std::vector<VertexAttribute> attributes, std::size_t stride) {
    return {std::move(attributes), stride, VertexRate::PerInstance};
}

std::uint32_t VertexBuffer::GetVertexCount() const {
    return m_Layout.GetStride() == 0 ? 0 : static_cast<std::uint32_t>(GetSize()) / m_Layout.GetStride();
}

} // namespace Facet
