#include "Shaders/Source/Dialect.h"

#include <array>
#include <map>
#include <set>

namespace Facet::Glsl {
namespace {

struct LaterKeyword {
    std::string_view Word;
    std::uint32_t Since;
};

constexpr auto LaterKeywords = std::to_array<LaterKeyword>({
    {"patch", 400},
    {"precise", 400},
    {"sample", 400},
    {"subroutine", 400},
    {"atomic_uint", 420},
    {"coherent", 420},
    {"readonly", 420},
    {"resource", 420},
    {"restrict", 420},
    {"writeonly", 420},
    {"buffer", 430},
    {"shared", 430},
});

struct Pair {
    std::string_view Word;
    std::string_view Meaning;
};

/// Vulkan's spellings, so that shaders written for it compile too.
constexpr auto Synonyms = std::to_array<Pair>({
    {"gl_VertexIndex", "gl_VertexID"},
    {"gl_InstanceIndex", "gl_InstanceID"},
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
    {"gl_DepthRange", "built-in uniforms"},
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

/// A keyword of these kinds is always followed by another word, or ends `layout(...) buffer;`.
bool IsUsedAsName(TokenSpan code, std::string_view word) {
    for (std::size_t i = 0; i < code.size(); ++i)
        if (code[i] == word && !Peek(code, i + 1).IsWord() && Peek(code, i - 1) != ")")
            return true;
    return false;
}

void DisguiseLaterKeywords(StageSource& stage, TextPool& pool) {
    for (const auto& [word, since] : LaterKeywords) {
        // An older file may still mean the keyword, through an extension.
        if (stage.Version >= since || !IsUsedAsName(stage.Code, word))
            continue;
        const std::string_view disguised = pool.Keep(Disguise("Name", word));
        for (Token& token : stage.Code)
            if (token == word)
                token.Text = disguised;
    }
}

bool EndsDeclarator(TokenSpan code, std::size_t index) {
    while (Peek(code, index) == "[")
        index = FindClosing(code, index) + 1;
    return IsOneOf(Peek(code, index).Text, {";", ",", "="});
}

/// A uniform named `step` or `texture` would hide the built-in function, from the whole stage once it is in a block.
void DisguiseUniformsNamedAsFunctions(Tokens& code, TextPool& pool) {
    std::set<std::string_view> uniforms;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "uniform")
            continue;
        for (; i < code.size() && code[i] != ";"; ++i) {
            if (code[i].Opens())
                i = FindClosing(code, i);
            else if (code[i].IsWord() && EndsDeclarator(code, i + 1))
                uniforms.insert(code[i].Text);
        }
    }

    const auto isCalled = [&](std::size_t i) { return Peek(code, i + 1) == "("; };
    std::map<std::string_view, std::string_view> disguises;
    for (std::size_t i = 0; i < code.size(); ++i)
        if (isCalled(i) && uniforms.erase(code[i].Text) != 0)
            disguises[code[i].Text] = pool.Keep(Disguise("Name", code[i].Text));
    for (std::size_t i = 0; i < code.size(); ++i)
        if (const auto found = disguises.find(code[i].Text); found != disguises.end() && !isCalled(i))
            code[i].Text = found->second;
}

} // namespace

void TranslateDialect(StageSource& stage, TextPool& pool) {
    SimplifyLayouts(stage.Code);
    DisguiseLaterKeywords(stage, pool);
    DisguiseUniformsNamedAsFunctions(stage.Code, pool);
    for (Token& token : stage.Code) {
        if (token.Kind == TokenKind::Other || token.Text.starts_with('#')) {
            const bool ascii = static_cast<unsigned char>(token.Text[0]) < 0x80;
            Fail(token.Where, "unexpected '{}'{}", token.Text,
                 ascii ? "" : ": outside comments, GLSL has only ASCII characters and plain spaces");
        }
        if (!token.IsWord())
            continue;
        Refuse(UnsupportedWords, token);
        if (const Pair* const synonym = Find(Synonyms, token))
            token.Text = synonym->Meaning;
    }
    // One version for nearly all, since glslang takes tens of milliseconds to set each one up.
    stage.Version = std::max(stage.Version, 450U);
}

} // namespace Facet::Glsl
