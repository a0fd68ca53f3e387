#pragma once

#include <Facet/Assets/Image.h>

#include <vector>

namespace Facet {

/// Closed contours as short straight edges, in texels. What they wind around, in either direction, is inside.
class Outline {
public:
    /// Contours may overlap, and are cut where they cross to within `longestEdge`.
    explicit Outline(float longestEdge) : m_LongestEdge(longestEdge) {}

    void MoveTo(glm::vec2 point) { m_Pen = point; }
    void LineTo(glm::vec2 point);
    void CurveTo(glm::vec2 control, glm::vec2 point);
    void CurveTo(glm::vec2 firstControl, glm::vec2 secondControl, glm::vec2 point);

    /// An R8 image of the texels from `corner` on: 1 at `spread` inside the boundary, and 0 as far outside it.
    Image DrawDistances(glm::ivec2 corner, glm::ivec2 size, float spread) const;

private:
    struct Edge {
        glm::vec2 From;
        glm::vec2 To;
    };

    class Rows;

    float m_LongestEdge;
    glm::vec2 m_Pen{0.0f};
    std::vector<Edge> m_Edges;
};

} // namespace Facet
