// Shows one frame of the README's triangle, with default settings, on the backend that the argument names.

#include "FirstFrame.h"

// Its layer is used as it is. Its main() would run until the window closes, so that is renamed and never called.
#define main RunUntilClosed                       // NOLINT(readability-identifier-naming)
#include "../../tests/Consumer/Triangle/Main.cpp" // NOLINT(bugprone-suspicious-include)
#undef main

int main(int count, char** arguments) {
    Facet::Log::SetLevel(Facet::Log::Level::Warning);
    const bool vulkan = count > 1 && std::string_view(arguments[1]) == "vulkan";
    Facet::Application app({.Backend = vulkan ? Facet::VulkanBackend() : Facet::OpenGLBackend()});
    Facet::Renderer& renderer = app.GetRenderer();
    app.PushLayer<Triangle>(renderer);
    while (renderer.GetStatistics().Draws == 0)
        if (!app.Step())
            return 1;
    renderer.Finish();
    ReportFirstFrame(renderer.GetDevice().Name.c_str());
}
