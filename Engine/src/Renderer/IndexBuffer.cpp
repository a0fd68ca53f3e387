#include <Facet/Renderer/IndexBuffer.h>

#include <algorithm>
#include <cstring>
#include <limits>

namespace Facet {

void IndexBuffer::Remember(ByteView indices, std::size_t offset) {
    m_Copy.resize(GetSize());
    std::copy_n(indices.data(), indices.size(), m_Copy.begin() + static_cast<std::ptrdiff_t>(offset));
    if (indices.size() == GetSize())
        m_Ceiling = 0;
    const std::size_t indexSize = GetIndexSize(m_Format);
    const Bounds bounds = FindBounds(static_cast<std::uint32_t>(offset / indexSize),
                                     static_cast<std::uint32_t>(indices.size() / indexSize));
    m_Ceiling = std::max(m_Ceiling, bounds.Highest);
}

IndexBuffer::Bounds IndexBuffer::FindBounds(std::uint32_t first, std::uint32_t count) const {
    const auto scan = [&]<class Index>(Index index) {
        Bounds bounds{std::numeric_limits<std::uint32_t>::max(), 0};
        for (std::size_t i = first; i < std::size_t{first} + count; ++i) {
            std::memcpy(&index, m_Copy.data() + i * sizeof index, sizeof index);
            bounds.Lowest = std::min<std::uint32_t>(bounds.Lowest, index);
            bounds.Highest = std::max<std::uint32_t>(bounds.Highest, index);
        }
        return bounds;
    };
    return m_Format == IndexFormat::UInt16 ? scan(std::uint16_t{}) : scan(std::uint32_t{});
}

} // namespace Facet
