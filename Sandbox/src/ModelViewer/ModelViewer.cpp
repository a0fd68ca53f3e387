#include "ModelViewer/ModelViewer.h"

#include "MeshViewer/MeshViewer.h"
#include "Meshes.h"
#include "ModelViewer/Cameras.h"
#include "ModelViewer/Loading.h"
#include "ModelViewer/Player.h"
#include "ModelViewer/Summary.h"
#include "ModelViewer/Widgets.h"

#include <Facet/Renderer3D/Renderer3D.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

using namespace Facet;
using namespace std::chrono_literals;

namespace Sandbox {
namespace {

struct PlacedCamera {
    ModelCamera Lens;
    std::uint32_t Node = 0;
};

/// What is kept of a model once it is on the GPU.
struct Subject {
    Model3D Uploaded;
    Player Animations;
    std::string Summary;
    std::vector<PlacedCamera> Cameras{};
    std::vector<std::string> CameraNames{"orbit"};
    std::size_t Camera = 0;
    std::vector<std::string> SceneNames{};
    std::size_t Scene = 0;
};

class ModelViewer final : public Scene {
public:
    ModelViewer(Renderer& renderer, Options options)
        : m_Renderer(renderer), m_Renderer3D(renderer), m_Options(std::move(options)) {}

    /// A run that nobody watches waits for its model. Otherwise a slow one goes on loading behind a progress bar.
    Result<> Start() {
        if (m_Options.Mesh.File.empty())
            return Show(MeshViewer::ToModel(*LoadMeshData(m_Options.Mesh)));
        m_Loading.emplace(m_Options.Mesh.File, std::nullopt);
        return m_Options.Headless || m_Options.Frames || m_Loading->EndsWithin(200ms) ? FinishLoading() : Result<>();
    }

    bool IsLit() const override { return true; }
    std::string_view GetErrors() const override { return m_Errors; }

    Result<> SetLighting(const Lighting& lighting) override { return lighting.ApplyTo(m_Desc, m_Renderer3D); }

    void OnUpdate(const FrameTime& time) override {
        if (m_Loading && m_Loading->EndsWithin(0ms)) {
            if (const Result<> shown = FinishLoading(); !shown)
                Log::Error(m_Errors = shown.GetError().Message);
        }
        if (!m_Subject)
            return;
        m_Subject->Animations.Advance(time.Delta);
        if (m_Subject->Camera != 0)
            return;
        // The wheel scales the radius, which would take for ever to leave zero.
        const float before = Orbit.Radius;
        Scene::OnUpdate(time);
        if (before == 0.0f)
            Orbit.Radius = GetInput().GetScroll().y < 0.0f ? glm::length(GetBounds().GetSize()) / 50.0f : 0.0f;
    }

    void OnRender(Renderer& renderer) override {
        const glm::vec2 size = glm::max(glm::vec2(renderer.GetDefaultTarget()->GetSize()), 1.0f);
        m_Desc.Camera = GetView(size.x / size.y);
        m_Desc.Background = Background;
        // The frame that is saved can take its time. A large one is sharp enough as it is.
        const bool isSaved = !m_Options.Screenshot.empty() && ++m_FrameCount >= m_Options.Frames.value_or(1);
        m_Desc.RenderScale = m_Refines || (isSaved && size.x * size.y <= 1024.0f * 1024.0f) ? 2.0f : 1.0f;
        m_Desc.PreciseReflections = m_Refines || isSaved;
        Scene3D scene = m_Renderer3D.BeginScene(m_Desc);
        if (m_Subject)
            scene.Draw(m_Subject->Uploaded, m_Subject->Animations.GetPose());
    }

    void OnGui() override {
        if (!m_Loading)
            return;
        const glm::vec2 middle = GetWindow().GetSize() / 2.0f;
        ImGui::SetNextWindowPos({middle.x, middle.y}, ImGuiCond_Always, {0.5f, 0.5f});
        ImGui::Begin("Loading", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoInputs);
        ImGui::Text("Loading %s", m_Options.Mesh.GetTitle().c_str());
        ImGui::ProgressBar(m_Loading->GetProgress(), {280.0f, 0.0f});
        ImGui::End();
    }

    void ShowControls() override {
        static const std::vector<std::string> ToneMappings{"neutral", "aces", "none"};
        if (auto choice = static_cast<std::size_t>(m_Desc.ToneMapping); ShowChoice("tone map", choice, ToneMappings))
            m_Desc.ToneMapping = static_cast<ToneMapping>(choice);
        ImGui::SliderFloat("exposure", &m_Desc.Exposure, 0.01f, 16.0f, "%.2f",
                           ImGuiSliderFlags_Logarithmic | ImGuiSliderFlags_AlwaysClamp);
        ImGui::SliderFloat("rotation", &m_Desc.EnvironmentRotationDegrees, -180.0f, 180.0f, "%.0f");
        ImGui::SliderFloat("bloom", &m_Desc.Bloom, 0.0f, 0.2f, "%.3f", ImGuiSliderFlags_AlwaysClamp);
        ImGui::Checkbox("best quality", &m_Refines);
        if (!m_Subject)
            return;
        if (m_Subject->SceneNames.size() > 1 && ShowChoice("scene", m_Subject->Scene, m_Subject->SceneNames))
            m_Loading.emplace(m_Options.Mesh.File, static_cast<std::uint32_t>(m_Subject->Scene));
        if (!m_Subject->Cameras.empty())
            ShowChoice("camera", m_Subject->Camera, m_Subject->CameraNames);
        m_Subject->Animations.ShowControls();
        if (ImGui::Button("Frame the model"))
            Frame();
        if (ImGui::CollapsingHeader("Contents"))
            ImGui::TextUnformatted(m_Subject->Summary.c_str());
    }

private:
    Result<> Assign(const Assignment& assignment) override {
        return Error{fmt::format("--set: a model has no parameter '{}'", assignment.Name)};
    }

    Result<> FinishLoading() {
        Result<Model> model = m_Loading->Take();
        m_Loading.reset();
        return model ? Show(*std::move(model)) : model.GetError();
    }

    Result<> Show(Model model) {
        LogWarnings(model, m_Options.Mesh.File);
        m_Errors = model.Warnings.empty() ? "" : model.Warnings.front();
        if (model.Warnings.size() > 1)
            m_Errors += fmt::format("\nThe log has {} more", model.Warnings.size() - 1);

        const std::string summary = Summarize(model);
        Model3D uploaded = m_Renderer3D.CreateModel(model);
        if (Result<> painted = Paint(uploaded); !painted)
            return painted;
        Player player(uploaded.GetRestPose(), std::move(model.Animations),
                      m_Options.NoAnimation ? std::nullopt : std::optional(m_Options.Time));
        m_Subject = Subject{std::move(uploaded), std::move(player), summary};
        ListChoices(model);
        Frame();
        AimCamera(m_Options);
        return {};
    }

    /// A picture among the options takes the place of the model's own colours.
    Result<> Paint(Model3D& model) {
        if (m_Options.Textures.empty())
            return {};
        const Result<Image> picture = TryLoadImage(m_Options.Textures.front());
        if (!picture)
            return picture.GetError();
        Material3D painted;
        painted.SetMap(SurfaceMap::BaseColor, m_Renderer.CreateTextureFromImage(*picture, {.SRGB = true}));
        std::ranges::fill(model.GetMaterials(), painted);
        return {};
    }

    void ListChoices(const Model& model) {
        for (std::uint32_t index = 0; index < model.Nodes.size(); ++index) {
            if (const ModelNode& node = model.Nodes[index]; node.Camera) {
                const ModelCamera& camera = model.Cameras[*node.Camera];
                m_Subject->Cameras.push_back({camera, index});
                m_Subject->CameraNames.push_back(
                    NameOr(node.Name.empty() ? camera.Name : node.Name, "camera", *node.Camera));
            }
        }
        for (std::size_t index = 0; index < model.SceneNames.size(); ++index)
            m_Subject->SceneNames.push_back(NameOr(model.SceneNames[index], "scene", index));
        m_Subject->Scene = model.Scene;
    }

    void Frame() {
        m_Subject->Camera = 0;
        Orbit = FrameBox(m_Subject->Animations.MeasureReach(), m_Options.Fov.value_or(OrbitController().FovDegrees));
    }

    Bounds GetBounds() const { return m_Subject ? m_Subject->Animations.GetPose().GetBounds() : Bounds(); }

    CameraMatrices GetView(float aspect) const {
        if (m_Subject && m_Subject->Camera != 0) {
            const PlacedCamera& camera = m_Subject->Cameras[m_Subject->Camera - 1];
            const glm::mat4& world = m_Subject->Animations.GetPose().GetWorldMatrices()[camera.Node];
            return LookFromNode(camera.Lens, world, GetBounds(), aspect);
        }
        OrbitController orbit = Orbit;
        orbit.FovDegrees = GetCamera(1.0f).FovDegrees;
        return LookFromOrbit(orbit, GetBounds(), aspect);
    }

    Renderer& m_Renderer;
    Renderer3D m_Renderer3D;
    Options m_Options;
    SceneDesc m_Desc;
    bool m_Refines = false;
    std::uint64_t m_FrameCount = 0;
    std::optional<Subject> m_Subject;
    std::optional<Loading> m_Loading;
    std::string m_Errors;
};

} // namespace

Result<Scope<Scene>> OpenModelViewer(Renderer& renderer, const Options& options) {
    auto viewer = std::make_unique<ModelViewer>(renderer, options);
    if (const Result<> started = viewer->Start(); !started)
        return started.GetError();
    return Scope<Scene>(std::move(viewer));
}

} // namespace Sandbox
