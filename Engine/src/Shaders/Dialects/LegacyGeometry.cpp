#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Condition.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <array>

namespace Facet::Glsl {
namespace {

struct InputPrimitive {
    std::string_view Name;
    int Vertices;
};

constexpr auto InputPrimitives = std::to_array<InputPrimitive>(
    {{"points", 1}, {"lines", 2}, {"lines_adjacency", 4}, {"triangles", 3}, {"triangles_adjacency", 6}});

/// For a stage that names no primitive, the size of an input may tell. Otherwise it is the extension's default.
int GuessVertices(TokenSpan code) {
    for (const DeclaredName& name : FindNames(code)) {
        const auto size = static_cast<int>(ParseInteger(Peek(name.Sizes, 1)).value_or(0));
        if (name.Kind == NameKind::Global && name.Has("in") &&
            std::ranges::count(InputPrimitives, size, &InputPrimitive::Vertices) > 0)
            return size;
    }
    return 3;
}

} // namespace

GeometryLayouts ReadGeometryLayouts(TokenSpan code) {
    GeometryLayouts layouts;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] != "layout")
            continue;
        const std::size_t close = FindClosing(code, i + 1);
        const bool isInput = Peek(code, close + 1) == "in";
        for (; i < close; ++i) {
            const auto primitive = std::ranges::find(InputPrimitives, code[i].Text, &InputPrimitive::Name);
            if (isInput && primitive != InputPrimitives.end())
                layouts.Vertices = primitive->Vertices;
            layouts.HasOutput |= !isInput && IsOneOf(code[i].Text, {"points", "line_strip", "triangle_strip"});
            layouts.HasMaximum |= code[i] == "max_vertices";
        }
    }
    return layouts;
}

void ModernizeGeometry(StageSource& stage, TextPool& pool) {
    Tokens& code = stage.Code;
    const GeometryLayouts layouts = ReadGeometryLayouts(code);
    const int vertices = layouts.Vertices == 0 ? GuessVertices(code) : layouts.Vertices;
    Edits edits(code, pool);
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Token& token = code[i];
        if (token == "gl_VerticesIn") {
            edits.Replace(token, std::to_string(vertices));
            stage.IsLegacy = true;
        }
        if (!IsOneOf(token.Text, {"gl_PositionIn", "gl_PointSizeIn", "gl_in"}) || Peek(code, i + 1) != "[")
            continue;
        const std::size_t close = FindClosing(code, i + 1);
        if (token != "gl_in" && close < code.size()) {
            edits.Replace(token, "gl_in");
            edits.InsertAfter(code[close], fmt::format(".{}", token.Text.substr(0, token.Text.size() - 2)));
            stage.IsLegacy = true;
        } else if (Peek(code, close + 1) == "." && IsLegacyVarying(Peek(code, close + 2).Text)) {
            edits.Replace(token, fmt::format("{}In", code[close + 2].Text));
            edits.Remove(TokenSpan(code).subspan(close + 1, 2));
        }
    }

    // The extension leaves these to the host. Every device can emit 32 vertices of eight vectors.
    const std::string_view input = std::ranges::find(InputPrimitives, vertices, &InputPrimitive::Vertices)->Name;
    if (stage.IsLegacy && !code.empty())
        edits.InsertBefore(code.front(),
                           fmt::format("{} {} {}", layouts.Vertices == 0 ? fmt::format("layout({}) in;", input) : "",
                                       layouts.HasOutput ? "" : "layout(triangle_strip) out;",
                                       layouts.HasMaximum ? "" : "layout(max_vertices = 32) out;"));
    edits.Apply();
}

} // namespace Facet::Glsl
