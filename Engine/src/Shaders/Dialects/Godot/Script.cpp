#include "Shaders/Dialects/Godot/Script.h"

#include "Shaders/Source/SourceSet.h"

#include <functional>
#include <utility>

namespace Facet::Glsl::Godot {
namespace {

constexpr std::string_view Blanks = " \t\r\n";

/// The text of a `/** comment */` that ends just before the token, on one line.
std::string FindDescription(const Token& token, std::string_view text) {
    constexpr std::size_t LongestComment = 4096;
    const std::less<> before;
    if (before(token.Text.data(), text.data()) || !before(token.Text.data(), text.data() + text.size()))
        return {}; // It came from a macro of another file.
    text = text.substr(0, static_cast<std::size_t>(token.Text.data() - text.data()));
    text.remove_prefix(text.size() - std::min(text.size(), LongestComment));
    text = text.substr(0, text.find_last_not_of(Blanks) + 1);
    const std::size_t start = text.rfind("/*");
    if (!text.ends_with("*/") || start == text.npos || !text.substr(start).starts_with("/**"))
        return {};

    std::string description;
    for (text.remove_prefix(start + 2), text.remove_suffix(std::min<std::size_t>(2, text.size())); !text.empty();) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n*"), text.size()));
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        if (!line.empty())
            description.append(description.empty() ? "" : " ").append(line, 0, line.find_last_not_of(" \t*") + 1);
    }
    return description;
}

/// Puts braces around what follows each label of a switch, since in Godot every case has its own variables.
Tokens ScopeCases(TokenSpan function) {
    Tokens code;
    std::vector<bool> inCase{false}; // For each open brace.
    bool inLabel = false;
    for (const Token& token : function) {
        const bool startsLabel = token == "case" || token == "default";
        if ((startsLabel || token == "}") && inCase.back())
            code.push_back({"}", code.back().Where, TokenKind::Symbol});
        code.push_back(token);
        if (token == "{") {
            inCase.push_back(false);
        } else if (token == "}" && inCase.size() > 1) {
            inCase.pop_back();
        } else if (startsLabel) {
            inLabel = true;
            inCase.back() = false;
        } else if (token == ":" && std::exchange(inLabel, false)) {
            code.push_back({"{", token.Where, TokenKind::Symbol});
            inCase.back() = true;
        }
    }
    return code;
}

class Parser {
public:
    explicit Parser(SourceSet& sources) : m_Sources(sources) {}

    Script Run(TokenSpan code) {
        for (std::size_t start = 0, i = 0; i < code.size(); ++i) {
            const bool isBody = code[i] == "{" && Peek(code, i - 1) == ")";
            if (code[i].Opens())
                i = Close(code, i);
            if (!isBody && code[i] != ";" && i + 1 < code.size())
                continue;
            const TokenSpan statement = code.subspan(start, i + 1 - start);
            isBody ? AddFunction(statement) : AddStatement(statement);
            start = i + 1;
        }
        return std::move(m_Script);
    }

private:
    static std::size_t Close(TokenSpan code, std::size_t open) {
        const std::size_t close = FindClosing(code, open);
        if (close == code.size())
            Fail(code[open].Where, "this '{}' is never closed", code[open].Text);
        return close;
    }

    static bool StartsDeclaration(const Token& token) {
        return IsOneOf(token.Text, {"shader_type", "render_mode", "group_uniforms", "uniform", "varying"});
    }

    /// Godot's own declarations are not passed on, so glslang would not see what is wrong with them.
    static void RefuseRunOn(TokenSpan statement) {
        for (std::size_t i = 1; i < statement.size(); ++i)
            if (StartsDeclaration(statement[i]) || (statement[i] == "void" && StartsDeclaration(statement[0])))
                Fail(statement[i - 1].Where, "expected ';' after '{}'", statement[i - 1].Text);
    }

    void AddFunction(TokenSpan function) {
        Tokens code = ScopeCases(function);
        const auto open = static_cast<std::size_t>(std::ranges::find(code, "(", &Token::Text) - code.begin());
        RefuseRunOn(TokenSpan(code).first(open));
        const Token name = Peek(code, open - 1);
        if (!name.IsWord() || StartsDeclaration(function[0]) || FindClosing(code, open) == code.size())
            Fail(function[0].Where, "expected a declaration that ends with ';', or a function");
        m_Script.Functions.insert(name.Text);
        m_Script.Parts.push_back({std::move(code), name.Text, open});
    }

    void AddStatement(TokenSpan whole) {
        if (whole.back() != ";")
            Fail(whole.back().Where, "expected ';' after '{}'", whole.back().Text);
        TokenSpan statement = whole.first(whole.size() - 1);
        if (statement.empty())
            return;
        // Materials hold every uniform here, and any of them can be given for each draw.
        if (IsOneOf(statement[0].Text, {"global", "instance"}) && Peek(statement, 1) == "uniform")
            statement = statement.subspan(1);
        RefuseRunOn(statement);

        const Token& first = statement[0];
        if (first == "shader_type")
            SetType(statement);
        else if (first == "render_mode")
            AddModes(statement);
        else if (first == "group_uniforms")
            m_Group = Spell(statement.subspan(1));
        else if (first == "uniform")
            AddUniform(statement, {"", FindDescription(whole[0], m_Sources.Get(first.Where.File).Text), m_Group},
                       m_Script, m_Sources.GetPool());
        else if (first == "varying")
            AddVarying(whole);
        else
            AddGlsl(whole);
    }

    void SetType(TokenSpan statement) {
        if (statement.size() != 2)
            Fail(statement[0].Where, "shader_type needs one name, such as canvas_item, and then ';'");
        if (m_Script.Type.Text.empty()) // An include may repeat it, for the editor's sake.
            m_Script.Type = statement[1];
    }

    void AddModes(TokenSpan statement) {
        for (const TokenSpan mode : SplitAtCommas(statement.subspan(1))) {
            if (mode.size() != 1)
                Fail(statement[0].Where, "render_mode needs names with commas between them, and then ';'");
            m_Script.Modes.push_back(mode[0]);
        }
    }

    void AddVarying(TokenSpan whole) {
        const TokenSpan rest = whole.subspan(IsOneOf(whole[1].Text, {"flat", "smooth"}) ? 2 : 1);
        Declarator declarator = ReadDeclarator(rest, whole[0].Where);
        if (declarator.Length + 1 != rest.size())
            Fail(declarator.Name.Where, "expected ';' after the varying '{}'", declarator.Name.Text);
        m_Script.Varyings.push_back(
            {declarator.Name, declarator.Type.Text, std::move(declarator.Sizes), whole[1] == "flat"});
        AddGlsl(rest);
    }

    /// Constants and structs.
    void AddGlsl(TokenSpan whole) {
        if (whole[0] == "struct")
            m_Script.Structs.insert(Peek(whole, 1).Text);
        for (std::size_t i = 1; i < whole.size(); ++i) {
            const bool followsType = whole[i - 1].IsWord() || whole[i - 1] == "]" || whole[i - 1] == ",";
            if (whole[i].Opens())
                i = FindClosing(whole, i);
            else if (whole[i].IsWord() && followsType)
                m_Script.Variables.insert(whole[i].Text);
        }
        m_Script.Parts.push_back({Tokens(whole.begin(), whole.end())});
    }

    SourceSet& m_Sources;
    Script m_Script;
    std::string m_Group;
};

} // namespace

Declarator ReadDeclarator(TokenSpan tokens, Origin where) {
    Declarator declarator;
    std::size_t& next = declarator.Length;
    const auto takeWord = [&] {
        const Token& word = Peek(tokens, next++);
        if (!word.IsWord())
            Fail(where, "expected a type and a name");
        while (Peek(tokens, next) == "[") {
            const std::size_t end = std::min(FindClosing(tokens, next) + 1, tokens.size());
            Append(declarator.Sizes, tokens.subspan(next, end - next));
            next = end;
        }
        return word;
    };
    next = IsOneOf(Peek(tokens, 0).Text, {"lowp", "mediump", "highp"}) ? 1 : 0;
    declarator.Type = takeWord();
    declarator.Name = takeWord();
    return declarator;
}

Tokens Write(std::string text, Origin where, TextPool& pool) {
    Tokens tokens = Tokenize(pool.Keep(std::move(text)), where.File, pool);
    for (Token& token : tokens)
        token.Where = where;
    return tokens;
}

Script Parse(TokenSpan code, SourceSet& sources) {
    return Parser(sources).Run(code);
}

} // namespace Facet::Glsl::Godot
