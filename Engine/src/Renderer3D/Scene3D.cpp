#include <Facet/Renderer3D/Scene3D.h>

#include "Core/Format.h"
#include "Renderer3D/SceneRecorder.h"

namespace Facet {
namespace {

void AddModelLight(SceneLights& lights, const ModelLight& light, const glm::mat4& place, bool castsShadows) {
    const glm::vec3 position(place[3]), direction(-place[2]);
    if (light.Kind == ModelLight::Shape::Directional)
        lights.Add(DirectionalLight{direction, light.Color, light.Intensity, castsShadows});
    else if (light.Kind == ModelLight::Shape::Point)
        lights.Add(PointLight{position, light.Color, light.Intensity, light.Range});
    else
        lights.Add(SpotLight{position, direction, light.Color, light.Intensity, light.Range, light.InnerConeDegrees,
                             light.OuterConeDegrees, castsShadows});
}

} // namespace

Scene3D& Scene3D::operator=(Scene3D&& other) noexcept {
    if (this != &other) {
        End();
        m_Recorder = std::move(other.m_Recorder);
    }
    return *this;
}

void Scene3D::AddLight(const DirectionalLight& light) {
    if (IsOpen())
        m_Recorder->GetLights().Add(light);
}

void Scene3D::AddLight(const PointLight& light) {
    if (IsOpen())
        m_Recorder->GetLights().Add(light);
}

void Scene3D::AddLight(const SpotLight& light) {
    if (IsOpen())
        m_Recorder->GetLights().Add(light);
}

void Scene3D::Draw(const Mesh3D& mesh, const Material3D& material, const glm::mat4& transform,
                   const DrawOptions& options) {
    if (IsOpen())
        m_Recorder->GetDraws().Add(mesh, material, transform, options, nullptr);
}

void Scene3D::Draw(const Mesh3D& mesh, const Material3D& material, const glm::mat4& transform,
                   const DrawOptions& options, const Deformation& deformation) {
    if (!IsOpen())
        return;
    DrawList& draws = m_Recorder->GetDraws();
    Bending bending;
    if (DrawList::IsSkinned(mesh)) {
        bending = draws.AddJoints(deformation.Joints);
        bending.SkinnedBox = DrawList::GetSkinnedBox(mesh, deformation);
    }
    bending.MorphWeights = deformation.MorphWeights;
    draws.Add(mesh, material, transform, options, &bending);
}

void Scene3D::Draw(const Model3D& model, const glm::mat4& transform, const DrawOptions& options) {
    Draw(model, model.GetRestPose(), transform, options);
}

void Scene3D::Draw(const Model3D& model, const Pose& pose, const glm::mat4& transform, const DrawOptions& options) {
    if (!IsOpen() || !model.m_Uploaded)
        return;
    const UploadedModel& uploaded = *model.m_Uploaded;
    if (pose.GetNodeCount() != uploaded.Rest.GetNodeCount())
        return m_Recorder->GetResources().LogOnce(
            fmt::format("Cannot draw a model of {} nodes in a pose of {}: the pose is another model's.",
                        uploaded.Rest.GetNodeCount(), pose.GetNodeCount()));

    DrawList& draws = m_Recorder->GetDraws();
    const std::span world = pose.GetWorldMatrices();
    std::optional<std::uint32_t> latestSkin;
    Bending skinned;
    for (const UploadedModel::Node& node : uploaded.Nodes) {
        const glm::mat4 place = transform * world[node.Index];
        if (node.Light)
            AddModelLight(m_Recorder->GetLights(), *node.Light, place, options.CastsShadows);
        if (!node.Mesh)
            continue;

        const Bending morphed{.MorphWeights = pose.GetMorphWeights(node.Index)};
        if (node.Skin) {
            if (std::exchange(latestSkin, node.Skin) != node.Skin)
                skinned = draws.AddJoints(pose.GetJointMatrices(*node.Skin));
            skinned.MorphWeights = morphed.MorphWeights;
            skinned.SkinnedBox = pose.GetBounds(node.Index);
        }
        for (const UploadedModel::Part& part : uploaded.Meshes[*node.Mesh]) {
            const Material3D& material = model.m_Materials[part.Material];
            if (node.Skin && DrawList::IsSkinned(part.Geometry))
                draws.Add(part.Geometry, material, transform, options, &skinned);
            else if (node.Instances.empty())
                draws.Add(part.Geometry, material, place, options, &morphed);
            else
                for (const glm::mat4& instance : node.Instances)
                    draws.Add(part.Geometry, material, place * instance, options, &morphed);
        }
    }
}

void Scene3D::DrawLine(glm::vec3 from, glm::vec3 to, Color color) {
    if (IsOpen())
        m_Recorder->AddLine(from, to, color);
}

void Scene3D::DrawBox(const Bounds& box, Color color, const glm::mat4& transform) {
    const auto corner = [&](int bits) {
        const glm::bvec3 isHigh((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0);
        const glm::vec4 point = transform * glm::vec4(glm::mix(box.Min, box.Max, isHigh), 1.0f);
        return glm::vec3(point) / point.w;
    };
    for (int from = 0; from < 8 && !box.IsEmpty(); ++from)
        for (const int axis : {1, 2, 4})
            if (!(from & axis))
                DrawLine(corner(from), corner(from | axis), color);
}

void Scene3D::DrawAxes(const glm::mat4& transform, float length) {
    for (int axis = 0; const Color color : {Color::Red, Color::Green, Color::Blue})
        DrawLine(transform[3], transform[3] + length * transform[axis++], color);
}

void Scene3D::End() {
    if (const Ref<SceneRecorder> recorder = std::move(m_Recorder))
        recorder->End();
}

bool Scene3D::IsOpen() {
    if (!m_Recorder && !std::exchange(m_HasWarned, true)) [[unlikely]]
        Log::Error("Cannot add to a scene that has ended.");
    return m_Recorder != nullptr;
}

} // namespace Facet
