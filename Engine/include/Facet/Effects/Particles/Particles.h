#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Effects/Particles/ParticleSystem.h>

namespace Facet {

class ParticleShaders;
class Renderer;
class Shader;

/// Makes particle systems, which share its built-in shaders and may outlive it. The renderer must be there whenever
/// either is used. For the renderer's thread.
class Particles {
public:
    explicit Particles(Renderer& renderer);

    /// On failure, the plain forms log the error and give an empty system.
    ParticleSystem Create(const ParticleDesc& desc, const ParticleEmitter& emitter = {});
    Result<ParticleSystem> TryCreate(const ParticleDesc& desc, const ParticleEmitter& emitter = {});

    /// With a Godot `shader_type particles` shader. While that has never compiled, the system waits for a reload.
    ParticleSystem Create(const ParticleDesc& desc, const Ref<Shader>& behaviour);
    Result<ParticleSystem> TryCreate(const ParticleDesc& desc, const Ref<Shader>& behaviour);

    /// The most that one system can hold on this device: over a million on any.
    std::uint32_t GetMaxCount() const;

private:
    Ref<ParticleShaders> m_Shaders;
};

} // namespace Facet
