#include <Facet/Effects/Particles/ParticleSystem.h>

#include "Effects/Particles/ParticleState.h"

namespace Facet {

ParticleSystem::ParticleSystem() = default;
ParticleSystem::ParticleSystem(ParticleSystem&& other) noexcept = default;
ParticleSystem& ParticleSystem::operator=(ParticleSystem&& other) noexcept = default;
ParticleSystem::~ParticleSystem() = default;

void ParticleSystem::Update(float seconds) {
    if (m_State)
        m_State->Update(seconds);
}

void ParticleSystem::Draw(Pass& pass, const glm::mat4& transform) {
    if (m_State)
        m_State->Draw(pass, transform);
}

void ParticleSystem::Burst(std::uint32_t count) {
    if (m_State)
        m_State->Burst(count);
}

void ParticleSystem::SetEmitting(bool emitting) {
    if (m_State)
        m_State->Timing.IsEmitting = emitting;
}

void ParticleSystem::SetRate(float birthsASecond) {
    if (m_State)
        m_State->SetRate(birthsASecond);
}

void ParticleSystem::SetTransform(const glm::mat4& transform) {
    if (m_State)
        m_State->SetTransform(transform);
}

void ParticleSystem::SetLook(const ParticleLook& look) {
    if (m_State)
        m_State->SetLook(look);
}

void ParticleSystem::SetEmitter(const ParticleEmitter& emitter) {
    if (m_State)
        m_State->SetEmitter(emitter);
}

void ParticleSystem::Restart() {
    if (m_State)
        m_State->Restart();
}

Material& ParticleSystem::GetBehaviour() {
    return m_State ? m_State->Behaviour : m_NoBehaviour;
}

std::uint32_t ParticleSystem::GetCount() const {
    return m_State ? m_State->GetCount() : 0;
}

bool ParticleSystem::IsFinished() const {
    return !m_State || (!m_State->Timing.MayHaveLiving() && !m_State->Timing.HasBirthsAhead());
}

std::vector<Particle> ParticleSystem::Read() {
    return m_State ? m_State->Read() : std::vector<Particle>();
}

} // namespace Facet
