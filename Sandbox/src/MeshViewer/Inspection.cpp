#include "MeshViewer/Inspection.h"

#include "Meshes.h"

#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Editing.h>

#include <fmt/core.h>

using namespace Facet;

namespace Sandbox {
namespace {

PolygonMesh Welded(PolygonMesh polygons) {
    Weld(polygons);
    return polygons;
}

const char* Describe(std::optional<bool> answer) {
    return !answer ? "undefined" : *answer ? "yes" : "no";
}

} // namespace

Inspection::Inspection(PolygonMesh polygons) : Mesh(Welded(std::move(polygons))), Found(AnalyzeTopology(Mesh)) {}

Result<Inspection> Inspection::Load(const MeshChoice& choice) {
    Result<PolygonMesh> polygons =
        choice.File.empty() ? PolygonMesh::FromTriangles(*LoadMeshData(choice)) : TryLoadPolygons(choice.File);
    if (!polygons)
        return polygons.GetError();
    return Inspection(std::move(*polygons));
}

std::string Inspection::GetReport() const {
    std::string report;
    const auto add = [&](const char* name, const auto& value) { report += fmt::format("{}: {}\n", name, value); };
    add("vertices", Found.VertexCount);
    add("faces", Found.FaceCount);
    add("manifold edges", Found.ManifoldEdgeCount);
    add("boundary edges", Found.BoundaryEdges.size());
    add("non-manifold edges", Found.NonManifoldEdges.size());
    add("non-manifold vertices", Found.NonManifoldVertices.size());
    add("boundary loops", Found.BoundaryLoops.size());
    add("connected parts", Found.PartCount);
    add("inconsistent edges", Found.InconsistentEdges.size());
    add("degenerate faces", Found.DegenerateFaces.size());
    add("duplicate faces", Found.DuplicateFaces.size());
    add("unused vertices", Found.UnusedVertexCount);
    add("closed", Describe(Found.IsClosed()));
    add("manifold", Describe(Found.IsManifold()));
    add("orientable", Describe(Found.Orientable));
    add("Euler characteristic", Found.EulerCharacteristic);
    add("genus", Found.Genus ? std::to_string(*Found.Genus) : "undefined");
    return report;
}

} // namespace Sandbox
