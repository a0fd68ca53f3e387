#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Prelude.h"

#include <array>

namespace Facet::Glsl {
namespace {

using enum Semantic;

constexpr std::uint32_t Units = 8; ///< Of lights, and of textures.

const Prelude& GetAttributes() {
    static const Prelude attributes(
#include "Embedded/legacy/Attributes.glsl.inc"
    );
    return attributes;
}

const Prelude& GetUniforms() {
    static const Prelude uniforms(
#include "Embedded/legacy/State.glsl.inc"
    );
    return uniforms;
}

struct Field {
    std::string_view Name;
    Semantic Meaning;
};

constexpr auto Matrices = std::to_array<Field>({
    {"gl_ModelViewMatrix", ModelView},
    {"gl_ModelViewProjectionMatrix", ModelViewProjection},
    {"gl_ProjectionMatrix", Projection},
    {"gl_TextureMatrix", TextureMatrix},
    {"gl_NormalMatrix", ViewNormal},
    {"gl_NormalScale", NormalScale},
});

/// In the order of MatrixForm.
constexpr auto Forms = std::to_array<std::string_view>({"", "Transpose", "Inverse", "InverseTranspose"});

constexpr auto LightFields = std::to_array<Field>({
    {"ambient", LightAmbient},
    {"diffuse", LightDiffuse},
    {"specular", LightSpecular},
    {"position", LightPosition},
    {"halfVector", LightHalfVector},
    {"spotDirection", LightSpotDirection},
    {"spotExponent", LightSpotExponent},
    {"spotCutoff", LightSpotCutoff},
    {"spotCosCutoff", LightSpotCosCutoff},
    {"constantAttenuation", LightConstantAttenuation},
    {"linearAttenuation", LightLinearAttenuation},
    {"quadraticAttenuation", LightQuadraticAttenuation},
});
constexpr auto MaterialFields = std::to_array<Field>({
    {"emission", MaterialEmission},
    {"ambient", MaterialAmbient},
    {"diffuse", MaterialDiffuse},
    {"specular", MaterialSpecular},
    {"shininess", MaterialShininess},
});
constexpr auto FrontProductFields = std::to_array<Field>(
    {{"ambient", FrontProductAmbient}, {"diffuse", FrontProductDiffuse}, {"specular", FrontProductSpecular}});
constexpr auto BackProductFields = std::to_array<Field>(
    {{"ambient", BackProductAmbient}, {"diffuse", BackProductDiffuse}, {"specular", BackProductSpecular}});
constexpr auto FogFields = std::to_array<Field>(
    {{"color", FogColor}, {"density", FogDensity}, {"start", FogStart}, {"end", FogEnd}, {"scale", FogScale}});
constexpr auto LightModelFields = std::to_array<Field>({{"ambient", SceneAmbient}});
constexpr auto SceneFields = std::to_array<Field>({{"sceneColor", SceneColor}});

struct StateStruct {
    std::string_view Name;
    std::span<const Field> Fields;
    unsigned Face = 0;
    bool IsPerLight = false;
};

constexpr auto Structs = std::to_array<StateStruct>({
    {"gl_LightSource", LightFields, 0, true},
    {"gl_FrontLightProduct", FrontProductFields, 0, true},
    {"gl_BackLightProduct", BackProductFields, 0, true},
    {"gl_FrontMaterial", MaterialFields, 0},
    {"gl_BackMaterial", MaterialFields, 1},
    {"gl_FrontLightModelProduct", SceneFields, 0},
    {"gl_BackLightModelProduct", SceneFields, 1},
    {"gl_LightModel", LightModelFields},
    {"gl_Fog", FogFields},
});

InputRole GetRole(std::string_view attribute) {
    if (attribute.starts_with("gl_MultiTexCoord"))
        return attribute.ends_with('1') ? InputRole::TexCoord1 : InputRole::TexCoord;
    if (attribute == "gl_Vertex")
        return InputRole::Position;
    if (attribute == "gl_Normal")
        return InputRole::Normal;
    return attribute == "gl_Color" ? InputRole::Color : InputRole::None;
}

/// `count` is the size of the uniform, if it is an array.
void Bind(std::string_view name, std::uint32_t count, std::vector<UniformBinding>& bindings) {
    for (const Field& matrix : Matrices) {
        if (!name.starts_with(matrix.Name))
            continue;
        const auto form = std::ranges::find(Forms, name.substr(matrix.Name.size())) - Forms.begin();
        bindings.push_back({std::string(name), {matrix.Meaning, 0, static_cast<MatrixForm>(form)}});
    }
    const auto found = std::ranges::find(Structs, name, &StateStruct::Name);
    for (std::uint32_t i = 0; found != Structs.end() && i < count; ++i) {
        const std::string subscript = found->IsPerLight ? fmt::format("[{}]", i) : "";
        for (const Field& field : found->Fields)
            bindings.push_back({fmt::format("{}{}.{}", name, subscript, field.Name), {field.Meaning, found->Face + i}});
    }
}

bool IsSuppliedArray(std::string_view name) {
    const auto found = std::ranges::find(Structs, name, &StateStruct::Name);
    return name.starts_with("gl_TextureMatrix") || (found != Structs.end() && found->IsPerLight);
}

/// The arrays are cut to what any stage reads, so that a shader with one light does not pay for eight.
std::unordered_map<std::string_view, std::uint32_t> MeasureArrays(std::span<const StageSource> stages) {
    std::unordered_map<std::string_view, std::uint32_t> counts;
    for (const StageSource& stage : stages)
        for (const Token& token : stage.Code)
            if (token.Text.starts_with("gl_") && GetUniforms().Declares(token.Text) && IsSuppliedArray(token.Text))
                counts.emplace(token.Text, 0);
    for (auto& [name, count] : counts)
        for (const StageSource& stage : stages)
            count = std::max(count, CountElementsUsed(stage.Code, name, Units));
    return counts;
}

} // namespace

void BindLike(std::string_view builtIn, std::string_view name, std::vector<UniformBinding>& bindings) {
    const std::size_t first = bindings.size();
    Bind(builtIn, IsSuppliedArray(builtIn) ? Units : 1, bindings);
    for (UniformBinding& binding : std::span(bindings).subspan(first))
        binding.Name.replace(0, builtIn.size(), name);
}

bool IsLegacyState(std::string_view word) {
    return GetAttributes().Declares(word) || GetUniforms().Declares(word);
}

void DeclareLegacyState(std::vector<StageSource>& stages, TextPool& pool) {
    const auto counts = MeasureArrays(stages);
    for (StageSource& stage : stages) {
        if (stage.Stage == ShaderStage::Vertex)
            for (const std::string_view name : GetAttributes().AddTo(stage.Code))
                stage.Inputs.push_back({std::string(name), GetRole(name)});

        for (const std::string_view name : GetUniforms().AddTo(stage.Code)) {
            const auto count = counts.find(name);
            if (count != counts.end())
                std::ranges::find(stage.Code, name, &Token::Text)[2].Text = pool.Keep(std::to_string(count->second));
            Bind(name, count == counts.end() ? 1 : count->second, stage.Uniforms);
        }
        for (Token& token : stage.Code)
            if (token.Text.starts_with("gl_") && IsLegacyState(token.Text))
                token.Text = pool.Keep(Disguise("Legacy", token.Text));
    }
}

} // namespace Facet::Glsl
