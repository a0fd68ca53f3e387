#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace Facet::Testing {

/// How much a stress test does: `quick`, or `thorough` if the environment has FACET_STRESS=long.
inline int Effort(int quick, int thorough) {
    const char* const form = std::getenv("FACET_STRESS");
    return form && std::string_view(form) == "long" ? thorough : quick;
}

/// Where a stress test's seeds start: FACET_SEED, or else zero.
inline std::uint32_t GetFirstSeed() {
    const char* const seed = std::getenv("FACET_SEED");
    return seed ? static_cast<std::uint32_t>(std::strtoul(seed, nullptr, 10)) : 0;
}

} // namespace Facet::Testing
