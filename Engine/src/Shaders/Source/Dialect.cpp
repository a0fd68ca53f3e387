#include "Shaders/Source/Dialect.h"

#include "Shaders/Dialects/Legacy.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Initializers.h"
#include "Shaders/Source/OwnNames.h"

#include <array>

namespace Facet::Glsl {
namespace {

struct Pair {
    std::string_view Word;
    std::string_view Meaning;
};

/// The spellings of Vulkan and of extensions.
constexpr auto Synonyms = std::to_array<Pair>({
    {"gl_VertexIndex", "gl_VertexID"},
    {"gl_InstanceIndex", "gl_InstanceID"},
    {"gl_InstanceIDARB", "gl_InstanceID"},
    {"gl_InstanceIDEXT", "gl_InstanceID"},
    {"gl_FragDepthEXT", "gl_FragDepth"},
});

constexpr auto UnsupportedWords = std::to_array<Pair>({
    {"subroutine", "subroutines"},
    {"atomic_uint", "atomic counters"},
    {"patch", "tessellation stages"},
    {"EmitStreamVertex", "vertex streams"},
    {"EndStreamPrimitive", "vertex streams"},
    {"gl_BaseVertex", "draw parameters"},
    {"gl_BaseInstance", "draw parameters"},
    {"gl_DrawID", "draw parameters"},
    {"gl_NumSamples", "built-in uniforms"},
});

constexpr auto UnsupportedLayouts = std::to_array<Pair>({
    {"vertices", "tessellation stages"},
    {"stream", "vertex streams"},
    {"xfb_buffer", "transform feedback buffers"},
    {"xfb_offset", "transform feedback buffers"},
    {"xfb_stride", "transform feedback buffers"},
    {"origin_upper_left", "other conventions for gl_FragCoord"},
    {"pixel_center_integer", "other conventions for gl_FragCoord"},
    {"local_size_x_id", "specialisation constants"},
    {"local_size_y_id", "specialisation constants"},
    {"local_size_z_id", "specialisation constants"},
});

const Pair* Find(std::span<const Pair> table, const Token& token) {
    const auto found = std::ranges::find(table, token.Text, &Pair::Word);
    return found == table.end() ? nullptr : &*found;
}

void Refuse(std::span<const Pair> table, const Token& token) {
    if (const Pair* const feature = Find(table, token))
        Fail(token.Where, "'{}': {} are not supported", token.Text, feature->Meaning);
}

/// Drops the layout qualifiers whose job the compiler does itself. Without `shared` and `packed`, a block is std140
/// or std430.
void SimplifyLayouts(Tokens& code) {
    Tokens result;
    result.reserve(code.size());
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "layout" || Peek(code, i + 1) != "(") {
            result.push_back(code[i]);
            continue;
        }
        const std::size_t close = FindClosing(code, i + 1);
        if (Peek(code, close) != ")")
            Fail(code[i].Where, "this layout's bracket is never closed");

        Tokens kept;
        for (const TokenSpan qualifier : SplitAtCommas(TokenSpan(code).subspan(i + 2, close - i - 2))) {
            const Token& name = Peek(qualifier, 0);
            Refuse(UnsupportedLayouts, name);
            if (IsOneOf(name.Text, {"shared", "packed", "set", "push_constant", "constant_id"}))
                continue;
            kept.push_back(kept.empty() ? code[i + 1] : Token{",", code[i].Where, TokenKind::Symbol});
            Append(kept, qualifier);
        }
        if (!kept.empty()) {
            result.push_back(code[i]);
            Append(result, kept);
            result.push_back(code[close]);
        } else if (Peek(code, close + 2) == ";") {
            i = close + 2; // Nothing is left of `layout(shared) uniform;`.
            continue;
        }
        i = close;
    }
    code = std::move(result);
}

void CheckCharacters(TokenSpan code) {
    for (const Token& token : code) {
        if (token.Kind == TokenKind::Other || token.Text.starts_with('#')) {
            const bool ascii = static_cast<unsigned char>(token.Text[0]) < 0x80;
            Fail(token.Where, "unexpected '{}'{}", token.Text,
                 ascii ? "" : ": outside comments, GLSL has only ASCII characters");
        }
    }
}

/// Drivers pass over a semicolon after a function, as GLSL 4.60 does.
void DropStraySemicolons(Tokens& code, TextPool& pool) {
    Edits edits(code, pool);
    bool isBetweenDeclarations = true;
    for (std::size_t i = 0; i < code.size(); i = FindClosing(code, i) + 1) {
        if (code[i] == ";" && isBetweenDeclarations)
            edits.Remove(code[i]);
        isBetweenDeclarations = code[i] == ";" || (code[i] == "{" && Peek(code, i - 1) == ")");
    }
    edits.Apply();
}

/// Some drivers take `1f` for a float.
void CompleteNumber(Token& number, TextPool& pool) {
    const std::size_t digits = number.Text.find_first_not_of("0123456789");
    if (digits != number.Text.npos && IsOneOf(number.Text.substr(digits), {"f", "F"}))
        number.Text = pool.Keep(fmt::format("{}.0", number.Text.substr(0, digits)));
}

} // namespace

void TranslateDialects(std::vector<StageSource>& stages, Reading& reading) {
    TextPool& pool = reading.Sources.GetPool();
    for (StageSource& stage : stages) {
        CheckCharacters(stage.Code);
        DropStraySemicolons(stage.Code, pool);
        SimplifyLayouts(stage.Code);
        DisguiseKeywords(stage.Code, pool);
        ModernizeQualifiers(stage, pool);
        DisguiseFunctions(stage.Code, pool);
    }
    CompleteLegacy(stages, reading);
    for (StageSource& stage : stages) {
        DisguiseVariables(stage.Code, pool);
        CompleteInitializers(stage.Code, pool);
        for (Token& token : stage.Code) {
            if (token.Kind == TokenKind::Number)
                CompleteNumber(token, pool);
            if (!token.IsWord())
                continue;
            Refuse(UnsupportedWords, token);
            if (const Pair* const synonym = Find(Synonyms, token))
                token.Text = synonym->Meaning;
        }
        // One version for nearly all, since glslang takes tens of milliseconds to set each one up.
        stage.Version = std::max(stage.Version, 450U);
    }
}

} // namespace Facet::Glsl
