#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Prelude.h"

namespace Facet::Glsl {
namespace {

constexpr std::uint32_t DrawBuffers = 8;

bool IsPrecision(const Token& token) {
    return IsOneOf(token.Text, {"lowp", "mediump", "highp"});
}

void AddFunctions(StageSource& stage) {
    static const Prelude everywhere(
#include "Embedded/legacy/Functions.glsl.inc"
    );
    static const Prelude biased(
#include "Embedded/legacy/BiasedFunctions.glsl.inc"
    );
    // Extensions add their vendor to the same names, as in `texture2DLodEXT`.
    std::unordered_map<std::string_view, std::string_view> vendorNames;
    for (const Token& token : stage.Code) {
        const std::string_view stem = token.Text.substr(0, token.Text.size() - 3);
        if ((token.Text.ends_with("EXT") || token.Text.ends_with("ARB")) && everywhere.Declares(stem) &&
            !everywhere.Declares(token.Text))
            vendorNames.emplace(token.Text, stem);
    }
    if (!vendorNames.empty())
        for (const DeclaredName& name : FindNames(stage.Code))
            vendorNames.erase(name.GetName().Text);
    for (std::size_t i = 0; i < stage.Code.size() && !vendorNames.empty(); ++i)
        if (const auto found = vendorNames.find(stage.Code[i].Text); found != vendorNames.end())
            stage.Code[i].Text = found->second;

    if (stage.Stage == ShaderStage::Fragment)
        biased.AddTo(stage.Code);
    everywhere.AddTo(stage.Code);
}

/// One more than the highest subscript of the array, or `most` if a subscript is no plain number.
std::uint32_t CountElementsUsed(TokenSpan code, std::string_view name, std::uint32_t most) {
    std::uint32_t count = 0;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != name)
            continue;
        const std::optional<std::uint32_t> index = ParseInteger(Peek(code, i + 2));
        const bool isPlain = Peek(code, i + 1) == "[" && index && Peek(code, i + 3) == "]";
        count = std::max(count, isPlain && *index < most ? *index + 1 : most);
    }
    return count;
}

void DeclareColorOutputs(StageSource& stage, TextPool& pool) {
    Tokens& code = stage.Code;
    const auto isOutput = [](const Token& token) { return token == "gl_FragColor" || token == "gl_FragData"; };
    const auto first = std::ranges::find_if(code, isOutput);
    if (first == code.end())
        return;

    const std::uint32_t count = CountElementsUsed(code, "gl_FragData", DrawBuffers);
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

} // namespace

void ModernizeQualifiers(StageSource& stage, TextPool& pool) {
    Tokens& code = stage.Code;
    const bool isFragment = stage.Stage == ShaderStage::Fragment;
    Edits edits(code, pool);
    for (std::size_t i = 0; i < code.size(); ++i) {
        Token& token = code[i];
        if (!token.IsWord())
            continue;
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
        } else if (token == "varying") {
            token.Text = isFragment ? "in" : "out";
        } else if (token == "attribute") {
            token.Text = "in";
        }
    }
    edits.Apply();
}

void CompleteLegacy(std::vector<StageSource>& stages, Reading& reading) {
    for (StageSource& stage : stages) {
        AddFunctions(stage);
        if (stage.Stage == ShaderStage::Fragment)
            DeclareColorOutputs(stage, reading.Sources.GetPool());
    }
}

} // namespace Facet::Glsl
