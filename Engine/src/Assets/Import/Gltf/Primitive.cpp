#include "Assets/Import/Gltf/Primitive.h"

#include "Assets/Import/Gltf/Draco.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace Facet::Gltf {
namespace {

using Indices = std::vector<std::uint32_t>;

Indices UnrollLines(const Indices& path, bool isLoop) {
    Indices lines;
    for (std::size_t start = 0; start + 1 < path.size(); ++start)
        lines.insert(lines.end(), {path[start], path[start + 1]});
    if (isLoop && path.size() > 2)
        lines.insert(lines.end(), {path.back(), path.front()});
    return lines;
}

/// Leaves out the triangles without area, by which strips are joined.
Indices UnrollTriangles(const Indices& path, bool isFan) {
    Indices triangles;
    for (std::size_t start = 0; start + 2 < path.size(); ++start) {
        const std::size_t odd = start % 2;
        const auto [a, b, c] = isFan ? std::array{path[start + 1], path[start + 2], path[0]}
                                     : std::array{path[start], path[start + 1 + odd], path[start + 2 - odd]};
        if (a != b && b != c && a != c)
            triangles.insert(triangles.end(), {a, b, c});
    }
    return triangles;
}

void SetElements(Document& document, int mode, Indices indices, MeshData& mesh) {
    switch (mode) {
    case TINYGLTF_MODE_POINTS: mesh.Element = MeshElement::Points; break;
    case TINYGLTF_MODE_LINE:
        mesh.Element = MeshElement::Lines;
        indices.resize(indices.size() / 2 * 2);
        break;
    case TINYGLTF_MODE_LINE_LOOP:
    case TINYGLTF_MODE_LINE_STRIP:
        mesh.Element = MeshElement::Lines;
        document.Charge(indices.size(), sizeof(std::uint32_t));
        indices = UnrollLines(indices, mode == TINYGLTF_MODE_LINE_LOOP);
        break;
    case TINYGLTF_MODE_TRIANGLES: indices.resize(indices.size() / 3 * 3); break;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
    case TINYGLTF_MODE_TRIANGLE_FAN:
        document.Charge(indices.size(), 2 * sizeof(std::uint32_t));
        indices = UnrollTriangles(indices, mode == TINYGLTF_MODE_TRIANGLE_FAN);
        break;
    default: Refuse("glTF has no primitive mode {}", mode);
    }
    mesh.Indices = std::move(indices);
}

/// Renumbers the indices to go by the vertices that they use, and returns those.
Indices Compact(Indices& indices) {
    Indices used = indices;
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (std::uint32_t& index : indices)
        index = static_cast<std::uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
    return used;
}

/// A joint that is already there gains the weight. Another replaces the lightest of the four, if it is heavier.
void AddInfluence(std::uint16_t joint, float weight, glm::u16vec4& joints, glm::vec4& weights) {
    int lightest = 0;
    for (int slot = 0; slot < 4; ++slot) {
        if (joints[slot] == joint && weights[slot] > 0.0f) {
            weights[slot] += weight;
            return;
        }
        lightest = weights[slot] < weights[lightest] ? slot : lightest;
    }
    if (weight > weights[lightest]) {
        joints[lightest] = joint;
        weights[lightest] = weight;
    }
}

class PrimitiveReader {
public:
    PrimitiveReader(Document& document, const tinygltf::Primitive& source) : m_Document(document), m_Source(source) {}

    MeshData Read(TexCoordSets sets) {
        const tinygltf::Value& draco = GetExtension(m_Source.extensions, "KHR_draco_mesh_compression");
        if (draco.IsObject())
            m_Draco = DecodeDraco(m_Document, m_Source, draco);
        const Accessor* positions = Find("POSITION");
        if (!positions) {
            m_Document.Warn("A primitive is left out: it has no positions");
            return {};
        }
        m_VertexCount = positions->Count;
        ReadElements(draco.IsObject());
        if (m_Mesh.Indices.empty())
            return {};

        m_Mesh.Positions = m_Document.Read<glm::vec3>(*positions, "POSITION", m_Picks);
        CheckFinite(m_Mesh.Positions, "positions");
        m_Mesh.Normals = ReadAttribute<glm::vec3>("NORMAL");
        m_Mesh.Tangents = ReadAttribute<glm::vec4>("TANGENT");
        m_Mesh.TexCoords = ReadTexCoords(sets[0]);
        m_Mesh.SecondTexCoords = ReadTexCoords(sets[1]);
        ReadColors();
        ReadInfluences();
        for (const std::map<std::string, int>& target : m_Source.targets)
            m_Mesh.MorphTargets.push_back(Within("morph target", m_Mesh.MorphTargets.size(), [&] {
                return MorphTarget{ReadOffsets(target, "POSITION"), ReadOffsets(target, "NORMAL"),
                                   ReadOffsets(target, "TANGENT")};
            }));
        return std::move(m_Mesh);
    }

private:
    const Accessor* Find(const std::string& name) {
        if (const auto packed = m_Draco.Attributes.find(name); packed != m_Draco.Attributes.end())
            return &packed->second;
        const auto plain = m_Source.attributes.find(name);
        return plain == m_Source.attributes.end() ? nullptr : &m_Document.GetAccessor(plain->second);
    }

    void ReadElements(bool isPacked) {
        Indices indices = std::move(m_Draco.Triangles);
        if (!isPacked && m_Source.indices >= 0) {
            indices = m_Document.Read<std::uint32_t>(m_Document.GetAccessor(m_Source.indices), "indices");
        } else if (!isPacked) {
            m_Document.Charge(m_VertexCount, sizeof(std::uint32_t));
            indices.resize(m_VertexCount);
            std::iota(indices.begin(), indices.end(), 0U);
        }
        if (!indices.empty() && std::ranges::max(indices) >= m_VertexCount)
            Refuse("index {} is out of range, as there are {} vertices", std::ranges::max(indices), m_VertexCount);
        SetElements(m_Document, isPacked ? TINYGLTF_MODE_TRIANGLES : m_Source.mode, std::move(indices), m_Mesh);
        // Many primitives may index one large set of vertices, which each must not copy whole.
        if (m_Mesh.Indices.size() < m_VertexCount)
            m_Picks = Compact(m_Mesh.Indices);
    }

    template <class T, class Number = float>
    std::vector<T> ReadVertices(const Accessor* accessor, const std::string& name, std::size_t spare = 0) {
        if (!accessor)
            return {};
        if (accessor->Count != m_VertexCount)
            Refuse("{} has {} elements, but POSITION has {}", name, accessor->Count, m_VertexCount);
        return m_Document.Read<T, Number>(*accessor, name, m_Picks, spare);
    }

    /// Exporters write NaNs for faces without area, which are never seen.
    template <class T>
    std::vector<T> ReadAttribute(const std::string& name, std::size_t spare = 0) {
        std::vector<T> values = ReadVertices<T>(Find(name), name, spare);
        for (float& number : std::span(reinterpret_cast<float*>(values.data()), values.size() * T::length()))
            number = std::isfinite(number) ? number : 0.0f;
        return values;
    }

    std::vector<glm::vec2> ReadTexCoords(int set) {
        std::vector<glm::vec2> coordinates = ReadAttribute<glm::vec2>(fmt::format("TEXCOORD_{}", set));
        for (glm::vec2& coordinate : coordinates)
            coordinate.y = 1.0f - coordinate.y;
        return coordinates;
    }

    void ReadColors() {
        m_Mesh.Colors = ReadAttribute<glm::vec4>("COLOR_0", 1);
        if (!m_Mesh.Colors.empty() && Find("COLOR_0")->Width == 3) {
            for (glm::vec4& color : m_Mesh.Colors)
                color.a = 1.0f;
        }
    }

    /// Keeps each vertex's four heaviest joints, and scales their weights to add up to one.
    void ReadInfluences() {
        for (int set = 0;; ++set) {
            const std::string name = fmt::format("JOINTS_{}", set);
            const auto joints = ReadVertices<glm::uvec4, std::uint32_t>(Find(name), name);
            const auto weights = ReadAttribute<glm::vec4>(fmt::format("WEIGHTS_{}", set));
            if (joints.empty() || weights.empty())
                break;
            m_Mesh.Joints.resize(joints.size(), glm::u16vec4(0));
            m_Mesh.Weights.resize(joints.size(), glm::vec4(0.0f));
            for (std::size_t vertex = 0; vertex < joints.size(); ++vertex) {
                for (int slot = 0; slot < 4; ++slot) {
                    if (weights[vertex][slot] <= 0.0f)
                        continue;
                    if (joints[vertex][slot] > UINT16_MAX)
                        Refuse("joint {} is out of range", joints[vertex][slot]);
                    AddInfluence(static_cast<std::uint16_t>(joints[vertex][slot]), weights[vertex][slot],
                                 m_Mesh.Joints[vertex], m_Mesh.Weights[vertex]);
                }
            }
        }
        for (glm::vec4& weights : m_Mesh.Weights) {
            const float sum = weights.x + weights.y + weights.z + weights.w;
            weights = std::isnormal(sum) ? weights / sum : glm::vec4(1.0f, 0.0f, 0.0f, 0.0f);
        }
    }

    std::vector<glm::vec3> ReadOffsets(const std::map<std::string, int>& target, const std::string& name) {
        const auto found = target.find(name);
        if (found == target.end() || !Find(name))
            return {};
        std::vector<glm::vec3> offsets = ReadVertices<glm::vec3>(&m_Document.GetAccessor(found->second), name);
        CheckFinite(offsets, "offsets");
        return offsets;
    }

    Document& m_Document;
    const tinygltf::Primitive& m_Source;
    DracoPrimitive m_Draco;
    std::size_t m_VertexCount = 0;
    Indices m_Picks;
    MeshData m_Mesh;
};

} // namespace

MeshData ReadPrimitive(Document& document, const tinygltf::Primitive& primitive, TexCoordSets sets) {
    return PrimitiveReader(document, primitive).Read(sets);
}

} // namespace Facet::Gltf
