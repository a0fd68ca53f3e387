#pragma once

#include <Facet/App/Layer.h>

#include <algorithm>
#include <chrono>
#include <optional>

namespace Facet {

class FrameClock {
public:
    FrameClock(double startTime, std::optional<double> fixedStep, double maxStep)
        : m_Time{.Seconds = startTime}, m_StartTime(startTime), m_FixedStep(fixedStep), m_MaxStep(maxStep) {}

    const FrameTime& GetTime() const { return m_Time; }
    std::uint64_t GetFrameCount() const { return m_FrameCount; }

    void BeginFrame() {
        const auto now = std::chrono::steady_clock::now();
        const double passed = std::chrono::duration<double>(now - m_LastFrame.value_or(now)).count();
        m_LastFrame = now;
        m_Time.Frame = m_FrameCount++;
        if (m_Time.Frame == 0)
            return;

        const double step = m_FixedStep.value_or(std::min(passed, m_MaxStep));
        m_Time.Delta = static_cast<float>(step);
        // A product gathers no rounding errors, so frame N of a fixed step is the same in every run.
        m_Time.Seconds = m_FixedStep ? m_StartTime + static_cast<double>(m_Time.Frame) * step : m_Time.Seconds + step;
    }

    /// The time until the next frame will not count.
    void Pause() { m_LastFrame.reset(); }

private:
    FrameTime m_Time;
    double m_StartTime;
    std::optional<double> m_FixedStep;
    double m_MaxStep;
    std::uint64_t m_FrameCount = 0;
    std::optional<std::chrono::steady_clock::time_point> m_LastFrame;
};

} // namespace Facet
