#pragma once

#include <cmath>
#include <concepts>
#include <limits>

namespace Facet {

/// Drops the fraction, and gives the nearest end of the range where a cast would be undefined. NaN gives zero.
template <std::integral Integer>
    requires(sizeof(Integer) <= 4)
Integer Saturate(double value) {
    using Limits = std::numeric_limits<Integer>;
    return std::isnan(value) ? 0 : static_cast<Integer>(std::fmin(std::fmax(value, Limits::min()), Limits::max()));
}

} // namespace Facet
