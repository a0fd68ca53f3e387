#include <Facet/Geometry/Generators.h>

#include "Geometry/Vertices.h"

#include <glm/gtc/constants.hpp>

#include <array>

namespace Facet {
namespace {

constexpr double Pi = glm::pi<double>();

std::uint32_t Hold(int count, int least) {
    return static_cast<std::uint32_t>(std::clamp(count, least, MaxGeneratorCount));
}

void AddVertex(MeshData& mesh, glm::vec3 position, glm::vec3 normal, glm::vec3 tangent, glm::vec2 texCoord) {
    mesh.Positions.push_back(position);
    mesh.Normals.push_back(normal);
    mesh.Tangents.emplace_back(tangent, 1.0f);
    mesh.TexCoords.push_back(texCoord);
}

/// A rectangle of cells. The columns of `frame` are its sides along U and V, and its centre.
void AddSheet(MeshData& mesh, const glm::mat3& frame, glm::vec3 normal, glm::vec3 tangent, glm::uvec2 cells) {
    const std::uint32_t width = cells.x + 1;
    for (std::uint32_t y = 0; y <= cells.y; ++y) {
        for (std::uint32_t x = 0; x <= cells.x; ++x) {
            const std::uint32_t here = Count(mesh.Positions);
            const glm::vec2 texCoord = glm::vec2(x, y) / glm::vec2(cells);
            AddVertex(mesh, frame * glm::vec3(texCoord - 0.5f, 1.0f), normal, tangent, texCoord);
            if (x < cells.x && y < cells.y)
                mesh.Indices.insert(mesh.Indices.end(),
                                    {here, here + 1, here + width, here + width, here + 1, here + width + 1});
        }
    }
}

/// The direction from the axis at that U.
glm::vec3 GetOutward(double u) {
    const double angle = (u - std::floor(u) - 0.5) * 2.0 * Pi;
    return {std::sin(angle), 0.0, std::cos(angle)};
}

glm::vec3 GetEastward(glm::vec3 outward) {
    return {outward.z, 0.0f, -outward.x};
}

/// A point of an outline, whose X is the distance from the axis.
struct Ring {
    glm::vec2 Position;
    glm::vec2 Normal;
    float V = 0.0f;
};

/// Turns an outline, which has the outside on its right, about the axis.
void AddRevolution(MeshData& mesh, std::span<const Ring> outline, std::uint32_t segments) {
    std::uint32_t previousStart = 0;
    for (std::size_t row = 0; row < outline.size(); ++row) {
        const Ring& ring = outline[row];
        const std::uint32_t start = Count(mesh.Positions);
        // On the axis, each triangle has a vertex of its own, in the middle of its segment.
        const bool isPole = ring.Position.x == 0.0f;
        for (std::uint32_t column = 0; column < segments + !isPole; ++column) {
            const double u = (column + (isPole ? 0.5 : 0.0)) / segments;
            const glm::vec3 outward = GetOutward(u);
            AddVertex(mesh, outward * ring.Position.x + glm::vec3(0.0f, ring.Position.y, 0.0f),
                      outward * ring.Normal.x + glm::vec3(0.0f, ring.Normal.y, 0.0f), GetEastward(outward),
                      {u, ring.V});
        }
        for (std::uint32_t column = 0; column < segments && row > 0; ++column) {
            const std::uint32_t below = previousStart + column, above = start + column;
            const bool fromPole = outline[row - 1].Position.x == 0.0f;
            if (!fromPole)
                mesh.Indices.insert(mesh.Indices.end(), {below, below + 1, above});
            if (!isPole)
                mesh.Indices.insert(mesh.Indices.end(), {above, below + !fromPole, above + 1});
        }
        previousStart = start;
    }
}

/// A disc that faces up if `side` is 1, and down if it is -1.
void AddCap(MeshData& mesh, float radius, float y, float side, std::uint32_t segments) {
    const std::uint32_t centre = Count(mesh.Positions);
    const auto add = [&](glm::vec3 outward) {
        AddVertex(mesh, outward * radius + glm::vec3(0.0f, y, 0.0f), {0.0f, side, 0.0f}, {1.0f, 0.0f, 0.0f},
                  glm::vec2(outward.x, -side * outward.z) * 0.5f + 0.5f);
    };
    add(glm::vec3(0.0f));
    for (std::uint32_t column = 0; column < segments; ++column) {
        add(GetOutward(static_cast<double>(column) / segments));
        const std::uint32_t here = centre + 1 + column, next = centre + 1 + (column + 1) % segments;
        mesh.Indices.insert(mesh.Indices.end(), {centre, side > 0.0f ? here : next, side > 0.0f ? next : here});
    }
}

/// The normal of a sphere's outline, from 0 at the bottom to 1 at the top, where it lies exactly on the axis.
glm::vec2 GetMeridianPoint(double part) {
    return {std::sin(std::min(part, 1.0 - part) * Pi), -std::cos(part * Pi)};
}

void AddSphereTriangle(MeshData& mesh, const std::array<glm::vec3, 3>& normals, float radius) {
    std::array<double, 3> us{};
    const auto isPole = [&](std::size_t corner) { return normals[corner].x == 0.0f && normals[corner].z == 0.0f; };
    for (std::size_t corner = 0; corner < 3; ++corner)
        us[corner] = isPole(corner) ? 0.0 : std::atan2(normals[corner].x, normals[corner].z) / (2.0 * Pi) + 0.5;
    const double highest = std::ranges::max(us);
    for (double& u : us)
        u += highest - u > 0.5 ? 1.0 : 0.0;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const double u = isPole(corner) ? (us[(corner + 1) % 3] + us[(corner + 2) % 3]) / 2.0 : us[corner];
        mesh.Indices.push_back(Count(mesh.Positions));
        AddVertex(mesh, normals[corner] * radius, normals[corner], GetEastward(GetOutward(u)),
                  {u, std::acos(-normals[corner].y) / Pi});
    }
}

void AddSphereFace(MeshData& mesh, const glm::dmat3& corners, float radius, std::uint32_t parts) {
    // These products of floats and small numbers are exact, so two faces agree on the points of their edge.
    const auto at = [&](std::uint32_t i, std::uint32_t j) {
        return Normalize(corners * glm::dvec3(parts - i - j, i, j));
    };
    for (std::uint32_t i = 0; i < parts; ++i) {
        for (std::uint32_t j = 0; i + j < parts; ++j) {
            AddSphereTriangle(mesh, {at(i, j), at(i + 1, j), at(i, j + 1)}, radius);
            // A flat shader input takes the last vertex's value, so neighbours end on different ones.
            if (i + j + 1 < parts)
                AddSphereTriangle(mesh, {at(i + 1, j + 1), at(i, j + 1), at(i + 1, j)}, radius);
        }
    }
}

} // namespace

MeshData MakePlane(glm::vec2 size) {
    return MakeGrid(size, {1, 1});
}

MeshData MakeGrid(glm::vec2 size, glm::ivec2 cells) {
    MeshData mesh;
    AddSheet(mesh, {{size.x, 0, 0}, {0, 0, -size.y}, {0, 0, 0}}, {0, 1, 0}, {1, 0, 0},
             {Hold(cells.x, 1), Hold(cells.y, 1)});
    return mesh;
}

MeshData MakeCube(glm::vec3 size) {
    MeshData mesh;
    for (const glm::vec3 normal : {glm::vec3(1, 0, 0), {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 up = normal.y == 0.0f ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -normal.y);
        const glm::vec3 right = glm::cross(up, normal);
        AddSheet(mesh, {right * size, up * size, normal * size * 0.5f}, normal, right, {1, 1});
    }
    return mesh;
}

MeshData MakeUvSphere(float radius, int segments, int rings) {
    std::vector<Ring> outline;
    for (std::uint32_t row = 0, rows = Hold(rings, 2); row <= rows; ++row) {
        const double part = static_cast<double>(row) / rows;
        outline.push_back({GetMeridianPoint(part) * radius, GetMeridianPoint(part), static_cast<float>(part)});
    }
    MeshData mesh;
    AddRevolution(mesh, outline, Hold(segments, 3));
    return mesh;
}

MeshData MakeIcosphere(float radius, int parts) {
    // An icosahedron is two poles and a zigzag of ten corners between them. Each is computed once, so that its
    // faces agree on it to the last bit however the compiler rounds.
    std::array<glm::vec3, 10> zigzag;
    for (int index = 0; index < 10; ++index)
        zigzag[index] = Normalize(GetOutward(index / 10.0) + glm::vec3(0, index % 2 == 0 ? 0.5 : -0.5, 0));
    const auto corner = [&](int index) { return glm::dvec3(zigzag[index % 10]); };
    const std::uint32_t held = std::min(Hold(parts, 1), std::uint32_t{MaxGeneratorCount / 8});
    MeshData mesh;
    for (int index = 0; index < 10; index += 2) {
        AddSphereFace(mesh, {{0, 1, 0}, corner(index), corner(index + 2)}, radius, held);
        AddSphereFace(mesh, {corner(index), corner(index + 1), corner(index + 2)}, radius, held);
        AddSphereFace(mesh, {corner(index + 1), corner(index + 3), corner(index + 2)}, radius, held);
        AddSphereFace(mesh, {{0, -1, 0}, corner(index + 3), corner(index + 1)}, radius, held);
    }
    Weld(mesh);
    return mesh;
}

MeshData MakeCone(float radius, float height, int segments) {
    // One row of triangles would shade in streaks, since each has its own normal at the tip.
    constexpr int Rows = 8;
    const glm::vec2 normal = Normalize({height, radius, 0.0}, {0.0f, 1.0f, 0.0f});
    std::vector<Ring> outline;
    for (int row = 0; row <= Rows; ++row) {
        const float left = static_cast<float>((Rows - row) * (Rows - row)) / (Rows * Rows);
        outline.push_back({{radius * left, height * (0.5f - left)}, normal, 1.0f - left});
    }
    MeshData mesh;
    AddRevolution(mesh, outline, Hold(segments, 3));
    AddCap(mesh, radius, -0.5f * height, -1.0f, Hold(segments, 3));
    return mesh;
}

MeshData MakeCylinder(float radius, float height, int segments) {
    const std::array outline{Ring{{radius, -0.5f * height}, {1, 0}, 0.0f}, Ring{{radius, 0.5f * height}, {1, 0}, 1.0f}};
    MeshData mesh;
    AddRevolution(mesh, outline, Hold(segments, 3));
    AddCap(mesh, radius, -0.5f * height, -1.0f, Hold(segments, 3));
    AddCap(mesh, radius, 0.5f * height, 1.0f, Hold(segments, 3));
    return mesh;
}

MeshData MakeCapsule(float radius, float height, int segments, int rings) {
    const std::uint32_t rows = Hold(rings, 1);
    const double straight = height - 2.0 * radius, arcs = Pi * radius;
    if (straight <= 1e-6 * radius)
        return MakeUvSphere(radius, segments, static_cast<int>(2 * rows));

    std::vector<Ring> outline;
    for (const double end : {0.0, 1.0}) {
        for (std::uint32_t row = 0; row <= rows; ++row) {
            const double part = (end + static_cast<double>(row) / rows) / 2.0;
            const glm::vec2 normal = GetMeridianPoint(part);
            outline.push_back({normal * radius + glm::vec2(0.0, (end - 0.5) * straight), normal,
                               static_cast<float>((part * arcs + end * straight) / (arcs + straight))});
        }
    }
    MeshData mesh;
    AddRevolution(mesh, outline, Hold(segments, 3));
    return mesh;
}

MeshData MakeTorus(float radius, float tubeRadius, int segments, int tubeSegments) {
    std::vector<Ring> outline;
    for (std::uint32_t row = 0, rows = Hold(tubeSegments, 3); row <= rows; ++row) {
        const double part = static_cast<double>(row) / rows;
        const glm::vec3 turn = GetOutward(part);
        const glm::vec2 normal(turn.z, turn.x);
        outline.push_back({glm::vec2(radius, 0.0f) + normal * tubeRadius, normal, static_cast<float>(part)});
    }
    MeshData mesh;
    AddRevolution(mesh, outline, Hold(segments, 3));
    return mesh;
}

} // namespace Facet
