#pragma once

#include <Facet/Renderer/Backend.h>

// Facet's own backends. One that was left out of the build is still here, and says so when it is started.
namespace Facet {

/// OpenGL 4.5 core; headless through EGL.
Backend OpenGLBackend();

/// Vulkan 1.3. Its library is loaded only when it starts.
Backend VulkanBackend();

/// Needs no GPU and draws nothing, for servers and tests. It checks all that the others check, and its buffers and
/// textures keep what is written to them.
Backend NullBackend();

} // namespace Facet
