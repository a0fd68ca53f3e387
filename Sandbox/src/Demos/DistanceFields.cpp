#include "Demos/Catalogue.h"
#include "Viewer/ShaderViewer.h"

using namespace Facet;

// Lessons in the shader library.
namespace Sandbox {
namespace {

Scope<Scene> MakeMondrian(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Mondrian.glsl"},
                                             .Hints = {{.Name = "u_seed", .Limits = {{0.0f, 100.0f}}},
                                                       {.Name = "u_thickness", .Limits = {{0.0f, 0.06f}}}}});
}

Scope<Scene> MakeRings(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Rings.glsl"},
                                             .Hints = {{.Name = "u_spacing", .Limits = {{0.02f, 0.3f}}},
                                                       {.Name = "u_melt", .Limits = {{0.0f, 1.0f}}}}});
}

Scope<Scene> MakePolar(Renderer& renderer) {
    return ShaderViewer::MakeDemo(
        renderer, {.Files = {"Polar.glsl"}, .Hints = {{.Name = "u_petals", .Limits = {{3.0f, 16.0f}}}}});
}

const DemoEntry Mondrian({65, "mondrian", "Composition",
                          "Rectangles after Mondrian, which each pixel finds for itself.", MakeMondrian});
const DemoEntry Rings({66, "rings", "Distance fields", "Shapes that melt together, with their distances as rings.",
                       MakeRings});
const DemoEntry Polar({67, "polar", "Polar shapes", "A flower, two gears and a snowflake.", MakePolar});

} // namespace
} // namespace Sandbox
