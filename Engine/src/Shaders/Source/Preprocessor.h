#pragma once

#include "Shaders/Source/SourceSet.h"

namespace Facet::Glsl {

/// Makes the renderer supply a uniform, whatever its name would ask for. Semantic::None leaves it to the material, as
/// does a matrix for a vector; a vector goes on a matrix's diagonal. An array's elements count up from the index.
struct UniformBinding {
    std::string Name; ///< As in the layout, without disguise: `gl_LightSource[1].position`, `lightPosition`.
    SuppliedValue Value{};
    std::string Sampler{}; ///< See UniformInfo::SuppliedSampler.
};

/// Gives a vertex input a role, which may be None, and a default for meshes that lack it: see InputInfo::HasDefault.
struct InputBinding {
    std::string Name; ///< As in the layout, without disguise.
    InputRole Role = InputRole::None;
};

/// The code of one stage, with no directives or macros left.
struct StageSource {
    ShaderStage Stage = ShaderStage::Vertex;
    Origin Start;
    std::uint32_t Version = 450;
    Tokens Code;
    std::vector<TokenSpan> HostLines{}; ///< Directives for a Shadertoy host, such as `#iChannel0`, after their '#'.
    Tokens Macros{};                    ///< The name in each `#define`, and those of the options.

    bool IsLegacy = false;  ///< The next stage may read outputs that this one declares and never writes.
    bool IsStandIn = false; ///< Ours, for a program that lacks the stage. It ends with `main`.

    // What its dialect says of names. The lists of all stages hold for the whole program, a generated vertex stage
    // too. The first entry for a name counts, and one for a name that nothing declares does no harm.
    std::vector<UniformBinding> Uniforms{};
    std::vector<InputBinding> Inputs{};
    std::vector<std::string> RectangleSamplers{}; ///< Those that get TextureInfo::Rectangle, as named in the layout.
};

/// How a dialect's includes differ from GLSL's.
struct IncludeRules {
    bool EachOnce = false;
    std::vector<std::filesystem::path> ProjectFolders{}; ///< Searched for `res://name`, before the include folders.
};

/// If a directive starts at `index`, its tokens from the '#' to the end of the line; otherwise nothing.
TokenSpan GetDirective(TokenSpan tokens, std::size_t index);

/// Obeys the directives in `parts`, read one after another, and fills in the result's version and code.
///
/// This is not left to glslang because everything that follows works on tokens that know their file and line, and
/// because the cache needs to know which files a shader includes without starting glslang.
StageSource Preprocess(std::span<const TokenSpan> parts, SourceSet& sources, const ShaderOptions& options,
                       const IncludeRules& rules = {});

} // namespace Facet::Glsl
