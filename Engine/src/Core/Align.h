#pragma once

#include <concepts>
#include <type_traits>

namespace Facet {

/// `alignment` is a power of two.
template <std::unsigned_integral T>
constexpr T AlignUp(T value, std::type_identity_t<T> alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

} // namespace Facet
