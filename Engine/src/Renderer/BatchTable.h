#pragma once

#include "Renderer/BindingResolver.h"

#include <Facet/Renderer/Pass.h>

#include <span>
#include <vector>

namespace Facet {

/// The draws of a sorted pass, grouped by material and mesh as they arrive, so that only the groups need sorting.
/// Records gather in ordinary memory, because scattered writes are slow in the GPU's.
class BatchTable {
public:
    /// Records follow it in memory.
    struct alignas(std::max_align_t) Chunk {
        Chunk* Next = nullptr;
        std::uint32_t Size = 0;

        std::byte* GetRecords() { return reinterpret_cast<std::byte*>(this + 1); }
    };

    struct Group {
        ResolvedDraw Draw;
        Chunk* First = nullptr;
        Chunk* Last = nullptr;
        std::uint32_t Count = 0; ///< Of records; until Sort, of the room for them.
        std::uint32_t Slot = 0;
    };

    struct Place {
        const DrawPlan* Plan = nullptr;
        std::byte* Record = nullptr;
    };

    explicit BatchTable(Arena& arena);

    Pass::Batch* GetSlots() { return m_Slots.data(); }
    std::uint32_t GetMask() const { return static_cast<std::uint32_t>(m_Slots.size() - 1); }
    bool IsEmpty() const { return m_Groups.empty(); }
    bool IsFull() const { return m_Groups.size() == MaxGroups; }

    /// Starts a group, and gives the place for its first record if it has records. May move the slots.
    std::byte* Add(std::uint64_t materialStamp, std::uint64_t meshStamp, const ResolvedDraw& draw);
    /// The place for one more record in the group of that material, mesh and struct, if there is one.
    Place Extend(std::uint64_t materialStamp, std::uint64_t meshStamp, const PerDrawLayout* layout);

    /// Hands over each group, in the order that changes the least state, and forgets them.
    template <class Visitor>
    void Drain(Visitor visit) {
        Sort();
        for (const std::uint64_t key : m_SortKeys)
            visit(m_Groups[key % MaxGroups]);
        m_Groups.clear();
        m_SortKeys.clear();
    }

private:
    static constexpr std::size_t MaxGroups = 1 << 16;

    void Sort();
    void Grow();
    std::uint32_t FindFreeSlot(std::uint64_t materialStamp, std::uint64_t meshStamp) const;
    std::byte* AddChunk(Group& group, std::uint32_t capacity);

    Arena& m_Arena;
    std::vector<Pass::Batch> m_Slots;
    std::vector<std::uint16_t> m_GroupOfSlot;
    std::vector<Group> m_Groups;
    /// From the top, 16 bits each: pipeline, material, mesh, group. Stamps that collide there only cost a binding.
    std::vector<std::uint64_t> m_SortKeys;
    std::size_t m_ExpectedGroups = 0;
    std::uint32_t m_ExpectedRecords = 0;
};

} // namespace Facet
