#include "Renderer/InstanceStream.h"

#include <algorithm>

namespace Facet {
namespace {

// A quiet stream shares a page with everything else. A busy one takes whole pages, since each one ends a draw.
constexpr std::uint32_t QuietRegionSize = 256 << 10;

} // namespace

void InstanceStream::StartFrame() {
    m_IsBusy = m_FrameBytes + std::uint64_t{m_Count} * m_RecordSize > QuietRegionSize;
    m_Region = {};
    m_RecordSize = m_Count = m_Capacity = 0;
    m_FrameBytes = 0;
}

void InstanceStream::Rebind(std::uint32_t recordSize, std::uint32_t count) {
    const std::uint32_t used = m_Count * m_RecordSize;
    const std::uint32_t needed = recordSize * count;
    m_FrameBytes += used;
    if (needed <= m_Region.Slice.Size - used) {
        m_Region.Slice.Offset += used;
        m_Region.Slice.Size -= used;
        m_Region.Memory += used;
    } else {
        m_IsBusy |= m_FrameBytes > 0;
        m_Region = m_Ring.Allocate(std::max(needed, m_IsBusy ? TransientRing::PageSize : QuietRegionSize));
    }
    m_RecordSize = recordSize;
    m_Count = 0;
    m_Capacity = m_Region.Slice.Size / recordSize;
}

} // namespace Facet
