#pragma once

#include "Assets/Import/Gltf/Materials.h"

namespace Facet::Gltf {

/// A primitive with the attributes that the file gives it. Empty if it draws nothing.
MeshData ReadPrimitive(Document& document, const tinygltf::Primitive& primitive, TexCoordSets sets);

} // namespace Facet::Gltf
