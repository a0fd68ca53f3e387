#pragma once

#include <cstddef>
#include <cstdint>

namespace Facet::Gltf {

inline constexpr std::size_t MaxJsonDepth = 64;
inline constexpr std::size_t MaxJsonObjects = 2'000'000;
inline constexpr std::size_t MaxJsonValues = 30'000'000;
inline constexpr std::size_t MaxMaterials = 100'000;

/// Meshes, keys and instances may unpack to a fixed amount plus a multiple of the bytes that were read, up to a
/// ceiling. Without the multiple, a file of a few bytes could ask for gigabytes of zeros.
inline constexpr std::uint64_t UnpackedBytesForAnyFile = std::uint64_t{256} << 20;
inline constexpr std::uint64_t UnpackedBytesPerFileByte = 1024;
inline constexpr std::uint64_t MaxUnpackedBytes = std::uint64_t{4} << 30;

inline constexpr std::uint64_t MaxBytesRead = std::uint64_t{8} << 30;
inline constexpr std::uint64_t MaxPixelBytes = std::uint64_t{8} << 30;

} // namespace Facet::Gltf
