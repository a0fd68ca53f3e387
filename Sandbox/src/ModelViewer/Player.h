#pragma once

#include <Facet/Assets/Pose.h>

namespace Sandbox {

/// Plays a model's animations, and fades from each to the next.
class Player {
public:
    /// Starts in the first animation at that time, or without a time, at rest.
    Player(const Facet::Pose& rest, std::vector<Facet::Animation> animations, std::optional<double> seconds);

    void Advance(float seconds);
    void ShowControls();

    const Facet::Pose& GetPose() const { return m_Pose; }
    /// Holds the model throughout the present animation, as far as a few samples of it show.
    Facet::Bounds MeasureReach() const;

private:
    struct Playing {
        std::size_t Choice = 0;
        double Seconds = 0.0;
    };

    std::span<const Facet::Animation> GetClips(std::size_t choice) const;
    void Apply(const Playing& playing, Facet::Pose& pose) const;
    float GetDuration() const;

    std::vector<Facet::Animation> m_Animations;
    std::vector<std::string> m_Choices; ///< The rest pose, each animation, and all of them together.
    Playing m_Current;
    Playing m_Fading;
    Facet::Pose m_Pose;
    Facet::Pose m_FadingPose;
    float m_FadeLength = 0.4f;
    float m_FadeLeft = 0.0f;
    float m_Speed = 1.0f;
    bool m_IsPlaying = true;
    bool m_Loops = true;
};

} // namespace Sandbox
