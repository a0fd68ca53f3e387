#pragma once

#include "MeshViewer/Inspection.h"

#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

/// Colours the edges and vertices at which a mesh is not a closed surface, faintly where they are hidden.
class Marks {
public:
    Marks(Facet::Renderer& renderer, const Inspection& inspection);

    /// `width` is in pixels.
    void Draw(Facet::Pass& pass, glm::vec2 viewport, float width);
    /// Says what the colours mean, in the current ImGui window.
    static void ShowKey();

private:
    Facet::Material m_Seen;
    Facet::Material m_Hidden;
    std::optional<Facet::Mesh> m_Mesh;
};

} // namespace Sandbox
