#include "Renderer/GpuClock.h"

#include <Facet/Renderer/Renderer.h>

namespace Facet {

GpuTimer::~GpuTimer() {
    if (const Ref<GpuClock> clock = m_Clock.lock())
        clock->Stop(m_Id);
}

void GpuClock::StartFrameSpan() {
    m_Slot->FrameSpan = m_Slot->Count;
    Open({});
}

std::uint64_t GpuClock::Start(std::string_view name) {
    const std::uint32_t keptForFrame = m_Slot->FrameSpan ? 0 : 1;
    return m_Slot->Count + keptForFrame < MaxSpans ? Open(name) : 0;
}

std::uint64_t GpuClock::Open(std::string_view name) {
    const std::uint32_t index = m_Slot->Count++;
    m_Slot->Spans[index].Name = name;
    m_Slot->Spans[index].Running = true;
    Stamp(2 * index);
    return m_FirstId + index;
}

void GpuClock::Stop(std::uint64_t id) {
    if (id < m_FirstId)
        return;
    const auto index = static_cast<std::uint32_t>(id - m_FirstId);
    if (std::exchange(m_Slot->Spans[index].Running, false))
        Stamp(2 * index + 1);
}

void GpuClock::StopAll() {
    for (std::uint32_t index = m_Slot->Count; index-- > 0;)
        Stop(m_FirstId + index);
}

void GpuClock::Stamp(std::uint32_t index) {
    if (!m_Backend.GetFailure())
        m_Backend.WriteTimestamp(index);
}

void GpuClock::EnterSlot(std::uint32_t slot, FrameStatistics& statistics) {
    m_FirstId += m_Slot->Count;
    m_Slot = &m_Slots[slot];
    const std::uint32_t count = std::exchange(m_Slot->Count, 0);
    const std::optional<std::uint32_t> frameSpan = std::exchange(m_Slot->FrameSpan, std::nullopt);
    if (count == 0 || m_Backend.GetFailure())
        return;

    std::array<std::uint64_t, MaxTimestamps> nanoseconds{};
    m_Backend.ReadTimestamps(std::span(nanoseconds).first(2 * count));
    statistics.Timers.resize(frameSpan ? count - 1 : count);
    auto timing = statistics.Timers.begin();
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint64_t start = nanoseconds[2 * index];
        const std::uint64_t end = nanoseconds[2 * index + 1];
        const double milliseconds = end > start ? static_cast<double>(end - start) / 1e6 : 0.0; // Counters may wrap.
        if (index == frameSpan) {
            statistics.GpuMilliseconds = milliseconds;
        } else {
            timing->Name = m_Slot->Spans[index].Name;
            timing->Milliseconds = milliseconds;
            ++timing;
        }
    }
}

} // namespace Facet
