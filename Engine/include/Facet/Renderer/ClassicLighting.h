#pragma once

#include <Facet/Core/Color.h>

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include <array>
#include <optional>

// The state of OpenGL's fixed-function lighting, which shaders of older dialects read: see Pass::SetLighting. Each
// default is OpenGL's, with light 0 on. These are plain values, for any thread.
namespace Facet {

/// One of `gl_LightSource`.
struct ClassicLight {
    /// In world space; with w = 0, the direction towards a light at infinity. By default it is at infinity behind the
    /// camera, and turns with it.
    std::optional<glm::vec4> Position{};
    Color Ambient = Color::Black;
    Color Diffuse = Color::White;
    Color Specular = Color::White;
    std::optional<glm::vec3> SpotDirection{}; ///< In world space; by default the way the camera looks.
    float SpotExponent = 0.0f;
    float SpotCutoffDegrees = 180.0f;        ///< From the axis, up to 90; or 180 to shine all round.
    glm::vec3 Attenuation{1.0f, 0.0f, 0.0f}; ///< Constant, linear and quadratic.

    // For shaders that read a shadow map.
    glm::mat4 ViewProjection{1.0f};
    float Range = 100.0f;
};

/// `gl_FrontMaterial` or `gl_BackMaterial`.
struct ClassicMaterial {
    Color Emission = Color::Black;
    Color Ambient{0.2f, 0.2f, 0.2f};
    Color Diffuse{0.8f, 0.8f, 0.8f};
    Color Specular = Color::Black;
    float Shininess = 0.0f;
};

/// `gl_Fog`.
struct ClassicFog {
    Facet::Color Color = Facet::Color::Transparent;
    float Density = 1.0f;
    float Start = 0.0f;
    float End = 1.0f;
};

/// All of that state.
struct ClassicLighting {
    /// One that is off reads as black.
    std::array<std::optional<ClassicLight>, 8> Lights{ClassicLight{}};
    Color Ambient{0.2f, 0.2f, 0.2f};
    ClassicMaterial Front{};
    std::optional<ClassicMaterial> Back{}; ///< By default the same as the front.
    Color ObjectColor = Color::White;
    ClassicFog Fog{};
};

} // namespace Facet
