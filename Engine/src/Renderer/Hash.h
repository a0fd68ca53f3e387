#pragma once

#include <Facet/Core/Name.h>

#include <cstdint>
#include <type_traits>

namespace Facet {

/// Folds `value` into `hash`, with the finaliser of SplitMix64 so that every input bit reaches every output bit.
constexpr std::uint64_t CombineHash(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) + 0x9E3779B97F4A7C15u;
    hash = (hash ^ (hash >> 30)) * 0xBF58476D1CE4E5B9u;
    hash = (hash ^ (hash >> 27)) * 0x94D049BB133111EBu;
    return hash ^ (hash >> 31);
}

template <class T>
    requires std::has_unique_object_representations_v<T>
std::uint64_t HashBytesOf(const T& value) {
    return Name(std::string_view(reinterpret_cast<const char*>(&value), sizeof value)).GetHash();
}

} // namespace Facet
