#pragma once

#include <Facet/Assets/Animation.h>

#include <array>

namespace Facet {

/// The shorter way round, at a steady rate.
glm::quat Slerp(const glm::quat& from, const glm::quat& to, float amount);

/// A track at one time, interpolated as appendix C of the glTF 2.0 specification says.
class TrackSample {
public:
    /// How many numbers a value of the track has; zero if it has no keys.
    static std::size_t GetWidth(const AnimationTrack& track);

    /// The track must have keys.
    TrackSample(const AnimationTrack& track, std::size_t width, float seconds);

    float GetNumber(std::size_t index) const;
    glm::vec3 GetVector() const { return {GetNumber(0), GetNumber(1), GetNumber(2)}; }
    glm::quat GetRotation() const;

private:
    const float* m_From = nullptr;
    const float* m_To = nullptr;
    float m_Amount = 0.0f;
    /// Set between two keys of a spline, with the factors of value and tangent at its start and its end.
    std::size_t m_TangentDistance = 0;
    std::array<float, 4> m_Hermite{};
};

} // namespace Facet
