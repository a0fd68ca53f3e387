#include <Facet/Assets/Import/ModelLoader.h>
#include <Facet/Geometry/Editing.h>

#include <algorithm>

namespace Facet {

std::vector<PlacedPart> PlaceParts(const Model& model) {
    std::vector<PlacedPart> placed;
    std::vector<glm::mat4> transforms;
    for (const ModelNode& node : model.Nodes) {
        const glm::mat4 local = node.Matrix ? *node.Matrix : node.Transform.GetMatrix();
        transforms.push_back(node.Parent ? transforms[*node.Parent] * local : local);
        if (!node.Mesh)
            continue;
        for (const ModelPart& part : model.Meshes[*node.Mesh].Parts) {
            if (node.Instances.empty())
                placed.push_back({&part, transforms.back()});
            for (const glm::mat4& instance : node.Instances)
                placed.push_back({&part, transforms.back() * instance});
        }
    }
    return placed;
}

MeshData FlattenModel(const Model& model) {
    const std::vector<PlacedPart> placed = PlaceParts(model);
    MeshElement element = MeshElement::Points;
    for (const PlacedPart& place : placed)
        element = std::max(element, place.Part->Data.Element);

    MeshData whole;
    for (const auto& [part, transform] : placed) {
        if (part->Data.Element != element)
            continue;
        MeshData data = part->Data;
        data.Joints.clear();
        data.Weights.clear();
        data.MorphTargets.clear();
        if (const glm::vec4 tint = model.Materials[part->Material].Factors.BaseColor; tint != glm::vec4(1.0f)) {
            data.Colors.resize(data.Positions.size(), glm::vec4(1.0f));
            for (glm::vec4& color : data.Colors)
                color *= tint;
        }
        TransformMesh(data, transform);
        AppendMesh(whole, data);
    }
    return whole;
}

} // namespace Facet
