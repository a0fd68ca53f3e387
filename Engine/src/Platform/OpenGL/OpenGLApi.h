#pragma once

// glad, generated with a table of functions for each context and no globals. Its few symbols get names of our own, so
// a host's glad never meets them.
// NOLINTBEGIN(readability-identifier-naming)
#define gladLoadGLContext FacetLoadGLContext
#define gladLoadGLContextUserPtr FacetLoadGLContextUserPtr
#define GladGLContext FacetGLContext
// NOLINTEND(readability-identifier-naming)
#include <facet_glad/include/glad/gl.h>

namespace Facet {

using OpenGLApi = GladGLContext;

} // namespace Facet
