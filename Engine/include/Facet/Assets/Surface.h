#pragma once

#include <Facet/Core/Sampler.h>

#include <glm/mat3x2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// What a surface is made of, as glTF 2.0 and its extensions define it. Colours are linear.
namespace Facet {

enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

/// The defaults are a white, rough dielectric.
struct SurfaceFactors {
    glm::vec4 BaseColor{1.0f};
    float Metallic = 0.0f;
    float Roughness = 1.0f;
    glm::vec3 Emissive{0.0f}; ///< May be above one.
    float NormalScale = 1.0f;
    float OcclusionStrength = 1.0f;

    float Ior = 1.5f;
    float Specular = 1.0f;
    glm::vec3 SpecularColor{1.0f};
    float Clearcoat = 0.0f;
    float ClearcoatRoughness = 0.0f;
    float ClearcoatNormalScale = 1.0f;
    glm::vec3 SheenColor{0.0f};
    float SheenRoughness = 0.0f;
    float Transmission = 0.0f;

    AlphaMode Alpha = AlphaMode::Opaque;
    float AlphaCutoff = 0.5f;
    bool DoubleSided = false;
    bool Unlit = false;
};

/// The textures that scale a surface's factors, with the channels that are read.
enum class SurfaceMap : std::uint8_t {
    BaseColor,          ///< sRGB, and alpha.
    Metallic,           ///< Blue.
    Roughness,          ///< Green.
    Normal,             ///< In tangent space, with green towards growing V.
    Occlusion,          ///< Red.
    Emissive,           ///< sRGB.
    Specular,           ///< Alpha.
    SpecularColor,      ///< sRGB.
    Clearcoat,          ///< Red.
    ClearcoatRoughness, ///< Green.
    ClearcoatNormal,    ///< As Normal.
    SheenColor,         ///< sRGB.
    SheenRoughness,     ///< Alpha.
    Transmission,       ///< Red.
};
inline constexpr std::size_t SurfaceMapCount = 14;

/// How a map lies on a mesh.
struct MapPlacement {
    bool UsesSecondTexCoords = false;
    glm::mat3x2 Transform{1.0f}; ///< Times `vec3(texCoord, 1)`.
    Sampler Sampling = Sampler::Of(Filter::Linear, Wrap::Repeat);
    bool UsesMipmaps = true;

    bool operator==(const MapPlacement&) const = default;
};

} // namespace Facet
