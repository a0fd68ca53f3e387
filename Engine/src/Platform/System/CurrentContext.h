#pragma once

#include <atomic>

namespace Facet {

/// Releases whichever of Facet's OpenGL contexts is current on this thread; it takes itself back when next used.
/// GLFW makes each new context current, and GLX ends the program if an EGL context already is. Null until a context
/// has been made, so that opening a window does not link the OpenGL backend.
inline std::atomic<void (*)()> ReleaseCurrentContext = nullptr;

} // namespace Facet
