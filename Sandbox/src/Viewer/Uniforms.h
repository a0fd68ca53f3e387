#pragma once

#include "Options.h"

#include <Facet/Effects/Effect.h>

namespace Sandbox {

/// Converts the numbers to the uniform's type. The error says what the effect has instead.
Facet::Result<> AssignUniform(Facet::Effect& effect, const Assignment& assignment);
Facet::Result<> AssignUniform(Facet::Material& material, const Assignment& assignment);

/// Widgets for the uniforms that any pass reads and the renderer does not supply. `hints` come before the shaders' own.
void EditUniforms(Facet::Effect& effect, std::span<const Facet::UniformHint> hints);
/// Returns whether the user asks for the defaults.
bool EditUniforms(Facet::Material& material);

} // namespace Sandbox
