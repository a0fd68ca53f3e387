#pragma once

#include "Effects/Particles/ParticleShaders.h"
#include "Effects/Particles/Schedule.h"

#include <Facet/Effects/Particles/ParticleSystem.h>

#include <map>

namespace Facet {

/// `FacetParticle` in shaders/facet/godot/particle_slot.glsl.
struct ParticleSlot {
    std::array<glm::vec4, 3> AxesAndVelocity;
    glm::vec3 Position;
    std::uint32_t LastTick;
    glm::vec4 Color;
    glm::vec4 Custom;
};

/// What is behind a ParticleSystem.
class ParticleState {
public:
    static constexpr std::uint32_t GroupSize = 128; ///< The shader's.

    /// From a completed description, and a buffer of its slots.
    ParticleState(Ref<ParticleShaders> shaders, const ParticleDesc& desc, const Ref<Shader>& behaviour,
                  Ref<StorageBuffer> slots);

    void Update(float seconds);
    void Draw(Pass& pass, const glm::mat4& transform);
    void Burst(std::uint32_t count);
    void SetTransform(const glm::mat4& transform);
    void SetLook(const ParticleLook& look);
    void SetEmitter(const ParticleEmitter& emitter);
    void SetRate(float rate);
    void Restart();
    std::vector<Particle> Read();

    std::uint32_t GetCount() const { return *m_Desc.Count; }

    Material Behaviour;
    Schedule Timing;

private:
    enum class Complaint : std::uint8_t { BadTime, LongTime, Rate, Emitter };

    bool Prepare();
    void AdoptShader();
    void Start();
    void Step(double seconds);
    void Run(const Births& births, std::uint32_t visits, double delta);
    /// Logs the first of each kind.
    void Complain(Complaint kind, const Error& error);

    Ref<ParticleShaders> m_Shaders;
    ParticleDesc m_Desc;
    Ref<Shader> m_Shader;
    Ref<StorageBuffer> m_Slots;
    std::map<std::string, Ref<StorageBuffer>> m_UserData; ///< By the name of their block.
    Material m_Quads;
    Mesh m_Mesh;

    std::optional<std::uint32_t> m_Revision; ///< Of the shader, when it was last looked at.
    bool m_CanRun = false;
    bool m_HasStarted = false;
    bool m_HasDrawn = false;
    bool m_IsNew = true;
    double m_Unspent = 0.0; ///< Less than a fixed step.
    glm::vec3 m_LastPlace{0.0f};
    std::uint32_t m_Complaints = 0;
};

} // namespace Facet
