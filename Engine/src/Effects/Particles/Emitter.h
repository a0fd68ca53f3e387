#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Effects/Particles/ParticleEmitter.h>

namespace Facet {

class Material;

Result<> CheckEmitter(const ParticleEmitter& emitter);

/// Gives the ready emitter's shader the values of a checked emitter.
void ApplyEmitter(const ParticleEmitter& emitter, Material& behaviour);

} // namespace Facet
