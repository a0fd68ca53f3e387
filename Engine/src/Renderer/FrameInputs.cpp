#include <Facet/Renderer/FrameInputs.h>

#include <cmath>

namespace Facet {

void FrameInputs::MoveMouse(glm::vec2 pixel, bool held, bool pressed) {
    Mouse = pixel;
    MouseHeld = held || pressed; // A tap shorter than a frame counts for one.
    const glm::vec2 latest = MouseHeld ? pixel : glm::vec2(MouseDrag);
    const glm::vec2 press = pressed ? pixel : glm::vec2(MouseDrag.z, MouseDrag.w);
    MouseDrag = {latest, std::copysign(press.x, MouseHeld ? 1.0f : -1.0f),
                 std::copysign(press.y, pressed ? 1.0f : -1.0f)};
}

} // namespace Facet
