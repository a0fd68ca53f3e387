#include "Fuzz/ResourceCaps.h"

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <ctime>
#include <fstream>

namespace Facet::Testing {

#ifdef __linux__

namespace {

/// Returns the previous one.
std::uint64_t SetSoftLimit(int resource, std::uint64_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const rlimit wanted{std::min<rlim_t>(value, limit.rlim_max), limit.rlim_max};
    setrlimit(resource, &wanted);
    return limit.rlim_cur;
}

std::uint64_t MeasureWritableMemory() {
    std::array<std::uint64_t, 6> pages{};
    std::ifstream status("/proc/self/statm");
    for (std::uint64_t& count : pages)
        status >> count;
    return pages.back() * sysconf(_SC_PAGESIZE);
}

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool MapsItsOwnMemory = true;
#else
constexpr bool MapsItsOwnMemory = false;
#endif

} // namespace

ResourceCaps::ResourceCaps(std::size_t megabytes, int seconds)
    : m_MemoryBefore(
          SetSoftLimit(RLIMIT_DATA, MapsItsOwnMemory ? RLIM_INFINITY : MeasureWritableMemory() + (megabytes << 20))),
      m_TimeBefore(SetSoftLimit(RLIMIT_CPU, std::clock() / CLOCKS_PER_SEC + 1 + seconds)) {}

ResourceCaps::~ResourceCaps() {
    SetSoftLimit(RLIMIT_DATA, m_MemoryBefore);
    SetSoftLimit(RLIMIT_CPU, m_TimeBefore);
}

#else

ResourceCaps::ResourceCaps(std::size_t, int) {}
ResourceCaps::~ResourceCaps() = default;

#endif

} // namespace Facet::Testing
