#include "Shaders/Dialects/Legacy.h"

#include "Shaders/Source/Edits.h"

#include <array>

namespace Facet::Glsl {
namespace {

struct InputPrimitive {
    std::string_view Name;
    int Vertices;
};

constexpr auto InputPrimitives = std::to_array<InputPrimitive>(
    {{"points", 1}, {"lines", 2}, {"lines_adjacency", 4}, {"triangles", 3}, {"triangles_adjacency", 6}});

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
    Edits edits(code, pool);
    for (std::size_t i = 0; i < code.size(); ++i) {
        const Token& token = code[i];
        if (token == "gl_VerticesIn") {
            edits.Replace(token, std::to_string(layouts.Vertices == 0 ? 3 : layouts.Vertices));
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

    // The extension leaves these to the host. The primitives are its defaults; it has none for the number.
    if (stage.IsLegacy && !code.empty())
        edits.InsertBefore(code.front(), fmt::format("{} {} {}", layouts.Vertices == 0 ? "layout(triangles) in;" : "",
                                                     layouts.HasOutput ? "" : "layout(triangle_strip) out;",
                                                     layouts.HasMaximum ? "" : "layout(max_vertices = 32) out;"));
    edits.Apply();
}

} // namespace Facet::Glsl
