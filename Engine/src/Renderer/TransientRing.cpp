#include "Renderer/TransientRing.h"

#include <Facet/Renderer/Renderer.h>

#include <algorithm>
#include <bit>

namespace Facet {

void TransientRing::EnterSlot(std::uint32_t slot) {
    // A few seconds: long enough that a load which comes and goes does not make pages again and again.
    constexpr std::uint32_t MostIdleTurns = 120;
    m_Slot = slot;
    m_Free = {};
    m_UsedBytes = 0;
    for (Page& page : m_Pages[slot])
        ++page.IdleTurns;
    std::erase_if(m_Pages[slot], [](const Page& page) { return page.IdleTurns > MostIdleTurns; });
}

void TransientRing::Read(const BufferSlice& slice, std::span<std::byte> destination) const {
    for (const Page& page : m_Pages[m_Slot])
        if (page.Storage->Buffer == slice.Buffer)
            page.Storage->Read(slice.Offset, destination);
}

TransientMemory TransientRing::AllocateFromNewPage(std::uint32_t size, std::uint32_t room) {
    const Page& page = AcquirePage(room);
    TransientMemory free{{page.Storage->Buffer, 0, page.Size}, page.Storage->Memory};
    const TransientMemory taken = Take(free, size, room);
    if (free.Slice.Size > m_Free.Slice.Size)
        m_Free = free;
    return taken;
}

TransientRing::Page& TransientRing::AcquirePage(std::uint32_t room) {
    // Powers of two let a large buffer whose size wavers find the same page each frame.
    const std::uint32_t size = std::max(PageSize, std::bit_ceil(room));
    std::vector<Page>& pages = m_Pages[m_Slot];
    for (Page& page : pages) {
        if (page.IdleTurns > 0 && page.Size == size) {
            page.IdleTurns = 0;
            return page;
        }
    }

    Result<Scope<TransientPage>> storage = m_Backend.NewTransientPage(size);
    if (!storage) {
        m_Backend.Fail(storage.GetError());
        storage = std::make_unique<HeapPage>(size); // Keeps recording safe, though nothing will be drawn.
    }
    pages.push_back({std::move(*storage), size});
    return pages.back();
}

} // namespace Facet
