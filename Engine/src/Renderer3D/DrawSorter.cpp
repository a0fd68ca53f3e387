#include "Renderer3D/DrawSorter.h"

#include <numeric>

namespace Facet {
namespace {

constexpr std::size_t MostBuckets = 2048;
constexpr std::size_t MostSlabs = 8;
/// The mean run under which a further slab costs more in draw calls than it saves in shading.
constexpr std::size_t ShortestRun = 64;

} // namespace

void DrawSorter::SortOpaque(Entries& entries, std::span<const DrawList::Batch> batches) {
    if (entries.size() < 2)
        return;
    const auto [nearest, farthest] = std::ranges::minmax(entries, {}, &DrawList::Entry::Depth);
    const std::size_t buckets = std::min(8 * entries.size(), MostBuckets);
    const float scale = static_cast<float>(buckets - 1) / std::max(farthest.Depth - nearest.Depth, 1e-20f);

    m_Places.assign(buckets, 0);
    m_Keys.resize(entries.size());
    for (auto key = m_Keys.begin(); const DrawList::Entry& entry : entries) {
        // In this order, a camera that is not a number gives the first bucket.
        const float bucket = std::min(std::max(0.0f, (entry.Depth - nearest.Depth) * scale), float(buckets - 1));
        ++m_Places[*key++ = static_cast<std::uint32_t>(bucket)];
    }
    std::exclusive_scan(m_Places.begin(), m_Places.end(), m_Places.begin(), 0u);
    Scatter(entries);

    const std::size_t slabs = std::clamp<std::size_t>(entries.size() / (ShortestRun * batches.size()), 1, MostSlabs);
    Group(entries, batches, entries.size() / slabs + 1);
}

void DrawSorter::Group(Entries& entries, std::span<const DrawList::Batch> batches, std::size_t slabSize) {
    if (batches.size() < 2)
        return;
    m_LatestRuns.assign(batches.size(), 0);
    m_Runs.clear();
    m_Places.clear();
    m_Keys.resize(entries.size());
    for (std::size_t start = 0; start < entries.size(); start += slabSize) {
        const auto firstRun = static_cast<std::uint32_t>(m_Runs.size());
        for (std::size_t index = start; index < std::min(start + slabSize, entries.size()); ++index) {
            std::uint32_t& latest = m_LatestRuns[entries[index].Batch];
            if (latest <= firstRun) {
                m_Runs.push_back({firstRun, batches[entries[index].Batch].Needs, std::uint32_t(m_Runs.size())});
                m_Places.push_back(0);
                latest = static_cast<std::uint32_t>(m_Runs.size());
            }
            ++m_Places[m_Keys[index] = latest - 1];
        }
    }

    // Within a slab, runs that need the same are likely to share a shader.
    std::ranges::sort(m_Runs);
    for (std::uint32_t place = 0; const Run& run : m_Runs)
        place += std::exchange(m_Places[run.Number], place);
    Scatter(entries);
}

void DrawSorter::Scatter(Entries& entries) {
    m_Sorted.resize(entries.size());
    for (auto key = m_Keys.begin(); const DrawList::Entry& entry : entries)
        m_Sorted[m_Places[*key++]++] = entry;
    std::ranges::copy(m_Sorted, entries.begin());
}

void DrawSorter::SortFarthestFirst(Entries& entries) {
    std::ranges::sort(entries, [](const DrawList::Entry& a, const DrawList::Entry& b) {
        const std::strong_ordering order = std::strong_order(a.Depth, b.Depth);
        return std::is_neq(order) ? std::is_gt(order) : a.Object < b.Object;
    });
}

} // namespace Facet
