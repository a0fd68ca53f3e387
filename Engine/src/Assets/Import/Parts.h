#pragma once

#include <Facet/Assets/Import/ModelLoader.h>

namespace Facet {

/// A mesh as a file gives it. A face of two corners is a line, and of one a point; without faces, it is a point cloud.
struct WrittenMesh {
    PolygonMesh Polygons{};
    /// For those vertices, without positions or indices. Colours are sRGB. A normal may be zero or not finite.
    MeshData Attributes{};
};

/// Adds a part for each kind of element, with all that a Model promises of it.
Result<> AddParts(WrittenMesh written, const Model& model, std::uint32_t material, ModelMesh& mesh);

} // namespace Facet
