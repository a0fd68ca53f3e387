#pragma once

#include <Facet/Core/Ref.h>

namespace Facet {

struct DrawingData;

/// Draws that Renderer2D::Record has put on the GPU, to be drawn any number of times for almost no work. It keeps its
/// textures and fonts alive, and follows updates to the textures. Copies share it. For the renderer's thread.
class Drawing {
public:
    /// Draws nothing.
    Drawing() = default;

private:
    friend class Canvas;
    friend class Renderer2D;

    Ref<const DrawingData> m_Data;
};

} // namespace Facet
