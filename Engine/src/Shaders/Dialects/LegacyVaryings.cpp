#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <array>
#include <map>

namespace Facet::Glsl {
namespace {

constexpr std::uint32_t TextureUnits = 8;

struct Varying {
    std::string_view Name;
    std::string_view Type;
    std::string_view FixedValue; ///< What the fixed-function vertex stage writes, with lighting off.

    bool IsColor() const { return Name.ends_with("Color"); }
};

constexpr auto Varyings = std::to_array<Varying>({
    {"gl_FrontColor", "vec4", "gl_Color"},
    {"gl_BackColor", "vec4", "gl_Color"},
    {"gl_FrontSecondaryColor", "vec4", "gl_SecondaryColor"},
    {"gl_BackSecondaryColor", "vec4", "gl_SecondaryColor"},
    {"gl_TexCoord", "vec4", ""},
    {"gl_FogFragCoord", "float", "abs((gl_ModelViewMatrix * gl_Vertex).z)"},
    {"gl_ClipVertex", "vec4", "gl_ModelViewMatrix * gl_Vertex"},
});

const Varying* FindVarying(std::string_view name) {
    const auto found = std::ranges::find(Varyings, name, &Varying::Name);
    return found == Varyings.end() ? nullptr : &*found;
}

/// Varyings, each with the line that first needs it.
using Mentions = std::map<const Varying*, Origin>;

/// Works from the last stage to the first, since each declares what the next one reads.
class Connector {
public:
    Connector(std::vector<StageSource>& stages, TextPool& pool) : m_Stages(stages), m_Pool(pool) {}

    void Run() {
        for (StageSource& stage : m_Stages) {
            RemoveRedeclarations(stage.Code);
            m_Units = std::max({m_Units, CountElementsUsed(stage.Code, "gl_TexCoord", TextureUnits),
                                CountElementsUsed(stage.Code, "gl_TexCoordIn", TextureUnits)});
        }
        Mentions wanted;
        for (std::size_t i = m_Stages.size(); i-- > 0;) {
            StageSource& stage = m_Stages[i];
            if (stage.Stage == ShaderStage::Fragment) {
                ChooseColors(stage.Code, i == 0 ? TokenSpan() : m_Stages[i - 1].Code);
                wanted = DeclareInputs(stage, "");
            } else if (stage.Stage != ShaderStage::Compute) {
                DeclareOutputs(stage, wanted);
                wanted = DeclareInputs(stage, "In");
            }
        }
    }

private:
    /// A shader declares a built-in varying again to give it a size, or to say how it is interpolated.
    void RemoveRedeclarations(Tokens& code) {
        Edits edits(code, m_Pool);
        for (const DeclaredName& name : FindNames(code)) {
            const std::string_view text = name.GetName().Text;
            const bool isColor = IsOneOf(text, {"gl_Color", "gl_SecondaryColor"});
            if (name.Kind != NameKind::Global || !(isColor || FindVarying(text) || text == "gl_TexCoordIn") ||
                name.Type.data() + 1 != &name.GetName() || &name.Declarator.back() == &code.back())
                continue;
            const bool isInBlock = name.Qualifiers.data() + name.Qualifiers.size() != name.Type.data();
            edits.Remove(TokenSpan(isInBlock ? name.Type.data() : name.Qualifiers.data(), &name.Declarator.back() + 2));
            for (const std::string_view qualifier : {"flat", "noperspective"})
                for (const Varying& varying : Varyings)
                    if (name.Has(qualifier) &&
                        (varying.Name == text || (isColor && varying.Name.substr(3).ends_with(text.substr(3)))))
                        m_Interpolations[&varying] = qualifier;
        }
        edits.Apply();
    }

    /// OpenGL leaves it to the host to turn two-sided colour on. A shader that writes a back colour must mean that.
    void ChooseColors(Tokens& code, TokenSpan before) {
        Edits edits(code, m_Pool);
        for (const std::string_view color : {"Color", "SecondaryColor"}) {
            const std::string name = fmt::format("gl_{}", color);
            const std::string front = fmt::format("gl_Front{}", color);
            const std::string back = fmt::format("gl_Back{}", color);
            const bool isTwoSided = Contains(before, back);
            for (const Token& token : code)
                if (token == name)
                    edits.Replace(token, isTwoSided ? fmt::format("(gl_FrontFacing ? {} : {})", front, back) : front);
        }
        edits.Apply();
    }

    /// Disguises the varyings that the code names with `suffix`, and lists them.
    Mentions TakeMentions(Tokens& code, std::string_view suffix, std::string_view tag) {
        Mentions mentions;
        for (Token& token : code) {
            if (!token.Text.starts_with("gl_") || !token.Text.ends_with(suffix))
                continue;
            if (const Varying* const varying = FindVarying(token.Text.substr(0, token.Text.size() - suffix.size()))) {
                mentions.emplace(varying, token.Where);
                token.Text = m_Pool.Keep(Disguise(tag, varying->Name));
            }
        }
        return mentions;
    }

    void Prepend(Tokens& code, std::string text, Origin where) {
        const Tokens tokens = TokenizeAt(std::move(text), where, m_Pool);
        code.insert(code.begin(), tokens.begin(), tokens.end());
    }

    std::string GetSize(const Varying& varying) const {
        return varying.Name == "gl_TexCoord" ? fmt::format("[{}]", m_Units) : "";
    }

    Mentions DeclareInputs(StageSource& stage, std::string_view suffix) {
        if (stage.Stage == ShaderStage::Vertex)
            return {};
        Mentions inputs = TakeMentions(stage.Code, suffix, "Input");
        for (const auto& [varying, where] : inputs)
            Prepend(stage.Code,
                    fmt::format("{} in {} {}{}{};", m_Interpolations[varying], varying->Type,
                                Disguise("Input", varying->Name), suffix.empty() ? "" : "[]", GetSize(*varying)),
                    where);
        return inputs;
    }

    void DeclareOutputs(StageSource& stage, const Mentions& wanted) {
        if (stage.IsStandIn)
            WriteFixedValues(stage.Code, wanted);
        Mentions outputs = TakeMentions(stage.Code, "", "Legacy");
        if (&stage == &m_Stages.back() - 1)
            ClampColors(stage, outputs);
        for (const auto& [varying, where] : wanted)
            outputs.emplace(varying, stage.Start);
        for (const auto& [varying, where] : outputs)
            Prepend(stage.Code,
                    fmt::format("out {} {}{};", varying->Type, Disguise("Legacy", varying->Name), GetSize(*varying)),
                    where);
        stage.IsLegacy |= !wanted.empty();
    }

    void WriteFixedValues(Tokens& code, const Mentions& wanted) {
        std::string text;
        for (const auto& [varying, where] : wanted) {
            if (!varying->FixedValue.empty())
                text += fmt::format("{} = {};", varying->Name, varying->FixedValue);
            for (std::uint32_t i = 0; varying->FixedValue.empty() && i < m_Units; ++i)
                text += fmt::format("gl_TexCoord[{0}] = gl_TextureMatrix[{0}] * gl_MultiTexCoord{0};", i);
        }
        Edits edits(code, m_Pool);
        edits.InsertBefore(code.back(), text);
        edits.Apply();
    }

    /// OpenGL clamps colours before it interpolates them.
    void ClampColors(StageSource& stage, const Mentions& outputs) {
        std::string clamps;
        for (const auto& [varying, where] : outputs)
            if (varying->IsColor())
                clamps += fmt::format("{0} = clamp({0}, 0.0, 1.0);", Disguise("Legacy", varying->Name));
        Tokens& code = stage.Code;
        if (clamps.empty() || !FindName(FindNames(code), NameKind::Function, "main"))
            return;

        const std::string_view wrapped = stage.Stage == ShaderStage::Vertex ? "main" : "EmitVertex";
        const std::string inner = Disguise("Legacy", wrapped);
        for (std::size_t i = 0; i < code.size(); ++i)
            if (code[i] == wrapped && Peek(code, i + 1) == "(")
                code[i].Text = m_Pool.Keep(inner);
        Prepend(code,
                stage.Stage == ShaderStage::Vertex
                    ? fmt::format("void {0}(); void main() {{ {0}(); {1} }}", inner, clamps)
                    : fmt::format("void {}() {{ {} EmitVertex(); }}", inner, clamps),
                stage.Start);
    }

    std::vector<StageSource>& m_Stages;
    TextPool& m_Pool;
    std::uint32_t m_Units = 1; ///< The size of `gl_TexCoord`.
    std::map<const Varying*, std::string_view> m_Interpolations;
};

} // namespace

bool IsLegacyVarying(std::string_view word) {
    return FindVarying(word) != nullptr;
}

void DeclareLegacyVaryings(std::vector<StageSource>& stages, TextPool& pool) {
    Connector(stages, pool).Run();
}

} // namespace Facet::Glsl
