#include "Effects/Particles/Schedule.h"

#include "Core/Format.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace Facet {
namespace {

constexpr float LongestLife = 86'400.0f;
constexpr float LongestWarmUp = 600.0f;
constexpr float ShortestStep = 0.001f;
constexpr float ShortestInterval = 0.01f;
constexpr float HighestRate = 1e12f;
constexpr std::size_t MostBursts = 256;
constexpr std::uint32_t DefaultCount = 1000;
constexpr double Never = std::numeric_limits<double>::max();

Result<> CheckTimes(const ParticleDesc& desc) {
    if (!IsWithin(desc.Lifetime, std::numeric_limits<float>::min(), LongestLife))
        return MakeError("the lifetime is {}, but must be above 0 and at most {} seconds", desc.Lifetime, LongestLife);
    if (!IsWithin(desc.WarmUp, 0.0f, LongestWarmUp))
        return MakeError("the warm-up is {}, but must be from 0 to {} seconds", desc.WarmUp, LongestWarmUp);
    if (desc.FixedStep != 0.0f && !IsWithin(desc.FixedStep, ShortestStep, 1.0f))
        return MakeError("the fixed step is {}, but must be 0, or from {} to 1 second", desc.FixedStep, ShortestStep);
    if (desc.Bursts.size() > MostBursts)
        return MakeError("there are {} bursts; the limit is {}", desc.Bursts.size(), MostBursts);
    for (const ParticleBurst& burst : desc.Bursts) {
        if (!(burst.Time >= 0.0f))
            return MakeError("a burst's time is {}, but must be 0 or more", burst.Time);
        if (burst.Interval != 0.0f && !(burst.Interval >= ShortestInterval))
            return MakeError("a burst's interval is {}, but must be 0, or at least {}", burst.Interval,
                             ShortestInterval);
    }
    return CheckRate(desc.Rate.value_or(0.0f));
}

double CountNeeded(const ParticleDesc& desc) {
    double count = std::ceil(desc.Rate.value_or(0.0f) * desc.Lifetime);
    for (const ParticleBurst& burst : desc.Bursts)
        count +=
            burst.Count * (burst.Interval > 0.0f ? std::max<double>(std::ceil(desc.Lifetime / burst.Interval), 1) : 1);
    return count > 0.0 ? count : DefaultCount;
}

} // namespace

Result<> CheckRate(float rate) {
    if (!IsWithin(rate, 0.0f, HighestRate))
        return MakeError("the rate is {}, but must be from 0 to {} births a second", rate, HighestRate);
    return {};
}

Result<ParticleDesc> CompleteSchedule(ParticleDesc desc, std::uint32_t maxCount) {
    if (const Result<> checked = CheckTimes(desc); !checked)
        return checked.GetError();
    const double count = desc.Count ? *desc.Count : CountNeeded(desc);
    if (count < 1.0 || count > maxCount)
        return MakeError("the count is {:.0f}, but must be from 1 to this device's limit of {}", count, maxCount);
    desc.Count = static_cast<std::uint32_t>(count);
    if (!desc.Rate && !desc.Bursts.empty())
        desc.Rate = 0.0f;
    return desc;
}

Schedule::Schedule(const ParticleDesc& desc)
    : Rate(desc.Rate ? *desc.Rate : std::min<double>(*desc.Count / double{desc.Lifetime}, HighestRate)),
      m_Count(*desc.Count), m_Lifetime(desc.Lifetime) {
    for (const ParticleBurst& burst : desc.Bursts)
        m_Bursts.push_back({burst, burst.Time});
}

void Schedule::Restart() {
    m_Time = m_EmptyFrom = m_Wait = 0.0;
    m_Born = 0;
    for (PendingBurst& pending : m_Bursts)
        pending.Next = pending.Burst.Time;
}

Births Schedule::Advance(double seconds) {
    m_Time += seconds;
    if (!IsEmitting || Rate == 0.0)
        return Take(0.0);
    const double count = std::max(std::ceil(seconds * Rate - m_Wait), 0.0);
    const double firstAge = seconds - m_Wait / Rate;
    m_Wait += count - seconds * Rate;
    return Take(count, firstAge, 1.0 / Rate);
}

std::optional<Births> Schedule::TakeDueBurst() {
    for (;;) {
        const auto due = std::ranges::min_element(m_Bursts, {}, &PendingBurst::Next);
        if (due == m_Bursts.end() || due->Next >= m_Time)
            return std::nullopt;
        const double age = m_Time - due->Next;
        due->Next = due->Burst.Interval > 0.0f ? due->Next + due->Burst.Interval : Never;
        if (IsEmitting && age < m_Lifetime)
            return Take(due->Burst.Count, age);
    }
}

Births Schedule::Take(double count, double firstAge, double spacing) {
    // Those that later ones would replace at once are never born.
    const double skipped = std::max(count - m_Count, 0.0);
    m_Born += static_cast<std::uint64_t>(skipped);
    const Births births{static_cast<std::uint32_t>(count - skipped), static_cast<std::uint32_t>(m_Born % m_Count),
                        static_cast<std::uint32_t>(m_Born), firstAge - skipped * spacing, spacing};
    m_Born += births.Count;
    if (births.Count > 0) {
        // The shader rounds a life up, and floats round it too.
        const double end = m_Time - (firstAge - (count - 1.0) * spacing) + m_Lifetime * (1.0 + 1e-6);
        m_EmptyFrom = std::max(m_EmptyFrom, end + 4.0 / TicksPerSecond);
    }
    return births;
}

std::uint32_t Schedule::GetTick() const {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(m_Time * TicksPerSecond));
}

std::uint32_t Schedule::CountUsedSlots() const {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(m_Born, m_Count));
}

std::uint32_t Schedule::GetOldestSlot() const {
    return m_Born < m_Count ? 0 : static_cast<std::uint32_t>(m_Born % m_Count);
}

bool Schedule::HasBirthsAhead() const {
    const auto isAhead = [](const PendingBurst& pending) { return pending.Next != Never; };
    return IsEmitting && (Rate > 0.0 || std::ranges::any_of(m_Bursts, isAhead));
}

} // namespace Facet
