#pragma once

#include <Facet/Renderer/Packets.h>
#include <Facet/Renderer/Statistics.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace Facet {

class Renderer;

/// Times spans of GPU work with pairs of timestamps, which are read when their frame slot comes round again.
class GpuClock {
public:
    static constexpr std::uint32_t MaxSpans = MaxTimestamps / 2;

    explicit GpuClock(Renderer& backend) : m_Backend(backend) {}

    void StartFrameSpan();
    /// Returns an id for Stop, or zero if the frame has no span left.
    std::uint64_t Start(std::string_view name);
    /// Ignores the spans of earlier frames.
    void Stop(std::uint64_t id);
    void StopAll();

    /// Puts the times of the slot's previous turn into `statistics`.
    void EnterSlot(std::uint32_t slot, FrameStatistics& statistics);

private:
    struct Span {
        std::string Name;
        bool Running = false;
    };

    struct Slot {
        std::array<Span, MaxSpans> Spans; // Kept whole, so that the names keep their memory.
        std::uint32_t Count = 0;
        std::optional<std::uint32_t> FrameSpan;
    };

    std::uint64_t Open(std::string_view name);
    void Stamp(std::uint32_t index);

    Renderer& m_Backend;
    std::array<Slot, FramesInFlight> m_Slots;
    Slot* m_Slot = m_Slots.data();
    std::uint64_t m_FirstId = 1;
};

} // namespace Facet
