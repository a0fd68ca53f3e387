#pragma once

#include <Facet/Assets/Model.h>
#include <Facet/Geometry/Bounds.h>

#include <span>

namespace Facet {

/// Boxes from which those of any pose of a mesh follow.
struct MeshReach {
    Bounds Whole{};
    Bounds Unskinned{};            ///< Of the parts that have no joints.
    std::vector<Bounds> ByJoint{}; ///< Of the vertices that each joint moves.
    std::vector<Bounds> Offsets{}; ///< Of each morph target.

    static MeshReach Of(const ModelMesh& mesh);

    /// The box of the offsets that these weights can give a vertex.
    Bounds GetMorphRange(std::span<const float> weights) const;
};

/// What all poses of one model share: the model without its vertices, pixels and animations.
struct Rig {
    struct Node {
        ModelNode Source{};
        std::size_t FirstWeight = 0;
        Bounds InstancedAtRest{};
    };
    struct Skin {
        ModelSkin Source{};
        std::size_t FirstJoint = 0;
    };

    /// A reference to something that the model lacks asserts, and is left out.
    explicit Rig(const Model& model);

    /// As Pose::GetBounds. `joints` are the matrices of the node's skin, if it has one.
    Bounds GetBounds(const Node& node, const glm::mat4& world, std::span<const float> weights,
                     std::span<const glm::mat4> joints) const;

    std::vector<Node> Nodes;
    std::vector<Skin> Skins;
    std::vector<MeshReach> Meshes;
    std::vector<float> RestWeights;
    std::size_t JointCount = 0;
};

} // namespace Facet
