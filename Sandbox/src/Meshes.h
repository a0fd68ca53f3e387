#pragma once

#include "Options.h"

#include <Facet/Core/Result.h>
#include <Facet/Geometry/MeshData.h>

namespace Sandbox {

/// The names that `--mesh` takes.
std::vector<std::string_view> GetMeshNames();

/// What `--mesh` names, with normals, tangents, texture coordinates and colours. The quad runs from -1 to 1, faces +Z
/// and is also a strip. Any other is centred, and at most 1 along each axis; a file's nodes are flattened into it.
Facet::Result<Facet::MeshData> LoadMeshData(const MeshChoice& choice);

} // namespace Sandbox
