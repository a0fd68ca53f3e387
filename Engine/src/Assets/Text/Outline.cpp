#include "Assets/Text/Outline.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace Facet {
namespace {

/// How far an edge may stray from its curve.
constexpr float Flatness = 0.02f;

int CountSteps(float steps) {
    return std::clamp(static_cast<int>(std::ceil(steps)), 1, 256);
}

} // namespace

/// The edges that reach into each row of texels, which makes asking about a point quick.
class Outline::Rows {
public:
    Rows(const std::vector<Edge>& edges, int bottom, int count) : m_Bottom(bottom), m_Edges(count) {
        for (const Edge& edge : edges)
            for (int row = Find(std::min(edge.From.y, edge.To.y)); row <= Find(std::max(edge.From.y, edge.To.y)); ++row)
                m_Edges[row].push_back(edge);
    }

    bool IsInside(glm::vec2 point) const {
        int winding = 0;
        for (const auto& [from, to] : m_Edges[Find(point.y)])
            if ((from.y <= point.y) != (to.y <= point.y) &&
                point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y))
                winding += to.y > from.y ? 1 : -1;
        return winding != 0;
    }

    /// The part of an edge that is not buried inside another contour.
    std::optional<Edge> FindExposed(const Edge& edge) const {
        const glm::vec2 along = edge.To - edge.From;
        const glm::vec2 aside = glm::normalize(glm::vec2(-along.y, along.x)) * 0.01f;
        const auto isExposed = [&](float share) {
            return !IsInside(edge.From + share * along + aside) || !IsInside(edge.From + share * along - aside);
        };
        float exposed = 0.02f;
        float buried = 0.98f;
        const bool startsExposed = isExposed(exposed);
        if (startsExposed == isExposed(buried))
            return startsExposed || isExposed(0.5f) ? std::optional(edge) : std::nullopt;

        if (!startsExposed)
            std::swap(exposed, buried);
        for (int step = 0; step < 8; ++step) {
            const float middle = 0.5f * (exposed + buried);
            (isExposed(middle) ? exposed : buried) = middle;
        }
        return Edge{startsExposed ? edge.From : edge.To, edge.From + buried * along};
    }

private:
    int Find(float y) const {
        return std::clamp(static_cast<int>(std::floor(y)) - m_Bottom, 0, static_cast<int>(m_Edges.size()) - 1);
    }

    int m_Bottom;
    std::vector<std::vector<Edge>> m_Edges;
};

void Outline::LineTo(glm::vec2 point) {
    const glm::vec2 start = m_Pen;
    const int steps = CountSteps(glm::distance(start, point) / m_LongestEdge);
    for (int step = 1; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const glm::vec2 next = step == steps ? point : start + share * (point - start);
        if (next != m_Pen)
            m_Edges.push_back({m_Pen, next});
        m_Pen = next;
    }
}

void Outline::CurveTo(glm::vec2 control, glm::vec2 point) {
    CurveTo(glm::mix(m_Pen, control, 2.0f / 3.0f), glm::mix(point, control, 2.0f / 3.0f), point);
}

void Outline::CurveTo(glm::vec2 firstControl, glm::vec2 secondControl, glm::vec2 point) {
    // A chord of 1/n of a cubic strays by at most 3/4 of its largest second difference, over n squared.
    const glm::vec2 start = m_Pen;
    const float bend = std::max(glm::length(start - 2.0f * firstControl + secondControl),
                                glm::length(firstControl - 2.0f * secondControl + point));
    const int steps = CountSteps(std::sqrt(0.75f * bend / Flatness));
    for (int step = 1; step < steps; ++step) {
        const float t = static_cast<float>(step) / static_cast<float>(steps);
        const float s = 1.0f - t;
        LineTo(s * s * s * start + 3.0f * s * t * (s * firstControl + t * secondControl) + t * t * t * point);
    }
    LineTo(point);
}

Image Outline::DrawDistances(glm::ivec2 corner, glm::ivec2 size, float spread) const {
    const Rows rows(m_Edges, corner.y, size.y);
    const glm::vec2 firstCentre = glm::vec2(corner) + 0.5f;
    std::vector<float> squares(size.x * size.y, spread * spread);
    for (const Edge& whole : m_Edges) {
        const std::optional<Edge> edge = rows.FindExposed(whole);
        if (!edge)
            continue;
        const glm::vec2 from = edge->From - firstCentre;
        const glm::vec2 along = edge->To - edge->From;
        const glm::vec2 toShare = along / std::max(glm::dot(along, along), 1e-12f);
        const glm::ivec2 low = glm::max(glm::ivec2(glm::min(from, from + along) - spread), 0);
        const glm::ivec2 high = glm::min(glm::ivec2(glm::max(from, from + along) + spread), size - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const float dx = static_cast<float>(x) - from.x;
                const float dy = static_cast<float>(y) - from.y;
                const float share = std::clamp(dx * toShare.x + dy * toShare.y, 0.0f, 1.0f);
                const float gapX = dx - share * along.x;
                const float gapY = dy - share * along.y;
                float& square = squares[y * size.x + x];
                square = std::min(square, gapX * gapX + gapY * gapY);
            }
        }
    }

    Image image{size, PixelFormat::R8, std::vector<std::byte>(squares.size())};
    for (int y = 0; y < size.y; ++y) {
        bool isInside = false;
        for (int x = 0; x < size.x; ++x) {
            const float distance = std::sqrt(squares[y * size.x + x]);
            if (distance < 1.5f) // The side cannot have changed since the last texel unless an edge is near.
                isInside = rows.IsInside(firstCentre + glm::vec2(x, y));
            const float value = 0.5f + (isInside ? 0.5f : -0.5f) * distance / spread;
            image.Pixels[y * size.x + x] = static_cast<std::byte>(std::lround(255.0f * value));
        }
    }
    return image;
}

} // namespace Facet
