#pragma once

#include "Renderer3D/DrawList.h"

namespace Facet {

/// Puts a pass's objects in order, and keeps its memory for the next.
class DrawSorter {
public:
    using Entries = std::vector<DrawList::Entry>;

    /// Roughly nearest first, so that hidden surfaces are not shaded, and yet in long runs of one batch.
    void SortOpaque(Entries& entries, std::span<const DrawList::Batch> batches);
    /// One run for each batch.
    void Group(Entries& entries, std::span<const DrawList::Batch> batches) { Group(entries, batches, entries.size()); }
    static void SortFarthestFirst(Entries& entries);

private:
    struct Run {
        std::uint32_t Slab;
        Features Needs;
        std::uint32_t Number;

        auto operator<=>(const Run&) const = default;
    };

    void Group(Entries& entries, std::span<const DrawList::Batch> batches, std::size_t slabSize);
    /// Moves each entry to the place that `m_Places` holds for its key, and counts that place up.
    void Scatter(Entries& entries);

    Entries m_Sorted;
    std::vector<std::uint32_t> m_Keys;
    std::vector<std::uint32_t> m_Places;
    std::vector<std::uint32_t> m_LatestRuns; ///< By batch, plus one.
    std::vector<Run> m_Runs;
};

} // namespace Facet
