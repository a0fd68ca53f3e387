#pragma once

#include <glm/vec3.hpp>

#include <optional>

// Lights in glTF's units, with linear colours. At an exposure of one, a white surface that faces a directional light
// of intensity pi, or lies under an environment of radiance one, has a brightness of one.
namespace Facet {

/// The first of a scene that casts shadows is its sun, and the only directional light to get them.
struct DirectionalLight {
    glm::vec3 Direction{0.0f, -1.0f, 0.0f}; ///< The way that the light travels.
    glm::vec3 Color{1.0f};
    float Intensity = 3.0f; ///< Lux.
    bool CastsShadows = true;
};

struct PointLight {
    glm::vec3 Position{0.0f};
    glm::vec3 Color{1.0f};
    float Intensity = 1.0f; ///< Candela.
    /// Where the light has faded to nothing; by default, where it is too dim to see. A short range is cheaper.
    std::optional<float> Range{};
};

struct SpotLight {
    glm::vec3 Position{0.0f};
    glm::vec3 Direction{0.0f, -1.0f, 0.0f};
    glm::vec3 Color{1.0f};
    float Intensity = 1.0f; ///< Candela.
    std::optional<float> Range{};
    float InnerConeDegrees = 0.0f;  ///< From the axis to where the light begins to fade.
    float OuterConeDegrees = 45.0f; ///< From the axis to where it ends; up to 90.
    bool CastsShadows = true;
};

} // namespace Facet
