#include "Assets/Import/Parts.h"

#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Normals.h>
#include <Facet/Geometry/Triangulate.h>

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace Facet {
namespace {

template <class Vector>
void ZeroWhatIsNotFinite(std::vector<Vector>& values) {
    for (Vector& value : values) {
        if (!std::isfinite(glm::dot(value, value)))
            value = Vector(0.0f);
    }
}

void CleanAttributes(MeshData& data) {
    ZeroWhatIsNotFinite(data.Normals);
    ZeroWhatIsNotFinite(data.TexCoords);
    ZeroWhatIsNotFinite(data.SecondTexCoords);
    ZeroWhatIsNotFinite(data.Colors);
    for (glm::vec3& normal : data.Normals)
        normal = glm::dot(normal, normal) > 1e-30f ? glm::normalize(normal) : glm::vec3(0.0f);

    // Some programs write bytes where the format has fractions, or leave alpha at zero.
    glm::vec4 highest(0.0f);
    for (const glm::vec4& color : data.Colors)
        highest = glm::max(highest, color);
    const float scale = std::max({highest.r, highest.g, highest.b}) >= 2.0f ? 1.0f / 255.0f : 1.0f;
    for (glm::vec4& color : data.Colors) {
        color *= glm::vec4(glm::vec3(scale), highest.a >= 2.0f ? 1.0f / 255.0f : 1.0f);
        color = glm::convertSRGBToLinear(glm::dvec4(glm::clamp(color, 0.0f, 1.0f)));
        color.a = highest.a > 0.0f ? color.a : 1.0f;
    }
}

/// Makes those that the file left out, and keeps the others.
void CompleteNormals(MeshData& data) {
    if (data.Normals.empty())
        return GenerateCreasedNormals(data);
    const auto isMissing = [&](std::uint32_t vertex) { return data.Normals[vertex] == glm::vec3(0.0f); };
    if (std::ranges::none_of(data.Indices, isMissing))
        return;
    const std::vector<glm::vec3> written = data.Normals;
    const std::vector<std::uint32_t> before = data.Indices;
    GenerateCreasedNormals(data);
    for (std::size_t corner = 0; corner < before.size(); ++corner) {
        if (written[before[corner]] != glm::vec3(0.0f))
            data.Normals[data.Indices[corner]] = written[before[corner]];
    }
}

std::vector<std::uint32_t> ListCorners(const PolygonMesh& mesh, std::size_t faceSize) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t face = 0; face < mesh.GetFaceCount(); ++face) {
        if (const std::span<const std::uint32_t> vertices = mesh.GetFace(face); vertices.size() == faceSize)
            indices.insert(indices.end(), vertices.begin(), vertices.end());
    }
    return indices;
}

} // namespace

Result<> AddParts(WrittenMesh written, const Model& model, std::uint32_t material, ModelMesh& mesh) {
    const PolygonMesh& polygons = written.Polygons;
    if (Result<> checked = CheckMesh(polygons); !checked)
        return checked;
    std::array byElement{ListCorners(polygons, 1), ListCorners(polygons, 2), Triangulate(polygons).Indices};
    if (polygons.GetFaceCount() == 0) {
        byElement[0].resize(polygons.Positions.size());
        std::iota(byElement[0].begin(), byElement[0].end(), 0u);
    }
    written.Attributes.Positions = std::move(written.Polygons.Positions);

    for (const MeshElement element : {MeshElement::Points, MeshElement::Lines, MeshElement::Triangles}) {
        std::vector<std::uint32_t>& indices = byElement[static_cast<std::size_t>(element)];
        if (indices.empty())
            continue;
        MeshData data = element == MeshElement::Triangles ? std::move(written.Attributes) : written.Attributes;
        data.Element = element;
        data.Indices = std::move(indices);
        Weld(data);
        DropUnusedVertices(data);
        CleanAttributes(data);
        if (element == MeshElement::Triangles)
            CompleteNormals(data);
        else if (std::ranges::count(data.Normals, glm::vec3(0.0f)) > 0)
            data.Normals.clear();
        if (const auto& map = model.Materials[material].Maps[static_cast<std::size_t>(SurfaceMap::Normal)])
            GenerateTangents(data, map->Placement.UsesSecondTexCoords);
        mesh.Parts.push_back({std::move(data), material});
    }
    return {};
}

} // namespace Facet
