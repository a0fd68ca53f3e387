#pragma once

#include "Shaders/Program/Program.h"

namespace Facet::Glsl {

/// A stage of a linked program as GLSL that Vulkan can take: plain uniforms in blocks, every location and binding
/// written out, and a `main` around the user's that hides the differences between the APIs.
StageSource RewriteStage(const Program& program, std::size_t stage, TextPool& pool);

/// Vulkan has no textures inside structs, so each becomes a variable of its own, as does each in a parameter.
/// Rewrites the functions in `code` to match, and leaves only constant subscripts on arrays of textures.
Tokens SeparateTextures(TokenSpan code, const StageInterface& stage, TextPool& pool);

/// The name of the variable for the texture at `path`, such as `u_Lights[1].Shadow`.
std::string GetSeparateTextureName(std::string_view path);

} // namespace Facet::Glsl
