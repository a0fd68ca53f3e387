#include "ModelViewer/Player.h"

#include "ModelViewer/Widgets.h"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <utility>

using namespace Facet;

namespace Sandbox {

Player::Player(const Pose& rest, std::vector<Animation> animations, std::optional<double> seconds)
    : m_Animations(std::move(animations)), m_Choices{"rest pose"}, m_Pose(rest), m_FadingPose(rest) {
    for (std::size_t index = 0; index < m_Animations.size(); ++index)
        m_Choices.push_back(NameOr(m_Animations[index].Name, "animation", index));
    if (m_Animations.size() > 1)
        m_Choices.emplace_back("all together");
    if (seconds && !m_Animations.empty())
        m_Current = {1, *seconds};
    Apply(m_Current, m_Pose);
}

void Player::Advance(float seconds) {
    const double step = m_IsPlaying ? double{seconds} * m_Speed : 0.0;
    m_Current.Seconds += step;
    m_Fading.Seconds += step;
    m_FadeLeft = std::clamp(m_FadeLeft - seconds, 0.0f, m_FadeLength);
    if (m_Animations.empty())
        return;
    Apply(m_Current, m_Pose);
    if (m_FadeLeft > 0.0f) {
        Apply(m_Fading, m_FadingPose);
        m_Pose.BlendTowards(m_FadingPose, glm::smoothstep(0.0f, m_FadeLength, m_FadeLeft));
    }
}

void Player::ShowControls() {
    if (m_Animations.empty())
        return;
    if (std::size_t choice = m_Current.Choice; ShowChoice("animation", choice, m_Choices)) {
        m_Fading = std::exchange(m_Current, {choice});
        m_FadeLeft = m_FadeLength;
    }
    const float duration = GetDuration();
    const double within =
        duration > 0.0f && m_Loops ? glm::mod(m_Current.Seconds, double{duration}) : m_Current.Seconds;
    float time = std::clamp(static_cast<float>(within), 0.0f, duration);
    if (ImGui::SliderFloat("time", &time, 0.0f, duration, "%.2f s", ImGuiSliderFlags_AlwaysClamp)) {
        // The very end of a loop is its start.
        m_Current.Seconds = std::min(time, std::nextafter(duration, 0.0f));
        m_IsPlaying = false;
    }
    ImGui::Checkbox("play", &m_IsPlaying);
    ImGui::SameLine();
    if (ImGui::Checkbox("loop", &m_Loops))
        m_Current.Seconds = time;
    ImGui::SliderFloat("speed", &m_Speed, -2.0f, 2.0f, "%.2f", ImGuiSliderFlags_AlwaysClamp);
    ImGui::SliderFloat("cross-fade", &m_FadeLength, 0.0f, 3.0f, "%.2f s", ImGuiSliderFlags_AlwaysClamp);
}

Bounds Player::MeasureReach() const {
    constexpr int Samples = 16;
    Bounds reach = m_Pose.GetBounds();
    Pose pose = m_Pose;
    for (int sample = 0; sample < Samples && GetDuration() > 0.0f; ++sample) {
        Apply({m_Current.Choice, double{GetDuration()} * sample / Samples}, pose);
        reach.Add(pose.GetBounds());
    }
    return reach;
}

std::span<const Animation> Player::GetClips(std::size_t choice) const {
    const std::span all(m_Animations);
    return choice == 0 ? all.first(0) : choice > all.size() ? all : all.subspan(choice - 1, 1);
}

void Player::Apply(const Playing& playing, Pose& pose) const {
    pose.Reset();
    for (const Animation& clip : GetClips(playing.Choice))
        pose.Overlay({clip, playing.Seconds, m_Loops ? Playback::Loop : Playback::Clamp});
}

float Player::GetDuration() const {
    float duration = 0.0f;
    for (const Animation& clip : GetClips(m_Current.Choice))
        duration = std::max(duration, clip.Duration);
    return duration;
}

} // namespace Sandbox
