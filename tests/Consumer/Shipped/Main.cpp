// A game that takes the player's locale, and its shader from the assets beside it.
#include <Facet/Facet.h>

#include <glm/common.hpp>

#include <locale>

int main() {
    std::locale::global(std::locale(""));
    const Facet::Application app({.Size = {4, 4}, .Headless = true});
    Facet::Renderer& renderer = app.GetRenderer();
    const Facet::Material fill = renderer.LoadShader("assets/Fill.glsl", {.Defines = {{"GREEN", "0.4"}}});

    renderer.BeginFrame();
    renderer.BeginPass().Draw(fill, Facet::Mesh::WithoutBuffers(3));
    renderer.EndFrame();
    const glm::vec4 pixel = renderer.GetScreen()->ReadColor().GetPixel(1, 1);
    return glm::round(pixel * 255.0f) == glm::vec4(51, 102, 153, 255) ? 0 : 1;
}
