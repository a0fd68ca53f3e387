#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

// Uniforms are too short for memcmp and memcpy to pay. Worse, memcpy reads in pieces wider than those that have just
// been written, which stalls the processor until the writes have landed.
namespace Facet {

inline constexpr std::size_t WordSize = 4;
inline constexpr std::size_t VectorSize = 16;

/// Copies whole words, and says whether any differed.
inline bool CopyAndCompare(std::byte* to, const std::byte* from, std::size_t size) {
    std::uint64_t difference = 0;
    std::size_t offset = 0;
    for (; offset + VectorSize <= size; offset += VectorSize) {
        std::array<std::uint64_t, 2> old;
        std::array<std::uint64_t, 2> fresh;
        std::memcpy(&old, to + offset, VectorSize);
        std::memcpy(&fresh, from + offset, VectorSize);
        std::memcpy(to + offset, from + offset, VectorSize);
        difference |= (old[0] ^ fresh[0]) | (old[1] ^ fresh[1]);
    }
    for (; offset < size; offset += WordSize) {
        difference |= std::memcmp(to + offset, from + offset, WordSize) != 0;
        std::memcpy(to + offset, from + offset, WordSize);
    }
    return difference != 0;
}

/// `size` is a multiple of VectorSize.
inline void CopyVectors(std::byte* to, const std::byte* from, std::size_t size) {
    for (std::size_t offset = 0; offset < size; offset += VectorSize)
        std::memcpy(to + offset, from + offset, VectorSize);
}

} // namespace Facet
