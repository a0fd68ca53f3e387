#include "Shaders/Source/OwnNames.h"

#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <array>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace Facet::Glsl {
namespace {

/// Qualifiers that some version lacks, and words that are only reserved. As keywords, another word follows them.
bool IsModifier(std::string_view word) {
    static const std::unordered_set<std::string_view> words{
        "active",     "asm",     "attribute", "buffer",   "cast",      "centroid",   "class",         "coherent",
        "common",     "enum",    "extern",    "external", "filter",    "fixed",      "flat",          "goto",
        "half",       "highp",   "inline",    "input",    "interface", "invariant",  "layout",        "long",
        "lowp",       "mediump", "namespace", "noinline", "output",    "packed",     "noperspective", "partition",
        "patch",      "precise", "precision", "public",   "readonly",  "resource",   "restrict",      "sample",
        "shared",     "short",   "sizeof",    "smooth",   "static",    "subroutine", "superp",        "template",
        "this",       "typedef", "union",     "unsigned", "using",     "varying",    "volatile",      "writeonly",
        "atomic_uint"};
    return words.contains(word);
}

bool IsModifierUsedAsName(TokenSpan code, std::size_t i) {
    const Token& next = Peek(code, i + 1);
    if (next == "(" && IsOneOf(code[i].Text, {"layout", "subroutine"}))
        return false;
    return !next.IsWord() && (Peek(code, i - 1) != ")" || next != ";"); // As in `layout(std430) buffer;`.
}

/// Keywords that GLSL 1.10 lacks, and that stand where a name could.
bool IsLaterKeyword(std::string_view word) {
    if (IsBasicType(word))
        return word.starts_with('u') || word.starts_with('d') || word.find('x') != word.npos;
    if (IsTextureType(word))
        return !IsOneOf(word, {"sampler2D", "samplerCube"});
    return IsOneOf(word, {"case", "default", "switch"});
}

struct BuiltInFunction {
    std::string_view Name;
    std::size_t Parameters;
    std::string_view Result{}; ///< Empty if it is the type of the first parameter.
};

/// The functions that old shaders write for themselves, or overload.
constexpr auto BuiltInFunctions = std::to_array<BuiltInFunction>({
    {"round", 1},
    {"roundEven", 1},
    {"trunc", 1},
    {"sinh", 1},
    {"cosh", 1},
    {"tanh", 1},
    {"asinh", 1},
    {"acosh", 1},
    {"atanh", 1},
    {"modf", 2},
    {"frexp", 2},
    {"ldexp", 2},
    {"inverse", 1},
    {"transpose", 1},
    {"fma", 3},
    {"min", 2},
    {"max", 2},
    {"mod", 2},
    {"pow", 2},
    {"mix", 3},
    {"clamp", 3},
    {"cross", 2},
    {"determinant", 1, "float"},
    {"packSnorm4x8", 1, "uint"},
    {"packUnorm4x8", 1, "uint"},
    {"texture", 2, "vec4"},
    {"textureProj", 2, "vec4"},
    {"textureLod", 3, "vec4"},
    {"textureGrad", 4, "vec4"},
    {"textureOffset", 3, "vec4"},
    {"texelFetch", 3, "vec4"},
    {"textureGather", 2, "vec4"},
    {"textureSize", 2, "ivec2"},
});

/// glslang takes a user's function as one more overload of the built-in one, and that is mostly right. But it refuses
/// another result for the same parameters, and no longer converts arguments for the built-in overloads.
bool NeedsOwnName(const DeclaredName& function, const BuiltInFunction& builtIn) {
    const std::vector<std::string_view> types = GetParameterTypes(function);
    const bool samples = builtIn.Name.starts_with("tex");
    if (types.empty() || (!samples && types.size() != builtIn.Parameters))
        return true;
    const std::string_view first = types[0];
    const bool takesSame = samples ? first == "sampler2D" || first == "samplerCube"
                                   : std::ranges::count(types, first) == std::ssize(types) &&
                                         (first == "float" || first.starts_with("vec") || first.starts_with("mat"));
    if (builtIn.Name == "cross" && first != "vec3")
        return false;
    const bool isOblong = builtIn.Name == "transpose" && first.size() > 4;
    return takesSame && !isOblong && function.GetTypeName() != (builtIn.Result.empty() ? first : builtIn.Result);
}

std::size_t CountArguments(TokenSpan code, std::size_t index) {
    return Peek(code, index + 2) == "void" ? 0 : GetArguments(code, index).size();
}

class Disguiser {
public:
    explicit Disguiser(TextPool& pool) : m_Pool(pool) {}

    void Apply(Token& token, std::string_view tag = "Name") {
        std::string_view& disguise = m_Disguises[token.Text];
        if (disguise.empty())
            disguise = m_Pool.Keep(Disguise(tag, token.Text));
        token.Text = disguise;
    }

private:
    TextPool& m_Pool;
    std::unordered_map<std::string_view, std::string_view> m_Disguises;
};

} // namespace

void DisguiseKeywords(Tokens& code, TextPool& pool) {
    std::unordered_set<std::string_view> structs;
    std::unordered_set<std::string_view> declared;
    for (std::size_t i = 1; i < code.size(); ++i) {
        if (!code[i].IsWord())
            continue;
        const Token& before = code[i - 1];
        const bool isInList = before == "," && IsOneOf(Peek(code, i + 1).Text, {"=", ";"});
        if (before == "struct" && (IsModifier(code[i].Text) || IsLaterKeyword(code[i].Text)))
            structs.insert(code[i].Text);
        else if (IsLaterKeyword(code[i].Text) && (isInList || IsBasicType(before.Text) || IsTextureType(before.Text)))
            declared.insert(code[i].Text);
    }

    Disguiser disguiser(pool);
    for (std::size_t i = 0; i < code.size(); ++i) {
        const std::string_view word = code[i].Text;
        const bool isLength = word == "length" && Peek(code, i + 1) != "("; // glslang takes any for the method.
        if (code[i].IsWord() &&
            (isLength || structs.contains(word) || (IsModifier(word) && IsModifierUsedAsName(code, i)) ||
             (declared.contains(word) && !Peek(code, i + 1).IsWord())))
            disguiser.Apply(code[i]);
    }
}

void DisguiseVariables(Tokens& code, TextPool& pool) {
    std::unordered_set<std::string_view> called;
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code[i].IsWord() && Peek(code, i + 1) == "(" && Peek(code, i - 1) != ".")
            called.insert(code[i].Text);

    const std::vector<DeclaredName> names = FindNames(code);
    std::unordered_set<std::string_view> clashing;
    std::unordered_set<const Token*> members;
    for (const DeclaredName& name : names)
        if (name.Kind == NameKind::Struct)
            called.erase(name.GetName().Text);
    for (const DeclaredName& name : names) {
        const std::string_view text = name.GetName().Text;
        if (name.Kind == NameKind::Member)
            members.insert(&name.GetName());
        else if (name.IsVariable() && called.contains(text) && !IsBasicType(text) &&
                 !IsOneOf(text, {"if", "for", "while", "switch", "return", "layout"}))
            clashing.insert(text);
    }

    Disguiser disguiser(pool);
    for (std::size_t i = 0; i < code.size() && !clashing.empty(); ++i)
        if (clashing.contains(code[i].Text) && Peek(code, i + 1) != "(" && Peek(code, i - 1) != "." &&
            !members.contains(&code[i]))
            disguiser.Apply(code[i], "Variable");
}

void DisguiseFunctions(Tokens& code, TextPool& pool) {
    Edits edits(code, pool);
    std::set<std::pair<std::string_view, std::size_t>> own;
    for (const DeclaredName& name : FindNames(code)) {
        if (name.Kind != NameKind::Function)
            continue;
        const auto builtIn = std::ranges::find(BuiltInFunctions, name.GetName().Text, &BuiltInFunction::Name);
        if (builtIn == BuiltInFunctions.end())
            continue;
        if (NeedsOwnName(name, *builtIn))
            own.emplace(builtIn->Name, GetParameterTypes(name).size());
        for (const Token& token : name.Parameters) // Qualifiers have to match the built-in function's, too.
            if (token == "const")
                edits.Remove(token);
    }

    Disguiser disguiser(pool);
    for (std::size_t i = 0; i < code.size() && !own.empty(); ++i) {
        const auto first = own.lower_bound({code[i].Text, 0});
        if (first != own.end() && code[i] == first->first && Peek(code, i + 1) == "(" &&
            own.contains({code[i].Text, CountArguments(code, i)}))
            disguiser.Apply(code[i], "Function");
    }
    edits.Apply();
}

} // namespace Facet::Glsl
