#pragma once

#include "Renderer/TransientRing.h"

namespace Facet {

/// A stretch of transient memory that per-draw records fill end to end. Draws whose records have one size share a
/// binding, and differ only in their first instance.
class InstanceStream {
public:
    explicit InstanceStream(TransientRing& ring) : m_Ring(ring) {}

    void StartFrame();

    /// Makes room at the cursor for at least `count` records.
    void Reserve(std::uint32_t recordSize, std::uint32_t count) {
        if (recordSize != m_RecordSize || count > m_Capacity - m_Count) [[unlikely]]
            Rebind(recordSize, count);
    }

    void Advance(std::uint32_t count) { m_Count += count; }

    const BufferSlice& GetBinding() const { return m_Region.Slice; }
    std::uint32_t GetNextInstance() const { return m_Count; }
    std::byte* GetCursor() const { return m_Region.Memory + std::size_t{m_Count} * m_RecordSize; }
    std::byte* GetEnd() const { return m_Region.Memory + std::size_t{m_Capacity} * m_RecordSize; }

private:
    void Rebind(std::uint32_t recordSize, std::uint32_t count);

    TransientRing& m_Ring;
    TransientMemory m_Region;
    std::uint32_t m_RecordSize = 0;
    std::uint32_t m_Count = 0;
    std::uint32_t m_Capacity = 0;
    std::uint64_t m_FrameBytes = 0; ///< Written in this frame, before the current binding.
    bool m_IsBusy = false;
};

} // namespace Facet
