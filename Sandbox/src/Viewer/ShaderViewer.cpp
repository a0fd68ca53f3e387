#include "Viewer/ShaderViewer.h"

#include "Viewer/Inputs.h"

#include <fmt/core.h>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

/// A chequerboard that is red to the right and green at the top, so that it shows which way up it is.
Ref<Texture> MakeTestCard(Renderer& renderer) {
    constexpr int Side = 8;
    std::vector<glm::u8vec4> pixels;
    for (int y = 0; y < Side; ++y) {
        for (int x = 0; x < Side; ++x)
            pixels.emplace_back(glm::ivec3(x * 24, y * 24, 96) + (x + y) % 2 * 64, 255);
    }
    return renderer.CreateTexture({.Size = {Side, Side}, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Repeat)},
                                  pixels);
}

} // namespace

Result<Scope<Scene>> ShaderViewer::Open(Renderer& renderer, const Options& options) {
    // OpenShader would take a mistyped path for a file that is still to be mended. It finds this result in the cache.
    const ShaderBuild build = CompileShader(options.Shaders, {.IncludeFolders = options.IncludeFolders});
    if (build.Unreadable)
        return build.GetError();
    if (build.Compiled && build.Compiled->Layout.IsCompute())
        return Error{fmt::format("'{}' is a compute shader, which draws nothing; --check compiles it", build.Name)};

    std::vector<Ref<Texture>> textures;
    for (const std::filesystem::path& path : options.Textures) {
        Result<Ref<Texture>> texture = renderer.TryLoadTexture(path);
        if (!texture)
            return texture.GetError();
        textures.push_back(std::move(*texture));
    }
    Result<MeshData> mesh = LoadMeshData(options.Mesh);
    if (!mesh)
        return mesh.GetError();
    return std::make_unique<ShaderViewer>(renderer, options, std::move(*mesh), std::move(textures));
}

ShaderViewer::ShaderViewer(Renderer& renderer, const Options& options, MeshData mesh,
                           std::vector<Ref<Texture>> textures)
    : m_Shader(renderer.OpenShader(options.Shaders, {.IncludeFolders = options.IncludeFolders})), m_Material(m_Shader),
      m_MeshData(std::move(mesh)), m_IsQuad(options.Mesh.IsQuad()),
      m_HasCamera(!m_IsQuad || options.Orbit || options.Target || options.Fov), m_Textures(std::move(textures)) {
    if (!m_IsQuad)
        Orbit = {.AzimuthDegrees = 30.0f, .PolarDegrees = 65.0f, .Radius = 2.6f};
}

Result<> ShaderViewer::Assign(const Assignment& assignment) {
    m_Assignments.push_back(assignment);
    m_AwaitsAssignments = !m_Shader->IsValid();
    return m_AwaitsAssignments ? Result<>() : AssignUniform(m_Material, assignment);
}

void ShaderViewer::FitToShader(Renderer& renderer) {
    m_FittedRevision = m_Shader->GetRevision();
    const ShaderLayout& layout = m_Shader->GetLayout();
    m_Mesh = MakeMeshFor(renderer, layout, m_MeshData, m_IsQuad);
    m_Feeds.clear();
    for (const UniformInfo& uniform : layout.Uniforms) {
        const bool assigned = std::ranges::count(m_Assignments, uniform.Name, &Assignment::Name) > 0;
        m_Feeds.push_back(assigned ? Feed::None : FindFeed(uniform));
    }
    if (!m_Shader->IsValid())
        return;

    BindTextures(renderer);
    if (std::exchange(m_AwaitsAssignments, false)) {
        for (const Assignment& assignment : m_Assignments) {
            if (const Result<> assigned = AssignUniform(m_Material, assignment); !assigned)
                Log::Error(assigned.GetError().Message);
        }
    }
}

void ShaderViewer::BindTextures(Renderer& renderer) {
    std::vector<std::string> inputs = ListTextureInputs(m_Shader->GetLayout());
    inputs.resize(std::max(inputs.size(), m_Textures.size()));
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const bool given = index < m_Textures.size();
        if (!inputs[index].empty())
            m_Material.Set(inputs[index], given ? m_Textures[index] : MakeTestCard(renderer));
        if (given && inputs[index].empty())
            Log::Warning(fmt::format("The shader has no sampler2D for '{}'", m_Textures[index]->GetName()));
        else if (!given && !inputs[index].empty())
            Log::Info(fmt::format("'{}' shows a test card; --texture gives it a picture", inputs[index]));
    }
}

void ShaderViewer::OnUpdate(const FrameTime& time) {
    Scene::OnUpdate(time);
    if (m_FittedRevision != m_Shader->GetRevision())
        FitToShader(GetRenderer());
    for (std::size_t index = 0; index < m_Feeds.size(); ++index) {
        if (m_Feeds[index] != Feed::None)
            SetFeed(m_Material, m_Shader->GetLayout().Uniforms[index], m_Feeds[index], time, GetInput());
    }
}

void ShaderViewer::OnRender(Renderer& renderer) {
    Pass pass = renderer.BeginPass({.Clear = Background.value_or(Color::Black),
                                    .Camera = m_HasCamera ? Camera(GetCamera(1.0f)) : CameraMatrices{}});
    pass.Draw(m_Material, m_Mesh);
}

void ShaderViewer::ShowControls() {
    for (std::size_t index = 0; index < m_Feeds.size(); ++index) {
        const UniformInfo& uniform = m_Shader->GetLayout().Uniforms[index];
        if (uniform.Used && uniform.Supplied == Semantic::None && m_Feeds[index] == Feed::None)
            EditUniform(m_Material, uniform);
    }
}

} // namespace Sandbox
