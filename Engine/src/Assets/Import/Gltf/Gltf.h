#pragma once

#include "Assets/Import/ModelFormat.h"

namespace Facet {

bool LooksLikeGltf(std::string_view bytes);

/// glTF 2.0, as JSON or as GLB.
Result<Model> LoadGltf(ModelFile& file);

} // namespace Facet
