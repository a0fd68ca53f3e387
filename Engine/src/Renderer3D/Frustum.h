#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <cmath>

namespace Facet {

/// The six planes around what a matrix projects into view.
class Frustum {
public:
    Frustum() = default;

    explicit Frustum(const glm::mat4& worldToClip) {
        for (int plane = 0; plane < 6; ++plane)
            for (int term = 0; term < 4; ++term)
                m_Terms[term][plane] = worldToClip[term][3] + (plane & 1 ? -1.0f : 1.0f) * worldToClip[term][plane / 2];
    }

    /// False only if the box is wholly outside.
    bool MayHold(glm::vec3 center, glm::vec3 extent) const {
        int outside = 0;
        for (std::size_t plane = 0; plane < Lanes; ++plane) {
            const float x = m_Terms[0][plane], y = m_Terms[1][plane], z = m_Terms[2][plane];
            const float reach = std::abs(x) * extent.x + std::abs(y) * extent.y + std::abs(z) * extent.z;
            outside |= x * center.x + y * center.y + z * center.z + m_Terms[3][plane] + reach < 0.0f;
        }
        return outside == 0;
    }

private:
    /// Term by term, and with two spare planes that hold everything, so that compilers test them all at once.
    static constexpr std::size_t Lanes = 8;
    std::array<std::array<float, Lanes>, 4> m_Terms{};
};

} // namespace Facet
