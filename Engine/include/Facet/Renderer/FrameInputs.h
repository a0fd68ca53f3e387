#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>

namespace Facet {

/// The clock and the mouse as shaders see them. A plain value, for any thread.
struct FrameInputs {
    /// A float is too coarse for a clock that has run for days, so a shader's time starts again after this many
    /// seconds, and always moves in steps of under 2 ms. It is a whole number of minutes and, to within 0.002, of
    /// turns of 2 pi, so that `fract(time)` and `sin(time)` carry on.
    static constexpr double TimePeriod = 21300.0;

    double Seconds = 0.0;
    float Delta = 0.0f; ///< Seconds since the last frame.
    std::uint64_t Frame = 0;
    /// (year, month from 0, day from 1, seconds since midnight). By default the local date, when a shader asks.
    std::optional<glm::vec4> Date{};

    glm::vec2 Mouse{0.0f}; ///< In pixels from the bottom left.
    bool MouseHeld = false;
    /// Shadertoy's `iMouse`: where the mouse last was with its button held, and where that was pressed, with z
    /// negative once it is let go and w negative after the frame of the press.
    glm::vec4 MouseDrag{0.0f};
    float PixelDensity = 1.0f; ///< Pixels to a point.

    /// Brings the three mouse fields up to date, once a frame. `pressed` says that the button went down since the last.
    void MoveMouse(glm::vec2 pixel, bool held, bool pressed);
};

} // namespace Facet
