#pragma once

#include "Assets/Import/Gltf/Document.h"

namespace Facet::Gltf {

/// The bytes of a buffer view that has this EXT_meshopt_compression.
std::string DecodeMeshopt(Document& document, const tinygltf::Value& extension);

} // namespace Facet::Gltf
