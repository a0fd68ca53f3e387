#pragma once

#include "Assets/Import/Pictures.h"

struct aiMaterial;
struct aiScene;

// assimp trusts what it reads, so each format checks its file first, and hands over a form that assimp reads rightly.
namespace Facet {

/// A picture that an MTL file names, with the options that assimp would drop.
struct MapSource {
    std::string Name{};
    MapPlacement Placement{};
    float BumpScale = 1.0f;
};

enum class AssimpFormat : std::uint8_t { Obj, Stl, Fbx };

struct AssimpInput {
    AssimpFormat Format;
    std::string_view Bytes{};
    std::string_view MaterialLibrary{}; ///< What an OBJ file gets for `mtllib library.mtl`.
    std::span<const MapSource> Maps{};  ///< The library names these by number.
    std::vector<std::string> Warnings{};
};

Result<Model> ImportModel(ModelFile& file, AssimpInput input);
Result<PolygonMesh> ImportPolygons(ModelFile& file, AssimpInput input);

ModelMaterial ConvertMaterial(const aiScene& scene, const aiMaterial& material, const AssimpInput& input,
                              Pictures& pictures);

} // namespace Facet
