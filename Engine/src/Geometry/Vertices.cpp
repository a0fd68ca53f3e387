#include "Geometry/Vertices.h"

namespace Facet {
namespace {

template <class Value>
void Assign(MeshData& mesh, std::vector<Value> MeshData::*attribute, std::span<const Value> values, Value unused) {
    // A vertex goes to its first corner. Only the corners that want another value need a search.
    std::vector<Value> assigned(mesh.Positions.size(), unused);
    std::vector<bool> taken(assigned.size());
    std::vector<std::uint32_t> others;
    for (std::uint32_t corner = 0; corner < values.size(); ++corner) {
        const std::uint32_t vertex = mesh.Indices[corner];
        if (!taken[vertex]) {
            taken[vertex] = true;
            assigned[vertex] = values[corner];
        } else if (!HaveSameBits(assigned[vertex], values[corner])) {
            others.push_back(corner);
        }
    }

    const std::vector<std::uint32_t> firsts = FindFirstEqual(
        Count(others), [&](std::uint32_t item) { return HashVector(values[others[item]], mesh.Indices[others[item]]); },
        [&](std::uint32_t one, std::uint32_t other) {
            return mesh.Indices[others[one]] == mesh.Indices[others[other]] &&
                   HaveSameBits(values[others[one]], values[others[other]]);
        });
    std::vector<std::uint32_t> sources(assigned.size());
    std::iota(sources.begin(), sources.end(), 0u);
    for (std::uint32_t item = 0; item < others.size(); ++item) {
        std::uint32_t& index = mesh.Indices[others[item]];
        if (firsts[item] == item) {
            sources.push_back(index);
            assigned.push_back(values[others[item]]);
        }
        index = firsts[item] == item ? Count(sources) - 1 : mesh.Indices[others[firsts[item]]];
    }
    if (!others.empty())
        GatherVertices(mesh, sources);
    mesh.*attribute = std::move(assigned);
}

} // namespace

void GatherVertices(MeshData& mesh, std::span<const std::uint32_t> sources) {
    const auto gather = [&]<class Value>(std::vector<Value>& list) {
        if (list.empty())
            return;
        std::vector<Value> gathered(sources.size());
        for (std::size_t vertex = 0; vertex < sources.size(); ++vertex)
            gathered[vertex] = list[sources[vertex]];
        list = std::move(gathered);
    };
    ForEachAttribute(gather, mesh);
}

void AssignByCorner(MeshData& mesh, std::vector<glm::vec3> MeshData::*attribute, std::span<const glm::vec3> values,
                    glm::vec3 unused) {
    Assign(mesh, attribute, values, unused);
}

void AssignByCorner(MeshData& mesh, std::vector<glm::vec4> MeshData::*attribute, std::span<const glm::vec4> values,
                    glm::vec4 unused) {
    Assign(mesh, attribute, values, unused);
}

std::vector<std::uint32_t> FindEqualPositions(std::span<const glm::vec3> positions) {
    return FindFirstEqual(
        Count(positions), [&](std::uint32_t vertex) { return HashVector(positions[vertex]); },
        [&](std::uint32_t one, std::uint32_t other) { return HaveSameBits(positions[one], positions[other]); });
}

} // namespace Facet
