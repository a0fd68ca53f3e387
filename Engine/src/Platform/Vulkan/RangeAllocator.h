#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>

namespace Facet {

/// Hands out ranges of one block of memory, by best fit, in logarithmic time.
class RangeAllocator {
public:
    explicit RangeAllocator(std::uint64_t size);

    /// The offset of the range, if there is room. `alignment` is a power of two.
    std::optional<std::uint64_t> Allocate(std::uint64_t size, std::uint64_t alignment);
    void Free(std::uint64_t offset, std::uint64_t size);
    bool IsUnused() const { return m_UsedBytes == 0; }

private:
    void AddGap(std::uint64_t offset, std::uint64_t size);
    void RemoveGap(std::uint64_t offset, std::uint64_t size);

    std::map<std::uint64_t, std::uint64_t> m_GapsByOffset;          ///< Offset and size. No two gaps touch.
    std::set<std::pair<std::uint64_t, std::uint64_t>> m_GapsBySize; ///< Size and offset.
    std::uint64_t m_UsedBytes = 0;
};

} // namespace Facet
