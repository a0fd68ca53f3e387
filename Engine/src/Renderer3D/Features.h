#pragma once

#include <cstdint>

namespace Facet {

/// What a draw's shader has to do. What is not among them is not compiled.
using Features = std::uint32_t;

namespace Feature {

// Of the mesh and the draw.
inline constexpr Features Normals = 1u << 0;
inline constexpr Features Tangents = 1u << 1;
inline constexpr Features TexCoords = 1u << 2;
inline constexpr Features SecondTexCoords = 1u << 3;
inline constexpr Features Colors = 1u << 4;
inline constexpr Features NoSurface = 1u << 5; ///< Points or lines without normals, which cannot be lit.
inline constexpr Features Skin = 1u << 6;
inline constexpr Features Morphs = 1u << 7;
inline constexpr Features MorphedNormals = 1u << 8;
inline constexpr Features MorphedTangents = 1u << 9;
inline constexpr Features Tint = 1u << 10;

// Of the material.
inline constexpr Features Mask = 1u << 11;
inline constexpr Features Blend = 1u << 12;
inline constexpr Features DoubleSided = 1u << 13;
inline constexpr Features Unlit = 1u << 14;
inline constexpr Features Specular = 1u << 15;
inline constexpr Features Clearcoat = 1u << 16;
inline constexpr Features Sheen = 1u << 17;
inline constexpr Features Transmission = 1u << 18;

// Of the scene and the pass.
inline constexpr Features DepthOnly = 1u << 19;
inline constexpr Features Environment = 1u << 20;
inline constexpr Features Occlusion = 1u << 21;
inline constexpr Features Sun = 1u << 22;
inline constexpr Features SunShadows = 1u << 23;
inline constexpr Features Lights = 1u << 24;
inline constexpr Features Spots = 1u << 25;
inline constexpr Features SpotShadows = 1u << 26;
inline constexpr Features AntiAliasing = 1u << 27;
inline constexpr Features PreciseReflections = 1u << 28;
inline constexpr Features EarlyTone = 1u << 29;
inline constexpr int ToneShift = 30; ///< Two bits for a ToneMapping.

inline constexpr Features Shadows = SunShadows | SpotShadows;
inline constexpr Features Lighting =
    Environment | Occlusion | Sun | Lights | Spots | Shadows | AntiAliasing | PreciseReflections;
inline constexpr Features Layers = Specular | Clearcoat | Sheen | Transmission;
inline constexpr Features SeeThrough = Blend | Transmission;
inline constexpr Features Output = EarlyTone | 3u << ToneShift;

} // namespace Feature

constexpr Features FeaturesIf(bool condition, Features features) {
    return condition ? features : 0;
}

} // namespace Facet
