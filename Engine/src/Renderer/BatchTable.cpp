#include "Renderer/BatchTable.h"

#include <algorithm>

namespace Facet {
namespace {

constexpr std::uint32_t MaxChunkSize = 64 << 10;

} // namespace

BatchTable::BatchTable(Arena& arena) : m_Arena(arena), m_Slots(1), m_GroupOfSlot(1) {}

std::byte* BatchTable::Add(std::uint64_t materialStamp, std::uint64_t meshStamp, const ResolvedDraw& draw) {
    // Pass::Draw looks in one slot only, so the table is kept sparse until that would cost too much cache.
    constexpr std::size_t SparseSlots = 1 << 16;
    const std::size_t groups = m_Groups.size() + 1;
    if (m_Slots.size() < std::min(16 * groups, std::max(SparseSlots, 2 * groups)))
        Grow();

    const std::uint64_t index = m_Groups.size();
    m_SortKeys.push_back(std::uint64_t{draw.Pipeline->SortId} << 48 | (materialStamp & 0xFFFF) << 32 |
                         (meshStamp & 0xFFFF) << 16 | index);
    Group& group = m_Groups.emplace_back(Group{.Draw = draw});
    if (!draw.Merges)
        return nullptr;

    group.Slot = FindFreeSlot(materialStamp, meshStamp);
    m_GroupOfSlot[group.Slot] = static_cast<std::uint16_t>(index);
    m_Slots[group.Slot] = {materialStamp, meshStamp, draw.Plan->GetInlineLayout()};
    // A frame is much like the one before, so most groups fit their first chunk.
    return AddChunk(group, index < m_ExpectedGroups ? m_ExpectedRecords : 2);
}

BatchTable::Place BatchTable::Extend(std::uint64_t materialStamp, std::uint64_t meshStamp,
                                     const PerDrawLayout* layout) {
    for (std::uint32_t slot = Pass::Batch::Hash(materialStamp, meshStamp) & GetMask(); m_Slots[slot].Cursor;
         slot = (slot + 1) & GetMask()) {
        Pass::Batch& batch = m_Slots[slot];
        if (batch.MaterialStamp != materialStamp || batch.MeshStamp != meshStamp)
            continue;
        Group& group = m_Groups[m_GroupOfSlot[slot]];
        const DrawPlan* const plan = group.Draw.Plan;
        if (plan->Layout != layout)
            continue;
        if (batch.Cursor == batch.End)
            return {plan, AddChunk(group, group.Count)};
        return {plan, std::exchange(batch.Cursor, batch.Cursor + plan->RecordSize)};
    }
    return {};
}

std::byte* BatchTable::AddChunk(Group& group, std::uint32_t capacity) {
    const std::uint32_t recordSize = group.Draw.Plan->RecordSize;
    capacity = std::min(capacity, MaxChunkSize / recordSize);
    auto* const chunk = new (m_Arena.Allocate(sizeof(Chunk) + std::size_t{capacity} * recordSize)) Chunk;
    chunk->Size = capacity * recordSize;
    (group.Last ? group.Last->Next : group.First) = chunk;
    group.Last = chunk;
    group.Count += capacity;

    Pass::Batch& batch = m_Slots[group.Slot];
    batch.Cursor = chunk->GetRecords() + recordSize;
    batch.End = chunk->GetRecords() + chunk->Size;
    return chunk->GetRecords();
}

std::uint32_t BatchTable::FindFreeSlot(std::uint64_t materialStamp, std::uint64_t meshStamp) const {
    std::uint32_t slot = Pass::Batch::Hash(materialStamp, meshStamp) & GetMask();
    while (m_Slots[slot].Cursor)
        slot = (slot + 1) & GetMask();
    return slot;
}

void BatchTable::Grow() {
    const std::size_t size = std::max<std::size_t>(2 * m_Slots.size(), 256);
    const std::vector<Pass::Batch> old = std::exchange(m_Slots, std::vector<Pass::Batch>(size));
    m_GroupOfSlot.resize(size);
    for (std::size_t index = 0; index < m_Groups.size(); ++index) {
        Group& group = m_Groups[index];
        if (!group.Draw.Merges)
            continue;
        const Pass::Batch& batch = old[group.Slot];
        group.Slot = FindFreeSlot(batch.MaterialStamp, batch.MeshStamp);
        m_Slots[group.Slot] = batch;
        m_GroupOfSlot[group.Slot] = static_cast<std::uint16_t>(index);
    }
}

void BatchTable::Sort() {
    std::uint64_t records = 0;
    for (Group& group : m_Groups) {
        if (!group.Draw.Merges)
            continue;
        const Pass::Batch batch = std::exchange(m_Slots[group.Slot], {});
        const auto spare = static_cast<std::uint32_t>(batch.End - batch.Cursor);
        group.Last->Size -= spare;
        group.Count -= spare / group.Draw.Plan->RecordSize;
        records += group.Count;
    }
    m_ExpectedGroups = m_Groups.size();
    m_ExpectedRecords = static_cast<std::uint32_t>(records * 3 / 2 / m_Groups.size()) + 1;
    std::ranges::sort(m_SortKeys);
}

} // namespace Facet
