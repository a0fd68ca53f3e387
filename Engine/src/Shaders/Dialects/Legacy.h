#pragma once

#include "Shaders/Dialects/Dialects.h"

// GLSL before the core profile, and GLSL ES. These steps go by what a stage uses, never by its version, and leave
// modern code as it is.
namespace Facet::Glsl {

/// Turns `attribute` and `varying` into `in` and `out`, and drops precision.
void ModernizeQualifiers(StageSource& stage, TextPool& pool);

/// Declares the built-in variables and functions that the core profile has lost.
void CompleteLegacy(std::vector<StageSource>& stages, Reading& reading);

} // namespace Facet::Glsl
