#include "Geometry/Vertices.h"

#include <glm/common.hpp>

#include <unordered_map>

namespace Facet {
namespace {

/// Points the indices at the vertices that stay, and returns where those were.
std::vector<std::uint32_t> Renumber(std::vector<std::uint32_t> firsts, std::span<std::uint32_t> indices) {
    std::vector<std::uint32_t> kept;
    for (std::uint32_t vertex = 0; vertex < firsts.size(); ++vertex) {
        if (firsts[vertex] == vertex) {
            firsts[vertex] = Count(kept);
            kept.push_back(vertex);
        } else {
            firsts[vertex] = firsts[firsts[vertex]];
        }
    }
    for (std::uint32_t& index : indices)
        index = firsts[index];
    return kept;
}

// The vertices that stay are further apart than the tolerance, so a cell of twice that size holds only a few.
std::vector<std::uint32_t> FindNearPositions(std::span<const glm::vec3> positions, double tolerance) {
    const auto hash = [](const glm::dvec3& cell) { return static_cast<std::size_t>(HashVector(glm::vec3(cell))); };
    std::unordered_multimap<glm::dvec3, std::uint32_t, decltype(hash)> kept(positions.size(), hash);
    std::vector<std::uint32_t> firsts(positions.size());
    for (std::uint32_t vertex = 0; vertex < positions.size(); ++vertex) {
        const glm::dvec3 position = positions[vertex];
        const glm::dvec3 place = position / (2.0 * tolerance);
        firsts[vertex] = vertex;
        for (int cell = 0; cell < 8; ++cell) {
            const glm::dvec3 step(cell & 1, (cell >> 1) & 1, cell >> 2);
            for (auto [other, end] = kept.equal_range(glm::floor(place - 0.5) + step); other != end; ++other) {
                if (glm::distance(position, glm::dvec3(positions[other->second])) <= tolerance)
                    firsts[vertex] = std::min(firsts[vertex], other->second);
            }
        }
        if (firsts[vertex] == vertex)
            kept.emplace(glm::floor(place), vertex);
    }
    return firsts;
}

} // namespace

void Weld(MeshData& mesh) {
    if (!IsUsable(mesh, "Weld"))
        return;
    const auto hash = [&](std::uint32_t vertex) {
        std::uint64_t sum = 0;
        ForEachAttribute([&](const auto& list) { sum = list.empty() ? sum : HashVector(list[vertex], sum); }, mesh);
        return sum;
    };
    const auto equal = [&](std::uint32_t one, std::uint32_t other) {
        bool same = true;
        ForEachAttribute(
            [&](const auto& list) { same = same && (list.empty() || HaveSameBits(list[one], list[other])); }, mesh);
        return same;
    };
    GatherVertices(mesh, Renumber(FindFirstEqual(Count(mesh.Positions), hash, equal), mesh.Indices));
}

void Weld(PolygonMesh& mesh, float tolerance) {
    if (!IsUsable(mesh, "Weld"))
        return;
    const std::vector<std::uint32_t> kept =
        Renumber(tolerance > 0.0f ? FindNearPositions(mesh.Positions, tolerance) : FindEqualPositions(mesh.Positions),
                 mesh.Corners);
    for (std::size_t vertex = 0; vertex < kept.size(); ++vertex)
        mesh.Positions[vertex] = mesh.Positions[kept[vertex]];
    mesh.Positions.resize(kept.size());
}

} // namespace Facet
