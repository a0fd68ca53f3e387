#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace Bench {

using Clock = std::chrono::steady_clock;

inline double ToMilliseconds(Clock::duration duration) {
    return std::chrono::duration<double, std::milli>(duration).count();
}

/// Of an even number of samples, the higher of the middle two.
inline double GetMedian(std::vector<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

} // namespace Bench
