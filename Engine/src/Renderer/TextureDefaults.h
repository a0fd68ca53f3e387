#pragma once

#include "Renderer/ShaderInterface.h"

#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

class Renderer;

/// Loads the files that a shader's hints name for the samplers that it uses, but for those that its `previous`
/// revision has. A failure is kept with the sampler, and told only if a material leaves that without a texture.
void LoadTextureDefaults(ShaderInterface& shader, const CompiledShader& compiled, const ShaderInterface& previous,
                         Renderer& renderer);

} // namespace Facet
