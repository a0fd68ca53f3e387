// `characters-N`: skinned figures, each between two animations at a time of its own. Posing them is part of the frame.

#include "Drivers/FacetContender.h"
#include "Harness/Race.h"

#include <Facet/Assets/Model.h>
#include <Facet/Assets/Pose.h>
#include <Facet/Geometry/Editing.h>
#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace Bench {
namespace {

using namespace Facet;

constexpr int Limbs = 5;
constexpr int JointsPerLimb = 10;
constexpr float JointLength = 1.0f / JointsPerLimb;

/// A chain of joints from the root, inside a tube of unit length.
void AddLimb(Model& model, float angle) {
    const glm::quat turn = glm::angleAxis(angle, glm::vec3(0.0f, 0.0f, 1.0f));
    ModelSkin& skin = model.Skins.front();
    const auto first = static_cast<int>(skin.Joints.size());
    for (int joint = 0; joint < JointsPerLimb; ++joint) {
        const auto node = static_cast<std::uint32_t>(model.Nodes.size());
        model.Nodes.push_back(joint == 0 ? ModelNode{.Parent = 0, .Transform = {.Rotation = turn}}
                                         : ModelNode{.Parent = node - 1, .Transform = {{0.0f, JointLength, 0.0f}}});
        const glm::vec3 place(0.0f, JointLength * static_cast<float>(joint), 0.0f);
        skin.Joints.push_back(node);
        skin.InverseBindMatrices.push_back(glm::inverse(glm::translate(glm::mat4_cast(turn), place)));
    }

    Facet::MeshData tube = MakeUvSphere(0.5f, 10, 21);
    for (const glm::vec3& position : tube.Positions) {
        const float along = glm::clamp(position.y + 0.5f, 0.0f, 0.999f) * (JointsPerLimb - 1);
        const int joint = first + static_cast<int>(along);
        tube.Joints.emplace_back(joint, joint + 1, 0, 0);
        tube.Weights.emplace_back(1.0f - glm::fract(along), glm::fract(along), 0.0f, 0.0f);
    }
    TransformMesh(tube, glm::scale(glm::translate(glm::mat4_cast(turn), {0.0f, 0.5f, 0.0f}), {0.3f, 1.0f, 0.3f}));
    AppendMesh(model.Meshes.front().Parts.front().Data, tube);
}

/// Two seconds, with thirty keys a second for each joint.
Animation MakeWave(const Model& model, glm::vec3 axis) {
    Animation wave{.Duration = 2.0f};
    for (const std::uint32_t node : model.Skins.front().Joints) {
        AnimationTrack track{.Node = node, .Target = AnimationTrack::Property::Rotation};
        for (int key = 0; key <= 60; ++key) {
            const float time = static_cast<float>(key) / 30.0f;
            const float angle = 0.3f * std::sin(glm::pi<float>() * time + 0.5f * static_cast<float>(node));
            const glm::quat turn = model.Nodes[node].Transform.Rotation * glm::angleAxis(angle, axis);
            track.Times.push_back(time);
            track.Values.insert(track.Values.end(), {turn.x, turn.y, turn.z, turn.w});
        }
        wave.Tracks.push_back(std::move(track));
    }
    return wave;
}

/// Each has 50 joints and 2,000 triangles.
struct Crowd : Scene {
    explicit Crowd(std::size_t count) : Count(count) {
        for (int limb = 0; limb < Limbs; ++limb)
            AddLimb(Character, glm::two_pi<float>() * static_cast<float>(limb) / Limbs);
        Character.Animations = {MakeWave(Character, {0, 0, 1}), MakeWave(Character, {1, 0, 0})};
    }

    void Update(int frame) override { Seconds = frame / 60.0; }
    Tolerance GetTolerance() const override { return {.Difference = 8.0f / 255.0f, .ShareOfPixels = 0.01}; }

    Model Character{.Nodes = {{.Mesh = 0, .Skin = 0}},
                    .Meshes = {{.Parts = {{}}}},
                    .Materials = {{.Factors = {.BaseColor = {0.9f, 0.4f, 0.2f, 1.0f}, .Roughness = 0.5f}}},
                    .Skins = {{}}};
    std::size_t Count;
    double Seconds = 0.0;
};

class CrowdPainter {
public:
    CrowdPainter(Renderer& renderer, const Crowd& crowd)
        : m_Renderer(renderer), m_Model(m_Renderer.CreateModel(crowd.Character)),
          m_Poses(crowd.Count, m_Model.GetRestPose()) {}

    void Draw(Renderer& /*renderer*/, const Crowd& crowd) {
        Scene3D scene = m_Renderer.BeginScene({.Camera = PerspectiveCamera{.Position = {0.0f, 0.0f, 28.0f}},
                                               .Background = Color::Black,
                                               .Samples = 1,
                                               .Occlusion = {.Enabled = false}});
        const std::vector<Animation>& clips = crowd.Character.Animations;
        for (std::size_t index = 0; index < m_Poses.size(); ++index) {
            const double time = crowd.Seconds + 0.37 * static_cast<double>(index);
            m_Poses[index].CrossFade({clips[0], time}, {clips[1], time}, 0.4f);
            const glm::vec3 place = 2.0f * (glm::vec3(index % 20, index / 20 % 10, 0) - glm::vec3(9.5f, 4.5f, 0.0f));
            scene.Draw(m_Model, m_Poses[index], glm::translate(glm::mat4(1.0f), place));
        }
    }

private:
    Renderer3D m_Renderer;
    Model3D m_Model;
    std::vector<Pose> m_Poses;
};

template <std::size_t Count>
Result<Measurements> RunCharacters(const std::string& name, const Settings& settings) {
    return Race(name, settings, Crowd(settings.Count.value_or(Count)));
}

const FacetRegistration<Crowd, CrowdPainter> CharactersRegistration;
const WorkloadRegistration FewCharacters("characters-50", {RunCharacters<50>});
const WorkloadRegistration ManyCharacters("characters-200", {RunCharacters<200>});

} // namespace
} // namespace Bench
