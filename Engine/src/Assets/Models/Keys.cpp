#include "Assets/Models/Keys.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace Facet {
namespace {

bool IsSpline(const AnimationTrack& track) {
    return track.Between == AnimationTrack::Interpolation::CubicSpline;
}

} // namespace

glm::quat Slerp(const glm::quat& from, const glm::quat& to, float amount) {
    const float cosine = glm::dot(from, to);
    const glm::quat nearer = cosine < 0.0f ? -to : to;
    // Within five degrees, where the keys of a baked clip lie, a straight line is right to 0.0002 degrees.
    if (std::abs(cosine) > 0.999f)
        return glm::normalize(from * (1.0f - amount) + nearer * amount);
    const float angle = std::acos(std::abs(cosine));
    return glm::normalize(from * std::sin((1.0f - amount) * angle) + nearer * std::sin(amount * angle));
}

std::size_t TrackSample::GetWidth(const AnimationTrack& track) {
    return track.Times.empty() ? 0 : track.Values.size() / (track.Times.size() * (IsSpline(track) ? 3 : 1));
}

TrackSample::TrackSample(const AnimationTrack& track, std::size_t width, float seconds) {
    const std::vector<float>& times = track.Times;
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
    const std::size_t key = next == 0 ? 0 : next - 1;
    const std::size_t stride = IsSpline(track) ? 3 * width : width;
    m_From = m_To = track.Values.data() + key * stride + (IsSpline(track) ? width : 0);
    if (next == 0 || next == times.size() || track.Between == AnimationTrack::Interpolation::Step)
        return;

    const float span = times[next] - times[key];
    m_To += stride;
    m_Amount = (seconds - times[key]) / span;
    if (IsSpline(track)) {
        const float t = m_Amount;
        const float arrival = t * t * (3.0f - 2.0f * t);
        m_Hermite = {1.0f - arrival, span * t * (t - 1.0f) * (t - 1.0f), arrival, span * t * t * (t - 1.0f)};
        m_TangentDistance = width;
    }
}

float TrackSample::GetNumber(std::size_t index) const {
    if (m_TangentDistance == 0)
        return m_From[index] + (m_To[index] - m_From[index]) * m_Amount;
    const float* outTangent = m_From + m_TangentDistance;
    const float* inTangent = m_To - m_TangentDistance;
    return m_Hermite[0] * m_From[index] + m_Hermite[1] * outTangent[index] + m_Hermite[2] * m_To[index] +
           m_Hermite[3] * inTangent[index];
}

glm::quat TrackSample::GetRotation() const {
    if (m_TangentDistance != 0)
        return glm::normalize(glm::quat(GetNumber(3), GetNumber(0), GetNumber(1), GetNumber(2)));
    return Slerp({m_From[3], m_From[0], m_From[1], m_From[2]}, {m_To[3], m_To[0], m_To[1], m_To[2]}, m_Amount);
}

} // namespace Facet
