#include "Core/Format.h"
#include "Geometry/Vertices.h"

#include <glm/matrix.hpp>

namespace Facet {
namespace {

Result<> CheckVertices(std::span<const glm::vec3> positions, std::span<const std::uint32_t> indices) {
    for (const glm::vec3& position : positions) {
        if (!std::isfinite(position.x) || !std::isfinite(position.y) || !std::isfinite(position.z))
            return MakeError("a position is not finite: ({}, {}, {})", position.x, position.y, position.z);
    }
    if (const std::uint32_t highest = indices.empty() ? 0 : std::ranges::max(indices);
        !indices.empty() && highest >= positions.size())
        return MakeError("index {} is out of range: there are {} vertices", highest, positions.size());
    return {};
}

} // namespace

Result<> CheckMesh(const MeshData& mesh) {
    std::size_t length = mesh.Positions.size();
    ForEachAttribute(
        [&](const auto& list) { length = list.empty() || list.size() == mesh.Positions.size() ? length : list.size(); },
        mesh);
    if (length != mesh.Positions.size())
        return MakeError("an attribute has {} entries, but there are {} positions", length, mesh.Positions.size());
    if (const std::size_t group = static_cast<std::size_t>(mesh.Element) + 1; mesh.Indices.size() % group != 0)
        return MakeError("{} indices do not divide into groups of {}", mesh.Indices.size(), group);
    return CheckVertices(mesh.Positions, mesh.Indices);
}

Result<> CheckMesh(const PolygonMesh& mesh) {
    if (mesh.FaceStarts.empty() || mesh.FaceStarts.front() != 0 || mesh.FaceStarts.back() != mesh.Corners.size() ||
        !std::ranges::is_sorted(mesh.FaceStarts))
        return MakeError("FaceStarts does not rise from 0 to the number of corners, {}", mesh.Corners.size());
    return CheckVertices(mesh.Positions, mesh.Corners);
}

void DropUnusedVertices(MeshData& mesh) {
    if (!IsUsable(mesh, "DropUnusedVertices"))
        return;
    std::vector<std::uint32_t> sources;
    std::vector<std::uint32_t> places(mesh.Positions.size(), 0); // Counted from 1.
    for (std::uint32_t& index : mesh.Indices) {
        if (places[index] == 0) {
            sources.push_back(index);
            places[index] = Count(sources);
        }
        index = places[index] - 1;
    }
    GatherVertices(mesh, sources);
}

void TransformMesh(MeshData& mesh, const glm::mat4& transform) {
    if (!IsUsable(mesh, "TransformMesh"))
        return;
    const glm::dmat3 linear(transform);
    const double handedness = glm::determinant(linear) < 0.0 ? -1.0 : 1.0;
    // The inverse transpose, but for a scale; unlike it, this exists for a transform that flattens.
    const glm::dmat3 cofactors =
        handedness * glm::dmat3(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                                glm::cross(linear[0], linear[1]));
    // A direction's offsets shrink with it, so that a morphed direction is the transform of what it was.
    const auto turn = [&](std::size_t vertex, glm::vec3 direction, const glm::dmat3& matrix, auto offsets) {
        const glm::dvec3 turned = matrix * glm::dvec3(direction);
        const double length = glm::length(turned);
        for (MorphTarget& target : mesh.MorphTargets) {
            if (std::vector<glm::vec3>& list = target.*offsets; !list.empty() && length > 0.0)
                list[vertex] = matrix * glm::dvec3(list[vertex]) / length;
        }
        return Normalize(turned, direction);
    };

    for (glm::vec3& position : mesh.Positions)
        position = transform * glm::vec4(position, 1.0f);
    for (MorphTarget& target : mesh.MorphTargets) {
        for (glm::vec3& offset : target.Positions)
            offset = glm::mat3(transform) * offset;
    }
    for (std::size_t vertex = 0; vertex < mesh.Normals.size(); ++vertex)
        mesh.Normals[vertex] = turn(vertex, mesh.Normals[vertex], cofactors, &MorphTarget::Normals);
    for (std::size_t vertex = 0; vertex < mesh.Tangents.size(); ++vertex) {
        glm::vec4& tangent = mesh.Tangents[vertex];
        tangent = {turn(vertex, tangent, linear, &MorphTarget::Tangents), tangent.w * static_cast<float>(handedness)};
    }
    if (handedness < 0.0 && mesh.Element == MeshElement::Triangles) {
        for (std::size_t corner = 0; corner < mesh.Indices.size(); corner += 3)
            std::swap(mesh.Indices[corner + 1], mesh.Indices[corner + 2]);
    }
}

void AppendMesh(MeshData& mesh, const MeshData& other) {
    if (mesh.Positions.empty())
        mesh.Element = other.Element;
    if (mesh.Element != other.Element)
        return Log::Error("AppendMesh: the meshes have different elements");
    if (!IsUsable(other, "AppendMesh"))
        return;
    if (&mesh == &other || other.MorphTargets.size() < mesh.MorphTargets.size()) {
        MeshData copy = other;
        copy.MorphTargets.resize(mesh.MorphTargets.size());
        return AppendMesh(mesh, copy);
    }

    const std::uint32_t before = Count(mesh.Positions);
    const auto append = [&]<class Value>(std::vector<Value>& list, const std::vector<Value>& more) {
        if (list.empty() && more.empty())
            return;
        const Value filler(static_cast<const void*>(&list) == &mesh.Colors ? 1 : 0);
        list.resize(before, filler);
        list.insert(list.end(), more.begin(), more.end());
        list.resize(before + other.Positions.size(), filler);
    };
    mesh.MorphTargets.resize(other.MorphTargets.size());
    ForEachAttribute(append, mesh, other);
    for (const std::uint32_t index : other.Indices)
        mesh.Indices.push_back(before + index);
}

} // namespace Facet
