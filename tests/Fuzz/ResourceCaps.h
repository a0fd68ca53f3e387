#pragma once

#include <cstddef>
#include <cstdint>

namespace Facet::Testing {

/// While it lives, the process is refused more than that much further memory, and is ended after that much further
/// processor time, which a busy machine does not lengthen. Only Linux has caps, and AddressSanitizer has none on
/// memory.
class ResourceCaps {
public:
    ResourceCaps(std::size_t megabytes, int seconds);
    ResourceCaps(const ResourceCaps&) = delete;
    ResourceCaps& operator=(const ResourceCaps&) = delete;
    ~ResourceCaps();

private:
    std::uint64_t m_MemoryBefore = 0;
    std::uint64_t m_TimeBefore = 0;
};

} // namespace Facet::Testing
