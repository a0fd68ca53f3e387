#include "Effects/Particles/ParticleState.h"

#include "Core/Format.h"
#include "Effects/Particles/Emitter.h"

#include <Facet/Core/Log.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace Facet {
namespace {

// The first two are Godot's too.
constexpr double LongestStep = 0.1;
constexpr double WarmUpStep = 1.0 / 30.0;
constexpr double MostWarmUpSteps = 1000.0;
constexpr double ClockPeriod = 3600.0;
/// Of a step: frame times that add up to one but for their rounding still make one.
constexpr double StepTolerance = 1e-4;

/// The shader's output is premultiplied.
BlendMode GetBlendMode(ParticleBlend blend) {
    using enum BlendFactor;
    switch (blend) {
    case ParticleBlend::Additive: return {{One, One}, {Zero, One}};
    case ParticleBlend::Multiply: return {{TargetColor, OneMinusSourceAlpha}, {Zero, One}};
    case ParticleBlend::Alpha: break;
    }
    return BlendMode::Premultiplied;
}

} // namespace

ParticleState::ParticleState(Ref<ParticleShaders> shaders, const ParticleDesc& desc, const Ref<Shader>& behaviour,
                             Ref<StorageBuffer> slots)
    : Behaviour(behaviour), Timing(desc), m_Shaders(std::move(shaders)), m_Desc(desc), m_Shader(behaviour),
      m_Slots(std::move(slots)), m_Mesh(nullptr, m_Shaders->GetQuadIndices()) {
    SetLook(desc.Look);
}

void ParticleState::Update(float seconds) {
    if (!(seconds >= 0.0f))
        return Complain(Complaint::BadTime, MakeError("an update of {} seconds was ignored", seconds));
    if (seconds > ParticleSystem::LongestUpdate) {
        Complain(Complaint::LongTime, MakeError("an update of {} seconds was cut to the limit of {}", seconds,
                                                ParticleSystem::LongestUpdate));
        seconds = ParticleSystem::LongestUpdate;
    }
    if (!Prepare())
        return;

    m_Unspent += seconds;
    const bool isFixed = m_Desc.FixedStep > 0.0f;
    const double steps = isFixed ? std::floor(m_Unspent / m_Desc.FixedStep + StepTolerance)
                                 : std::ceil(m_Unspent / LongestStep * (1.0 - StepTolerance));
    if (steps < 1.0)
        return;
    const double step = isFixed ? m_Desc.FixedStep : m_Unspent / steps;
    m_Unspent = isFixed ? m_Unspent - steps * step : 0.0;

    const glm::vec3 place(m_Desc.Transform[3]);
    Behaviour.Set("facet_EmitterVelocity",
                  (place - std::exchange(m_LastPlace, place)) / static_cast<float>(steps * step));
    for (int i = 0; i < static_cast<int>(steps); ++i)
        Step(step);
}

void ParticleState::Draw(Pass& pass, const glm::mat4& transform) {
    // The first draw builds a pipeline, so it is made even of nothing: else the first burst would stall the game.
    if (!Prepare() || (std::exchange(m_HasDrawn, true) && !Timing.MayHaveLiving()))
        return;
    const std::uint32_t used = std::max(Timing.CountUsedSlots(), 1u);
    const std::uint32_t instances = (used + ParticleShaders::MostQuads - 1) / ParticleShaders::MostQuads;
    const std::uint32_t quads = (used + instances - 1) / instances;
    m_Mesh.SetRange({.Count = 6 * quads});
    m_Mesh.SetInstanceCount(instances);
    m_Quads.Set("u_QuadsInInstance", quads);
    m_Quads.Set("u_SlotsInUse", used);
    m_Quads.Set("u_OldestSlot", Timing.GetOldestSlot());
    m_Quads.Set("u_Placement", m_Desc.FollowsEmitter ? transform * m_Desc.Transform : transform);
    pass.Draw(m_Quads, m_Mesh);
}

void ParticleState::Burst(std::uint32_t count) {
    if (!Prepare())
        return;
    const Births births = Timing.Take(count);
    Run(births, births.Count, 0.0);
}

void ParticleState::SetTransform(const glm::mat4& transform) {
    m_Desc.Transform = transform;
    if (m_CanRun && m_Revision == m_Shader->GetRevision())
        Behaviour.Set("facet_Emission", m_Desc.FollowsEmitter ? glm::mat4(1.0f) : m_Desc.Transform);
}

void ParticleState::SetLook(const ParticleLook& look) {
    const Ref<Shader>& shader = m_Shaders->GetQuads(look.Facing, look.Picture != nullptr);
    if (m_Quads.GetShader() != shader)
        m_Quads = Material(shader);
    m_Quads.SetState({.Blend = GetBlendMode(look.Blend), .Depth = look.Depth});
    m_Quads.Set("Slots", m_Slots);
    m_Quads.Set("u_HalfSize", 0.5f * look.Size);
    if (look.Facing == ParticleFacing::Streak)
        m_Quads.Set("u_StreakSeconds", look.StreakSeconds);
    if (look.Picture) {
        Sampler sampling = look.Picture->GetDesc().Sampling;
        sampling.WrapU = sampling.WrapV = Wrap::Clamp; // Or each edge would bleed into the opposite one.
        m_Quads.Set("u_Texture", look.Picture, sampling);
        m_Quads.Set("u_IsPremultiplied", look.IsPremultiplied);
    }
}

void ParticleState::SetEmitter(const ParticleEmitter& emitter) {
    if (!m_Shaders->IsEmitter(m_Shader))
        return Complain(Complaint::Emitter, MakeError("SetEmitter is for the ready behaviour, not a shader's own"));
    if (const Result<> checked = CheckEmitter(emitter); !checked)
        return Complain(Complaint::Emitter, checked.GetError());
    ApplyEmitter(emitter, Behaviour);
}

void ParticleState::SetRate(float rate) {
    if (const Result<> checked = CheckRate(rate); !checked)
        return Complain(Complaint::Rate, checked.GetError());
    Timing.Rate = rate;
}

void ParticleState::Restart() {
    Timing.Restart();
    m_HasStarted = false;
    m_Unspent = 0.0;
}

std::vector<Particle> ParticleState::Read() {
    std::vector<Particle> particles;
    if (!Prepare())
        return particles;
    const std::vector<ParticleSlot> slots = m_Slots->Read<ParticleSlot>();
    for (std::uint32_t index = 0; index < slots.size(); ++index) {
        const ParticleSlot& slot = slots[index];
        if (slot.LastTick == 0)
            continue;
        const auto& [x, y, z] = slot.AxesAndVelocity;
        const glm::mat4 transform(glm::mat4x3(glm::vec3(x), glm::vec3(y), glm::vec3(z), slot.Position));
        particles.push_back({index, transform, {x.w, y.w, z.w}, slot.Color, slot.Custom});
    }
    return particles;
}

/// Starting waits until now, so that the warm-up sees the uniforms and the transform that the game has set.
bool ParticleState::Prepare() {
    if (m_Revision != m_Shader->GetRevision())
        AdoptShader();
    if (m_CanRun && !m_HasStarted)
        Start();
    return m_CanRun;
}

void ParticleState::AdoptShader() {
    m_Revision = m_Shader->GetRevision();
    m_CanRun = m_Shader->GetTraits().Dialect == ShaderDialect::GodotParticles;
    if (!m_CanRun) {
        if (m_Shader->IsValid()) // Else its errors have been logged.
            Log::Error(
                fmt::format("The particle system '{}' has stopped: '{}' is not a 'shader_type particles' shader.",
                            m_Desc.Name, m_Shader->GetName()));
        return;
    }
    Behaviour.Set("facet_Particles", m_Slots);
    Behaviour.Set("facet_Count", GetCount());
    Behaviour.Set("facet_Lifetime", m_Desc.Lifetime);
    Behaviour.Set("facet_TicksPerSecond", Schedule::TicksPerSecond);
    Behaviour.Set("facet_Seed", m_Desc.Seed);
    SetTransform(m_Desc.Transform);
    for (const BlockInfo& block : m_Shader->GetLayout().Blocks) {
        if (!block.Name.starts_with("facet_UserData"))
            continue;
        Ref<StorageBuffer>& buffer = m_UserData[block.Name];
        if (!buffer)
            buffer = m_Shaders->Owner.CreateStorageBuffer({}, {.Capacity = GetCount() * sizeof(glm::vec4)});
        Behaviour.Set(block.Name, buffer);
    }
}

void ParticleState::Start() {
    m_HasStarted = true;
    m_LastPlace = glm::vec3(m_Desc.Transform[3]);
    Behaviour.Set("facet_EmitterVelocity", glm::vec3(0.0f));
    Behaviour.Set("facet_IsNew", std::exchange(m_IsNew, false));
    Behaviour.Set("facet_Clears", true);
    Run({}, GetCount(), 0.0);
    Behaviour.Set("facet_Clears", false);

    const double usual = m_Desc.FixedStep > 0.0f ? m_Desc.FixedStep : WarmUpStep;
    const double wanted = std::ceil(m_Desc.WarmUp / usual - StepTolerance);
    const double steps = std::min(wanted, MostWarmUpSteps);
    for (int i = 0; i < static_cast<int>(steps); ++i)
        Step(m_Desc.FixedStep > 0.0f && steps == wanted ? usual : m_Desc.WarmUp / steps);
}

void ParticleState::Step(double seconds) {
    const bool hadLiving = Timing.MayHaveLiving();
    const Births stream = Timing.Advance(seconds);
    Run(stream, hadLiving ? GetCount() : stream.Count, seconds);
    while (const std::optional<Births> burst = Timing.TakeDueBurst())
        Run(*burst, burst->Count, 0.0);
}

void ParticleState::Run(const Births& births, std::uint32_t visits, double delta) {
    if (visits == 0)
        return;
    Behaviour.Set("facet_FirstSlot", births.FirstSlot);
    Behaviour.Set("facet_Visits", visits);
    Behaviour.Set("facet_Births", births.Count);
    Behaviour.Set("facet_FirstNumber", births.FirstNumber);
    Behaviour.Set("facet_FirstAge", births.FirstAge);
    Behaviour.Set("facet_Spacing", births.Spacing);
    Behaviour.Set("facet_Delta", delta);
    Behaviour.Set("facet_Tick", Timing.GetTick());
    Behaviour.Set("facet_Time", std::fmod(Timing.GetTime(), ClockPeriod));
    m_Shaders->Owner.Dispatch(Behaviour, {(visits + GroupSize - 1) / GroupSize, 1, 1});
}

void ParticleState::Complain(Complaint kind, const Error& error) {
    const std::uint32_t bit = 1u << static_cast<unsigned>(kind);
    if ((std::exchange(m_Complaints, m_Complaints | bit) & bit) == 0)
        Log::Warning(fmt::format("The particle system '{}': {}.", m_Desc.Name, error.Message));
}

} // namespace Facet
