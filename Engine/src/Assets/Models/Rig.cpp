#include "Assets/Models/Rig.h"

#include <Facet/Core/Assert.h>

#include <algorithm>

namespace Facet {
namespace {

void KeepIfBelow(std::optional<std::uint32_t>& index, std::size_t count, std::string_view message) {
    const bool isValid = !index || *index < count;
    FACET_ASSERT(isValid, message);
    if (!isValid)
        index.reset();
}

ModelSkin CheckSkin(ModelSkin skin, std::size_t nodeCount) {
    const bool isValid = std::ranges::all_of(skin.Joints, [&](std::uint32_t joint) { return joint < nodeCount; });
    FACET_ASSERT(isValid, "A skin's joint is not among the model's nodes");
    if (!isValid)
        skin.Joints.clear();
    skin.InverseBindMatrices.resize(skin.Joints.size(), glm::mat4(1.0f));
    return skin;
}

void AddByJoint(const MeshData& data, std::vector<Bounds>& byJoint) {
    const std::size_t count = std::min({data.Positions.size(), data.Joints.size(), data.Weights.size()});
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        for (int slot = 0; slot < 4; ++slot) {
            if (data.Weights[vertex][slot] == 0.0f)
                continue;
            const std::size_t joint = data.Joints[vertex][slot];
            if (joint >= byJoint.size())
                byJoint.resize(joint + 1);
            byJoint[joint].Add(data.Positions[vertex]);
        }
    }
}

Bounds Widen(const Bounds& box, const Bounds& offsets) {
    return box.IsEmpty() ? box : Bounds{box.Min + offsets.Min, box.Max + offsets.Max};
}

Bounds Repeat(const Bounds& box, std::span<const glm::mat4> instances) {
    Bounds all;
    for (const glm::mat4& instance : instances)
        all.Add(box.Transformed(instance));
    return all;
}

} // namespace

MeshReach MeshReach::Of(const ModelMesh& mesh) {
    MeshReach reach;
    for (const ModelPart& part : mesh.Parts) {
        const Bounds box = Bounds::Of(part.Data.Positions);
        reach.Whole.Add(box);
        if (part.Data.Joints.empty())
            reach.Unskinned.Add(box);
        AddByJoint(part.Data, reach.ByJoint);

        // Each box holds zero, for the parts that a target leaves alone.
        const std::vector<MorphTarget>& targets = part.Data.MorphTargets;
        if (targets.size() > reach.Offsets.size())
            reach.Offsets.resize(targets.size(), {glm::vec3(0.0f), glm::vec3(0.0f)});
        for (std::size_t target = 0; target < targets.size(); ++target)
            reach.Offsets[target].Add(Bounds::Of(targets[target].Positions));
    }
    return reach;
}

Bounds MeshReach::GetMorphRange(std::span<const float> weights) const {
    Bounds range{glm::vec3(0.0f), glm::vec3(0.0f)};
    for (std::size_t target = 0; target < std::min(weights.size(), Offsets.size()); ++target) {
        const glm::vec3 low = Offsets[target].Min * weights[target];
        const glm::vec3 high = Offsets[target].Max * weights[target];
        range.Min += glm::min(low, high);
        range.Max += glm::max(low, high);
    }
    return range;
}

Rig::Rig(const Model& model) {
    Meshes.reserve(model.Meshes.size());
    for (const ModelMesh& mesh : model.Meshes)
        Meshes.push_back(MeshReach::Of(mesh));

    for (const ModelSkin& skin : model.Skins) {
        Skins.push_back({CheckSkin(skin, model.Nodes.size()), JointCount});
        JointCount += Skins.back().Source.Joints.size();
    }

    Nodes.reserve(model.Nodes.size());
    for (ModelNode node : model.Nodes) {
        KeepIfBelow(node.Parent, Nodes.size(), "A node's parent must come before it in the model's list");
        KeepIfBelow(node.Mesh, Meshes.size(), "A node's mesh is not among the model's meshes");
        KeepIfBelow(node.Skin, Skins.size(), "A node's skin is not among the model's skins");
        Bounds instanced;
        if (node.Mesh) {
            node.MorphWeights.resize(Meshes[*node.Mesh].Offsets.size());
            instanced = Repeat(Meshes[*node.Mesh].Whole, node.Instances);
        }
        if (node.MorphWeights.empty() && !instanced.IsEmpty())
            node.Instances = {};
        const std::size_t firstWeight = RestWeights.size();
        RestWeights.insert(RestWeights.end(), node.MorphWeights.begin(), node.MorphWeights.end());
        Nodes.push_back({std::move(node), firstWeight, instanced});
    }
}

Bounds Rig::GetBounds(const Node& node, const glm::mat4& world, std::span<const float> weights,
                      std::span<const glm::mat4> joints) const {
    const MeshReach& mesh = Meshes[*node.Source.Mesh];
    const Bounds morph = mesh.GetMorphRange(weights);
    if (!joints.empty() && !mesh.ByJoint.empty()) {
        // A skinned vertex is a weighted mean of where its joints take it, so it lies among their boxes.
        Bounds box = Widen(mesh.Unskinned, morph).Transformed(world);
        for (std::size_t joint = 0; joint < std::min(joints.size(), mesh.ByJoint.size()); ++joint)
            box.Add(Widen(mesh.ByJoint[joint], morph).Transformed(joints[joint]));
        return box;
    }
    if (node.InstancedAtRest.IsEmpty())
        return Widen(mesh.Whole, morph).Transformed(world);
    if (weights.empty())
        return node.InstancedAtRest.Transformed(world);
    return Repeat(Widen(mesh.Whole, morph), node.Source.Instances).Transformed(world);
}

} // namespace Facet
