#include "Shaders/Source/Initializers.h"

#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <unordered_set>

namespace Facet::Glsl {
namespace {

bool HasNoSize(TokenSpan tokens) {
    return std::ranges::adjacent_find(tokens, [](const Token& a, const Token& b) { return a == "[" && b == "]"; }) !=
           tokens.end();
}

bool CanBeZero(const DeclaredName& name) {
    return !HasNoSize(name.Type) && !HasNoSize(name.Sizes) && !IsTextureType(name.GetTypeName()) &&
           name.GetTypeName() != "void";
}

bool IsBasic(const DeclaredName& name) {
    return !name.IsArray() && IsBasicType(name.GetTypeName());
}

/// The built-in functions that GLSL allows in constants, but glslang 12 does not evaluate.
bool IsNeverFolded(std::string_view word) {
    return IsOneOf(word, {"transpose", "inverse", "determinant", "matrixCompMult", "sinh", "cosh", "tanh", "asinh",
                          "acosh", "atanh", "floatBitsToInt", "floatBitsToUint", "intBitsToFloat", "uintBitsToFloat"});
}

class Completer {
public:
    Completer(Tokens& code, TextPool& pool) : m_Code(code), m_Edits(code, pool) {}

    void Run() {
        const std::vector<DeclaredName> names = FindNames(m_Code);
        for (const DeclaredName& name : names) {
            if (name.Kind == NameKind::Function)
                Enter(name);
            else if (name.Kind == NameKind::Parameter)
                CompleteParameter(name);
            else if (name.Kind == NameKind::Global || name.Kind == NameKind::Local)
                CompleteVariable(name);
            if (name.Kind == NameKind::Global)
                RelaxConstant(name);
        }
        m_Edits.Apply();
    }

private:
    /// Statements that hand a zero of the name's type to `taker`, which is `x =` or `return`.
    static std::string GiveZero(const DeclaredName& name, std::string_view taker) {
        if (IsBasic(name))
            return fmt::format("{} {}(0);", taker, name.GetTypeName());
        return fmt::format("{{ {} facet_Zero{} = {{}}; {} facet_Zero; }}", Spell(name.Type), Spell(name.Sizes), taker);
    }

    void Enter(const DeclaredName& function) {
        m_Varying.insert(function.GetName().Text);
        m_Body = function.Value;
        const auto loop = std::ranges::find_if(m_Body, [](const Token& token) {
            return IsOneOf(token.Text, {"for", "while", "do"});
        });
        m_FirstLoop = m_Body.data() + (loop - m_Body.begin());
        // A function with no return at all is an error, and stays one.
        if (CanBeZero(function) && Contains(m_Body, "return") && m_Body.back() == "}" && !EndsWithReturn())
            m_Edits.InsertBefore(m_Body.back(), GiveZero(function, "return"));
    }

    bool EndsWithReturn() const {
        if (m_Body[m_Body.size() - 2] != ";" && m_Body[m_Body.size() - 2] != "}")
            return true; // Broken, and the message should be about the user's text.
        std::size_t start = m_Body.size() - 2;
        while (start > 1 && !IsOneOf(m_Body[start - 1].Text, {";", "{", "}"}))
            --start;
        return m_Body[start] == "return";
    }

    void CompleteParameter(const DeclaredName& name) {
        if (name.Has("out") && !name.Has("in") && !m_Body.empty() && CanBeZero(name))
            m_Edits.InsertAfter(m_Body.front(), GiveZero(name, fmt::format("{} =", name.GetName().Text)));
    }

    void CompleteVariable(const DeclaredName& name) {
        const Token& next = Peek(m_Code, &name.Declarator.back() + 1 - m_Code.data());
        const bool isOrdinary = name.Qualifiers.size() == (name.Has("precise") ? 1 : 0);
        if (!isOrdinary || name.Declarator.size() != 1 + name.Sizes.size() || !CanBeZero(name) ||
            (next != "," && next != ";"))
            return;
        if (IsBasic(name)) {
            m_Edits.InsertBefore(next, fmt::format("= {}(0)", name.GetTypeName()));
        } else if (name.Kind == NameKind::Global || &next < m_FirstLoop) {
            m_Edits.InsertBefore(next, "= {}");
        } else { // Empty braces take effect once for each call, not on each round of a loop.
            const std::string zero = fmt::format("facet_Zero{}", m_Zeros++);
            m_Edits.InsertBefore(name.GetName(), fmt::format("{}{} = {{}},", zero, Spell(name.Sizes)));
            m_Edits.InsertBefore(next, "= " + zero);
        }
    }

    void RelaxConstant(const DeclaredName& name) {
        const auto constant = std::ranges::find(name.Qualifiers, "const", &Token::Text);
        if (constant != name.Qualifiers.end() && &*constant != m_Relaxed) {
            if (!Varies(name.Value))
                return;
            m_Relaxed = &*constant;
            m_Edits.Remove(*constant);
        }
        m_Varying.insert(name.GetName().Text);
    }

    bool Varies(TokenSpan value) const {
        for (std::size_t i = 0; i < value.size(); ++i) {
            const bool isMeasured = Peek(value, i + 1) == "." && Peek(value, i + 2) == "length";
            if (value[i].IsWord() && Peek(value, i - 1) != "." && !isMeasured &&
                (m_Varying.contains(value[i].Text) || IsNeverFolded(value[i].Text)))
                return true;
        }
        return false;
    }

    Tokens& m_Code;
    Edits m_Edits;
    TokenSpan m_Body; ///< Of the function that is being read.
    const Token* m_FirstLoop = nullptr;
    std::size_t m_Zeros = 0;
    std::unordered_set<std::string_view> m_Varying; ///< Functions, and globals that are no constants.
    const Token* m_Relaxed = nullptr;               ///< The last `const` that was taken off.
};

} // namespace

void CompleteInitializers(Tokens& code, TextPool& pool) {
    Completer(code, pool).Run();
}

} // namespace Facet::Glsl
