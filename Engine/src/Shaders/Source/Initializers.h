#pragma once

#include "Shaders/Token.h"

namespace Facet::Glsl {

/// Starts variables and `out` parameters at zero, and returns zero from the end of a function, as WebGL does.
/// Shaders from the web count on that, and no other value would be the same on every backend.
/// Also takes `const` off globals whose values glslang cannot work out.
void CompleteInitializers(Tokens& code, TextPool& pool);

} // namespace Facet::Glsl
