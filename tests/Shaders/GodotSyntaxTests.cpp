#include "Shaders/ShaderChecks.h"
#include "Support/TemporaryFolder.h"

#include <random>

namespace Facet::Testing {
namespace {

using testing::HasSubstr;

const std::vector<std::string> GodotLines = {
    "shader_type canvas_item;",
    "render_mode blend_add, unshaded;",
    "group_uniforms Look.Edge;",
    "/** How wide,\n * in pixels. */ uniform highp float width : hint_range(-1, 4.5, .25) = 2;",
    R"(uniform int side : hint_enum("Left", "Right:5", "Both") = 5;)",
    "group_uniforms;",
    "uniform vec3 tints[2] : source_color = {vec3(1), vec3(0)};",
    "uniform sampler2D behind : hint_screen_texture, filter_nearest_mipmap, repeat_enable;",
    "varying flat int[2] corner;",
    "struct Pair { float first; };",
    "vec4 read(sampler2D from, vec2 at) {",
    "    return texture(from, at) * Pair(width).first; }",
    "float uncalled() {",
    "    return dFdy(1.0); }",
    "void vertex() {",
    "    corner[0] = VERTEX_ID + side; }",
    "void fragment() {",
    "    COLOR = read(TEXTURE, UV) + read(behind, SCREEN_UV) * tints[corner[0]].x; }",
};

TEST(GodotSyntax, HintsBecomeTraits) {
    const ShaderTraits traits = CompileValid("\xEF\xBB\xBF" + Join(GodotLines, "\r\n")).Traits;
    EXPECT_EQ(traits.Dialect, ShaderDialect::GodotCanvas);
    EXPECT_EQ(traits.Blend, ShaderBlend::Add);
    EXPECT_EQ(traits.Uniforms,
              (std::vector<UniformHint>{
                  {"width", "How wide, in pixels.", "Look.Edge", UniformHint::Range{-1.0f, 4.5f, 0.25f}},
                  {.Name = "side", .Group = "Look.Edge", .Choices = {{"Left", 0}, {"Right", 5}, {"Both", 6}}},
                  {.Name = "tints", .IsColor = true}}));
    const TextureHint behind = Named(traits.Textures, "behind");
    EXPECT_EQ(behind.Source, TextureSource::Screen);
    EXPECT_EQ(behind.Mipmaps, true);
    EXPECT_EQ(behind.Sampling->Magnify, Filter::Nearest);
    EXPECT_EQ(behind.Sampling->WrapV, Wrap::Repeat);
}

TEST(GodotSyntax, AnErrorIsBlamedOnItsLine) {
    for (std::size_t line = 0; line < GodotLines.size(); ++line) {
        std::vector<std::string> lines = GodotLines;
        lines[line].insert(0, "const float planted = missing; ");
        ExpectError(Build(Join(lines)), static_cast<int>(line + (line > 3 ? 2 : 1)), "'missing'");
    }
}

TEST(GodotSyntax, WhatDoesNotRunIsNamed) {
    ExpectError(Build("\nshader_type spatial;"), 2, "spatial is not supported");
    ExpectError(Build("shader_type particles;\nrender_mode blend_add;"), 2, "not a render mode of particles");
    for (const auto& [code, words] : {std::pair("render_mode cull_back;", "'cull_back' is not a render mode"),
                                      {"render_mode light_only;", "2D lights"},
                                      {"uniform float a : hint_rnage(0, 1);", "hint_rnage"},
                                      {"uniform float a : hint_range(0);", "hint_range needs"},
                                      {"uniform sampler2D a : hint_depth_texture;", "spatial"},
                                      {"uniform float a = 1.0\nuniform float b;", "expected ';' after '1.0'"},
                                      {"uniform float a\nvoid fragment() {}", "expected ';' after 'a'"},
                                      {"void fragment() { COLOR.r = texture_sdf(UV); }", "texture_sdf"},
                                      {"void fragment() { COLOR = texture(TEXTURE); }", "'texture'"},
                                      {"void vertex() { UV = SCREEN_UV; }", "SCREEN_UV"},
                                      {"void fragment() {", "never closed"}})
        ExpectError(Build(std::string("shader_type canvas_item;\n") + code), 2, words);
}

TEST(GodotSyntax, IncludesAreReadOnceFromTheProjectOrBesideTheFile) {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder.GetPath() / "fx" / "lib");
    folder.Write("fx/lib/base.gdshaderinc", "uniform float gain : hint_range(0, 2) = 1.0;");
    const auto more = folder.Write("fx/lib/more.gdshaderinc", "#include \"base.gdshaderinc\"\nconst float K = 2.0;");
    const auto root = folder.Write("fx/Glow.GDShader", R"(shader_type canvas_item;
        #include "res://fx/lib/base.gdshaderinc"
        #include "lib/more.gdshaderinc"
        #include <facet/sdf.glsl>
        #if CURRENT_RENDERER != RENDERER_COMPATIBILITY
        void fragment() { COLOR.a = FacetFill(FacetCircle(UV, gain * K)); }
        #endif)");
    for (int round = 0; round < 2; ++round) {
        const ShaderBuild build = CompileShader(root, Uncached());
        ASSERT_TRUE(build.Compiled) << build.GetError().Message;
        EXPECT_TRUE(Named(build.Compiled->Layout.Uniforms, "gain").Used);
        folder.Write("project.godot", "");
    }

    folder.Write(more, "\nconst float K = missing;");
    const ShaderBuild broken = CompileShader(root, Uncached());
    ExpectError(broken, 2, "'missing'");
    EXPECT_THAT(broken.Diagnostics.at(0).File, HasSubstr("more.gdshaderinc"));
    ExpectError(CompileShader(more, Uncached()), 0, "no shader_type");
}

TEST(GodotSyntax, CutAndMutatedTextGivesAnErrorOrValidCode) {
    const std::string text = Join(GodotLines);
    std::mt19937 random(11);
    for (int round = 0; round < 200; ++round) {
        std::string mutant = text;
        const std::size_t at = random() % text.size();
        if (round % 4 == 0)
            mutant.resize(at);
        else if (round % 4 == 1)
            mutant.erase(at, random() % 12);
        else if (round % 4 == 2)
            mutant.insert(at, text.substr(random() % text.size(), random() % 24));
        else
            mutant[at] = "()[]{};:,=\"*/#"[random() % 14];

        SCOPED_TRACE(mutant);
        const ShaderBuild build = Build(mutant);
        EXPECT_EQ(build.Compiled.has_value(), build.GetError().Message.empty());
        EXPECT_THAT(build.GetError().Message, testing::Not(HasSubstr("cannot be translated")));
        EXPECT_THAT(build.GetError().Message, testing::Not(HasSubstr("facet_")));
        if (build.Compiled)
            ExpectValid(*build.Compiled);
    }
}

} // namespace
} // namespace Facet::Testing
