#pragma once

#include <cstdint>

// What a uniform or a vertex input means to the renderer. docs/SuppliedValues.md lists the names that ask for each.
namespace Facet {

/// A value that the renderer supplies to a uniform, unless the material sets that uniform.
///
/// A scalar or a vector fits any scalar or vector type, which takes its first components (a scalar repeats, and an
/// integer rounds towards zero). A matrix fits any matrix type, which takes its upper left.
enum class Semantic : std::uint8_t {
    None,

    // Matrices. Those up to PreviousModelViewProjection follow the draw's transform.
    Model,
    ModelView,
    ModelViewProjection,
    Normal,                      ///< Model space to world space, for normals.
    ViewNormal,                  ///< Model space to view space, for normals: `gl_NormalMatrix`.
    PreviousModelViewProjection, ///< This draw's transform, seen by PassDesc::PreviousCamera.
    View,
    Projection,
    ViewProjection,
    PreviousViewProjection, ///< Of PassDesc::PreviousCamera.
    Identity,
    LightViewProjection, ///< Of light `Index`.
    TextureMatrix,       ///< Of a texture: scales 0..1 to pixels for a rectangle sampler, and is else the identity.

    // Of a texture: the one that the material has for a sampler. See UniformInfo::SuppliedSampler.
    TextureSize,        ///< (width, height, layers or depth, 1).
    InverseTextureSize, ///< One over each of those.

    // The camera
    NormalScale,     ///< `gl_NormalScale`, which follows the draw's transform.
    CameraPosition,  ///< In world space; w is 1.
    CameraDirection, ///< In world space, of unit length.
    NearClip,
    FarClip,
    FarCorner,     ///< The top right corner of the far plane, in view space.
    IsPerspective, ///< 1, or 0 for a parallel projection.

    // The viewport, in pixels
    Viewport,          ///< (x, y, width, height).
    Resolution,        ///< (width, height, 1, 1).
    InverseResolution, ///< One over each of those.

    // From FrameInputs
    Time,       ///< Seconds, which start again at FrameInputs::TimePeriod.
    HourlyTime, ///< Seconds, which start again at 3,600, as in Godot.
    TimeDelta,
    Frame,
    FrameRate,    ///< One over the delta; 60 while that is zero.
    Date,         ///< (year, month from 0, day from 1, seconds since midnight).
    CalendarDate, ///< The same with the month from 1.
    Mouse,        ///< (x, y, 1 while the button is held, 0).
    MouseDrag,    ///< Shadertoy's `iMouse`.
    PixelDensity,
    SampleRate, ///< 44,100.

    // Of light `Index` in the pass's ClassicLighting. Places and directions are in view space unless they say World.
    LightAmbient,
    LightDiffuse,
    LightSpecular,
    LightPosition, ///< With w = 0, the direction towards a light at infinity.
    LightWorldPosition,
    LightHalfVector,
    LightSpotDirection,
    LightDirection, ///< Of unit length, the way its light travels: the spot's axis, or away from a light at infinity.
    LightWorldDirection,
    LightSpotExponent,
    LightSpotCutoff, ///< In degrees.
    LightSpotCosCutoff,
    LightSpot, ///< (cosine of the cutoff, exponent): Processing's `lightSpot`.
    LightConstantAttenuation,
    LightLinearAttenuation,
    LightQuadraticAttenuation,
    LightAttenuation, ///< Those three: Processing's `lightFalloff`.
    LightRange,
    FrontProductAmbient, ///< This and the next five are the light's colour times the material's.
    FrontProductDiffuse,
    FrontProductSpecular,
    BackProductAmbient,
    BackProductDiffuse,
    BackProductSpecular,

    // Of its material: `Index` is 0 for the front and 1 for the back.
    MaterialEmission,
    MaterialAmbient,
    MaterialDiffuse,
    MaterialSpecular,
    MaterialShininess,
    SceneColor, ///< The emission, plus the ambient colour lit by SceneAmbient; its alpha is the diffuse colour's.

    // The rest of it
    LightCount, ///< One more than the number of the last light that is on.
    SceneAmbient,
    ObjectColor,
    FogColor,
    FogDensity,
    FogStart,
    FogEnd,
    FogScale, ///< 1 / (end - start).
};

/// What is done to a supplied matrix.
enum class MatrixForm : std::uint8_t { Plain, Transpose, Inverse, InverseTranspose };

struct SuppliedValue {
    constexpr SuppliedValue(Semantic meaning = Semantic::None, unsigned index = 0, MatrixForm form = MatrixForm::Plain)
        : Meaning(meaning), Index(static_cast<std::uint8_t>(index)), Form(form) {}

    constexpr bool IsMatrix() const { return IsAmong(Semantic::Model, Semantic::TextureMatrix); }
    constexpr bool IsOfTexture() const { return IsAmong(Semantic::TextureMatrix, Semantic::InverseTextureSize); }
    constexpr bool IsOfLighting() const { return Meaning >= Semantic::LightAmbient; }
    constexpr bool DependsOnModel() const {
        return IsAmong(Semantic::Model, Semantic::PreviousModelViewProjection) || Meaning == Semantic::NormalScale;
    }
    constexpr bool IsAmong(Semantic first, Semantic last) const { return Meaning >= first && Meaning <= last; }

    bool operator==(const SuppliedValue&) const = default;

    Semantic Meaning;
    /// The number of the light, the face or the texture input. The elements of an array count up from it.
    std::uint8_t Index;
    MatrixForm Form;
};

/// What a vertex input holds. If no attribute has the input's name or location, the attribute of its role feeds it:
/// `a_Position`, `a_Normal`, `a_TexCoord`, `a_TexCoord1`, `a_Color`, `a_Tangent` or `a_Bitangent`.
enum class InputRole : std::uint8_t { None, Position, Normal, TexCoord, TexCoord1, Color, Tangent, Bitangent };

/// The name of that attribute; empty for None.
const char* GetAttributeName(InputRole role);

} // namespace Facet
