#include <Facet/Assets/Animation.h>

#include <glm/gtc/quaternion.hpp>

namespace Facet {

glm::mat4 NodeTransform::GetMatrix() const {
    const glm::mat3 axes = glm::mat3_cast(Rotation);
    return {{axes[0] * Scale.x, 0.0f}, {axes[1] * Scale.y, 0.0f}, {axes[2] * Scale.z, 0.0f}, {Translation, 1.0f}};
}

} // namespace Facet
