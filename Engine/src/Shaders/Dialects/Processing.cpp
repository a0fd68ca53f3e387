#include "Shaders/Dialects/Dialects.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Dialects/Legacy.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <array>
#include <map>

namespace Facet::Glsl {
namespace {

struct SuppliedUniform {
    std::string_view Name;
    Semantic Meaning;
};

constexpr auto Uniforms = std::to_array<SuppliedUniform>({
    {"transform", Semantic::ModelViewProjection},
    {"transformMatrix", Semantic::ModelViewProjection},
    {"normalMatrix", Semantic::ViewNormal},
    {"viewport", Semantic::Viewport},
    {"lightCount", Semantic::LightCount},
    {"lightPosition", Semantic::LightPosition},
    {"lightNormal", Semantic::LightDirection},
    {"lightAmbient", Semantic::LightAmbient},
    {"lightDiffuse", Semantic::LightDiffuse},
    {"lightSpecular", Semantic::LightSpecular},
    {"lightFalloff", Semantic::LightAttenuation},
    {"lightSpot", Semantic::LightSpot},
});

/// Processing sends the material with each vertex.
constexpr auto MaterialInputs = std::to_array<std::array<std::string_view, 2>>({
    {"ambient", "gl_FrontMaterial.ambient"},
    {"specular", "gl_FrontMaterial.specular"},
    {"emissive", "gl_FrontMaterial.emission"},
    {"shininess", "gl_FrontMaterial.shininess"},
});

/// What a stage declares, outside functions.
class Globals {
public:
    explicit Globals(const StageSource& stage) : m_IsVertex(stage.Stage == ShaderStage::Vertex) {
        for (const DeclaredName& name : FindNames(stage.Code))
            if (name.Kind == NameKind::Global)
                m_Names.emplace(name.GetName().Text, name);
    }

    /// An empty type stands for any.
    const DeclaredName* FindUniform(std::string_view name, std::string_view type = {}) const {
        const DeclaredName* const found = Find(name, type);
        return found && found->Has("uniform") ? found : nullptr;
    }

    const DeclaredName* FindInput(std::string_view name, std::string_view type = {}) const {
        const DeclaredName* const found = Find(name, type);
        return found && (found->Has("in") || found->Has(m_IsVertex ? "attribute" : "varying")) ? found : nullptr;
    }

    bool HasMatrix(std::string_view stem) const {
        return FindUniform(stem, "mat4") || FindUniform(fmt::format("{}Matrix", stem), "mat4");
    }

    const DeclaredName* Find(std::string_view name, std::string_view type = {}) const {
        const auto found = m_Names.find(name);
        return found != m_Names.end() && (type.empty() || found->second.GetTypeName() == type) ? &found->second
                                                                                               : nullptr;
    }

private:
    bool m_IsVertex;
    std::map<std::string_view, DeclaredName> m_Names;
};

/// The macro that names the kind of shader, such as `PROCESSING_LIGHT_SHADER`.
const Token* FindKind(std::span<const StageSource> stages) {
    for (const StageSource& stage : stages)
        for (const Token& macro : stage.Macros)
            if (macro.Text.starts_with("PROCESSING_") && macro.Text.ends_with("_SHADER"))
                return &macro;
    return nullptr;
}

/// Elsewhere `transform` is a model matrix, which shows in the other matrices beside it.
bool LooksLikeProcessing(const StageSource& first) {
    const auto isSign = [](const Token& token) {
        return IsOneOf(token.Text, {"transform", "transformMatrix", "modelview", "modelviewMatrix", "vertColor",
                                    "vertTexCoord", "ppixels"});
    };
    if (std::ranges::none_of(first.Code, isSign))
        return false;
    const Globals globals(first);
    if (first.Stage == ShaderStage::Fragment)
        return globals.FindInput("vertColor", "vec4") || globals.FindInput("vertTexCoord", "vec4") ||
               globals.FindUniform("ppixels", "sampler2D");
    if (first.Stage != ShaderStage::Vertex ||
        !(globals.FindInput("position", "vec4") || globals.FindInput("vertex", "vec4")))
        return false;
    if (globals.HasMatrix("modelview"))
        return true;
    const auto isCamera = [](const Token& token) {
        const std::string name = token.IsWord() ? ToLowerCase(token.Text) : "";
        return name.find("proj") != name.npos || name.find("mvp") != name.npos || name.ends_with("view");
    };
    return globals.HasMatrix("transform") && std::ranges::none_of(first.Code, isCamera);
}

void RefusePointsAndLines(const StageSource& first, const Token* kind) {
    const Globals globals(first);
    const bool isVertex = first.Stage == ShaderStage::Vertex;
    for (const auto& [macro, input, type, feature] :
         {std::array{"PROCESSING_POINT_SHADER", "offset", "vec2", "point"},
          std::array{"PROCESSING_LINE_SHADER", "direction", "vec4", "line"}}) {
        const DeclaredName* const declared = isVertex && !kind ? globals.FindInput(input, type) : nullptr;
        if (declared || (kind && *kind == macro))
            Fail(declared ? declared->GetName().Where : kind->Where,
                 "Processing's {} shaders are not supported; its colour, texture and light shaders are", feature);
    }
}

StageSource MakeVertexStage(const StageSource& fragment, const Token* kind, TextPool& pool) {
    const Globals globals(fragment);
    const bool isLit = (kind && kind->Text.ends_with("LIGHT_SHADER")) || globals.FindInput("backVertColor");
    std::string text = !isLit ? "":
#include "Embedded/processing/Lighting.glsl.inc"
        ;
    std::string body;
    for (const auto& [name, value] : {std::pair("vertColor", isLit ? "facet_Light(1.0)" : "gl_Color"),
                                      std::pair("backVertColor", "facet_Light(-1.0)"),
                                      std::pair("vertTexCoord", "vec4(gl_MultiTexCoord0.xy, 0, 0)")}) {
        if (globals.FindInput(name, "vec4")) {
            text += fmt::format("out vec4 {};", name);
            body += fmt::format("{} = {};", name, value);
        }
    }
    return MakeStandIn(ShaderStage::Vertex,
                       fmt::format("{} void main() {{ gl_Position = ftransform(); {} }}", text, body), fragment, pool);
}

StageSource MakeFragmentStage(const StageSource& vertex, TextPool& pool) {
    const Globals globals(vertex);
    std::string text;
    std::string color = "vec4(1)";
    if (globals.Find("vertColor", "vec4")) {
        text += "in vec4 vertColor;";
        color = "vertColor";
    }
    if (globals.Find("backVertColor", "vec4")) {
        text += "in vec4 backVertColor;";
        color = fmt::format("(gl_FrontFacing ? {} : backVertColor)", color);
    }
    if (globals.Find("vertTexCoord", "vec4")) {
        text += "in vec4 vertTexCoord; uniform sampler2D texture;";
        color += " * texture2D(texture, vertTexCoord.st)";
    }
    return MakeStandIn(ShaderStage::Fragment, fmt::format("{} void main() {{ gl_FragColor = {}; }}", text, color),
                       vertex, pool);
}

/// Leaves the input under another name, and gives its own to a variable with the value.
void Recompute(const DeclaredName& input, std::string_view value, TokenSpan code, Edits& edits) {
    const std::string_view name = input.GetName().Text;
    const auto end = std::ranges::find(code.subspan(&input.GetName() - code.data()), ";", &Token::Text);
    if (input.IsArray() || end == code.end())
        return;
    edits.Replace(input.GetName(), Disguise("Input", name));
    edits.InsertAfter(*end, fmt::format("{0} {1} = {0}({2});", input.GetTypeName(), name, value));
}

/// Processing's `texCoord` starts at the top left. Our textures lie as its own render targets do, for which its
/// `texMatrix` turns the coordinates over. A shader that samples without that matrix gets them turned already.
void ConvertInputs(std::vector<StageSource>& stages, TextPool& pool) {
    const auto mentions = [&](std::string_view word) {
        return std::ranges::any_of(stages, [&](const StageSource& stage) { return Contains(stage.Code, word); });
    };
    const bool startsAtTop = mentions("texMatrix") || !mentions("sampler2D");
    for (StageSource& stage : stages) {
        const Globals globals(stage);
        Edits edits(stage.Code, pool);
        if (const DeclaredName* const matrix = globals.FindUniform("texMatrix", "mat4");
            matrix && matrix->Declarator.size() == 1)
            edits.InsertAfter(matrix->GetName(), "= mat4(1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0)");
        if (stage.Stage == ShaderStage::Vertex) {
            if (const DeclaredName* const input = globals.FindInput("texCoord"); input && startsAtTop)
                Recompute(*input, fmt::format("vec4({0}.x, 1.0 - {0}.y, 0, 1)", Disguise("Input", "texCoord")),
                          stage.Code, edits);
            for (const auto& [name, value] : MaterialInputs)
                if (const DeclaredName* const input = globals.FindInput(name))
                    Recompute(*input, value, stage.Code, edits);
        }
        edits.Apply();
    }
}

void Bind(std::vector<StageSource>& stages, ShaderTraits& traits) {
    StageSource& first = stages.front();
    for (const auto& [name, meaning] : Uniforms)
        first.Uniforms.push_back({std::string(name), meaning});
    first.Uniforms.push_back({"texOffset", Semantic::InverseTextureSize});
    first.Inputs = {{"position", InputRole::Position},
                    {"vertex", InputRole::Position},
                    {"color", InputRole::Color},
                    {"normal", InputRole::Normal},
                    {"texCoord", InputRole::TexCoord}};

    const auto declares = [&](std::string_view sampler) {
        return std::ranges::any_of(
            stages, [&](const StageSource& stage) { return Globals(stage).FindUniform(sampler, "sampler2D"); });
    };
    if (const bool isTexture = declares("texture"); isTexture || declares("texMap"))
        traits.Textures.push_back(
            {.Name = isTexture ? "texture" : "texMap", .Input = 0, .Fallback = TextureFallback::White});
    if (declares("ppixels"))
        traits.Textures.push_back(
            {.Name = "ppixels", .Source = TextureSource::PreviousFrame, .Fallback = TextureFallback::Black});
}

} // namespace

void CompleteProcessing(std::vector<StageSource>& stages, Reading& reading) {
    const Token* const kind = FindKind(stages);
    if (reading.Traits.Dialect != ShaderDialect::Glsl || stages.back().Stage == ShaderStage::Compute ||
        (!kind && !LooksLikeProcessing(stages.front())))
        return;
    reading.Traits.Dialect = ShaderDialect::Processing;
    RefusePointsAndLines(stages.front(), kind);

    TextPool& pool = reading.Sources.GetPool();
    if (stages.front().Stage == ShaderStage::Fragment)
        stages.insert(stages.begin(), MakeVertexStage(stages.front(), kind, pool));
    else if (stages.back().Stage == ShaderStage::Vertex)
        stages.push_back(MakeFragmentStage(stages.front(), pool));
    ConvertInputs(stages, pool);
    Bind(stages, reading.Traits);
}

} // namespace Facet::Glsl
