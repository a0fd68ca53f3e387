#include <Facet/Effects/Particles/Particles.h>

#include "Core/Format.h"
#include "Effects/Particles/Emitter.h"
#include "Effects/Particles/ParticleState.h"

#include <Facet/Core/Log.h>

#include <algorithm>

namespace Facet {
namespace {

static_assert(sizeof(ParticleSlot) == 96);

Error Refuse(const ParticleDesc& desc, const Error& cause) {
    return MakeError("Cannot make the particle system '{}': {}", desc.Name, cause.Message);
}

ParticleSystem LogIfFailed(Result<ParticleSystem> system) {
    if (system)
        return *std::move(system);
    Log::Error(system.GetError().Message);
    return {};
}

} // namespace

Particles::Particles(Renderer& renderer) : m_Shaders(std::make_shared<ParticleShaders>(renderer)) {}

ParticleSystem Particles::Create(const ParticleDesc& desc, const ParticleEmitter& emitter) {
    return LogIfFailed(TryCreate(desc, emitter));
}

ParticleSystem Particles::Create(const ParticleDesc& desc, const Ref<Shader>& behaviour) {
    return LogIfFailed(TryCreate(desc, behaviour));
}

Result<ParticleSystem> Particles::TryCreate(const ParticleDesc& desc, const ParticleEmitter& emitter) {
    if (const Result<> checked = CheckEmitter(emitter); !checked)
        return Refuse(desc, checked.GetError());
    Result<ParticleSystem> system = TryCreate(desc, m_Shaders->GetEmitter());
    if (system)
        system->SetEmitter(emitter);
    return system;
}

Result<ParticleSystem> Particles::TryCreate(const ParticleDesc& desc, const Ref<Shader>& behaviour) {
    if (!behaviour)
        return Refuse(desc, {"its shader is null"});
    if (behaviour->IsValid() && behaviour->GetTraits().Dialect != ShaderDialect::GodotParticles)
        return Refuse(desc, MakeError("'{}' is not a 'shader_type particles' shader", behaviour->GetName()));
    const Result<ParticleDesc> completed = CompleteSchedule(desc, GetMaxCount());
    if (!completed)
        return Refuse(desc, completed.GetError());

    const std::size_t size = *completed->Count * sizeof(ParticleSlot);
    Ref<StorageBuffer> slots = m_Shaders->Owner.CreateStorageBuffer({}, {.Capacity = size, .Name = desc.Name});
    if (slots->GetSize() < size)
        return Refuse(desc, MakeError("the device has no room for its {} bytes", size));
    ParticleSystem system;
    system.m_State = std::make_unique<ParticleState>(m_Shaders, *completed, behaviour, std::move(slots));
    return system;
}

std::uint32_t Particles::GetMaxCount() const {
    const DeviceInfo& device = m_Shaders->Owner.GetDevice();
    const std::uint64_t bytes = std::min<std::uint64_t>(device.MaxStorageBlockSize, Buffer::MaxSize);
    const std::uint64_t invocations = std::uint64_t{device.MaxWorkGroups.x} * ParticleState::GroupSize;
    return static_cast<std::uint32_t>(std::min(bytes / sizeof(ParticleSlot), invocations));
}

} // namespace Facet
