#pragma once

#include <cstdint>

namespace Facet {

/// The source is the fragment, and the target what is there already.
enum class BlendFactor : std::uint8_t {
    Zero,
    One,
    SourceColor,
    OneMinusSourceColor,
    SourceAlpha,
    OneMinusSourceAlpha,
    TargetColor,
    OneMinusTargetColor,
    TargetAlpha,
    OneMinusTargetAlpha,
};

/// Subtract takes the target from the source. Min and Max ignore the factors.
enum class BlendOp : std::uint8_t { Add, Subtract, ReverseSubtract, Min, Max };

/// `(source * Source) Op (target * Target)`.
struct BlendEquation {
    BlendFactor Source = BlendFactor::One;
    BlendFactor Target = BlendFactor::Zero;
    BlendOp Op = BlendOp::Add;

    bool operator==(const BlendEquation&) const = default;
};

/// How a fragment joins what the target holds. Every preset but Opaque keeps an opaque target opaque, and leaves a
/// transparent one premultiplied. Integer targets are never blended.
struct BlendMode {
    BlendEquation ColorEquation{};
    BlendEquation AlphaEquation{};

    bool operator==(const BlendMode&) const = default;

    /// The presets. Premultiplied expects a colour that is multiplied by its alpha.
    static const BlendMode Opaque, Alpha, Premultiplied, Additive, Multiply;
};

inline constexpr BlendMode BlendMode::Opaque{};
inline constexpr BlendMode BlendMode::Alpha{{BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha},
                                            {BlendFactor::One, BlendFactor::OneMinusSourceAlpha}};
inline constexpr BlendMode BlendMode::Premultiplied{{BlendFactor::One, BlendFactor::OneMinusSourceAlpha},
                                                    {BlendFactor::One, BlendFactor::OneMinusSourceAlpha}};
inline constexpr BlendMode BlendMode::Additive{{BlendFactor::SourceAlpha, BlendFactor::One},
                                               {BlendFactor::Zero, BlendFactor::One}};
inline constexpr BlendMode BlendMode::Multiply{{BlendFactor::TargetColor, BlendFactor::Zero},
                                               {BlendFactor::Zero, BlendFactor::One}};

/// The new value is on the left, and the stored one on the right.
enum class Compare : std::uint8_t { Never, Less, Equal, LessOrEqual, Greater, NotEqual, GreaterOrEqual, Always };

/// The depth test, and whether fragments that pass it store their depth.
struct DepthState {
    /// Passing on equal depths lets flat drawing paint in order, as if there were no depth buffer.
    Compare Test = Compare::LessOrEqual;
    bool Write = true;

    bool operator==(const DepthState&) const = default;

    /// Neither tests nor writes; only tests.
    static const DepthState Off, ReadOnly;
};

inline constexpr DepthState DepthState::Off{Compare::Always, false};
inline constexpr DepthState DepthState::ReadOnly{Compare::LessOrEqual, false};

/// What becomes of the stored value. Increment and Decrement stop at 255 and 0.
enum class StencilOp : std::uint8_t { Keep, Zero, Replace, Increment, Decrement, Invert, IncrementWrap, DecrementWrap };

/// For both faces. The test is `(Reference & ReadMask) Test (stored & ReadMask)`.
struct StencilState {
    Compare Test = Compare::Always;
    std::uint8_t Reference = 0;
    StencilOp OnPass = StencilOp::Keep;
    StencilOp OnFail = StencilOp::Keep;
    StencilOp OnDepthFail = StencilOp::Keep;
    std::uint8_t ReadMask = 0xFF;
    std::uint8_t WriteMask = 0xFF;

    /// Whether it differs from the default, which does nothing.
    bool IsEnabled() const { return *this != StencilState{}; }
    bool operator==(const StencilState&) const = default;
};

/// Front faces are counter-clockwise.
enum class CullMode : std::uint8_t { None, Back, Front };

/// The channels that a draw writes.
struct ColorMask {
    bool R = true;
    bool G = true;
    bool B = true;
    bool A = true;

    bool operator==(const ColorMask&) const = default;

    /// For draws that write only depth or stencil.
    static const ColorMask None;
};

inline constexpr ColorMask ColorMask::None{false, false, false, false};

/// The fixed-function part of a material.
struct RenderState {
    BlendMode Blend{};
    DepthState Depth{};
    StencilState Stencil{};
    CullMode Cull = CullMode::None;
    ColorMask Channels{};
    bool Wireframe = false;

    bool operator==(const RenderState&) const = default;
};

} // namespace Facet
