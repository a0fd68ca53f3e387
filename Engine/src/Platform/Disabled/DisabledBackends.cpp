#include <Facet/Platform/Backends.h>

#include <Facet/Renderer/Renderer.h>

namespace Facet {
namespace {

[[maybe_unused]] Result<Scope<Renderer>> Refuse(const RendererOptions&) {
    return Error{"it was left out of this build of Facet"};
}

} // namespace

#ifdef FACET_NO_OPENGL
Backend OpenGLBackend() {
    return {"OpenGL", WindowKind::Plain, Refuse};
}
#endif

#ifdef FACET_NO_VULKAN
Backend VulkanBackend() {
    return {"Vulkan", WindowKind::Plain, Refuse};
}
#endif

} // namespace Facet
