#pragma once

#include "Shaders/Dialects/Jitter/Parameters.h"

namespace Facet::Glsl::Jitter {

/// Spells out `samplerJitN` and `textureJitN`, and gives each sampler its unit and the `<texture>` of that unit.
/// Comes after ApplyParameters.
void ApplyTextures(const Xml& xml, const Parameters& parameters, std::span<StageSource> stages, Reading& reading);

} // namespace Facet::Glsl::Jitter
