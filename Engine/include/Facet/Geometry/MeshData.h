#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <vector>

namespace Facet {

/// What a mesh's indices list: one, two or three at a time. Triangles face the side from which they run
/// counter-clockwise.
enum class MeshElement : std::uint8_t { Points, Lines, Triangles };

/// Offsets to a mesh's vertices, which a weight scales. Each list is empty or has an entry for every vertex.
struct MorphTarget {
    std::vector<glm::vec3> Positions{};
    std::vector<glm::vec3> Normals{};
    std::vector<glm::vec3> Tangents{};
};

/// A mesh in memory, in the form that a GPU draws. Each attribute is empty or has an entry for every position.
struct MeshData {
    std::vector<glm::vec3> Positions{};
    std::vector<glm::vec3> Normals{};
    /// Towards growing U. `cross(normal, tangent.xyz) * tangent.w` points towards growing V.
    std::vector<glm::vec4> Tangents{};
    std::vector<glm::vec2> TexCoords{}; ///< From the bottom left.
    std::vector<glm::vec2> SecondTexCoords{};
    std::vector<glm::vec4> Colors{};    ///< Linear, with straight alpha.
    std::vector<glm::u16vec4> Joints{}; ///< Places in a skin's list of joints.
    std::vector<glm::vec4> Weights{};   ///< Of those joints; they add up to one.
    std::vector<MorphTarget> MorphTargets{};

    std::vector<std::uint32_t> Indices{};
    MeshElement Element = MeshElement::Triangles;
};

} // namespace Facet
