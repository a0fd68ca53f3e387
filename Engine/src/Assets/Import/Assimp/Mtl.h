#pragma once

#include "Assets/Import/Assimp/Scene.h"

#include <set>

namespace Facet {

/// The materials of an OBJ file, as one MTL text that assimp reads rightly.
struct MaterialLibrary {
    std::string Text{};
    std::vector<MapSource> Maps{};
    std::vector<std::string> Warnings{};
};

/// Has each of the `used` materials and no other: white, if the libraries that `statements` name lack it.
MaterialLibrary GatherMaterials(const ModelFile& file, const std::set<std::string>& statements,
                                std::set<std::string> used);

/// With single spaces, and nothing that would end or continue a line for assimp.
std::string TidyName(std::string_view name);

inline constexpr std::string_view UnnamedMaterial = "Default";

} // namespace Facet
