#include "Demos/Catalogue.h"
#include "Viewer/ShaderViewer.h"

using namespace Facet;

// Demos that are only a shader, shown through the playground.
namespace Sandbox {
namespace {

Scope<Scene> MakeEchoes(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Echoes.frag"},
                                             .Hints = {{.Name = "u_shift", .Limits = {{0.0f, 0.25f}}},
                                                       {.Name = "u_prism", .Limits = {{0.0f, 1.0f}}}}});
}

Scope<Scene> MakeRayMarch(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"RayMarch.glsl"}});
}

Scope<Scene> MakeRipples(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Ripples.frag"},
                                             .Hints = {{.Name = "u_rain", .Limits = {{0.0f, 0.5f}}},
                                                       {.Name = "u_damping", .Limits = {{0.001f, 0.03f}}}}});
}

const DemoEntry Echoes({61, "echoes", "Shifted copies", "A texture and two shifted copies of it, blended.",
                        MakeEchoes});
const DemoEntry RayMarch({68, "raymarch", "Ray marching",
                          "A Shadertoy shader that steps through a distance field, with soft shadows.", MakeRayMarch});
const DemoEntry Ripples({69, "ripples", "Feedback", "Rain on a pool: the wave equation in a buffer that reads itself.",
                         MakeRipples});

} // namespace
} // namespace Sandbox
