#pragma once

#include "Core/Align.h"

#include <Facet/Renderer/Packets.h>

#include <array>
#include <vector>

namespace Facet {

class Renderer;

struct TransientMemory {
    BufferSlice Slice;
    std::byte* Memory = nullptr; ///< May be write-combined: fill it in order, and do not read it.
};

/// Memory that the CPU writes and the GPU reads within one frame. Each frame slot has pages of its own, which it
/// reuses on its next turn; a frame that needs more gets more, so nothing ever waits or wraps.
class TransientRing {
public:
    static constexpr std::uint32_t PageSize = 4 << 20;

    TransientRing(Renderer& backend, std::uint32_t alignment) : m_Backend(backend), m_Alignment(alignment) {}

    /// Aligned for any use. Never fails: if the device has no memory left, the renderer does instead.
    TransientMemory Allocate(std::uint32_t size) {
        const std::uint32_t room = AlignUp(size, m_Alignment);
        m_UsedBytes += room;
        if (room > m_Free.Slice.Size) [[unlikely]]
            return AllocateFromNewPage(size, room);
        return Take(m_Free, size, room);
    }

    /// From a slice of the current frame, while the GPU is idle.
    void Read(const BufferSlice& slice, std::span<std::byte> destination) const;

    /// The GPU must be done with the slot.
    void EnterSlot(std::uint32_t slot);

    std::uint64_t GetUsedBytes() const { return m_UsedBytes; }

private:
    struct Page {
        Scope<TransientPage> Storage;
        std::uint32_t Size = 0;
        std::uint32_t IdleTurns = 0; ///< Zero while the current frame uses it.
    };

    static TransientMemory Take(TransientMemory& free, std::uint32_t size, std::uint32_t room) {
        const TransientMemory taken{{free.Slice.Buffer, free.Slice.Offset, size}, free.Memory};
        free.Slice.Offset += room;
        free.Slice.Size -= room;
        free.Memory += room;
        return taken;
    }

    TransientMemory AllocateFromNewPage(std::uint32_t size, std::uint32_t room);
    Page& AcquirePage(std::uint32_t room);

    Renderer& m_Backend;
    std::uint32_t m_Alignment;
    TransientMemory m_Free;
    std::uint64_t m_UsedBytes = 0;
    std::uint32_t m_Slot = 0;
    std::array<std::vector<Page>, FramesInFlight> m_Pages;
};

} // namespace Facet
