#pragma once

#include "Assets/Import/Gltf/Materials.h"

namespace Facet::Gltf {

/// Adds the file's meshes in their order, with the normals and tangents that the model's materials need. All parts of
/// a mesh have equally many morph targets. Progress goes from `from` to `to`.
void ReadMeshes(Document& document, Model& model, const std::vector<TexCoordSets>& sets, float from, float to);

} // namespace Facet::Gltf
