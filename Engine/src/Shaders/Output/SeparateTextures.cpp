#include "Shaders/Limits.h"
#include "Shaders/Output/Rewrite.h"
#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Outline.h"

#include <map>
#include <utility>

namespace Facet::Glsl {
namespace {

/// GLSL lets a texture, or a struct that holds one, appear only as an argument. So arguments and parameters are all
/// that need rewriting:
///
///     texture(u_Material.Diffuse, uv)  ->  texture(<u_Material.Diffuse>, uv)
///     Shade(u_Material)                ->  Shade(u_Material, <u_Material.Diffuse>)
///     texture(u_Lights[i].Shadow, uv)  ->  (i == 0 ? texture(<u_Lights[0].Shadow>, uv) : texture(<...[1]...>, uv))
///
/// Any other array of textures is chosen from in the same way, since Vulkan promises only constant subscripts.
class Separator {
public:
    Separator(const StageInterface& stage, TextPool& pool) : m_Pool(pool) {
        for (const Global& global : stage.Globals) {
            if (global.Kind == Storage::Uniform && global.HoldsTextures() &&
                (global.IsPlain() || !global.Sizes.empty())) {
                m_Visible.push_back({global.Name, &global});
                NoteStructs(global);
            }
        }
    }

    Tokens Run(TokenSpan code, TokenSpan source) {
        Tokens output;
        if (m_Visible.empty())
            return {code.begin(), code.end()};
        for (const DeclaredName& name : FindNames(source))
            if (name.Kind == NameKind::Global && name.Has("const") && name.Value.size() == 1)
                m_Constants[name.GetName().Text] = Evaluate(name.Value[0]);

        for (std::size_t i = 0; i < code.size(); ++i) {
            const bool isHeader = code[i] == "(" && IsDeclaredName(code, i - 1) && code[i - 1] != "layout";
            output.push_back(code[i]);
            if (!isHeader)
                continue;
            const std::size_t globals = m_Visible.size();
            const std::size_t close = FindClosing(code, i);
            RewriteParameters(code.subspan(i + 1, close - i - 1), output);
            output.push_back(code[close]);
            i = Peek(code, close + 1) == "{" ? FindClosing(code, close + 1) : close;
            RewriteCode(code.subspan(close + 1, i - close), output);
            m_Visible.resize(globals);
            m_Choices = 0;
        }
        return output;
    }

private:
    /// A name in scope: of a variable that holds textures or, with no type, of one that hides such a variable.
    struct Name {
        std::string_view Text;
        const Variable* Type = nullptr;
    };

    /// What an argument such as `u_Lights[1].Shadow` refers to.
    struct Reference {
        Variable Target; ///< Without the dimensions that were subscripted.
        std::string Path;
        TokenSpan Rest;    ///< A subscript into an array of textures.
        TokenSpan Unknown; ///< The first subscript that is no literal; the rest is not filled in then.
        std::uint32_t Choices = 0;
    };

    void NoteStructs(const Variable& variable) {
        if (variable.IsStruct() && variable.HoldsTextures())
            m_Structs[variable.TypeName] = &variable;
        for (const Variable& member : variable.Members)
            NoteStructs(member);
    }

    static bool IsDeclaredName(TokenSpan code, std::size_t index) {
        const Token& before = Peek(code, index - 1);
        return Peek(code, index).IsWord() &&
               (before == "]" || (before.IsWord() && !IsOneOf(before.Text, {"return", "else", "do", "case"})));
    }

    const Variable* LookUp(const Token& token) const {
        const auto found =
            std::find_if(m_Visible.rbegin(), m_Visible.rend(), [&](const Name& name) { return token == name.Text; });
        return found == m_Visible.rend() ? nullptr : found->Type;
    }

    void Write(std::string text, Origin where, Tokens& output) {
        output.push_back({m_Pool.Keep(std::move(text)), where});
    }

    void RewriteParameters(TokenSpan list, Tokens& output) {
        for (const TokenSpan parameter : SplitAtCommas(list)) {
            const Origin where = parameter[0].Where;
            if (parameter.data() != list.data())
                Write(",", where, output);
            Append(output, parameter);

            const auto type =
                std::ranges::find_if(parameter, [&](const Token& token) { return m_Structs.contains(token.Text); });
            if (type == parameter.end()) {
                for (std::size_t i = 0; i < parameter.size(); ++i)
                    HideIfDeclared(parameter, i);
                NoteArrayOfTextures(parameter);
                continue;
            }
            const Variable& variable = m_Parameters.emplace_back(ReadParameter({type, parameter.end()}));
            m_Visible.push_back({variable.Name, &variable});
            ForEachLeaf(variable, variable.Name, [&](const Variable& leaf, const std::string& path, std::uint32_t) {
                if (leaf.Texture)
                    Write(", " + leaf.Declare(GetSeparateTextureName(path)), where, output);
            });
        }
    }

    void NoteArrayOfTextures(TokenSpan parameter) {
        for (const DeclaredName& name : FindNames(parameter)) {
            const TokenSpan sizes = name.Sizes.empty() ? name.Type.subspan(name.Type.empty() ? 0 : 1) : name.Sizes;
            const std::uint32_t size = sizes.size() == 3 ? Evaluate(sizes[1]).value_or(0) : 0;
            if (!IsTextureType(name.GetTypeName()) || size == 0 || size > Limits::Resources)
                continue;
            Variable& variable = m_Parameters.emplace_back();
            variable.Sizes = {size};
            variable.Texture.emplace();
            m_Visible.push_back({name.GetName().Text, &variable});
        }
    }

    /// The value of a number, or of a global constant that is set to one.
    std::optional<std::uint32_t> Evaluate(const Token& token) const {
        const auto constant = m_Constants.find(token.Text);
        return constant == m_Constants.end() ? ParseInteger(token) : constant->second;
    }

    /// `tokens` starts with the struct's name.
    Variable ReadParameter(TokenSpan tokens) const {
        Variable variable = *m_Structs.at(tokens[0].Text);
        variable.Name = fmt::format("unnamed{}", m_Parameters.size());
        variable.Sizes.clear();
        variable.Strides.clear();
        for (std::size_t i = 1; i < tokens.size(); ++i) {
            if (tokens[i].IsWord()) {
                variable.Name = tokens[i].Text;
                continue;
            }
            const std::optional<std::uint32_t> size = Evaluate(Peek(tokens, i + 1));
            variable.Sizes.push_back(size.value_or(0));
            if (!size || Peek(tokens, i + 2) != "]" || variable.CountElements() > Limits::Resources)
                Fail(tokens[i].Where,
                     "a parameter that is an array of structs with textures needs a plain number, "
                     "up to {}, as its size",
                     Limits::Resources);
            i += 2;
        }
        return variable;
    }

    void HideIfDeclared(TokenSpan code, std::size_t index) {
        if (IsDeclaredName(code, index) && LookUp(code[index]))
            m_Visible.push_back({code[index].Text, nullptr});
    }

    static std::size_t FindStatementEnd(TokenSpan code, std::size_t index) {
        for (; index < code.size(); ++index) {
            if (code[index].Opens())
                index = FindClosing(code, index);
            if (IsOneOf(Peek(code, index).Text, {";", "}"}) && Peek(code, index + 1) != "else")
                break;
        }
        return index;
    }

    void RewriteCode(TokenSpan code, Tokens& output) {
        std::vector<std::pair<std::size_t, std::size_t>> scopes; // Where each ends, and the names visible outside it.
        std::optional<std::size_t> declared;                     // A name hides another only after its own initialiser.
        for (std::size_t i = 0; i < code.size(); ++i) {
            const Token& token = code[i];
            if (token.IsWord() && Peek(code, i + 1) == "(" &&
                !IsOneOf(token.Text, {"if", "for", "while", "switch", "return", "else", "do", "case"})) {
                const std::size_t close = FindClosing(code, i + 1);
                RewriteCall(code.subspan(i, close + 1 - i), output);
                i = close;
                continue;
            }
            output.push_back(token);
            if (IsDeclaredName(code, i) && LookUp(token)) {
                declared = i;
            } else if (declared && (token == ";" || token == ",")) {
                HideIfDeclared(code, *std::exchange(declared, std::nullopt));
            } else if (token == "{" || token == "for") {
                scopes.emplace_back(FindStatementEnd(code, i), m_Visible.size());
            }
            for (; !scopes.empty() && scopes.back().first <= i; scopes.pop_back())
                m_Visible.resize(scopes.back().second);
        }
    }

    /// Nothing, unless the argument is a texture inside a struct, or a struct that holds one.
    std::optional<Reference> Resolve(TokenSpan argument) const {
        while (Peek(argument, 0) == "(" && FindClosing(argument, 0) + 1 == argument.size())
            argument = argument.subspan(1, argument.size() - 2);
        const Variable* variable = LookUp(Peek(argument, 0));
        if (!variable)
            return std::nullopt;

        Reference reference;
        reference.Path = argument[0].Text;
        std::size_t dimension = 0;
        std::size_t i = 1;
        while (i < argument.size() && variable->IsStruct()) {
            if (argument[i] == "[" && dimension < variable->Sizes.size()) {
                const TokenSpan index = argument.subspan(i + 1, FindClosing(argument, i) - i - 1);
                const std::optional<std::uint32_t> literal = index.size() == 1 ? ParseInteger(index[0]) : std::nullopt;
                if (!literal && reference.Unknown.empty()) {
                    reference.Unknown = index;
                    reference.Choices = variable->Sizes[dimension];
                }
                reference.Path += fmt::format("[{}]", literal.value_or(0));
                ++dimension;
                i += index.size() + 2;
                continue;
            }
            const auto member = std::ranges::find(variable->Members, Peek(argument, i + 1).Text, &Variable::Name);
            if (argument[i] != "." || member == variable->Members.end())
                return std::nullopt;
            variable = &*member;
            reference.Path += "." + member->Name;
            dimension = 0;
            i += 2;
        }
        reference.Rest = argument.subspan(i);
        const bool endsHere = reference.Rest.empty() || FindClosing(argument, i) + 1 == argument.size();
        if (!variable->HoldsTextures() || !endsHere)
            return std::nullopt;

        if (reference.Rest.size() > 2 && reference.Unknown.empty() && !variable->IsStruct() &&
            !variable->Sizes.empty()) {
            const TokenSpan index = reference.Rest.subspan(1, reference.Rest.size() - 2);
            if (index.size() != 1 || !ParseInteger(index[0])) {
                reference.Unknown = index;
                reference.Choices = variable->Sizes[0];
            }
        }
        if (reference.Path == argument[0].Text && !variable->IsStruct() && reference.Unknown.empty())
            return std::nullopt; // It is in no struct, and stays as it is.

        reference.Target = *variable;
        reference.Target.Strides.clear();
        auto& sizes = reference.Target.Sizes;
        sizes.erase(sizes.begin(), sizes.begin() + static_cast<std::ptrdiff_t>(dimension));
        return reference;
    }

    /// `call` runs from the function's name to the closing bracket.
    void RewriteCall(TokenSpan call, Tokens& output) {
        const Origin where = call[0].Where;
        if (output.size() > Limits::StageTokens)
            Fail(where, "choosing among these textures takes more than {} tokens", Limits::StageTokens);
        const std::vector<TokenSpan> arguments = SplitAtCommas(call.subspan(2, call.size() - 3));
        std::vector<std::optional<Reference>> references;
        for (const TokenSpan argument : arguments) {
            const std::optional<Reference>& reference = references.emplace_back(Resolve(argument));
            if (reference && !reference->Unknown.empty())
                return WriteChoice(call, reference->Unknown, reference->Choices, output);
        }

        Append(output, call.first(2));
        for (std::size_t i = 0; i < arguments.size(); ++i) {
            if (i != 0)
                Write(",", where, output);
            const std::optional<Reference>& reference = references[i];
            if (!reference || reference->Target.IsStruct())
                RewriteCode(arguments[i], output);
            if (!reference)
                continue;
            ForEachLeaf(reference->Target, reference->Path, [&](const Variable& leaf, const std::string& path, auto) {
                if (leaf.Texture)
                    Write((reference->Target.IsStruct() ? ", " : "") + GetSeparateTextureName(path), where, output);
            });
            RewriteCode(reference->Rest, output);
        }
        output.push_back(call.back());
    }

    /// Repeats the call for each value of `index`, which is a part of it.
    void WriteChoice(TokenSpan call, TokenSpan index, std::uint32_t choices, Tokens& output) {
        const Origin where = index[0].Where;
        if (std::ranges::any_of(index, [](const Token& token) {
                return IsOneOf(token.Text,
                               {"++", "--", "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="});
            }))
            Fail(where, "a subscript that chooses a texture cannot also change a variable");
        m_Choices += choices - 1;
        if (m_Choices > Limits::Branches)
            Fail(where, "choosing among textures takes too many branches in this function; the limit is {}",
                 Limits::Branches);

        Write("(", where, output);
        for (std::uint32_t choice = 0; choice < choices; ++choice) {
            const bool isLast = choice + 1 == choices;
            if (!isLast) {
                Write("int(", where, output);
                RewriteCode(index, output);
                Write(fmt::format(") == {} ?", choice), where, output);
            }
            Tokens chosen(call.data(), index.data());
            chosen.push_back({m_Pool.Keep(std::to_string(choice)), where, TokenKind::Number});
            chosen.insert(chosen.end(), index.data() + index.size(), call.data() + call.size());
            RewriteCall(chosen, output);
            Write(isLast ? ")" : ":", where, output);
        }
    }

    TextPool& m_Pool;
    std::map<std::string_view, std::optional<std::uint32_t>> m_Constants;
    std::size_t m_Choices = 0;                             ///< In the function that is being rewritten.
    std::map<std::string_view, const Variable*> m_Structs; ///< Those that hold textures, with a variable of each.
    std::vector<Name> m_Visible;
    std::deque<Variable> m_Parameters;
};

} // namespace

std::string GetSeparateTextureName(std::string_view path) {
    // The places of the separators keep `a.b_c` apart from `a_b.c`.
    std::string name;
    std::string shape;
    for (const char character : path) {
        const bool separates = character == '.' || character == '[';
        if (separates)
            shape += fmt::format("{}x", name.size());
        if (character != ']')
            name += separates ? '_' : character;
    }
    return Disguise("Texture" + shape, name);
}

Tokens SeparateTextures(TokenSpan code, const StageInterface& stage, TextPool& pool) {
    return Separator(stage, pool).Run(code, stage.Source->Code);
}

} // namespace Facet::Glsl
