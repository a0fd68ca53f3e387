#pragma once

#include "Renderer3D/Features.h"

#include <Facet/Renderer/Material.h>
#include <Facet/Renderer3D/Material3D.h>

#include <array>
#include <vector>

namespace Facet {

/// What a Material3D holds. Copies of the material and open scenes share it, and an edit leaves them the old one.
class SurfaceState {
public:
    struct Map {
        Ref<Texture> Source;
        MapPlacement Placement;

        bool operator==(const Map&) const = default;
    };

    /// A uniform of the custom shading: numbers, or else a texture.
    struct Value {
        std::string Name;
        DataType Type = DataType::Float;
        std::vector<std::byte> Numbers{};
        Ref<Texture> Picture{};
    };

    struct Contents {
        SurfaceFactors Factors;
        Features Needs = 0;
        std::array<Map, SurfaceMapCount> Maps;
        CustomShading Shading;
        std::vector<Value> Values;
    };

    struct VariantKey {
        std::uint64_t Library = 0;
        Features Wanted = 0;
        CullMode Cull = CullMode::None;
        bool IsMirrored = false;

        bool operator==(const VariantKey&) const = default;
    };

    /// The material as one kind of draw needs it.
    struct Variant {
        VariantKey Key;
        Features Compiled = 0;
        Material Bound;
        Ref<Shader> Broken;      ///< The game's shader, while it does not compile.
        bool IsStale = true;     ///< The contents have changed since they were set.
        std::uint64_t Scene = 0; ///< The last whose resources were set.
    };

    Contents Held;
    std::vector<Variant> Variants;
};

inline bool IsGiven(const ShaderFunction& function) {
    return !function.Code.empty() || !function.File.empty();
}

} // namespace Facet
