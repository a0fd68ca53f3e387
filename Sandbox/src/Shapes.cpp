#include "Shapes.h"

#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include <cmath>

using namespace Facet;

namespace Sandbox {
namespace {

/// Adds a sheet of cells, with `vertexAt` taking coordinates from 0 to 1.
void AddSheet(Shape& shape, glm::uvec2 cells, auto vertexAt) {
    const std::uint32_t width = cells.x + 1;
    for (std::uint32_t y = 0; y <= cells.y; ++y) {
        for (std::uint32_t x = 0; x <= cells.x; ++x) {
            const auto here = static_cast<std::uint32_t>(shape.Vertices.size());
            shape.Vertices.push_back(vertexAt(glm::vec2(x, y) / glm::vec2(cells)));
            if (x < cells.x && y < cells.y)
                shape.Indices.insert(shape.Indices.end(),
                                     {here, here + 1, here + width, here + width, here + 1, here + width + 1});
        }
    }
}

void AddSphereFace(Shape& shape, glm::vec3 a, glm::vec3 b, glm::vec3 c, int parts) {
    const auto add = [&](int towardsB, int towardsC) {
        const glm::vec3 weights(parts - towardsB - towardsC, towardsB, towardsC);
        const glm::vec3 point = glm::normalize(glm::mat3(a, b, c) * weights);
        shape.Indices.push_back(static_cast<std::uint32_t>(shape.Vertices.size()));
        shape.Vertices.push_back({point, point, glm::vec2(point) * 0.5f + 0.5f});
    };
    for (int i = 0; i < parts; ++i) {
        for (int j = 0; i + j < parts; ++j) {
            add(i, j), add(i + 1, j), add(i, j + 1);
            // A flat input takes the last vertex's value, so neighbours end on different ones.
            if (i + j + 1 < parts)
                add(i + 1, j + 1), add(i, j + 1), add(i + 1, j);
        }
    }
}

glm::vec3 GetKnotPoint(float angle) {
    const float radius = 0.62f + 0.3f * std::cos(3.0f * angle);
    return {radius * std::sin(2.0f * angle), radius * std::cos(2.0f * angle), 0.32f * std::sin(3.0f * angle)};
}

} // namespace

Mesh Shape::Upload(Renderer& renderer) const {
    const VertexLayout layout{
        {"a_Position", DataType::Float3}, {"a_Normal", DataType::Float3}, {"a_TexCoord", DataType::Float2}};
    return {renderer.CreateVertexBuffer(Vertices, layout), renderer.CreateIndexBuffer(Indices)};
}

Shape MakeQuad() {
    Shape shape;
    AddSheet(shape, {1, 1}, [](glm::vec2 uv) { return Vertex{{uv * 2.0f - 1.0f, 0.0f}, {0, 0, 1}, uv}; });
    return shape;
}

Shape MakeCube() {
    Shape shape;
    for (const glm::vec3 normal : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 up = normal.y == 0.0f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -normal.y);
        const glm::mat3 face(glm::cross(up, normal), up, normal);
        AddSheet(shape, {1, 1}, [&](glm::vec2 uv) { return Vertex{face * glm::vec3(uv - 0.5f, 0.5f), normal, uv}; });
    }
    return shape;
}

Shape MakeSphere(int parts) {
    // An icosahedron is two poles and a zigzag of ten corners between them.
    const auto corner = [](int index) {
        const float angle = static_cast<float>(index % 10) * glm::two_pi<float>() / 10.0f;
        return glm::normalize(glm::vec3(std::sin(angle), index % 2 == 0 ? 0.5f : -0.5f, std::cos(angle)));
    };
    Shape shape;
    for (int index = 0; index < 10; index += 2) {
        AddSphereFace(shape, {0, 1, 0}, corner(index), corner(index + 2), parts);
        AddSphereFace(shape, corner(index), corner(index + 1), corner(index + 2), parts);
        AddSphereFace(shape, corner(index + 1), corner(index + 3), corner(index + 2), parts);
        AddSphereFace(shape, {0, -1, 0}, corner(index + 3), corner(index + 1), parts);
    }
    return shape;
}

Shape MakeKnot() {
    Shape shape;
    AddSheet(shape, {240, 24}, [](glm::vec2 uv) {
        const glm::vec2 angles = glm::fract(uv) * glm::two_pi<float>();
        const glm::vec3 centre = GetKnotPoint(angles.x);
        const glm::vec3 along = glm::normalize(GetKnotPoint(angles.x + 0.01f) - GetKnotPoint(angles.x - 0.01f));
        const glm::vec3 side = glm::normalize(glm::cross(along, glm::vec3(0, 0, 1)));
        const glm::vec3 normal = side * std::cos(angles.y) + glm::cross(side, along) * std::sin(angles.y);
        return Vertex{centre + 0.16f * normal, normal, uv};
    });
    return shape;
}

} // namespace Sandbox
