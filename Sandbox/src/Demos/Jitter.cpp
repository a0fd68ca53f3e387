#include "Demos/Catalogue.h"
#include "Viewer/ShaderViewer.h"

using namespace Facet;

namespace Sandbox {
namespace {

Scope<Scene> MakeJitterBlur(Renderer& renderer) {
    return ShaderViewer::MakeDemo(renderer, {.Files = {"Blur.jxs"}});
}

const DemoEntry JitterEntry({63, "jitter", "Max/Jitter blur", "A .jxs file, whose param is the panel's slider.",
                             MakeJitterBlur});

} // namespace
} // namespace Sandbox
