#pragma once

#include <Facet/Geometry/MeshData.h>

#include <initializer_list>
#include <span>

namespace Facet {

/// Faces with any number of corners, and no attribute but position: what topology is about. For any thread.
struct PolygonMesh {
    std::vector<glm::vec3> Positions{};
    std::vector<std::uint32_t> Corners{};     ///< The vertex at each corner, face after face, counter-clockwise.
    std::vector<std::uint32_t> FaceStarts{0}; ///< Each face's first corner, and then the number of corners.

    /// Points and lines give vertices without faces.
    static PolygonMesh FromTriangles(const MeshData& mesh);

    std::uint32_t GetFaceCount() const { return static_cast<std::uint32_t>(FaceStarts.size() - 1); }
    std::span<const std::uint32_t> GetFace(std::uint32_t face) const {
        return {Corners.data() + FaceStarts[face], Corners.data() + FaceStarts[face + 1]};
    }

    void AddFace(std::span<const std::uint32_t> vertices);
    void AddFace(std::initializer_list<std::uint32_t> vertices) { AddFace(std::span(vertices)); }
    /// Adds the vertices and faces of another mesh, which stay apart until they are welded.
    void Append(const PolygonMesh& other, glm::vec3 offset = glm::vec3(0.0f));
};

} // namespace Facet
