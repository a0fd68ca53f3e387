#pragma once

#include "Shaders/Source/Preprocessor.h"

namespace Facet::Glsl {

/// Turns a stage, as its author wrote it, into the one language that the later steps know: OpenGL's GLSL 4.50 (or
/// 4.60) core. Every difference between versions and dialects belongs here. Fails on a feature that has no such form.
void TranslateDialect(StageSource& stage, TextPool& pool);

} // namespace Facet::Glsl
