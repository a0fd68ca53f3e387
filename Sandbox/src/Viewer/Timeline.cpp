#include "Viewer/Timeline.h"

#include "Viewer/Widgets.h"

#include <Facet/Core/Log.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

using namespace Facet;

namespace Sandbox {

Timeline::Tick Timeline::Advance(const FrameInputs& live) {
    constexpr float Step = 1.0f / 60.0f;
    Tick tick{live, true, std::exchange(m_Restarts, false)};
    FrameInputs& inputs = tick.Inputs;
    if (m_Recording) {
        inputs = m_Recording->Inputs;
        inputs.Seconds += static_cast<double>(m_Recording->Saved) / m_FrameRate;
        inputs.Delta = 1.0f / static_cast<float>(m_FrameRate);
    } else if (m_IsPaused || m_IsHeld) {
        tick.Advances = std::exchange(m_Steps, false);
        inputs.Seconds = m_Jump.value_or(m_Inputs.Seconds + (tick.Advances ? Step : 0.0));
        inputs.Delta = tick.Advances ? Step : m_Inputs.Delta;
    } else {
        inputs.Seconds = m_Jump.value_or(live.Seconds + m_Offset);
        // The first frame has no step before it, and a shader that divides by zero would spoil its buffers for good.
        inputs.Delta = live.Delta > 0.0f ? live.Delta : Step;
    }
    m_Jump.reset();
    m_Offset = inputs.Seconds - live.Seconds;
    m_Furthest = std::max(m_Furthest, inputs.Seconds);
    m_Inputs = inputs;
    return tick;
}

std::filesystem::path Timeline::FindFreeName(std::string_view extension) const {
    std::error_code error;
    for (int number = 1;; ++number) {
        std::filesystem::path path =
            std::filesystem::absolute(PathFromUtf8(fmt::format("{}-{:03}{}", m_Subject, number, extension)), error);
        if (!std::filesystem::exists(path, error))
            return path;
    }
}

void Timeline::Report(const Result<>& result, const std::filesystem::path& saved) {
    m_Status = result ? "Saved " + ToUtf8(saved) : result.GetError().Message;
    Log::Write(result ? Log::Level::Info : Log::Level::Error, m_Status);
}

void Timeline::Capture(Renderer& renderer, ScreenAlpha alpha) {
    if (std::exchange(m_WantsScreenshot, false)) {
        const std::filesystem::path path = FindFreeName(".png");
        Report(SaveScreen(renderer, path, alpha), path);
    }
    if (!m_Recording)
        return;
    const glm::ivec2 size = renderer.GetScreen()->GetSize();
    const Result<> saved = std::exchange(m_Recording->Size, size).value_or(size) == size
                               ? SaveScreen(renderer, NameFrame(m_Recording->Folder, m_Recording->Saved), alpha)
                               : Error{"The window changed its size, which ended the sequence"};
    if (!saved || ++m_Recording->Saved == m_FrameCount) {
        Report(saved, m_Recording->Folder);
        m_Recording.reset();
    }
}

void Timeline::ShowClock(std::uint64_t frameCount) {
    constexpr double Stretch = 20.0;
    ImGui::BeginDisabled(m_Recording.has_value());
    if (ImGui::Button(m_IsPaused ? "Play ###pause" : "Pause###pause"))
        TogglePause();
    ImGui::SameLine();
    if (ImGui::Button("Step"))
        m_IsPaused = m_Steps = true;
    ImGui::SameLine();
    if (ImGui::Button("Restart")) {
        m_Restarts = true;
        m_Jump = m_Furthest = 0.0;
    }
    ImGui::SameLine();
    ImGui::TextDisabled("%llu", static_cast<unsigned long long>(frameCount));

    const double start = 0.0;
    const double end = std::max(std::ceil(m_Furthest / Stretch), 1.0) * Stretch;
    double seconds = m_Inputs.Seconds;
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &seconds, &start, &end, "%.2f s") && std::isfinite(seconds))
        m_Jump = seconds;
    m_IsHeld = ImGui::IsItemActive();
    ImGui::EndDisabled();
}

void Timeline::ShowSaving() {
    if (!BeginSection("Save", false))
        return;
    if (m_Recording) {
        ImGui::ProgressBar(static_cast<float>(m_Recording->Saved) / static_cast<float>(m_FrameCount), {-FLT_MIN, 0.0f},
                           fmt::format("{} of {}", m_Recording->Saved, m_FrameCount).c_str());
        if (ImGui::Button("Stop"))
            Report({}, std::exchange(m_Recording, std::nullopt)->Folder);
        return;
    }
    ImGui::DragInt("frames", &m_FrameCount, 1.0f, 1, 100'000, "%d", ImGuiSliderFlags_AlwaysClamp);
    ImGui::DragInt("a second", &m_FrameRate, 0.2f, 1, 1000, "%d", ImGuiSliderFlags_AlwaysClamp);
    ImGui::Checkbox("from the start", &m_RecordsFromStart);
    m_WantsScreenshot = ImGui::Button("Screenshot");
    ImGui::SameLine();
    if (ImGui::Button("Sequence")) {
        m_Recording = {FindFreeName(""), m_Inputs};
        m_Recording->Inputs.Seconds = m_RecordsFromStart ? 0.0 : m_Inputs.Seconds + 1.0 / m_FrameRate;
        m_Restarts = m_RecordsFromStart;
    }
    if (!m_Status.empty())
        ShowLabel(m_Status);
}

} // namespace Sandbox
