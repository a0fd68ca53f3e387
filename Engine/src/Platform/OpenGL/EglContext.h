#pragma once

#include <Facet/Renderer/Backend.h>

namespace Facet {

/// An OpenGL 4.5 context without a window or a display, on a GPU if there is one. It has nothing to swap, and lives as
/// long as the result's functions.
Result<OpenGLWindow> CreateHeadlessContext(bool debug);

} // namespace Facet
