#include <Facet/Renderer3D/Renderer3D.h>

#include "Core/Format.h"
#include "Renderer3D/SceneRecorder.h"

#include <algorithm>

namespace Facet {
namespace {

Environment OrDaylight(Result<Environment> environment) {
    if (environment)
        return *std::move(environment);
    Log::Error(environment.GetError().Message);
    return {};
}

} // namespace

Renderer3D::Renderer3D(Renderer& renderer) : m_Resources(std::make_shared<SceneResources>(renderer)) {}

Renderer3D::~Renderer3D() = default;

Mesh3D Renderer3D::CreateMesh(const MeshData& data) {
    Mesh3D mesh;
    if (Result<Ref<const UploadedMesh>> uploaded = UploadMesh(m_Resources->Device, data))
        mesh.m_Uploaded = *std::move(uploaded);
    else
        Log::Error(fmt::format("Cannot create a mesh: {}.", uploaded.GetError().Message));
    return mesh;
}

Environment Renderer3D::CreateEnvironment(const Image& picture) {
    return OrDaylight(TryCreateEnvironment(picture));
}

Environment Renderer3D::LoadEnvironment(const std::filesystem::path& path) {
    return OrDaylight(TryLoadEnvironment(path));
}

Result<Environment> Renderer3D::TryCreateEnvironment(const Image& picture) {
    return m_Resources->Environments.Filter(picture, "environment");
}

Result<Environment> Renderer3D::TryLoadEnvironment(const std::filesystem::path& path) {
    const Result<Image> picture = TryLoadImage(m_Resources->Device.ResolvePath(path));
    return picture ? m_Resources->Environments.Filter(*picture, ToUtf8(path)) : picture.GetError();
}

Environment Renderer3D::CreateEnvironment(glm::vec3 radiance) {
    return m_Resources->Environments.MakeUniform(radiance);
}

Scene3D Renderer3D::BeginScene(const SceneDesc& desc) {
    Ref<SceneRecorder> recorder = TakeRecorder();
    recorder->Begin(desc, false);
    return Scene3D(std::move(recorder));
}

Scene3D Renderer3D::BeginWarmUp(const SceneDesc& desc) {
    Ref<SceneRecorder> recorder = TakeRecorder();
    recorder->Begin(desc, true);
    Scene3D scene(std::move(recorder));
    scene.AddLight(DirectionalLight());
    scene.DrawAxes(glm::mat4(1.0f));
    return scene;
}

const SceneStatistics& Renderer3D::GetStatistics() const {
    return m_Resources->Statistics;
}

Ref<SceneRecorder> Renderer3D::TakeRecorder() {
    const auto idle = std::ranges::find_if(m_Recorders, [](const auto& recorder) { return recorder.use_count() == 1; });
    return idle != m_Recorders.end() ? *idle : m_Recorders.emplace_back(std::make_shared<SceneRecorder>(m_Resources));
}

} // namespace Facet
