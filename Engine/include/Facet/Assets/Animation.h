#pragma once

#include <glm/ext/quaternion_float.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace Facet {

/// From a node's space to its parent's: scale, then rotation, then translation.
struct NodeTransform {
    glm::vec3 Translation{0.0f};
    glm::quat Rotation{1.0f, 0.0f, 0.0f, 0.0f};
    glm::vec3 Scale{1.0f};

    glm::mat4 GetMatrix() const;
};

/// The keys of one property of one node.
struct AnimationTrack {
    enum class Property : std::uint8_t { Translation, Rotation, Scale, MorphWeights };
    enum class Interpolation : std::uint8_t { Step, Linear, CubicSpline };

    std::uint32_t Node = 0;
    Property Target = Property::Translation;
    Interpolation Between = Interpolation::Linear;
    std::vector<float> Times{}; ///< In seconds, rising.
    /// A value for each key, a rotation being x, y, z, w. A spline has three: in-tangent, value and out-tangent.
    std::vector<float> Values{};
};

struct Animation {
    std::string Name{};
    float Duration = 0.0f;
    std::vector<AnimationTrack> Tracks{};
};

} // namespace Facet
