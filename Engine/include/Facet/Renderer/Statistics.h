#pragma once

#include <Facet/Core/Ref.h>

#include <cstdint>
#include <string>
#include <vector>

namespace Facet {

class GpuClock;

/// What one GpuTimer measured.
struct GpuTiming {
    std::string Name;
    double Milliseconds = 0.0;
};

/// The work of one frame.
struct FrameStatistics {
    std::uint64_t Frames = 0;    ///< How many have ended, with this one.
    std::uint32_t Draws = 0;     ///< As recorded.
    std::uint32_t DrawCalls = 0; ///< As sent, after merging.
    std::uint64_t Vertices = 0;
    std::uint32_t Passes = 0;
    std::uint32_t Dispatches = 0;
    std::uint32_t PipelinesCreated = 0;
    std::uint64_t TransientBytes = 0; ///< Set aside for uniforms, per-draw values and per-frame buffers.
    std::uint32_t Resources = 0;      ///< Alive at the frame's end.

    // The GPU's times belong to an earlier frame, the latest that it has finished, so measuring never stalls.
    double GpuMilliseconds = 0.0;
    std::vector<GpuTiming> Timers;
};

/// Measures the GPU's time for the passes that end, and the dispatches that are made, while it lives. It stops at the
/// end of the frame at the latest. For the renderer's thread.
class [[nodiscard]] GpuTimer {
public:
    GpuTimer(const GpuTimer&) = delete;
    GpuTimer& operator=(const GpuTimer&) = delete;
    ~GpuTimer();

private:
    friend class Renderer;

    GpuTimer(std::weak_ptr<GpuClock> clock, std::uint64_t id) : m_Clock(std::move(clock)), m_Id(id) {}

    std::weak_ptr<GpuClock> m_Clock;
    std::uint64_t m_Id;
};

} // namespace Facet
