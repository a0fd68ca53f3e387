#include "Viewer/ShaderViewer.h"

#include "Meshes.h"
#include "ParticleViewer/ParticleViewer.h"
#include "Viewer/Uniforms.h"
#include "Viewer/Widgets.h"

#include <Facet/App/BrowserKeys.h>
#include <Facet/Assets/Import/ModelLoader.h>

#include <fmt/core.h>
#include <imgui.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

/// glslViewer shaders light a model, but not the quad, by testing for these.
void DefineMeshAttributes(ShaderOptions& options, bool isQuad) {
    std::erase_if(options.Defines, [](const ShaderDefine& define) { return define.Name.starts_with("MODEL_VERTEX_"); });
    if (!isQuad)
        options.Defines.insert(options.Defines.end(),
                               {{"MODEL_VERTEX_NORMAL", "v_normal"}, {"MODEL_VERTEX_COLOR", "v_color"}});
}

std::string NameAfter(const std::filesystem::path& path) {
    return ToUtf8((path.has_filename() ? path : path.parent_path()).stem());
}

} // namespace

EffectOptions MakeEffectOptions(const Options& options) {
    EffectOptions effect{.Shader = {.IncludeFolders = options.IncludeFolders}};
    DefineMeshAttributes(effect.Shader, options.Mesh.IsQuad());
    for (const ChannelChoice& choice : options.Channels)
        effect.Channels.push_back({choice.Pass, choice.Channel, choice.Source});
    return effect;
}

Result<Scope<Scene>> ShaderViewer::Open(Renderer& renderer, const Options& options) {
    ShaderSetup setup{.Files = options.Shaders,
                      .Mode = options.DrawMode.value_or(MeshElement::Triangles),
                      .Effect = MakeEffectOptions(options)};
    // Effect::Open would take a mistyped path for a file that is still to be mended. It finds this result in the cache.
    const ShaderBuild build = CheckEffect(setup.Files, setup.Effect);
    if (build.Unreadable)
        return build.GetError();
    const bool isParticles = IsParticleShader(build, options);
    if (build.Compiled && build.Compiled->Layout.IsCompute() && !isParticles)
        return Error{fmt::format("'{}' is a compute shader, which draws nothing; --check compiles it", build.Name)};

    for (const std::filesystem::path& path : options.Textures) {
        Result<Ref<Texture>> texture = renderer.TryLoadTexture(path);
        if (!texture)
            return texture.GetError();
        setup.Textures.push_back(std::move(*texture));
    }
    if (isParticles)
        return MakeParticleViewer(renderer, options, std::move(setup.Textures));
    if (!options.Mesh.IsQuad()) {
        Result<MeshData> mesh = LoadMeshData(options.Mesh);
        if (!mesh)
            return mesh.GetError();
        setup.Mesh = std::move(*mesh);
    } else {
        setup.Orbit = {};
    }
    auto viewer = std::make_unique<ShaderViewer>(renderer, std::move(setup), options.Mesh.GetTitle());
    viewer->m_HasCamera |= options.Orbit || options.Target || options.Fov;
    viewer->m_MarksNan = options.MarksNan;
    viewer->m_IsDemo = false;
    return viewer;
}

Scope<Scene> ShaderViewer::MakeDemo(Renderer& renderer, ShaderSetup setup) {
    std::string meshTitle = setup.Mesh ? "the demo's own" : "quad";
    return std::make_unique<ShaderViewer>(renderer, std::move(setup), std::move(meshTitle));
}

ShaderViewer::ShaderViewer(Renderer& renderer, ShaderSetup setup, std::string meshTitle)
    : m_Setup(std::move(setup)), m_Effect(Effect::Open(renderer, m_Setup.Files, m_Setup.Effect)),
      m_Mesh(renderer, m_Setup.Mesh ? std::move(*m_Setup.Mesh) : *LoadMeshData({}), !m_Setup.Mesh),
      m_MeshTitle(std::move(meshTitle)), m_HasCamera(m_Setup.Mesh.has_value()), m_Slots(std::move(m_Setup.Textures)),
      m_Timeline(NameAfter(m_Setup.Files.back())) {
    Orbit = m_Setup.Orbit;
}

Result<> ShaderViewer::Assign(const Assignment& assignment) {
    if (m_Effect.IsValid())
        return AssignUniform(m_Effect, assignment);
    m_Waiting.push_back(assignment);
    return {};
}

Result<> ShaderViewer::SetMesh(const MeshChoice& choice) {
    Result<MeshData> data = LoadMeshData(choice);
    if (!data)
        return data.GetError();
    m_Mesh = ViewerMesh(GetRenderer(), std::move(*data), choice.IsQuad());
    const bool wasQuad = std::exchange(m_MeshTitle, choice.GetTitle()) == MeshChoice().Name;
    m_HasCamera = !choice.IsQuad();
    if (wasQuad != choice.IsQuad()) {
        Orbit = ShaderSetup{{}}.Orbit;
        DefineMeshAttributes(m_Setup.Effect.Shader, choice.IsQuad());
        static_cast<void>(m_Effect.Reload(m_Setup.Effect)); // The effect keeps its errors.
    }
    return {};
}

std::string_view ShaderViewer::GetErrors() const {
    return m_Effect.GetErrors().empty() ? m_Error : m_Effect.GetErrors();
}

bool ShaderViewer::TakeFiles(const std::vector<std::filesystem::path>& files) {
    if (!m_IsDemo && files.size() == 1 && IsModelFile(files.front()))
        m_Error = SetMesh(MeshChoice::OfFile(files.front())).GetError().Message;
    else if (!m_Slots.IsEmpty() && std::ranges::all_of(files, IsPictureFile))
        m_Error = m_Slots.Open(GetRenderer(), m_Effect, files).GetError().Message;
    else
        return false;
    return true;
}

ScreenAlpha ShaderViewer::GetScreenAlpha() const {
    if (!Background || Background->A != 0.0f)
        return ScreenAlpha::Opaque;
    const std::optional<ShaderBlend> blend = m_Effect.GetPasses().back().Shader->GetTraits().Blend;
    return blend.value_or(ShaderBlend::Opaque) == ShaderBlend::Opaque ? ScreenAlpha::Straight
                                                                      : ScreenAlpha::Premultiplied;
}

bool ShaderViewer::ReadsKeyboard() const {
    for (const EffectPass& pass : m_Effect.GetPasses())
        for (const EffectSampler& sampler : pass.Samplers)
            if (sampler.Hint.Source == TextureSource::Keyboard)
                return true;
    return false;
}

bool ShaderViewer::OnEvent(const Event& event) {
    if (event.IsPress(Key::Space) && !ReadsKeyboard())
        m_Timeline.TogglePause();
    else if (const auto* const key = event.As<KeyEvent>())
        m_Effect.SetKey(GetBrowserKeyCode(key->Code), key->Down);
    return false;
}

void ShaderViewer::FitToShader(Renderer& renderer) {
    m_FittedRevision = m_Effect.GetRevision();
    m_Slots.Fit(renderer, m_Effect);
    if (!m_Effect.IsValid())
        return;
    for (const Assignment& assignment : std::exchange(m_Waiting, {}))
        if (const Result<> assigned = AssignUniform(m_Effect, assignment); !assigned)
            Log::Error(assigned.GetError().Message);
}

void ShaderViewer::Draw(Renderer& renderer, const Ref<Framebuffer>& target, bool advances) {
    renderer.BeginPass({.Target = target, .Clear = Background.value_or(m_Setup.Background)}).End();
    if (const Ref<Texture> backdrop = Background ? nullptr : m_Slots.GetBackdrop())
        Inspect(renderer, backdrop, target, false);
    const GeometryInput geometry = m_Effect.GetPasses().back().Shader->GetLayout().Geometry;
    m_Effect.Draw({.Target = target,
                   .Advance = advances,
                   .Mesh = &m_Mesh.Get(renderer, m_Setup.Mode, geometry),
                   .Camera = m_HasCamera ? Camera(GetCamera(1.0f)) : CameraMatrices{}});
}

void ShaderViewer::Inspect(Renderer& renderer, const Ref<Texture>& picture, const Ref<Framebuffer>& target,
                           bool marks) {
    if (!m_Inspector)
        m_Inspector = Effect::Load(renderer, "Inspect.glsl");
    m_Inspector->Set("u_Marks", marks);
    m_Inspector->Apply(picture, target);
}

void ShaderViewer::OnRender(Renderer& renderer) {
    if (m_FittedRevision != m_Effect.GetRevision())
        FitToShader(renderer);
    const Timeline::Tick tick = m_Timeline.Advance(renderer.GetFrameInputs());
    m_Effect.SetFrameInputs(tick.Inputs);
    if (tick.Restarts)
        m_Effect.Reset();

    // The screen's bytes cannot hold what is not a number.
    const Ref<Framebuffer> screen = renderer.GetDefaultTarget();
    if (m_MarksNan && (!m_Floats || m_Floats->GetSize() != screen->GetSize()))
        m_Floats = renderer.CreateFramebuffer({.Size = screen->GetSize(), .Colors = {PixelFormat::RGBA32F}});
    Draw(renderer, m_MarksNan ? m_Floats : screen, tick.Advances);
    if (const Ref<Texture> buffer = m_Effect.GetBuffer(m_ShownBuffer); buffer || m_MarksNan)
        Inspect(renderer, buffer ? buffer : m_Floats->GetColor(), screen, m_MarksNan);
    m_Timeline.Capture(renderer, GetScreenAlpha());
}

void ShaderViewer::ShowViewControls() {
    const std::vector<std::string_view> names = GetMeshNames();
    const std::vector<std::string> meshes(names.begin(), names.end());
    if (const auto picked = Choose("##mesh", m_MeshTitle, meshes))
        m_Error = SetMesh({meshes[*picked]}).GetError().Message;
    std::error_code error;
    if (const std::optional<std::string> path = AskForPath("##mesh file", "Drop a mesh, or type a path"))
        m_Error = SetMesh(MeshChoice::OfFile(std::filesystem::absolute(PathFromUtf8(*path), error))).GetError().Message;

    const std::array<std::string, 3> modes{"points", "lines", "triangles"};
    if (const auto picked = Choose("##mode", modes[static_cast<std::size_t>(m_Setup.Mode)], modes))
        m_Setup.Mode = static_cast<MeshElement>(*picked);

    std::vector<std::string> passes;
    for (const EffectPass& pass : m_Effect.GetPasses())
        passes.push_back(pass.Name);
    const std::string& shown = m_Effect.GetBuffer(m_ShownBuffer) ? m_ShownBuffer : passes.back();
    if (const auto picked = passes.size() > 1 ? Choose("##pass", shown, passes) : std::nullopt)
        m_ShownBuffer = passes[*picked];
    ImGui::Checkbox("Mark NaN and infinity", &m_MarksNan);
}

void ShaderViewer::ShowControls() {
    m_Timeline.ShowClock(m_Effect.GetFrameCount());
    EditUniforms(m_Effect, m_Setup.Hints);
    if (const std::optional<Result<>> opened = m_Slots.ShowControls(GetRenderer(), m_Effect))
        m_Error = opened->GetError().Message;
    if (m_Slots.EditChannels(m_Effect, m_Setup.Effect.Channels))
        static_cast<void>(m_Effect.Reload(m_Setup.Effect)); // The effect keeps its errors.
    if (BeginSection("View", false))
        ShowViewControls();
    m_Timeline.ShowSaving();
    if (!m_Error.empty() && ImGui::Button("Dismiss the error"))
        m_Error.clear();
}

} // namespace Sandbox
