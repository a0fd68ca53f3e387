#pragma once

#include "Shaders/Source/Preprocessor.h"

namespace Facet::Glsl {

using SpirV = std::vector<std::uint32_t>;

/// Compiles one stage by OpenGL's rules, and adds any warnings to `warnings`. Fails with the first error, since those
/// after it are mostly its echoes. Needs a large stack.
SpirV CompileToSpirV(const StageSource& source, std::vector<Message>& warnings);

/// Does not start glslang.
std::string GetGlslangVersion();

} // namespace Facet::Glsl
