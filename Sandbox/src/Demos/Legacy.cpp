#include "Demos/Catalogue.h"
#include "Viewer/ShaderViewer.h"

#include <Facet/Geometry/Generators.h>

using namespace Facet;

// Shaders in legacy GLSL, shown through the playground.
namespace Sandbox {
namespace {

/// Cuts a triangle into four, `depth` times over. The first `holeDepth` cuts leave the middle one out.
void Divide(glm::vec3 a, glm::vec3 b, glm::vec3 c, int depth, int holeDepth, MeshData& mesh) {
    if (depth == 0) {
        for (const glm::vec3 corner : {a, b, c}) {
            mesh.Indices.push_back(static_cast<std::uint32_t>(mesh.Positions.size()));
            mesh.Positions.push_back(corner);
        }
        return;
    }
    const glm::vec3 ab = 0.5f * (a + b);
    const glm::vec3 bc = 0.5f * (b + c);
    const glm::vec3 ca = 0.5f * (c + a);
    Divide(a, ab, ca, depth - 1, holeDepth - 1, mesh);
    Divide(ab, b, bc, depth - 1, holeDepth - 1, mesh);
    Divide(ca, bc, c, depth - 1, holeDepth - 1, mesh);
    if (holeDepth <= 0)
        Divide(ab, bc, ca, depth - 1, 0, mesh);
}

Scope<Scene> MakeTwist(Renderer& renderer) {
    MeshData gasket;
    Divide({-0.866f, -0.5f, 0.0f}, {0.866f, -0.5f, 0.0f}, {0.0f, 1.0f, 0.0f}, 7, 4, gasket);
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Twist.vert"},
                                             .Mesh = std::move(gasket),
                                             .Orbit = {.AzimuthDegrees = 0.0f, .PolarDegrees = 90.0f, .Radius = 2.6f},
                                             .Background = {0.05f, 0.06f, 0.09f},
                                             .Hints = {{.Name = "u_twist", .Limits = {{0.0f, 8.0f}}}}});
}

Scope<Scene> MakeDiffuse(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Diffuse.glsl"},
                                             .Mesh = MakeTorus(0.6f, 0.26f, 96, 48),
                                             .Orbit = {.AzimuthDegrees = 10.0f, .PolarDegrees = 55.0f, .Radius = 2.4f},
                                             .Background = {0.05f, 0.06f, 0.09f},
                                             .Hints = {{.Name = "u_fill", .Limits = {{0.0f, 1.0f}}}}});
}

const DemoEntry Twist({60, "twist", "Twist", "A vertex shader twists a finely divided Sierpinski triangle.",
                       MakeTwist});
const DemoEntry Diffuse({62, "diffuse", "Diffuse light", "Lambert's law for each pixel, in legacy GLSL.", MakeDiffuse});

} // namespace
} // namespace Sandbox
