// A server, with every component switched off.
#include <Facet/Facet.h>

#include <iostream>

int main() {
    for (const Facet::Backend& backend : {Facet::OpenGLBackend(), Facet::VulkanBackend()}) {
        const auto renderer = Facet::Renderer::TryCreate(backend);
        std::cout << (renderer ? "started" : renderer.GetError().Message) << '\n';
    }
    Facet::Application app({.Backend = Facet::NullBackend(), .Headless = true, .FrameLimit = 3});
    return app.Run();
}
