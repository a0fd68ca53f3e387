// `topology` and `topology-large`: the edges of a torus of one and of ten million triangles, beside hash maps.

#include "Harness/Timing.h"
#include "Harness/Workload.h"

#include <Facet/Geometry/Topology.h>

#include <fmt/core.h>

#include <array>
#include <bit>
#include <fstream>
#include <numeric>
#include <random>
#include <unordered_map>

#include <malloc.h>

namespace Bench {
namespace {

using Facet::PolygonMesh;

/// Boundary, manifold and non-manifold.
using EdgeCounts = std::array<std::size_t, 3>;

/// With every thousandth cell left out, for some boundary.
PolygonMesh MakeTorus(std::uint32_t side, bool shuffled) {
    std::vector<std::uint32_t> vertices(std::size_t{side} * side);
    std::iota(vertices.begin(), vertices.end(), 0u);
    std::vector<std::uint32_t> cells = vertices;
    if (std::mt19937 random(1); shuffled) {
        std::ranges::shuffle(vertices, random);
        std::ranges::shuffle(cells, random);
    }
    PolygonMesh mesh{.Positions = std::vector<glm::vec3>(vertices.size())};
    for (const std::uint32_t cell : cells) {
        const std::uint32_t x = cell % side, y = cell / side;
        const auto at = [&](std::uint32_t right, std::uint32_t up) {
            return vertices[(y + up) % side * side + (x + right) % side];
        };
        const double around = 6.283185307 * x / side, along = 6.283185307 * y / side, radius = 2.0 + std::cos(around);
        mesh.Positions[at(0, 0)] = {radius * std::cos(along), std::sin(around), radius * std::sin(along)};
        if (cell % 1000 != 0) {
            mesh.AddFace({at(0, 0), at(1, 0), at(0, 1)});
            mesh.AddFace({at(0, 1), at(1, 0), at(1, 1)});
        }
    }
    return mesh;
}

void ForEachEdgeKey(const PolygonMesh& mesh, const auto& visit) {
    for (std::uint32_t face = 0; face < mesh.GetFaceCount(); ++face) {
        std::uint32_t previous = mesh.GetFace(face).back();
        for (const std::uint32_t vertex : mesh.GetFace(face)) {
            visit(std::uint64_t{std::min(previous, vertex)} << 32 | std::max(previous, vertex));
            previous = vertex;
        }
    }
}

EdgeCounts CountInHashMap(PolygonMesh& mesh) {
    std::unordered_map<std::uint64_t, std::uint32_t> uses;
    uses.reserve(mesh.Corners.size() * 9 / 16);
    ForEachEdgeKey(mesh, [&](std::uint64_t key) { ++uses[key]; });
    EdgeCounts counts{};
    for (const auto& [key, count] : uses)
        ++counts[std::min(count, 3u) - 1];
    return counts;
}

/// Open addressing, as in the fastest hash map libraries.
EdgeCounts CountInFlatMap(PolygonMesh& mesh) {
    std::vector<std::pair<std::uint64_t, std::uint32_t>> uses(std::bit_ceil(mesh.Corners.size() * 3 / 4));
    const int shift = 64 - std::countr_zero(uses.size());
    ForEachEdgeKey(mesh, [&](std::uint64_t key) {
        std::size_t slot = key * 0x9E3779B97F4A7C15u >> shift;
        while (uses[slot].second > 0 && uses[slot].first != key)
            slot = (slot + 1) & (uses.size() - 1);
        uses[slot] = {key, uses[slot].second + 1};
    });
    EdgeCounts counts{};
    for (const auto& [key, count] : uses) {
        if (count > 0)
            ++counts[std::min(count, 3u) - 1];
    }
    return counts;
}

EdgeCounts CountInAdjacency(PolygonMesh& mesh) {
    const Facet::Adjacency adjacency(std::move(mesh));
    EdgeCounts counts{};
    for (const Facet::MeshEdge& edge : adjacency.GetEdges())
        ++counts[static_cast<std::size_t>(edge.GetKind())];
    return counts;
}

EdgeCounts AnalyzeAll(PolygonMesh& mesh) {
    const Facet::Topology found = AnalyzeTopology(Facet::Adjacency(std::move(mesh)));
    return {found.BoundaryEdges.size(), found.ManifoldEdgeCount, found.NonManifoldEdges.size()};
}

/// The most memory that the process has held since the last call, in megabytes.
double TakePeakMemory() {
    std::ifstream status("/proc/self/status");
    double kibibytes = 0.0;
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    status >> kibibytes;
    std::ofstream("/proc/self/clear_refs") << 5;
    return kibibytes * 1024.0 / 1e6;
}

struct Analyser {
    const char* Name;
    EdgeCounts (*Count)(PolygonMesh&);
    std::vector<double> Samples{};
    double Megabytes = 0.0;
};

Result<> Race(const std::string& name, const char* mode, const PolygonMesh& mesh, int rounds, Measurements& results) {
    std::array<Analyser, 4> contenders{{{"facet-topology", AnalyzeAll},
                                        {"facet-edges", CountInAdjacency},
                                        {"hash-map", CountInHashMap},
                                        {"flat-hash-map", CountInFlatMap}}};
    std::optional<EdgeCounts> expected;
    for (int round = 0; round < rounds; ++round) {
        for (Analyser& contender : contenders) {
            PolygonMesh copy = mesh;
            // So that none starts with pages that another has touched.
            malloc_trim(0);
            TakePeakMemory();
            const double before = TakePeakMemory();
            const Clock::time_point start = Clock::now();
            const EdgeCounts counts = contender.Count(copy);
            contender.Samples.push_back(ToMilliseconds(Clock::now() - start));
            contender.Megabytes = TakePeakMemory() - before;
            expected = expected.value_or(counts);
            if (counts != expected)
                return Error{fmt::format("{} counts other edges than {}", contender.Name, contenders[0].Name)};
        }
    }
    for (const Analyser& contender : contenders)
        results.push_back({name, mode, contender.Name, GetMedian(contender.Samples),
                           fmt::format("{} triangles, {:.0f} MB", mesh.GetFaceCount(), contender.Megabytes)});
    return {};
}

template <bool Large>
Result<Measurements> RunTopology(const std::string& name, const Settings& /*settings*/) {
    Measurements results;
    Result<> raced = Race(name, "ordered", MakeTorus(Large ? 2238 : 708, false), Large ? 1 : 5, results);
    if (raced && !Large)
        raced = Race(name, "random", MakeTorus(708, true), 5, results);
    return raced ? Result<Measurements>(results) : raced.GetError();
}

const WorkloadRegistration Topology("topology", {.Run = RunTopology<false>, .HasSubmitMode = false});
const WorkloadRegistration LargeTopology("topology-large", {.Run = RunTopology<true>, .HasSubmitMode = false});

} // namespace
} // namespace Bench
