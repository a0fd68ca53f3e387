#pragma once

#include "Assets/Import/Gltf/Document.h"

namespace Facet::Gltf {

/// Decodes the images that the model's maps refer to, on all cores. One that cannot be had is a warning, and its maps
/// are dropped. Progress goes from `done` to one.
void ReadImages(Document& document, Model& model, float done);

} // namespace Facet::Gltf
