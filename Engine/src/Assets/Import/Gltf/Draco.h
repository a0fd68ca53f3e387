#pragma once

#include "Assets/Import/Gltf/Document.h"

#include <list>

namespace Facet::Gltf {

/// What KHR_draco_mesh_compression holds of a primitive.
struct DracoPrimitive {
    std::vector<std::uint32_t> Triangles{};
    std::map<std::string, Accessor> Attributes{};
    std::list<std::string> Storage{}; ///< What the accessors point into.
};

DracoPrimitive DecodeDraco(Document& document, const tinygltf::Primitive& primitive, const tinygltf::Value& extension);

} // namespace Facet::Gltf
