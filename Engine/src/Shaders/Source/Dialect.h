#pragma once

#include "Shaders/Dialects/Dialects.h"

namespace Facet::Glsl {

/// Turns stages, in any version of GLSL or a mixture, into the one language that the later steps know: OpenGL's GLSL
/// 4.50 (or 4.60) core. Fails on a feature that has no such form.
void TranslateDialects(std::vector<StageSource>& stages, Reading& reading);

} // namespace Facet::Glsl
