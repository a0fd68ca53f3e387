#pragma once

#include "Assets/Import/Gltf/NodeTree.h"

namespace Facet::Gltf {

/// Adds the tree's nodes and their skins, and the file's cameras and lights. The model must have its meshes.
void ReadNodes(Document& document, Model& model, const NodeTree& tree);

} // namespace Facet::Gltf
