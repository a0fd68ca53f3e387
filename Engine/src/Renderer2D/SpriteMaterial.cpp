#include "Core/Format.h"
#include "Renderer2D/CanvasRecorder.h"

#include <Facet/Core/Log.h>

#include <glm/common.hpp>

namespace Facet {
namespace {

constexpr const char* DefaultVertex = "#include <facet/sprites/default_vertex.glsl>";

ShaderOptions WithGodotHost(ShaderOptions options) {
    options.Defines.push_back({"FACET_GODOT_HOST", "<facet/sprites/godot_host.glsl>"});
    return options;
}

/// A lone fragment stage compiles with a vertex stage that is meant for meshes.
bool LacksVertexStage(const Result<Ref<Shader>>& shader) {
    return shader && std::ranges::count((*shader)->GetLayout().Inputs, "a_SpriteAxes", &InputInfo::Name) == 0;
}

ShaderStrings WithVertexStage(const std::filesystem::path& file) {
    return {.Name = ToUtf8(file), .Vertex = DefaultVertex, .Fragment = fmt::format("#include \"{}\"", ToUtf8(file))};
}

ShaderStrings WithVertexStage(const std::string& source) {
    return {.Name = "sprite material", .Vertex = DefaultVertex, .Fragment = source};
}

} // namespace

SpriteMaterial::SpriteMaterial(Ref<Shader> shader)
    : m_State(std::make_shared<SpriteMaterialState>(std::move(shader))) {}

SpriteMaterialState& SpriteMaterial::Unshare() {
    if (!m_State)
        m_State = std::make_shared<SpriteMaterialState>(nullptr);
    if (m_State.use_count() > 1) {
        m_State = std::make_shared<SpriteMaterialState>(*m_State);
        m_State->LastPainter = nullptr;
    }
    m_State->HasChanged = true;
    return *m_State;
}

Material& SpriteMaterial::Edit() {
    return Unshare().Values;
}

void SpriteMaterial::SetBlend(std::optional<BlendMode> blend) {
    Unshare().Blend = blend;
}

Ref<Shader> SpriteMaterial::GetShader() const {
    return m_State ? m_State->Program : nullptr;
}

Result<SpriteMaterial> Renderer2D::TryLoadMaterial(const std::filesystem::path& path, const ShaderOptions& options) {
    Renderer& renderer = GetRenderer();
    Result<Ref<Shader>> shader = renderer.TryLoadShader(path, WithGodotHost(options));
    if (LacksVertexStage(shader))
        shader = renderer.TryCreateShader(WithVertexStage(options.Reader ? path : renderer.ResolvePath(path)), options);
    if (!shader)
        return shader.GetError();
    return SpriteMaterial(*shader);
}

Result<SpriteMaterial> Renderer2D::TryCreateMaterial(const std::string& source, const ShaderOptions& options) {
    Renderer& renderer = GetRenderer();
    Result<Ref<Shader>> shader =
        renderer.TryCreateShader({.Name = "sprite material", .Text = source}, WithGodotHost(options));
    if (LacksVertexStage(shader))
        shader = renderer.TryCreateShader(WithVertexStage(source), options);
    if (!shader)
        return shader.GetError();
    return SpriteMaterial(*shader);
}

SpriteMaterial Renderer2D::LoadMaterial(const std::filesystem::path& path, const ShaderOptions& options) {
    Result<SpriteMaterial> material = TryLoadMaterial(path, options);
    if (material)
        return std::move(*material);
    std::error_code missing;
    const bool exists = options.Reader ? static_cast<bool>(options.Reader(path))
                                       : std::filesystem::exists(GetRenderer().ResolvePath(path), missing);
    return StandInFor(material.GetError(), exists);
}

SpriteMaterial Renderer2D::CreateMaterial(const std::string& source, const ShaderOptions& options) {
    Result<SpriteMaterial> material = TryCreateMaterial(source, options);
    return material ? std::move(*material) : StandInFor(material.GetError(), true);
}

SpriteMaterial Renderer2D::StandInFor(const Error& error, bool asserts) {
    Log::Error(error.Message);
    FACET_ASSERT(!asserts, "a sprite material failed to compile or link");
    return *TryCreateMaterial("out vec4 o_Color; void main() { o_Color = vec4(1.0, 0.0, 1.0, 1.0); }");
}

void Canvas::DrawSprite(const Sprite& sprite, const SpriteOptions& options, const SpriteMaterial& material) {
    AddMaterialSprite(sprite, options, material, {});
}

void Canvas::AddMaterialSprite(const Sprite& sprite, const SpriteOptions& options, const SpriteMaterial& material,
                               const Detail::SpriteValues& values) {
    CanvasRecorder* const recorder = GetRecorder();
    if (!recorder || !sprite.m_Texture)
        return;
    if (!material.m_State || !material.m_State->Program)
        return m_Core->Complain("Cannot draw a sprite with a material that has no shader.");

    const glm::vec2 pixels = sprite.m_Size;
    const glm::vec2 low = -options.Pivot.value_or(sprite.m_Pivot) * pixels;
    const glm::vec2 high = low + pixels;
    const glm::bvec2 flips(options.FlipX, options.FlipY);
    const glm::vec2 corner(sprite.m_Region.X, sprite.m_Region.Y);
    const glm::vec2 textureSize = sprite.m_Texture->GetSize();
    const Affine place =
        Affine::Of(options.Position, options.Scale * options.Size.value_or(pixels) / pixels, options.RotationDegrees);
    const PackedColor tint = options.Tint;
    const Detail::MaterialInstance instance{place.GetAxes(),
                                            {glm::mix(low, high, flips), glm::mix(high, low, flips)},
                                            {corner / textureSize, (corner + pixels) / textureSize},
                                            options.Position,
                                            {tint.R, tint.G, tint.B, tint.A}};
    recorder->KeepIfDeferred(material.m_State);
    recorder->Add({MaterialDraw{material.m_State.get(), sprite.m_Texture, instance, values}}, options.Position);
}

} // namespace Facet
