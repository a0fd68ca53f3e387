#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Renderer/Camera.h>
#include <Facet/Renderer/Rect.h>
#include <Facet/Renderer3D/Environment.h>

#include <cstdint>
#include <functional>
#include <optional>

namespace Facet {

class Framebuffer;
class Pass;

enum class ToneMapping : std::uint8_t {
    Neutral, ///< Khronos PBR Neutral, which keeps base colours true.
    Aces,    ///< Stephen Hill's fit of the ACES film look, at an exposure of 1 / 0.6.
    None,    ///< Clipped at one.
    Linear,  ///< Neither clipped nor encoded as sRGB, for a float target.
};

struct ShadowSettings {
    bool Enabled = true;
    int Resolution = 1024; ///< Of each cascade, and of each spot light's map.
    int Cascades = 4;      ///< From 1 to 4.
    /// How far from the camera the sun's shadows reach. By default they cover what is in view.
    std::optional<float> Distance{};
    int MaxSpots = 8; ///< Of the spot lights in view that cast shadows, the nearest get them; up to 60.
};

/// How nearby surfaces hide the environment from each other.
struct OcclusionSettings {
    bool Enabled = true;
    std::optional<float> Radius{}; ///< In world units. By default, a quarter of the view's height at each surface.
};

/// Draws `source` over the whole of `target`, which has its size and format.
using PictureHook = std::function<void(const Ref<Texture>& source, const Ref<Framebuffer>& target)>;

/// Where a game's own drawing joins a scene. They are called while the scene ends. Pictures are premultiplied.
struct SceneHooks {
    /// With the scene's own pass, camera and depth. Its colour is linear, and already exposed.
    std::function<void(Pass&)> AfterOpaque{};
    std::function<void(Pass&)> AfterTransparent{};
    PictureHook BeforeToneMapping{}; ///< On linear RGBA16F, before bloom.
    PictureHook AfterToneMapping{};  ///< On RGBA8, encoded as sRGB.
};

struct SceneDesc {
    Facet::Camera Camera = PerspectiveCamera{};
    Ref<Framebuffer> Target{};      ///< By default the screen, or what Renderer::SetDefaultTarget put in its place.
    std::optional<Rect> Viewport{}; ///< By default the whole target.

    Facet::Environment Environment{}; ///< By default the built-in sky.
    float EnvironmentIntensity = 1.0f;
    float EnvironmentRotationDegrees = 0.0f; ///< About +Y, from +Z towards +X.
    /// Takes the place of the skybox, and reaches the target as it is. Color::Transparent leaves a premultiplied
    /// picture.
    std::optional<Color> Background{};

    float Exposure = 1.0f; ///< Multiplies all light.
    Facet::ToneMapping ToneMapping = Facet::ToneMapping::Neutral;
    float Bloom = 0.0f; ///< The share of light that is scattered into a glow; 0.04 is subtle.
    int Samples = 4;    ///< For anti-aliasing; 1 turns it off.
    /// The scene's pixels for each of the target's, across: from 0.25, for speed, to 2, which supersamples.
    float RenderScale = 1.0f;
    /// Follows the true shape of a rough reflection, which is drawn out at grazing angles, with 32 look-ups of the
    /// environment in place of one. Dielectrics then reflect by Fresnel's equations, and not by Schlick's curve.
    bool PreciseReflections = false;
    ShadowSettings Shadows{};
    OcclusionSettings Occlusion{};
    bool Culling = true; ///< Skips what is out of view, which never changes the picture.

    SceneHooks Hooks{};
};

} // namespace Facet
