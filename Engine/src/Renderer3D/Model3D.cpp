#include "Core/Format.h"
#include "Renderer3D/SceneResources.h"
#include "Renderer3D/Uploaded.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace Facet {
namespace {

Result<> CheckReferences(const Model& model) {
    for (const ModelMaterial& material : model.Materials)
        for (const std::optional<ModelMap>& map : material.Maps)
            if (map && map->Image >= model.Images.size())
                return MakeError("the material '{}' uses image {} of {}", material.Name, map->Image,
                                 model.Images.size());
    for (const ModelMesh& mesh : model.Meshes)
        for (const ModelPart& part : mesh.Parts)
            if (part.Material >= model.Materials.size())
                return MakeError("the mesh '{}' uses material {} of {}", mesh.Name, part.Material,
                                 model.Materials.size());
    for (const ModelNode& node : model.Nodes)
        if ((node.Mesh && *node.Mesh >= model.Meshes.size()) || (node.Skin && *node.Skin >= model.Skins.size()) ||
            (node.Light && *node.Light >= model.Lights.size()))
            return MakeError("the node '{}' uses a mesh, a skin or a light that is not there", node.Name);
    for (std::size_t index = 0; index < model.Nodes.size(); ++index)
        if (const ModelNode& node = model.Nodes[index]; node.Parent && *node.Parent >= index)
            return MakeError("the node '{}' does not come after its parent", node.Name);
    for (const ModelSkin& skin : model.Skins)
        for (const std::uint32_t joint : skin.Joints)
            if (joint >= model.Nodes.size())
                return MakeError("a skin uses node {} of {}", joint, model.Nodes.size());
    return {};
}

bool HoldsColor(SurfaceMap map) {
    return map == SurfaceMap::BaseColor || map == SurfaceMap::Emissive || map == SurfaceMap::SpecularColor ||
           map == SurfaceMap::SheenColor;
}

std::vector<Material3D> UploadMaterials(Renderer& renderer, const Model& model) {
    std::map<std::tuple<std::uint32_t, bool, bool>, Ref<Texture>> textures;
    std::vector<Material3D> materials;
    for (const ModelMaterial& source : model.Materials) {
        Material3D& material = materials.emplace_back(source.Factors);
        for (std::size_t index = 0; index < SurfaceMapCount; ++index) {
            const std::optional<ModelMap>& map = source.Maps[index];
            if (!map)
                continue;
            const auto kind = static_cast<SurfaceMap>(index);
            Ref<Texture>& texture = textures[{map->Image, HoldsColor(kind), map->Placement.UsesMipmaps}];
            if (const ModelImage& image = model.Images[map->Image]; !texture)
                texture = renderer.CreateTextureFromImage(
                    image.Picture, {.SRGB = HoldsColor(kind),
                                    .Mips = map->Placement.UsesMipmaps ? Mipmaps::Automatic : Mipmaps::None,
                                    .Name = image.Name});
            material.SetMap(kind, texture, map->Placement);
        }
    }
    return materials;
}

std::vector<UploadedModel::Node> FindShownNodes(const Model& model) {
    std::vector<UploadedModel::Node> nodes;
    for (std::uint32_t index = 0; index < model.Nodes.size(); ++index) {
        const ModelNode& node = model.Nodes[index];
        if (node.Mesh || node.Light)
            nodes.push_back({index, node.Mesh, node.Skin,
                             node.Light ? std::optional(model.Lights[*node.Light]) : std::nullopt, node.Instances});
    }
    return nodes;
}

} // namespace

const Pose& Model3D::GetRestPose() const {
    static const Pose Nothing{Model()};
    return m_Uploaded ? m_Uploaded->Rest : Nothing;
}

std::span<const Animation> Model3D::GetAnimations() const {
    return m_Uploaded ? std::span(m_Uploaded->Animations) : std::span<const Animation>();
}

Model3D Renderer3D::CreateModel(const Model& model) {
    if (const Result<> checked = CheckReferences(model); !checked) {
        Log::Error(fmt::format("Cannot create the model '{}': {}.", model.Name, checked.GetError().Message));
        return {};
    }

    const auto uploaded = std::make_shared<UploadedModel>(UploadedModel{Pose(model), model.Animations});
    uploaded->Nodes = FindShownNodes(model);
    for (const ModelMesh& mesh : model.Meshes) {
        std::vector<UploadedModel::Part>& parts = uploaded->Meshes.emplace_back();
        for (const ModelPart& part : mesh.Parts)
            parts.push_back({CreateMesh(part.Data), part.Material});
    }

    Model3D result;
    result.m_Uploaded = uploaded;
    result.m_Materials = UploadMaterials(m_Resources->Device, model);
    return result;
}

} // namespace Facet
