#include "Renderer3D/Uploaded.h"

#include "Core/Format.h"

#include <Facet/Geometry/Editing.h>
#include <Facet/Renderer/MeshUpload.h>

#include <algorithm>

namespace Facet {
namespace {

Features FindAttributes(const MeshData& data) {
    const bool hasNormals = !data.Normals.empty();
    return FeaturesIf(hasNormals, Feature::Normals) |
           FeaturesIf(hasNormals && !data.Tangents.empty(), Feature::Tangents) |
           FeaturesIf(!data.TexCoords.empty(), Feature::TexCoords) |
           FeaturesIf(!data.SecondTexCoords.empty(), Feature::SecondTexCoords) |
           FeaturesIf(!data.Colors.empty(), Feature::Colors) |
           FeaturesIf(!hasNormals && data.Element != MeshElement::Triangles, Feature::NoSurface);
}

std::uint32_t CountJoints(const MeshData& data) {
    std::uint32_t count = 0;
    for (std::size_t vertex = 0; vertex < std::min(data.Joints.size(), data.Weights.size()); ++vertex)
        for (int slot = 0; slot < 4; ++slot)
            if (data.Weights[vertex][slot] != 0.0f)
                count = std::max(count, data.Joints[vertex][slot] + 1u);
    return count;
}

Result<> UploadMorphs(Renderer& renderer, const MeshData& data, UploadedMesh& mesh) {
    constexpr std::array Lists{&MorphTarget::Positions, &MorphTarget::Normals, &MorphTarget::Tangents};
    std::size_t stride = 1;
    for (const MorphTarget& target : data.MorphTargets)
        stride = std::max<std::size_t>(stride, !target.Tangents.empty() ? 3 : !target.Normals.empty() ? 2 : 1);
    const std::size_t perTarget = stride * data.Positions.size();
    const std::size_t rows = (perTarget * data.MorphTargets.size() + TableWidth - 1) / TableWidth;
    if (const std::size_t limit = renderer.GetDevice().MaxTextureSize; rows > limit)
        return MakeError("its morph targets have {} offsets, and this device holds {}",
                         perTarget * data.MorphTargets.size(), limit * TableWidth);

    std::vector<glm::vec4> texels(rows * TableWidth, glm::vec4(0.0f));
    for (std::size_t start = 0; const MorphTarget& target : data.MorphTargets) {
        for (std::size_t list = 0; list < stride; ++list)
            for (std::size_t place = start + list; const glm::vec3& offset : target.*Lists[list])
                texels[std::exchange(place, place + stride)] = {offset, 0.0f};
        mesh.MorphOffsets.push_back(Bounds::Of(target.Positions));
        mesh.MorphOffsets.back().Add(glm::vec3(0.0f));
        start += perTarget;
    }
    const Result<Ref<Texture>> texture = renderer.TryCreateTexture(
        {.Size = {TableWidth, rows}, .Format = PixelFormat::RGBA32F, .Name = "morph targets"}, texels);
    if (!texture)
        return texture.GetError();
    mesh.Morphs = *texture;
    mesh.TexelsPerTarget = static_cast<std::uint32_t>(perTarget);
    mesh.Has |= Feature::Morphs | FeaturesIf(stride > 1, Feature::MorphedNormals) |
                FeaturesIf(stride > 2, Feature::MorphedTangents);
    return {};
}

} // namespace

Result<Ref<const UploadedMesh>> UploadMesh(Renderer& renderer, const MeshData& data) {
    if (const Result<> checked = CheckMesh(data); !checked)
        return checked.GetError();
    if (data.Positions.empty())
        return Ref<const UploadedMesh>();

    const auto mesh = std::make_shared<UploadedMesh>();
    mesh->Has = FindAttributes(data);
    mesh->Box = Bounds::Of(data.Positions);
    mesh->JointCount = CountJoints(data);
    if (!data.MorphTargets.empty())
        if (const Result<> uploaded = UploadMorphs(renderer, data, *mesh); !uploaded)
            return uploaded.GetError();
    mesh->Geometry = CreateMesh(renderer, data);
    return Ref<const UploadedMesh>(mesh);
}

Bounds Mesh3D::GetBounds() const {
    return m_Uploaded ? m_Uploaded->Box : Bounds();
}

} // namespace Facet
