#pragma once

#include <Facet/Core/Log.h>
#include <Facet/Geometry/Editing.h>

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

// What the functions that rearrange vertices share.
namespace Facet {

std::uint32_t Count(const auto& list) {
    return static_cast<std::uint32_t>(list.size());
}

/// How many vertices ahead of a sweep their corners are fetched: in a scanned mesh, they lie anywhere in memory.
inline constexpr std::uint32_t PrefetchDistance = 4;

inline void Prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

/// Logs what is wrong with a mesh, if anything.
bool IsUsable(const auto& mesh, const char* function) {
    const Result<> checked = CheckMesh(mesh);
    if (!checked)
        Log::Error(std::string(function) + ": " + checked.GetError().Message);
    return static_cast<bool>(checked);
}

/// Of length one at any scale, or else `fallback`.
inline glm::vec3 Normalize(glm::dvec3 vector, glm::vec3 fallback = glm::vec3(0.0f)) {
    const double length = glm::length(vector);
    return length > 0.0 && std::isfinite(length) ? glm::vec3(vector / length) : fallback;
}

/// Calls `visit` with each list that has an entry a vertex, or the same list of several meshes, empty ones included.
/// The meshes have equally many morph targets.
void ForEachAttribute(const auto& visit, auto& mesh, auto&... others) {
    visit(mesh.Positions, others.Positions...);
    visit(mesh.Normals, others.Normals...);
    visit(mesh.Tangents, others.Tangents...);
    visit(mesh.TexCoords, others.TexCoords...);
    visit(mesh.SecondTexCoords, others.SecondTexCoords...);
    visit(mesh.Colors, others.Colors...);
    visit(mesh.Joints, others.Joints...);
    visit(mesh.Weights, others.Weights...);
    for (std::size_t target = 0; target < mesh.MorphTargets.size(); ++target) {
        visit(mesh.MorphTargets[target].Positions, others.MorphTargets[target].Positions...);
        visit(mesh.MorphTargets[target].Normals, others.MorphTargets[target].Normals...);
        visit(mesh.MorphTargets[target].Tangents, others.MorphTargets[target].Tangents...);
    }
}

/// Makes vertex N a copy of the present vertex `sources[N]`. The indices are the caller's to mend.
void GatherVertices(MeshData& mesh, std::span<const std::uint32_t> sources);

/// Gives each corner of the triangles its value of an attribute, adding a vertex for each further value that one needs.
void AssignByCorner(MeshData& mesh, std::vector<glm::vec3> MeshData::*attribute, std::span<const glm::vec3> values,
                    glm::vec3 unused);
void AssignByCorner(MeshData& mesh, std::vector<glm::vec4> MeshData::*attribute, std::span<const glm::vec4> values,
                    glm::vec4 unused);

/// Equal for equal numbers, so for both zeroes; and for a NaN and itself, which would otherwise clog a hash table.
inline std::uint32_t GetBits(float value) {
    return std::bit_cast<std::uint32_t>(value + 0.0f);
}

template <class Vector>
bool HaveSameBits(const Vector& one, const Vector& other) {
    for (int axis = 0; axis < Vector::length(); ++axis) {
        if (GetBits(one[axis]) != GetBits(other[axis]))
            return false;
    }
    return true;
}

/// Its high bits are the good ones.
inline std::uint64_t MixHash(std::uint64_t hash, std::uint32_t value) {
    return (std::rotl(hash, 29) ^ value) * 0x9E3779B97F4A7C15u;
}

template <class Vector>
std::uint64_t HashVector(const Vector& vector, std::uint64_t hash = 0) {
    for (int axis = 0; axis < Vector::length(); ++axis)
        hash = MixHash(hash, GetBits(vector[axis]));
    return hash;
}

/// For each of `count` items, the first one that equals it.
std::vector<std::uint32_t> FindFirstEqual(std::uint32_t count, const auto& hash, const auto& equal) {
    constexpr std::uint32_t Empty = ~std::uint32_t{0};
    std::vector<std::uint32_t> table(std::bit_ceil(std::size_t{count} + count / 2 + 2), Empty);
    const int shift = 64 - std::countr_zero(table.size());
    std::vector<std::uint32_t> firsts(count);
    for (std::uint32_t item = 0; item < count; ++item) {
        std::size_t slot = hash(item) >> shift;
        for (std::size_t step = 1; table[slot] != Empty && !equal(table[slot], item); ++step)
            slot = (slot + step) & (table.size() - 1);
        if (table[slot] == Empty)
            table[slot] = item;
        firsts[item] = table[slot];
    }
    return firsts;
}

/// For each position, the first one that equals it.
std::vector<std::uint32_t> FindEqualPositions(std::span<const glm::vec3> positions);

} // namespace Facet
