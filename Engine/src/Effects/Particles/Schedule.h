#pragma once

#include <Facet/Core/Result.h>
#include <Facet/Effects/Particles/ParticleDesc.h>

namespace Facet {

/// False for a NaN.
inline bool IsWithin(float value, float lowest, float highest) {
    return value >= lowest && value <= highest;
}

/// Particles that are born one after another, and the slots that they take.
struct Births {
    std::uint32_t Count = 0;
    std::uint32_t FirstSlot = 0;
    std::uint32_t FirstNumber = 0;
    double FirstAge = 0.0; ///< At the schedule's present time.
    double Spacing = 0.0;
};

/// Checks a description's times and counts, and fills in its count and rate.
Result<ParticleDesc> CompleteSchedule(ParticleDesc desc, std::uint32_t maxCount);
Result<> CheckRate(float rate);

/// When particles are born, and in which slot of the ring. Its work does not depend on how many.
class Schedule {
public:
    /// The shader's clock, whose 32 bits must span twice the longest life.
    static constexpr double TicksPerSecond = 16384.0;

    /// From a completed description.
    explicit Schedule(const ParticleDesc& desc);

    void Restart();
    /// Moves the clock on, and returns the births of the steady stream meanwhile.
    Births Advance(double seconds);
    /// The earliest scheduled burst that has come due, if any.
    std::optional<Births> TakeDueBurst();
    Births Take(double count, double firstAge = 0.0, double spacing = 0.0);

    double GetTime() const { return m_Time; }
    std::uint32_t GetTick() const;
    /// Slots fill from the first, and none past these has had a particle.
    std::uint32_t CountUsedSlots() const;
    std::uint32_t GetOldestSlot() const;
    bool MayHaveLiving() const { return m_Time < m_EmptyFrom; }
    bool HasBirthsAhead() const;

    double Rate;
    bool IsEmitting = true;

private:
    struct PendingBurst {
        ParticleBurst Burst;
        double Next = 0.0;
    };

    std::uint32_t m_Count;
    double m_Lifetime;
    std::vector<PendingBurst> m_Bursts;
    double m_Time = 0.0;
    double m_EmptyFrom = 0.0;
    double m_Wait = 0.0; ///< Until the stream's next birth, as a share of the time between two.
    std::uint64_t m_Born = 0;
};

} // namespace Facet
