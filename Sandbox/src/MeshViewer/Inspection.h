#pragma once

#include "Options.h"

#include <Facet/Core/Result.h>
#include <Facet/Geometry/Topology.h>

namespace Sandbox {

/// A mesh with its equal positions welded, and what kind of surface that makes.
struct Inspection {
    explicit Inspection(Facet::PolygonMesh polygons);
    /// A file's polygons as it wrote them, or a named mesh's triangles.
    static Facet::Result<Inspection> Load(const MeshChoice& choice);

    /// A line for each figure, as `name: value`.
    std::string GetReport() const;

    Facet::Adjacency Mesh;
    Facet::Topology Found;
};

} // namespace Sandbox
