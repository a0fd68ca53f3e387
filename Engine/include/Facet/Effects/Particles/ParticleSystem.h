#pragma once

#include <Facet/Effects/Particles/ParticleDesc.h>
#include <Facet/Effects/Particles/ParticleEmitter.h>
#include <Facet/Renderer/Material.h>

namespace Facet {

class ParticleState;
class Pass;

/// A living particle, as its shader left it.
struct Particle {
    std::uint32_t Index = 0;
    glm::mat4 Transform{1.0f};
    glm::vec3 Velocity{0.0f};
    glm::vec4 Color{1.0f};
    glm::vec4 Custom{0.0f};

    bool operator==(const Particle&) const = default;
};

/// Particles whose state stays on the GPU: see docs/Particles.md. `Particles` makes them; an empty one, which is also
/// what a failure gives, does nothing. Bad values log one message and change nothing. For the renderer's thread.
class ParticleSystem {
public:
    /// A longer update is cut to this many seconds.
    static constexpr float LongestUpdate = 1.0f;

    ParticleSystem();
    ParticleSystem(ParticleSystem&& other) noexcept;
    ParticleSystem& operator=(ParticleSystem&& other) noexcept;
    ~ParticleSystem();

    /// Lets time pass. It is cheapest before the passes that draw the system begin.
    void Update(float seconds);
    /// One draw, with the pass's camera. `transform` moves the whole picture, as a canvas's does, but no particle.
    void Draw(Pass& pass, const glm::mat4& transform = glm::mat4(1.0f));

    /// Gives birth to that many now, where the emitter is.
    void Burst(std::uint32_t count);
    /// While false, the rate and the scheduled bursts give nothing, and the living live on.
    void SetEmitting(bool emitting);
    void SetRate(float birthsASecond);
    void SetTransform(const glm::mat4& transform);
    void SetLook(const ParticleLook& look);
    /// For a system with the ready behaviour.
    void SetEmitter(const ParticleEmitter& emitter);
    /// Removes every particle, and starts again from the seed, with the warm-up.
    void Restart();

    /// The particles shader and the values of its uniforms.
    Material& GetBehaviour();
    std::uint32_t GetCount() const;
    /// Whether every life has run out and no birth is due. Such a system costs nothing.
    bool IsFinished() const;

    /// For tools and tests: waits for the GPU.
    std::vector<Particle> Read();

private:
    friend class Particles;

    Scope<ParticleState> m_State;
    Material m_NoBehaviour; ///< What an empty system has.
};

} // namespace Facet
