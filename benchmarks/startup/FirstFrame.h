#pragma once

#include <chrono>
#include <cstdio>

/// Tells FacetBench the time, by a clock that all processes share, so that shutting down is not measured.
inline void ReportFirstFrame(const char* device) {
    const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
    std::printf("%lld %s\n", static_cast<long long>(now.count()), device);
}
