#pragma once

#include "Shaders/Source/Stages.h"

// The steps from text to backend code:
//
// Source/   Text becomes tokens that know their file and line. Directives are obeyed, and dialects are translated to
//           one language. This is quick and always runs, so its result is the cache's key.
// Program/  glslang compiles each stage as the user wrote it. That gives the messages, and SPIR-V from which the
//           stage's interface is read. The interfaces are linked into one layout.
// Output/   Each stage is rewritten to that layout and compiled again. Vulkan takes this SPIR-V, and OpenGL takes the
//           GLSL that SPIRV-Cross makes from it.
namespace Facet::Glsl {

struct Product {
    std::vector<CompiledStage> Stages; ///< Empty if there was an error.
    ShaderLayout Layout;
    std::vector<Message> Messages;
};

/// Runs the steps after Source/, with the named uniforms moved to vertex inputs.
Product Compile(std::span<const StageSource> sources, std::span<const std::string> movedUniforms);

} // namespace Facet::Glsl
