#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Limits.h"
#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Prelude.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace Facet::Glsl {
namespace {

bool IsPrecision(const Token& token) {
    return IsOneOf(token.Text, {"lowp", "mediump", "highp"});
}

/// The function that another name stands for, or nothing.
std::string_view FindUsualName(std::string_view name, const Prelude& functions) {
    // An offset has to be a constant, so no function of ours could pass it on.
    if (IsOneOf(name, {"texture2DOffset", "texture3DOffset", "texture2DArrayOffset"}))
        return "textureOffset";
    if (IsOneOf(name, {"texture2DLodOffset", "texture3DLodOffset", "texture2DArrayLodOffset"}))
        return "textureLodOffset";
    if (IsOneOf(name, {"texelFetch2DOffset", "texelFetch3DOffset", "texelFetch2DArrayOffset"}))
        return "texelFetchOffset";
    // Extensions add their vendor to the same names, as in `texture2DLodEXT`.
    const std::string_view stem = name.substr(0, name.size() - 3);
    const bool hasVendor = name.ends_with("EXT") || name.ends_with("ARB");
    return hasVendor && functions.Declares(stem) && !functions.Declares(name) ? stem : std::string_view();
}

void RenameCalls(Tokens& code, const Prelude& functions) {
    std::unordered_map<std::string_view, std::string_view> usualNames;
    for (std::size_t i = 1; i < code.size(); ++i)
        if (const std::string_view name = code[i - 1].Text; code[i] == "(")
            if (const std::string_view usual = FindUsualName(name, functions); !usual.empty())
                usualNames.emplace(name, usual);
    if (usualNames.empty())
        return;
    for (const DeclaredName& name : FindNames(code))
        usualNames.erase(name.GetName().Text);
    for (Token& token : code)
        if (const auto found = usualNames.find(token.Text); found != usualNames.end())
            token.Text = found->second;
}

void AddFunctions(StageSource& stage) {
    static const Prelude everywhere(
#include "Embedded/legacy/Functions.glsl.inc"
    );
    static const Prelude biased(
#include "Embedded/legacy/BiasedFunctions.glsl.inc"
    );
    RenameCalls(stage.Code, everywhere);
    if (stage.Stage == ShaderStage::Fragment)
        biased.AddTo(stage.Code);
    everywhere.AddTo(stage.Code);
}

void DeclareColorOutputs(StageSource& stage, TextPool& pool) {
    Tokens& code = stage.Code;
    const auto isOutput = [](const Token& token) { return token == "gl_FragColor" || token == "gl_FragData"; };
    const auto first = std::ranges::find_if(code, isOutput);
    if (first == code.end())
        return;

    const std::uint32_t count = CountElementsUsed(code, "gl_FragData", Limits::DrawBuffers);
    const std::string name = Disguise("Legacy", count == 0 ? "gl_FragColor" : "gl_FragData");
    Edits edits(code, pool);
    bool isDeclared = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (isOutput(code[i])) {
            isDeclared |= Peek(code, i - 1) == "vec4" && Peek(code, i - 2) == "out";
            edits.Replace(code[i], name + (count != 0 && code[i] == "gl_FragColor" ? "[0]" : ""));
        }
    }
    const Tokens declaration = TokenizeAt(
        fmt::format("layout(location = 0) out vec4 {}{};", name, count == 0 ? "" : fmt::format("[{}]", count)),
        first->Where, pool);
    edits.Apply();
    if (!isDeclared)
        code.insert(code.begin(), declaration.begin(), declaration.end());
}

/// In GLSL ES 1.00 a function's body is a scope of its own, which may use the name of a parameter again.
void NestBodies(Tokens& code, TextPool& pool) {
    Edits edits(code, pool);
    TokenSpan body;
    std::unordered_set<std::string_view> parameters;
    for (const DeclaredName& name : FindNames(code)) {
        if (name.Kind == NameKind::Function) {
            body = name.Value;
            parameters = {};
        } else if (name.Kind == NameKind::Parameter) {
            parameters.insert(name.GetName().Text);
        } else if (name.Kind == NameKind::Local && !body.empty() && parameters.contains(name.GetName().Text)) {
            edits.InsertAfter(body.front(), "{");
            edits.InsertBefore(std::exchange(body, {}).back(), "}");
        }
    }
    edits.Apply();
}

bool UsesFixedFunction(const StageSource& stage) {
    return std::ranges::any_of(stage.Code, [](const Token& token) {
        return token == "ftransform" ||
               (token.Text.starts_with("gl_") && (IsLegacyVarying(token.Text) || IsLegacyState(token.Text)));
    });
}

/// The colour, times the first texture: OpenGL's default way to combine them.
StageSource MakeFixedFragmentStage(const StageSource& last, Reading& reading) {
    const bool isTextured = Contains(last.Code, "gl_TexCoord");
    if (isTextured)
        reading.Traits.Textures.push_back({.Name = "u_tex0", .Fallback = TextureFallback::White});
    return MakeStandIn(ShaderStage::Fragment,
                       fmt::format("{} void main() {{ gl_FragColor = {} {}; }}",
                                   isTextured ? "uniform sampler2D u_tex0;" : "",
                                   Contains(last.Code, "gl_FrontColor") ? "gl_Color" : "vec4(1)",
                                   isTextured ? "* textureProj(u_tex0, gl_TexCoord[0])" : ""),
                       last, reading.Sources.GetPool());
}

/// OpenGL runs its fixed-function pipeline in place of a stage that a legacy program lacks.
void AddFixedStages(std::vector<StageSource>& stages, Reading& reading) {
    const StageSource& first = stages.front();
    if (first.Stage == ShaderStage::Fragment && UsesFixedFunction(first))
        stages.insert(stages.begin(), MakeStandIn(ShaderStage::Vertex, "void main() { gl_Position = ftransform(); }",
                                                  first, reading.Sources.GetPool()));
    else if (first.Stage == ShaderStage::Vertex && first.IsLegacy && stages.back().Stage < ShaderStage::Fragment)
        stages.push_back(MakeFixedFragmentStage(stages.back(), reading));
}

} // namespace

std::uint32_t CountElementsUsed(TokenSpan code, std::string_view name, std::uint32_t most) {
    std::uint32_t count = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != name)
            continue;
        // A geometry stage's inputs have the vertex as their first subscript.
        const std::size_t open = name.ends_with("In") ? FindClosing(code, i + 1) + 1 : i + 1;
        const std::optional<std::uint32_t> index = ParseInteger(Peek(code, open + 1));
        const bool isPlain = Peek(code, open) == "[" && index && Peek(code, open + 2) == "]";
        count = std::max(count, isPlain && *index < most ? *index + 1 : most);
    }
    return count;
}

StageSource MakeStandIn(ShaderStage stage, std::string text, const StageSource& users, TextPool& pool) {
    StageSource standIn{stage, users.Start, users.Version, TokenizeAt(std::move(text), users.Start, pool)};
    standIn.IsStandIn = true;
    return standIn;
}

void ModernizeQualifiers(StageSource& stage, TextPool& pool) {
    Tokens& code = stage.Code;
    const bool isFragment = stage.Stage == ShaderStage::Fragment;
    Edits edits(code, pool);
    for (std::size_t i = 0; i < code.size(); ++i) {
        Token& token = code[i];
        if (!token.IsWord())
            continue;
        stage.IsLegacy |= token == "varying" || token == "attribute";
        if (token == "precision" && Peek(code, i + 3) == ";") {
            edits.Remove(TokenSpan(code).subspan(i, 4));
            i += 3;
        } else if (token == "precision" && Peek(code, i + 2) == ";") { // A macro has taken the precision away.
            edits.Remove(TokenSpan(code).subspan(i, 3));
            i += 2;
        } else if (token == "invariant" && isFragment) { // Only the stage that writes a value can promise that.
            edits.Remove(TokenSpan(code).subspan(i, Peek(code, i + 2) == ";" ? 3 : 1));
        } else if (IsPrecision(token) || (token == "varying" && IsOneOf(Peek(code, i + 1).Text, {"in", "out"}))) {
            edits.Remove(token);
        } else if (token == "unsigned" && Peek(code, i + 1) == "int") { // As EXT_gpu_shader4 spells it.
            edits.Replace(TokenSpan(code).subspan(i, 2), "uint");
        } else if (token == "varying" || token == "attribute") {
            token.Text = isFragment || token == "attribute" ? "in" : "out";
        }
    }
    edits.Apply();
}

void CompleteLegacy(std::vector<StageSource>& stages, Reading& reading) {
    TextPool& pool = reading.Sources.GetPool();
    bool isFixed = false;
    for (StageSource& stage : stages) {
        stage.IsLegacy |= stage.Version < 150 || UsesFixedFunction(stage);
        if (stage.Stage == ShaderStage::Geometry)
            ModernizeGeometry(stage, pool);
        isFixed |= stage.IsLegacy;
    }
    if (isFixed) {
        AddFixedStages(stages, reading);
        DeclareLegacyVaryings(stages, pool);
        DeclareLegacyState(stages, pool);
    }
    for (StageSource& stage : stages) {
        if (stage.IsLegacy || Contains(stage.Code, "gl_FragColor"))
            NestBodies(stage.Code, pool);
        ModernizeSamplers(stage, pool);
        AddFunctions(stage);
        if (stage.Stage == ShaderStage::Fragment)
            DeclareColorOutputs(stage, pool);
    }
}

} // namespace Facet::Glsl
