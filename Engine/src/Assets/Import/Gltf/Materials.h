#pragma once

#include "Assets/Import/Gltf/Document.h"

namespace Facet::Gltf {

/// Which of a mesh's TEXCOORD_n become its first and second texture coordinates.
using TexCoordSets = std::array<int, 2>;

/// Adds the file's materials in their order, and glTF's default after them if a primitive needs it. Their maps refer to
/// the file's images until ReadImages.
std::vector<TexCoordSets> ReadMaterials(Document& document, Model& model);

} // namespace Facet::Gltf
