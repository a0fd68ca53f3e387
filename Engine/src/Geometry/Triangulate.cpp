#include <Facet/Geometry/Triangulate.h>

#include "Geometry/Vertices.h"

#include <glm/common.hpp>

#include <array>
#include <limits>

namespace Facet {
namespace {

using Triangle = std::array<glm::dvec2, 3>;

/// Positive if `point` is to the left of the line.
double GetSide(glm::dvec2 from, glm::dvec2 to, glm::dvec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

struct Box {
    glm::dvec2 Min;
    glm::dvec2 Max;

    /// With its outline.
    bool Touches(const Triangle& triangle) const {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec2 from = triangle[corner], to = triangle[(corner + 1) % 3];
            if (GetSide(from, to, {to.y > from.y ? Min.x : Max.x, to.x > from.x ? Max.y : Min.y}) < 0.0)
                return false;
        }
        const glm::dvec2 low = glm::min(glm::min(triangle[0], triangle[1]), triangle[2]);
        const glm::dvec2 high = glm::max(glm::max(triangle[0], triangle[1]), triangle[2]);
        return low.x <= Max.x && low.y <= Max.y && high.x >= Min.x && high.y >= Min.y;
    }
};

/// Ear clipping. Only a corner that is not convex can spoil an ear, so those are kept in a k-d tree; and only the
/// neighbours of a clipped ear can become ears, so each corner is tested a few times at most.
class EarClipper {
public:
    void Clip(std::span<const glm::vec3> positions, std::span<const std::uint32_t> face,
              std::vector<std::uint32_t>& indices) {
        Flatten(positions, face);
        std::uint32_t survivor = 0;
        for (std::size_t turn = 0, left = face.size(); left >= 3;) {
            // A polygon that crosses itself, or has no area, runs out of ears.
            const bool forced = left == 3 || turn == m_Queue.size();
            const std::uint32_t tip = forced ? survivor : m_Queue[turn];
            if (!forced && (m_Corners[tip].Turn != turn++ || !IsEar(tip)))
                continue;
            Corner& ear = m_Corners[tip];
            indices.insert(indices.end(), {face[ear.Previous], face[tip], face[ear.Next]});
            m_Corners[ear.Previous].Next = ear.Next;
            m_Corners[ear.Next].Previous = ear.Previous;
            ear.Turn = Clipped;
            survivor = ear.Next;
            --left;
            // At the back of the queue, they leave the next ear to another stretch: triangles stay small.
            Enqueue(ear.Previous);
            Enqueue(ear.Next);
        }
    }

private:
    static constexpr std::size_t Clipped = std::numeric_limits<std::size_t>::max();

    struct Corner {
        glm::dvec2 Point;
        std::uint32_t Previous;
        std::uint32_t Next;
        std::size_t Turn = 0; ///< Its latest place in the queue.
    };

    void Enqueue(std::uint32_t corner) {
        m_Corners[corner].Turn = m_Queue.size();
        m_Queue.push_back(corner);
    }

    /// Drops the axis that the face most nearly faces, which is exact, and mirrors so that it runs counter-clockwise.
    void Flatten(std::span<const glm::vec3> positions, std::span<const std::uint32_t> face) {
        const auto at = [&](std::size_t corner) { return glm::dvec3(positions[face[corner]]); };
        glm::dvec3 normal(0.0);
        for (std::size_t corner = 2; corner < face.size(); ++corner)
            normal += glm::cross(at(corner - 1) - at(0), at(corner) - at(0));
        const glm::dvec3 size = glm::abs(normal);
        const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;

        m_Corners.clear();
        m_Queue.clear();
        m_Bounds = {glm::dvec2(std::numeric_limits<double>::max()), glm::dvec2(std::numeric_limits<double>::lowest())};
        for (std::uint32_t corner = 0, count = Count(face); corner < count; ++corner) {
            const glm::dvec2 point(at(corner)[(axis + 1) % 3], at(corner)[(axis + 2) % 3] * glm::sign(normal[axis]));
            m_Corners.push_back({point, (corner + count - 1) % count, (corner + 1) % count});
            m_Bounds = {glm::min(m_Bounds.Min, point), glm::max(m_Bounds.Max, point)};
        }
        // From the second corner, so that a convex quad is cut from its first corner to its third, as is usual.
        m_Dents.clear();
        for (const Corner& corner : m_Corners) {
            Enqueue(corner.Next);
            if (!IsConvex(corner.Next))
                m_Dents.push_back(corner.Next);
        }
        Arrange(m_Dents, 0);
    }

    void Arrange(std::span<std::uint32_t> dents, int axis) {
        if (dents.size() < 2)
            return;
        const std::size_t middle = dents.size() / 2;
        std::ranges::nth_element(dents, dents.begin() + static_cast<std::ptrdiff_t>(middle), {},
                                 [&](std::uint32_t dent) { return m_Corners[dent].Point[axis]; });
        Arrange(dents.first(middle), 1 - axis);
        Arrange(dents.subspan(middle + 1), 1 - axis);
    }

    Triangle GetTriangle(std::uint32_t tip) const {
        return {m_Corners[m_Corners[tip].Previous].Point, m_Corners[tip].Point, m_Corners[m_Corners[tip].Next].Point};
    }

    bool IsConvex(std::uint32_t corner) const {
        const auto [previous, point, next] = GetTriangle(corner);
        return GetSide(previous, point, next) > 0.0;
    }

    bool IsEar(std::uint32_t tip) const {
        // A corner that repeats its neighbour can always go.
        const Triangle triangle = GetTriangle(tip);
        return triangle[1] == triangle[0] || triangle[1] == triangle[2] ||
               (IsConvex(tip) && !HoldsDent(triangle, m_Dents, m_Bounds, 0));
    }

    bool HoldsDent(const Triangle& triangle, std::span<const std::uint32_t> dents, const Box& box, int axis) const {
        if (dents.empty() || !box.Touches(triangle))
            return false;
        const std::size_t middle = dents.size() / 2;
        const Corner& dent = m_Corners[dents[middle]];
        // A bridge to a hole passes each of its ends twice.
        if (dent.Turn != Clipped && std::ranges::count(triangle, dent.Point) == 0 &&
            Box{dent.Point, dent.Point}.Touches(triangle))
            return true;
        Box low = box, high = box;
        low.Max[axis] = high.Min[axis] = dent.Point[axis];
        return HoldsDent(triangle, dents.first(middle), low, 1 - axis) ||
               HoldsDent(triangle, dents.subspan(middle + 1), high, 1 - axis);
    }

    std::vector<Corner> m_Corners;
    std::vector<std::uint32_t> m_Queue;
    std::vector<std::uint32_t> m_Dents;
    Box m_Bounds{};
};

} // namespace

MeshData Triangulate(const PolygonMesh& mesh) {
    if (!IsUsable(mesh, "Triangulate"))
        return {};
    MeshData triangles{.Positions = mesh.Positions};
    triangles.Indices.reserve(mesh.Corners.size());
    EarClipper clipper;
    for (std::uint32_t face = 0; face < mesh.GetFaceCount(); ++face) {
        const std::span<const std::uint32_t> vertices = mesh.GetFace(face);
        if (vertices.size() == 3)
            triangles.Indices.insert(triangles.Indices.end(), vertices.begin(), vertices.end());
        else if (vertices.size() > 3)
            clipper.Clip(mesh.Positions, vertices, triangles.Indices);
    }
    return triangles;
}

} // namespace Facet
