#include "MeshViewer/MeshViewer.h"

#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Normals.h>
#include <Facet/Geometry/Triangulate.h>

using namespace Facet;

namespace Sandbox {
namespace {

/// Without its top if `open`.
PolygonMesh MakeBox(bool open) {
    const PolygonMesh cube = MakePlatonicPolygons(PlatonicSolid::Cube, 0.87f);
    PolygonMesh box{.Positions = cube.Positions};
    for (std::uint32_t face = 0; face < cube.GetFaceCount(); ++face) {
        const std::span<const std::uint32_t> corners = cube.GetFace(face);
        if (!open || cube.Positions[corners[0]].y < 0.0f || cube.Positions[corners[2]].y < 0.0f)
            box.AddFace(corners);
    }
    return box;
}

/// Four squares on one edge.
PolygonMesh MakeCrossingPlanes() {
    PolygonMesh planes{.Positions = {{0.0f, -0.5f, 0.0f}, {0.0f, 0.5f, 0.0f}}};
    for (const glm::vec2 out : {glm::vec2(0.7f, 0), {0, 0.7f}, {-0.7f, 0}, {0, -0.7f}}) {
        const auto first = static_cast<std::uint32_t>(planes.Positions.size());
        planes.Positions.insert(planes.Positions.end(), {{out.x, -0.5f, out.y}, {out.x, 0.5f, out.y}});
        planes.AddFace({0, first, first + 1, 1});
    }
    return planes;
}

PolygonMesh MakeTouchingCones() {
    MeshData cone = MakeCone(0.5f, 0.7f, 32);
    TransformMesh(cone, glm::translate(glm::mat4(1.0f), {0.0f, -0.35f, 0.0f}));
    PolygonMesh cones = PolygonMesh::FromTriangles(cone);
    TransformMesh(cone, glm::scale(glm::mat4(1.0f), {1.0f, -1.0f, 1.0f}));
    cones.Append(PolygonMesh::FromTriangles(cone));
    return cones;
}

Scope<Scene> Make(Renderer& renderer) {
    const std::array shapes{MakeBox(false), MakeBox(true), MakeCrossingPlanes(), MakeTouchingCones()};
    const std::array<glm::vec3, 4> places{
        {{-0.75f, 0.9f, 0.5f}, {0.75f, 0.9f, -0.5f}, {-0.75f, -0.9f, 0.5f}, {0.75f, -0.9f, -0.5f}}};
    PolygonMesh all;
    for (std::size_t shape = 0; shape < shapes.size(); ++shape)
        all.Append(shapes[shape], places[shape]);

    MeshData triangles = Triangulate(all);
    GenerateCreasedNormals(triangles);
    const OrbitController orbit{.AzimuthDegrees = 33.0f, .PolarDegrees = 68.0f, .Radius = 11.0f, .FovDegrees = 20.0f};
    return std::make_unique<MeshViewer>(renderer, MeshViewer::ToModel(std::move(triangles)), Inspection(all), orbit);
}

const DemoEntry ManifoldEntry({50, "manifold", "Manifold or not",
                               "A cube, a cube without a face, crossing planes and two cones that touch at their tips.",
                               Make});

} // namespace
} // namespace Sandbox
