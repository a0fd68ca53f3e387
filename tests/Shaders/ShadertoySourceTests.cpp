#include "Shaders/ShaderChecks.h"
#include "Support/TemporaryFolder.h"

#include <Facet/Effects/Effect.h>

#include <random>

namespace Facet::Testing {
namespace {

using testing::HasSubstr;

const std::vector<std::string> ToyLines{
    R"(#iChannel0 "self")",
    R"(#iChannel1::WrapMode "Clamp")",
    "#iUniform color3 tint = color3(1.0, 0.5, 0.0) in { 0.0, 1.0 } step 0.1",
    "#iKeyboard",
    "struct Ray { vec3 from, to; };",
    "vec4 Sky(samplerCube sky, Ray ray) { return texture(sky, ray.to); }",
    "void mainImage(out vec4 O, in vec2 P) {",
    "    O = texture(iChannel0, P / iResolution.xy) + Sky(iChannel1, Ray(tint, tint));",
    "    O += isKeyDown(Key_A) ? texture(iChannel2, O.xyz / 32.0) : vec4(iTime);",
    "}",
};

const std::vector<std::string> ViewerLines{
    "uniform sampler2D u_buffer0; // 16x16",
    "uniform sampler2D u_doubleBuffer0; // 0.5",
    "uniform int u_play;",
    "void main() {",
    "#if defined(BUFFER_0)",
    "    gl_FragColor = texture2D(u_doubleBuffer0, vec2(u_play));",
    "#elif defined(DOUBLE_BUFFER_0)",
    "    gl_FragColor = vec4(1.0);",
    "#else",
    "    gl_FragColor = texture2D(u_buffer0, vec2(0.0));",
    "#endif",
    "}",
};

TEST(ShadertoySource, AChannelsKindFollowsFromItsLookups) {
    using enum TextureType;
    const std::vector<std::pair<std::string, TextureType>> cases{
        {"texture(iChannel0, uv)", Texture2D},
        {"texture(iChannel0, rd.xz * dot(rd, rd) + length(rd))", Texture2D},
        {"texture(iChannel0, (turn * rd).xy / iResolution.xy + iChannelResolution[0].y)", Texture2D},
        {"texture(iChannel0, hash(uv) + rd[1] + ray.at)", Texture2D},
        {"texture(iChannel0, rd == rd ? places[1] : flatten(rd))", Texture2D},
        {"textureProj(iChannel0, rd)", Texture2D},
        {"texture(iChannel0, shadowed)", Texture2D},
        {"texture3DSliced(iChannel0, rd)", Texture2D},
        {"texture(iChannel0, -rd)", Cube},
        {"textureLod(iChannel0, reflect(rd, turn[1]) * 2.0, 0.0)", Cube},
        {"texture(iChannel0, uv.xyy)", Cube},
        {"texture(iChannel0, hash(ray.to))", Cube},
        {"textureCube(iChannel0, rd)", Cube},
        {"sky(1.0, iChannel0)", Cube},
        {"texture(iChannel0, (vec3(uv, 1) + 0.5) / 32.0)", Texture3D},
        {"texelFetch(iChannel0, ivec3(rd) & 31, 0)", Texture3D},
    };
    for (const auto& [lookup, type] : cases) {
        SCOPED_TRACE(lookup);
        const ShaderBuild build = Build(R"(
            struct Ray { vec2 at; vec3 from, to; };
            vec2 shadowed;
            vec2 hash(vec2 p) { return p; }
            vec3 hash(vec3 p) { return p; }
            vec2 flatten(vec3 shadowed) { return shadowed.xy; }
            vec4 texture3DSliced(sampler2D slices, vec3 p) { return texture(slices, p.xy); }
            vec4 sky(float unused, samplerCube cube) { return texture(cube, vec3(1)); }
            void mainImage(out vec4 O, vec2 uv) {
                vec3 unused = vec3(0, 0, 0), rd; mat3 turn; vec2 places[2]; Ray ray;
                { vec3 shadowed; }
                O = )" + lookup + "; }");
        ASSERT_TRUE(build.Compiled) << build.GetError().Message;
        EXPECT_EQ(Named(build.Compiled->Layout.Textures, "iChannel0").Type, type);
    }
}

TEST(ShadertoySource, AnOrdinaryShaderWithSuchNamesIsLeftAlone) {
    const CompiledShader shader = CompileValid(
        "uniform float iTime; out vec4 o; void main() { for (int iFrame = 0; iFrame < 2; ++iFrame) o = vec4(iTime); }");
    EXPECT_EQ(shader.Traits.Dialect, ShaderDialect::Glsl);
    EXPECT_THAT(
        Build("#ifdef FLOOR\n#endif\nuniform vec4 u_color; void main() { gl_FragColor = u_color; }").Diagnostics,
        testing::IsEmpty());
}

TEST(ShadertoySource, AMistakeOnAnyLineOfAnyPassIsBlamedOnThatLine) {
    const TemporaryFolder folder;
    const auto expectBlamed = [&](const std::string& name, const std::vector<std::string>& lines, const char* opened) {
        for (std::size_t line = 0; line <= lines.size(); ++line) {
            std::vector<std::string> broken = lines;
            broken.insert(broken.begin() + static_cast<std::ptrdiff_t>(line), "float planted = missing;");
            folder.Write(name, Join(broken, line % 2 ? "\r\n" : "\r"));
            const ShaderBuild build = CheckEffect(folder.GetPath() / opened, {Uncached()});
            EXPECT_THAT(build.GetError().Message, HasSubstr(name + ":" + std::to_string(line + 1) + ": 'missing'"));
            EXPECT_THAT(build.GetError().Message, HasSubstr("\n    float planted = missing;"));
        }
        folder.Write(name, Join(lines));
    };
    const std::vector<std::string> pass{"#version 300 es", "void mainImage(out vec4 O, vec2 P) {", "O = P.xyxy;", "}"};
    expectBlamed("Lone.glsl", ToyLines, "Lone.glsl");
    expectBlamed("Book.frag", ViewerLines, "Book.frag");
    folder.Write("Outer.glsl", "#include \"Inner.glsl\"");
    folder.Write("Nested.frag", "#include \"Outer.glsl\"\n" + Join(ViewerLines));
    expectBlamed("Inner.glsl", {"float one = 1.0;"}, "Nested.frag");
    expectBlamed("Image.glsl", pass, "Image.glsl");
    expectBlamed("Buffer D.glsl", pass, "Image.glsl");
    expectBlamed("Common.glsl", {"float one = 1.0;"}, "Image.glsl");
}

TEST(ShadertoySource, WhatDoesNotRunIsNamedWithItsLine) {
    const std::string image = "\nvoid mainImage(out vec4 O, vec2 P) { O = texture(iChannel0, P); }";
    ExpectError(Build("\nvec2 mainSound(int s, float t) { return vec2(0); }"), 2, "mainSound");
    ExpectError(Build("\n#iVertex \"file://a.glsl\"" + image), 2, "#iVertex");
    ExpectError(Build("\n#iChannel0::WrapMode \"Around\"" + image), 2, "Repeat, Mirror, Clamp");
    ExpectError(Build("\n#iChannel12 \"self\"" + image), 2, "iChannel12");
    ExpectError(Build("\n#iUniform float a in { 1 }" + image), 2, "range");
    ExpectError(Build("\nvoid mainImage(vec3 wrong) {}"), 2, "mainImage");

    const auto warningOf = [](const std::string& text) {
        return Build(text, {.Defines = {{"GLSLVIEWER"}}, .CacheFolder = ""}).Diagnostics.at(0).ToString();
    };
    const std::string main = "\nuniform float u_time; void main() { gl_FragColor = vec4(u_time); }";
    EXPECT_THAT(warningOf("\n#iChannel0 \"song.mp3\"" + image),
                HasSubstr(":2: warning: iChannel0 has no picture: sound"));
    EXPECT_THAT(warningOf("\n#ifdef PYRAMID_0\n#endif" + main), HasSubstr(":2: warning: 'PYRAMID_0'"));
    EXPECT_THAT(warningOf("\nuniform float u_tex0Fps;" + main), HasSubstr(":2: warning: 'u_tex0Fps'"));
}

TEST(ShadertoySource, AFolderWithoutOneClearImageSaysSo) {
    const TemporaryFolder folder;
    const auto check = [&] { return CheckEffect(folder.GetPath(), {Uncached()}).GetError().Message; };
    EXPECT_THAT(check(), HasSubstr("no Image pass"));
    folder.Write("Image.glsl", Join(ToyLines));
    folder.Write("img.glsl", Join(ToyLines));
    EXPECT_THAT(check(), HasSubstr("both the Image pass"));
}

TEST(ShadertoySource, MutatedSourcesCompileOrAreRefusedWithAPlace) {
    const std::vector<std::string> pieces{"(",  ")", "{",  "}", "[",  "]",         ",",        ";",    ".",   "\"",
                                          "::", "#", "\n", "?", "//", "iChannel3", "texture(", " in ", "9e9", "x"};
    std::mt19937 random(6);
    for (int round = 0; round < 400; ++round) {
        std::string text = Join(round % 3 ? ToyLines : ViewerLines);
        for (auto edits = 1 + random() % 4; edits > 0; --edits)
            text.replace(random() % text.size(), random() % 6, random() % 4 ? pieces[random() % pieces.size()] : "");
        text.resize(round % 8 ? text.size() : 1 + random() % text.size());
        const ShaderBuild build = Build(text, {.Defines = {{"GLSLVIEWER"}}, .CacheFolder = ""});
        ASSERT_NE(build.Compiled.has_value(), !build.GetError().Message.empty()) << text;
        for (const ShaderDiagnostic& diagnostic : build.Diagnostics) {
            EXPECT_EQ(diagnostic.ToString().find("facet_"), std::string::npos) << diagnostic.ToString();
            EXPECT_LE(diagnostic.Line, std::ranges::count(text, '\n') + 1) << text;
        }
    }
}

} // namespace
} // namespace Facet::Testing
