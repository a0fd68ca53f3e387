#include "Shaders/Dialects/Godot/Script.h"

namespace Facet::Glsl::Godot {
namespace {

/// Those that Godot shares with GLSL. All of GLSL's others are free for the user.
bool IsKeyword(std::string_view word) {
    static const NameSet keywords = {"void",
                                     "bool",
                                     "bvec2",
                                     "bvec3",
                                     "bvec4",
                                     "int",
                                     "ivec2",
                                     "ivec3",
                                     "ivec4",
                                     "uint",
                                     "uvec2",
                                     "uvec3",
                                     "uvec4",
                                     "float",
                                     "vec2",
                                     "vec3",
                                     "vec4",
                                     "mat2",
                                     "mat3",
                                     "mat4",
                                     "sampler2D",
                                     "isampler2D",
                                     "usampler2D",
                                     "samplerCube",
                                     "sampler3D",
                                     "isampler3D",
                                     "usampler3D",
                                     "sampler2DArray",
                                     "isampler2DArray",
                                     "usampler2DArray",
                                     "true",
                                     "false",
                                     "const",
                                     "struct",
                                     "uniform",
                                     "in",
                                     "out",
                                     "inout",
                                     "lowp",
                                     "mediump",
                                     "highp",
                                     "if",
                                     "else",
                                     "for",
                                     "while",
                                     "do",
                                     "switch",
                                     "case",
                                     "default",
                                     "break",
                                     "continue",
                                     "return",
                                     "discard",
                                     ImageType};
    return keywords.contains(word);
}

bool IsMadeOf(std::string_view word, std::string_view letters) {
    return word.find_first_not_of(letters) == word.npos;
}

bool CouldBeSwizzle(std::string_view word) {
    return word.size() <= 4 && (IsMadeOf(word, "xyzw") || IsMadeOf(word, "rgba") || IsMadeOf(word, "stpq"));
}

/// All of Godot's built-in variables are, and nothing of GLSL's.
bool IsInCapitals(std::string_view word) {
    return IsMadeOf(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
}

/// Those that depend on which way is up, or must take TEXTURE; shaders/facet/godot/common.glsl has their wrappers.
bool IsWrapped(std::string_view function) {
    return IsOneOf(function, {"texture", "textureLod", "textureGrad", "textureProj", "textureProjLod",
                              "textureProjGrad", "textureGather", "textureSize", "textureQueryLod",
                              "textureQueryLevels", "texelFetch", "dFdy", "dFdyCoarse", "dFdyFine"});
}

/// Godot has no octal numbers.
std::string_view DropLeadingZeros(std::string_view number) {
    const std::size_t digits = std::min(number.find_first_not_of("0123456789"), number.size());
    if (digits > 0)
        number.remove_prefix(std::min(number.find_first_not_of('0'), digits - 1));
    return number;
}

class Translator {
public:
    Translator(const Script& script, TextPool& pool) : m_Script(script), m_Pool(pool) {}

    NameSet Run(Tokens& code) {
        std::size_t kept = 0;
        for (std::size_t i = 0; i < code.size(); ++i) {
            Token token = code[i];
            const Token& next = Peek(code, i + 1);
            if (token == "," && next == ")")
                continue;
            if (token.Kind == TokenKind::Number)
                token.Text = DropLeadingZeros(token.Text);
            else if (token.IsWord() && !IsKeyword(token.Text))
                next == "(" && !m_Script.Structs.contains(token.Text) ? RenameFunction(token) : RenameVariable(token);
            code[kept++] = token;
        }
        code.resize(kept);
        return std::move(m_Used);
    }

private:
    void Rename(Token& token, std::string_view tag) {
        // GLSL keeps names with two underscores in a row for itself, and has none that starts with one.
        if (!token.Text.starts_with('_'))
            token.Text = m_Pool.Keep(Disguise(tag, token.Text));
    }

    void RenameFunction(Token& token) {
        if (IsEntryPoint(token.Text, m_Script))
            return;
        if (m_Script.Functions.contains(token.Text)) {
            Rename(token, "Function");
        } else if (IsWrapped(token.Text)) {
            m_Used.insert(token.Text);
            Rename(token, "Godot");
        } else if (IsOneOf(token.Text, {"texture_sdf", "texture_sdf_normal", "sdf_to_screen_uv", "screen_uv_to_sdf"})) {
            Fail(token.Where, "'{}': the distance field of Godot's light occluders is not supported", token.Text);
        }
    }

    void RenameVariable(Token& token) {
        if (IsInCapitals(token.Text) && !m_Script.Variables.contains(token.Text))
            m_Used.insert(token.Text);
        else if (!CouldBeSwizzle(token.Text))
            Rename(token, "Name");
    }

    const Script& m_Script;
    TextPool& m_Pool;
    NameSet m_Used;
};

} // namespace

NameSet TranslateWords(Tokens& code, const Script& script, TextPool& pool) {
    return Translator(script, pool).Run(code);
}

} // namespace Facet::Glsl::Godot
