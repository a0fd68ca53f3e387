#pragma once

#include <Facet/Assets/Animation.h>
#include <Facet/Core/Ref.h>
#include <Facet/Geometry/Bounds.h>

#include <optional>
#include <span>
#include <string_view>

namespace Facet {

struct Model;
struct Rig;

/// What an animation shows before its start and after its end.
enum class Playback : std::uint8_t { Loop, Clamp };

/// An animation at one time.
struct AnimationMoment {
    const Animation& Clip;
    double Seconds = 0.0;
    Playback Ends = Playback::Loop;
};

/// Where a model's nodes stand, and the weights of their morph targets. Nodes and skins go by their places in the
/// model's lists; one that is not there asserts.
///
/// A pose does not refer to its model, which may be dropped. Copy a pose for each further character: the copies share
/// the node tree. Nothing allocates after that. Any thread, one at a time even to read, as matrices are made on demand.
class Pose {
public:
    /// The rest pose: the nodes as the model gives them.
    explicit Pose(const Model& model);

    /// Back to the rest pose.
    void Reset();

    /// The pose of an animation. What it does not move is at rest.
    void Sample(const AnimationMoment& moment);

    /// The pose between two animations: `from` at an amount of 0, and `to` at 1.
    void CrossFade(const AnimationMoment& from, const AnimationMoment& to, float amount);

    /// Lays an animation over this pose, a wave over a walk, say. What it does not move stays as it is.
    void Overlay(const AnimationMoment& moment, float amount = 1.0f);

    /// Moves part of the way to another pose of the same model.
    void BlendTowards(const Pose& other, float amount);

    std::uint32_t GetNodeCount() const { return static_cast<std::uint32_t>(m_World.size()); }
    /// The first node of that name.
    std::optional<std::uint32_t> FindNode(std::string_view name) const;

    NodeTransform GetTransform(std::uint32_t node) const;
    void SetTransform(std::uint32_t node, const NodeTransform& transform);

    /// One for each morph target of the node's mesh.
    std::span<const float> GetMorphWeights(std::uint32_t node) const;
    void SetMorphWeight(std::uint32_t node, std::uint32_t target, float weight);

    /// For each node, from its space to the model's. Valid until the pose changes.
    std::span<const glm::mat4> GetWorldMatrices() const;

    /// For each joint of a skin, from a mesh's space to the model's. A skinned mesh is placed by these alone: its own
    /// node and instances do not move it. Valid until the pose changes.
    std::span<const glm::mat4> GetJointMatrices(std::uint32_t skin) const;

    /// A box in the model's space that holds a node's mesh, morphed, skinned and at all its instances. It is found
    /// without visiting vertices, so it may be somewhat larger than need be. Empty if the node has no mesh.
    Bounds GetBounds(std::uint32_t node) const;

    /// The box around those of all nodes.
    Bounds GetBounds() const;

private:
    struct Node {
        NodeTransform Transform{};
        bool UsesModelsMatrix = false;
    };
    struct State {
        std::vector<Node> Nodes{};
        std::vector<float> Weights{};
    };

    void Reset(State& state) const;
    void Apply(const AnimationMoment& moment, float amount, State& state) const;
    void Blend(const State& other, float amount);
    bool HasNode(std::uint32_t node) const;
    void Update() const;

    Ref<const Rig> m_Rig;
    State m_State;
    State m_FadeTarget;
    mutable std::vector<glm::mat4> m_World;
    mutable std::vector<glm::mat4> m_Joints;
    mutable bool m_IsStale = true;
};

} // namespace Facet
