#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace Bench {

struct Vertex {
    glm::vec3 Position; ///< Location 0.
    glm::vec2 TexCoord; ///< Location 1.
};

struct MeshData {
    std::vector<Vertex> Vertices;
    std::vector<std::uint16_t> Indices;
};

} // namespace Bench
