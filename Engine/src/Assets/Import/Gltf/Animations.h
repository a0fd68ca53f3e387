#pragma once

#include "Assets/Import/Gltf/NodeTree.h"

namespace Facet::Gltf {

/// Adds the file's animations in their order, with the tracks that move the model's nodes.
void ReadAnimations(Document& document, Model& model, const NodeTree& tree);

} // namespace Facet::Gltf
