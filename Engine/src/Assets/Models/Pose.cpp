#include <Facet/Assets/Pose.h>

#include "Assets/Models/Keys.h"
#include "Assets/Models/Rig.h"

#include <Facet/Core/Assert.h>

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

using Property = AnimationTrack::Property;

float GetClipTime(const AnimationMoment& moment) {
    const double duration = moment.Clip.Duration;
    if (moment.Ends == Playback::Clamp || duration <= 0.0)
        return static_cast<float>(moment.Seconds);
    const double rest = std::fmod(moment.Seconds, duration);
    return static_cast<float>(rest < 0.0 ? rest + duration : rest);
}

std::size_t GetWidth(Property property, const ModelNode& node) {
    return property == Property::MorphWeights ? node.MorphWeights.size() : property == Property::Rotation ? 4 : 3;
}

void ApplyToTransform(const TrackSample& sample, Property property, float amount, NodeTransform& transform) {
    if (property == Property::Rotation) {
        transform.Rotation =
            amount == 1.0f ? sample.GetRotation() : Slerp(transform.Rotation, sample.GetRotation(), amount);
    } else {
        glm::vec3& vector = property == Property::Translation ? transform.Translation : transform.Scale;
        vector = glm::mix(vector, sample.GetVector(), amount);
    }
}

} // namespace

Pose::Pose(const Model& model)
    : m_Rig(std::make_shared<Rig>(model)), m_World(model.Nodes.size()), m_Joints(m_Rig->JointCount) {
    Reset(m_State);
    Reset(m_FadeTarget);
}

void Pose::Reset() {
    Reset(m_State);
    m_IsStale = true;
}

void Pose::Sample(const AnimationMoment& moment) {
    Reset();
    Apply(moment, 1.0f, m_State);
}

void Pose::CrossFade(const AnimationMoment& from, const AnimationMoment& to, float amount) {
    Sample(amount < 1.0f ? from : to);
    if (amount <= 0.0f || amount >= 1.0f)
        return;
    Reset(m_FadeTarget);
    Apply(to, 1.0f, m_FadeTarget);
    Blend(m_FadeTarget, amount);
}

void Pose::Overlay(const AnimationMoment& moment, float amount) {
    Apply(moment, std::clamp(amount, 0.0f, 1.0f), m_State);
    m_IsStale = true;
}

void Pose::BlendTowards(const Pose& other, float amount) {
    const bool matches =
        other.m_State.Nodes.size() == m_State.Nodes.size() && other.m_State.Weights.size() == m_State.Weights.size();
    FACET_ASSERT(matches, "Poses of different models cannot be blended");
    if (matches)
        Blend(other.m_State, std::clamp(amount, 0.0f, 1.0f));
}

std::optional<std::uint32_t> Pose::FindNode(std::string_view name) const {
    for (std::uint32_t node = 0; node < GetNodeCount(); ++node) {
        if (m_Rig->Nodes[node].Source.Name == name)
            return node;
    }
    return std::nullopt;
}

NodeTransform Pose::GetTransform(std::uint32_t node) const {
    return HasNode(node) ? m_State.Nodes[node].Transform : NodeTransform{};
}

void Pose::SetTransform(std::uint32_t node, const NodeTransform& transform) {
    if (!HasNode(node))
        return;
    m_State.Nodes[node] = {transform, false};
    m_IsStale = true;
}

std::span<const float> Pose::GetMorphWeights(std::uint32_t node) const {
    if (!HasNode(node))
        return {};
    const Rig::Node& shared = m_Rig->Nodes[node];
    return std::span(m_State.Weights).subspan(shared.FirstWeight, shared.Source.MorphWeights.size());
}

void Pose::SetMorphWeight(std::uint32_t node, std::uint32_t target, float weight) {
    const bool exists = target < GetMorphWeights(node).size();
    FACET_ASSERT(exists, "The node's mesh has no morph target " + std::to_string(target));
    if (exists)
        m_State.Weights[m_Rig->Nodes[node].FirstWeight + target] = weight;
}

std::span<const glm::mat4> Pose::GetWorldMatrices() const {
    Update();
    return m_World;
}

std::span<const glm::mat4> Pose::GetJointMatrices(std::uint32_t skin) const {
    const bool exists = skin < m_Rig->Skins.size();
    FACET_ASSERT(exists, "The model has no skin " + std::to_string(skin));
    if (!exists)
        return {};
    Update();
    return std::span(m_Joints).subspan(m_Rig->Skins[skin].FirstJoint, m_Rig->Skins[skin].Source.Joints.size());
}

Bounds Pose::GetBounds(std::uint32_t node) const {
    if (!HasNode(node) || !m_Rig->Nodes[node].Source.Mesh)
        return {};
    const Rig::Node& shared = m_Rig->Nodes[node];
    return m_Rig->GetBounds(shared, GetWorldMatrices()[node], GetMorphWeights(node),
                            shared.Source.Skin ? GetJointMatrices(*shared.Source.Skin) : std::span<const glm::mat4>());
}

Bounds Pose::GetBounds() const {
    Bounds all;
    for (std::uint32_t node = 0; node < GetNodeCount(); ++node)
        all.Add(GetBounds(node));
    return all;
}

void Pose::Reset(State& state) const {
    state.Nodes.resize(m_Rig->Nodes.size());
    std::ranges::transform(m_Rig->Nodes, state.Nodes.begin(), [](const Rig::Node& node) {
        return Node{node.Source.Transform, node.Source.Matrix.has_value()};
    });
    state.Weights = m_Rig->RestWeights;
}

void Pose::Apply(const AnimationMoment& moment, float amount, State& state) const {
    const float seconds = GetClipTime(moment);
    for (const AnimationTrack& track : moment.Clip.Tracks) {
        const std::size_t width = TrackSample::GetWidth(track);
        if (width == 0 || !HasNode(track.Node))
            continue;
        const Rig::Node& shared = m_Rig->Nodes[track.Node];
        const bool fits = width == GetWidth(track.Target, shared.Source);
        FACET_ASSERT(fits, "The animation '" + moment.Clip.Name + "' has a track with the wrong number of values");
        if (!fits)
            continue;

        const TrackSample sample(track, width, seconds);
        if (track.Target == Property::MorphWeights) {
            for (std::size_t target = 0; target < width; ++target) {
                float& weight = state.Weights[shared.FirstWeight + target];
                weight = glm::mix(weight, sample.GetNumber(target), amount);
            }
        } else {
            ApplyToTransform(sample, track.Target, amount, state.Nodes[track.Node].Transform);
            state.Nodes[track.Node].UsesModelsMatrix = false;
        }
    }
}

void Pose::Blend(const State& other, float amount) {
    for (std::size_t index = 0; index < m_State.Nodes.size(); ++index) {
        NodeTransform& own = m_State.Nodes[index].Transform;
        const NodeTransform& target = other.Nodes[index].Transform;
        own = {glm::mix(own.Translation, target.Translation, amount), Slerp(own.Rotation, target.Rotation, amount),
               glm::mix(own.Scale, target.Scale, amount)};
        m_State.Nodes[index].UsesModelsMatrix &= other.Nodes[index].UsesModelsMatrix;
    }
    for (std::size_t index = 0; index < m_State.Weights.size(); ++index)
        m_State.Weights[index] = glm::mix(m_State.Weights[index], other.Weights[index], amount);
    m_IsStale = true;
}

bool Pose::HasNode(std::uint32_t node) const {
    FACET_ASSERT(node < GetNodeCount(), "The model has no node " + std::to_string(node));
    return node < GetNodeCount();
}

void Pose::Update() const {
    if (!m_IsStale)
        return;
    m_IsStale = false;
    for (std::size_t index = 0; index < m_World.size(); ++index) {
        const ModelNode& source = m_Rig->Nodes[index].Source;
        const Node& node = m_State.Nodes[index];
        const glm::mat4 local = node.UsesModelsMatrix ? *source.Matrix : node.Transform.GetMatrix();
        m_World[index] = source.Parent ? m_World[*source.Parent] * local : local;
    }
    for (const Rig::Skin& skin : m_Rig->Skins) {
        for (std::size_t joint = 0; joint < skin.Source.Joints.size(); ++joint)
            m_Joints[skin.FirstJoint + joint] =
                m_World[skin.Source.Joints[joint]] * skin.Source.InverseBindMatrices[joint];
    }
}

} // namespace Facet
