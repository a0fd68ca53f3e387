#pragma once

#include "Shaders/Source/SourceSet.h"

namespace Facet::Glsl {

/// The code of one stage, with no directives or macros left.
struct StageSource {
    ShaderStage Stage = ShaderStage::Vertex;
    Origin Start;
    std::uint32_t Version = 450;
    Tokens Code;
    std::vector<TokenSpan> HostLines{}; ///< Directives for a Shadertoy host, such as `#iChannel0`, after their '#'.
};

/// If a directive starts at `index`, its tokens from the '#' to the end of the line; otherwise nothing.
TokenSpan GetDirective(TokenSpan tokens, std::size_t index);

/// Obeys the directives in `parts`, read one after another, and fills in the result's version and code.
///
/// This is not left to glslang because everything that follows works on tokens that know their file and line, and
/// because the cache needs to know which files a shader includes without starting glslang.
StageSource Preprocess(std::span<const TokenSpan> parts, SourceSet& sources, const ShaderOptions& options);

} // namespace Facet::Glsl
