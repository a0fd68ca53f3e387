#include "Platform/Vulkan/RangeAllocator.h"

#include "Core/Align.h"

namespace Facet {

RangeAllocator::RangeAllocator(std::uint64_t size) {
    AddGap(0, size);
}

std::optional<std::uint64_t> RangeAllocator::Allocate(std::uint64_t size, std::uint64_t alignment) {
    // The tightest gap may lose too much to alignment. Then the next choice is one that fits wherever it starts.
    for (const std::uint64_t least : {size, size + alignment - 1}) {
        const auto gap = m_GapsBySize.lower_bound({least, 0});
        if (gap == m_GapsBySize.end())
            break;
        const auto [gapSize, gapOffset] = *gap;
        const std::uint64_t offset = AlignUp(gapOffset, alignment);
        if (offset + size > gapOffset + gapSize)
            continue;
        RemoveGap(gapOffset, gapSize);
        AddGap(gapOffset, offset - gapOffset);
        AddGap(offset + size, gapOffset + gapSize - (offset + size));
        m_UsedBytes += size;
        return offset;
    }
    return std::nullopt;
}

void RangeAllocator::Free(std::uint64_t offset, std::uint64_t size) {
    m_UsedBytes -= size;
    if (const auto after = m_GapsByOffset.find(offset + size); after != m_GapsByOffset.end()) {
        size += after->second;
        RemoveGap(after->first, after->second);
    }
    if (const auto next = m_GapsByOffset.lower_bound(offset); next != m_GapsByOffset.begin()) {
        if (const auto [beforeOffset, beforeSize] = *std::prev(next); beforeOffset + beforeSize == offset) {
            RemoveGap(beforeOffset, beforeSize);
            offset = beforeOffset;
            size += beforeSize;
        }
    }
    AddGap(offset, size);
}

void RangeAllocator::AddGap(std::uint64_t offset, std::uint64_t size) {
    if (size == 0)
        return;
    m_GapsByOffset.emplace(offset, size);
    m_GapsBySize.emplace(size, offset);
}

void RangeAllocator::RemoveGap(std::uint64_t offset, std::uint64_t size) {
    m_GapsByOffset.erase(offset);
    m_GapsBySize.erase({size, offset});
}

} // namespace Facet
