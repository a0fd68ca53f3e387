#include "Shaders/ShaderChecks.h"
#include "Support/TemporaryFolder.h"

#include <cstring>
#include <map>
#include <random>

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// `head` is on line 2, and the fragment program starts on line 5.
std::string Jxs(const std::string& head, const std::string& fragment, const std::string& programs = "") {
    return "<jittershader>\n" + head + "\n<language name='glsl' version='1.0'>\n" +
           (programs.empty() ? "<program name='vp' type='vertex' source='sh.passthru.xform.vp.glsl'/>" : programs) +
           "\n<program name='fp' type='fragment'><![CDATA[" + fragment + "]]></program>\n</language></jittershader>";
}

constexpr const char* White = "void main() { gl_FragColor = vec4(1); }";

ShaderBuild BuildFiles(const std::map<std::string, std::string>& files) {
    ShaderOptions options = Uncached();
    options.Reader = [files](const std::filesystem::path& path) -> Result<std::string> {
        const auto found = files.find(path.generic_string());
        return found == files.end() ? Result<std::string>(Error{"no such file"}) : found->second;
    };
    return CompileShader(ShaderFiles("a.jxs"), options);
}

std::string ReplaceAll(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = 0; (at = text.find(old, at)) != text.npos; at += fresh.size())
        text.replace(at, old.size(), fresh);
    return text;
}

/// A statement can go at each '@'.
const std::map<std::string, std::string> Sample{
    {"a.jxs", R"(<?xml version="1.0"?>
<jittershader name="sample">
  <description>Any text: a/*b, it's "free"</description>
  <param name="gain" type="vec2" default="1. 2."/>
  <param name="place" type="vec3"
         state="POSITION"/>
  <texture file="none.png" unit="0" wrap="repeat"/>
  <include source="root.glsl" program="vp"/>
  <language type="glsl" version="1.5">
    <bind param="gain" program="fp"/>
    <include source="outer.glsl" program="fp"/>
    <program name="vp" type="vertex"><!-- a remark --><!--
      in vec3 place;
      void main() { @
        gl_Position = vec4(place, Root()); @ }
    --></program>
    <program name="gp" type="geometry" input_type="points" output_type="points" vertices_out="1" source="gp.glsl"/>
    <program name="fp"
             type="fragment"><![CDATA[#version 330 core
      uniform vec2 gain; uniform samplerJit0 tex; out vec4 color;
      void main() { @ ]]>
      <!-- between sections -->
      <![CDATA[ @
        color = textureJit0(tex, gain) * Outer(); @
      }]]></program>
  </language>
</jittershader>)"},
    {"root.glsl", "float Root() { @\n return 1.0; }"},
    {"gp.glsl", "#version 330 core\nvoid main() {\n @ gl_Position = gl_in[0].gl_Position; EmitVertex(); }"},
    {"outer.glsl", "#include \"inner.glsl\"\nfloat Outer() {\n\n @ return Inner(); }"},
    {"inner.glsl", "\nfloat Inner() { @ return 1.0; }"},
};

std::map<std::string, std::string> GetCleanSample() {
    std::map<std::string, std::string> files = Sample;
    for (auto& [name, text] : files)
        std::erase(text, '@');
    return files;
}

TEST(Jitter, AnErrorNamesTheUsersFileAndLineWithAnyLineEnds) {
    const std::array lineEnds{"\n", "\r\n", "\r"};
    std::size_t planted = 0;
    for (const auto& [name, text] : Sample) {
        for (std::size_t at = text.find('@'); at != text.npos; at = text.find('@', at + 1)) {
            std::map<std::string, std::string> files = GetCleanSample();
            files[name] = "\xEF\xBB\xBF" + ReplaceAll(ReplaceAll(std::string(text).insert(at, "mistake = 1;"), "@", ""),
                                                      "\n", lineEnds[planted++ % lineEnds.size()]);
            const ShaderBuild build = BuildFiles(files);
            ExpectError(build, 1 + static_cast<int>(std::count(text.data(), &text[at], '\n')), "mistake");
            EXPECT_EQ(build.Diagnostics.at(0).File, name);
            EXPECT_THAT(build.Diagnostics.at(0).SourceLine, HasSubstr("mistake"));
        }
    }
    EXPECT_EQ(planted, 9u);
}

TEST(Jitter, MistakesInTheXmlNameTheirLine) {
    ExpectError(Build(Jxs("<param name=amount/>", White)), 2, "XML is broken");
    ExpectError(Build(Jxs("<param name='a'\r state='LIGHT8_POSITION'/>", White)), 3,
                "'LIGHT8_POSITION' is not a state");
    ExpectError(Build(Jxs("<param name='a' state='TEXDIM#'/>", White)), 2, "not a state");
    ExpectError(Build(Jxs("<param name='a' type='vec5'/>", White)), 2, "'vec5' is not a type");
    ExpectError(Build(Jxs("<param name='a' state='VIEW_MATRIX' transform='FLIP'/>", White)), 2, "'FLIP'");
    ExpectError(Build(Jxs("<param type='int'/>", White)), 2, "no 'name'");
    ExpectError(Build(Jxs("<include source='gone.glsl'/>", White)), 2, "cannot find 'gone.glsl'");
    ExpectError(Build(Jxs("", White, "<program type='tess_eval'/>")), 4, "'tess_eval' are not supported");
    ExpectError(Build(Jxs("", White, "<program type='vertex'/>")), 4, "empty");
    ExpectError(Build(Jxs("", "\n/* never closed")), 6, "never closed");
    ExpectError(Build(ReplaceAll(Jxs("", White), "'glsl'", "'cg'")), 3, "Cg and ARB programs are not supported");
    ExpectError(Build("\n<html/>"), 2, "<html>");
}

TEST(Jitter, WhatMaxPassesOverIsOnlyAWarning) {
    const ShaderBuild build = Build(Jxs("<parameter/>", White, "<bind param='ghost' program='none'/>"));
    ASSERT_TRUE(build.Compiled) << build.GetError().Message;
    ASSERT_EQ(build.Diagnostics.size(), 2u);
    EXPECT_THAT(build.Diagnostics[0].ToString(), HasSubstr(":2: warning: <parameter> is not a tag"));
    EXPECT_THAT(build.Diagnostics[1].ToString(), HasSubstr(":4: warning: there is no param 'ghost'"));
}

TEST(Jitter, EveryEncodingGivesTheSameShaderAndLines) {
    const auto encodings = [](const std::string& latin1) {
        std::vector<std::string> texts{ReplaceAll(latin1, "\xE9", "\xC3\xA9"), "\xFF\xFE", "\xFE\xFF",
                                       "<?xml version='1.0' encoding='ISO-8859-1'?>" + latin1};
        for (const char letter : latin1) {
            texts[1] += {letter, '\0'};
            texts[2] += {'\0', letter};
        }
        return texts;
    };
    const std::string head = "<param name='f'><description> caf\xE9 \t noir </description></param>";
    for (const std::string& text : encodings(Jxs(head, std::string("uniform float f; /* \xE9 */") + White)))
        EXPECT_EQ(CompileValid(text).Traits.Uniforms.at(0).Description, "caf\xC3\xA9 noir");
    for (const std::string& text : encodings(Jxs(head, "\nvoid main() { wrong; }")))
        ExpectError(Build(text), 6, "wrong");
}

TEST(Jitter, DefaultsFitTheTypeThatTheProgramDeclares) {
    const CompiledShader shader = CompileValid(
        Jxs("<param name='time' type='float' default='.5 9 9' min='0' max='2'/><param name='color' type='float3' "
            "default='1, +2'/>"
            "<param name='i' type='ivec2' default='-3.9 16777217'/><param name='b' type='bool' default='true'/>"
            "<param name='d' type='dvec2' default='1e2 nan'/><param name='m' type='mat2' default='1 2 3 4'/>"
            "<param name='k' type='float' default='7 8'/>",
            "uniform float time = 3.0, k[3]; uniform vec3 color; uniform ivec2 i; uniform bool b; uniform dvec2 d;"
            "uniform mat2 m;" +
                std::string(White)));
    const ShaderLayout& layout = shader.Layout;
    using Three = std::array<float, 3>;
    using Two = std::array<float, 2>;
    EXPECT_EQ(GetDefault<float>(layout, "time"), 0.5f);
    EXPECT_EQ(GetDefault<Three>(layout, "color"), (Three{1, 2, 0}));
    EXPECT_EQ(GetDefault<int>(layout, "i"), -3);
    EXPECT_EQ(GetDefault<int>(layout, "i", 4), 16777217);
    EXPECT_EQ(GetDefault<int>(layout, "b"), 1);
    EXPECT_EQ(GetDefault<Two>(layout, "d"), (Two{100, 0}));
    EXPECT_EQ(GetDefault<Two>(layout, "m", 16), (Two{3, 4}));
    EXPECT_EQ(GetDefault<float>(layout, "k", 16), 8.0f);

    EXPECT_EQ(Named(layout.Uniforms, "time").Supplied, Semantic::None);
    EXPECT_EQ(shader.Traits.Dialect, ShaderDialect::Jitter);
    EXPECT_EQ(Named(shader.Traits.Uniforms, "time").Limits, (UniformHint::Range{0, 2}));
    EXPECT_TRUE(Named(shader.Traits.Uniforms, "color").IsColor);
}

TEST(Jitter, EveryDocumentedStateIsSupplied) {
    using enum Semantic;
    const std::map<std::string, SuppliedValue> states{{"WORLD_MATRIX", Model},
                                                      {"VIEW_MATRIX", View},
                                                      {"MODELVIEW_MATRIX", ModelView},
                                                      {"PROJECTION_MATRIX", Projection},
                                                      {"VIEW_PROJECTION_MATRIX", ViewProjection},
                                                      {"MODELVIEW_PROJECTION_MATRIX", ModelViewProjection},
                                                      {"PREV_VIEW_PROJECTION_MATRIX", PreviousViewProjection},
                                                      {"PREV_MODELVIEW_PROJECTION_MATRIX", PreviousModelViewProjection},
                                                      {"CAM_PROJECTION_MATRIX", Projection},
                                                      {"NORMAL_MATRIX", ViewNormal},
                                                      {"CAMERA_POSITION", CameraPosition},
                                                      {"CAMERA_DIRECTION", CameraDirection},
                                                      {"FAR_CORNER", FarCorner},
                                                      {"VIEWPORT", Resolution},
                                                      {"INVERSE_VIEWPORT", InverseResolution},
                                                      {"NEAR_CLIP", NearClip},
                                                      {"FAR_CLIP", FarClip},
                                                      {"LIGHT_VIEWPROJ_MATRIX1", {LightViewProjection, 1}},
                                                      {"LIGHT_RANGE2", {LightRange, 2}},
                                                      {"LIGHT0_POSITION", LightPosition},
                                                      {"LIGHT3_DIRECTION", {LightDirection, 3}},
                                                      {"LIGHT4_AMBIENT", {LightAmbient, 4}},
                                                      {"LIGHT5_DIFFUSE", {LightDiffuse, 5}},
                                                      {"LIGHT6_SPECULAR", {LightSpecular, 6}},
                                                      {"LIGHT7_CUTOFF", {LightSpotCutoff, 7}},
                                                      {"LIGHT0_EXPONENT", LightSpotExponent},
                                                      {"AMBIENT", MaterialAmbient},
                                                      {"DIFFUSE", MaterialDiffuse},
                                                      {"SPECULAR", MaterialSpecular},
                                                      {"EMISSION", MaterialEmission},
                                                      {"COLOR0", ObjectColor},
                                                      {"TEXTURE7_MATRIX", {TextureMatrix, 7}},
                                                      {"TEXDIM0", TextureSize},
                                                      {"TIME", Time},
                                                      {"GLOBAL_TIME", Time},
                                                      {"FRAME", Frame},
                                                      {"CONTEXT_FRAME", Frame},
                                                      {"DELTA_TIME", TimeDelta},
                                                      {"DATE", CalendarDate}};
    const std::map<std::string, InputRole> roles{{"POSITION", InputRole::Position}, {"NORMAL", InputRole::Normal},
                                                 {"TANGENT", InputRole::Tangent},   {"BITANGENT", InputRole::Bitangent},
                                                 {"TEXCOORD", InputRole::TexCoord}, {"COLOR", InputRole::Color},
                                                 {"VERTEX_ATTR", InputRole::None},  {"VERTEX_ATTR3", InputRole::None}};

    std::string head;
    std::string code;
    const auto declare = [&](const char* type, const std::string& state) {
        head.append("<param name='p").append(state).append("' state='").append(state).append("'/>");
        code.append(type).append(" p").append(state).append(";");
    };
    for (const auto& [state, value] : states)
        declare(value.IsMatrix() ? "uniform mat4" : "uniform vec4", state);
    for (const auto& [state, role] : roles)
        declare("in vec4", state);
    const ShaderLayout layout =
        CompileValid(Jxs(head, std::string("uniform sampler2D tex;") + White,
                         "<program type='vertex'>" + code + "void main() { gl_Position = vec4(1 &lt; 2); }</program>"))
            .Layout;
    for (const auto& [state, value] : states)
        EXPECT_EQ(Named(layout.Uniforms, "p" + state).Supplied, value) << state;
    for (const auto& [state, role] : roles)
        EXPECT_EQ(Named(layout.Inputs, "p" + state).Role, role) << state;
}

TEST(Jitter, SamplersTakeTheirUnitsAndTextures) {
    const CompiledShader shader = CompileValid(
        Jxs("<param name='c' type='int' default='0'/><param name='a' type='int' state='TEXTURE3'/>"
            "<texture file='n.png' unit='3' rectangle='0' filter='none linear' wrap='repeat mirroredrepeat'/>",
            std::string("uniform samplerJit3 a; uniform samplerJit0 b, c;") + White));
    EXPECT_THAT(ListTextureInputs(shader.Layout, shader.Traits), ElementsAre("c", "b", "", "a"));
    EXPECT_FALSE(Named(shader.Layout.Textures, "a").Rectangle);
    EXPECT_TRUE(Named(shader.Layout.Textures, "b").Rectangle);
    const TextureHint hint = Named(shader.Traits.Textures, "a");
    EXPECT_EQ(hint.File, "n.png");
    EXPECT_EQ(
        hint.Sampling,
        (Sampler{.Minify = Filter::Nearest, .WrapU = Wrap::Repeat, .WrapV = Wrap::Mirror, .WrapW = Wrap::Mirror}));
}

TEST(Jitter, TheFirstLanguageThatCompilesIsUsed) {
    const auto language = [](const std::string& name, const std::string& code) {
        return "\n<language name='" + name + "'><program type='fragment'>" + code + "</program></language>";
    };
    const std::string broken = language("arb", "!!ARBfp1.0") + language("glsl", "void main() { first; }");
    const ShaderBuild build =
        Build("<jittershader>" + broken + language("glsl", std::string("uniform int chosen;") + White) +
              language("glsl", White) + "</jittershader>");
    ASSERT_TRUE(build.Compiled) << build.GetError().Message;
    EXPECT_THAT(Names(build.Compiled->Layout.Uniforms), testing::Contains("chosen"));
    EXPECT_THAT(build.Diagnostics.at(0).ToString(), HasSubstr(":3: warning: "));
    ExpectError(Build("<jittershader>" + broken + language("glsl", "second") + "</jittershader>"), 3, "first");
}

TEST(Jitter, FilesAreFoundInAnyLetterCaseAndComeBeforeMaxsOwn) {
    const TemporaryFolder folder;
    const std::filesystem::path shader = folder.GetPath() / "Effect.JXS";
    ASSERT_TRUE(WriteFile(shader, Jxs("", White)));
    ASSERT_TRUE(WriteFile(folder.GetPath() / "SH.Passthru.xform.vp.glsl", "\n\nvoid main() { mine; }"));
    ExpectError(CompileShader(ShaderFiles(shader), Uncached()), 3, "mine");
}

TEST(Jitter, MutatedFilesCompileOrBlameALineOfTheirs) {
    const std::map<std::string, std::string> clean = GetCleanSample();
    const ShaderBuild whole = BuildFiles(clean);
    ASSERT_TRUE(whole.Compiled) << whole.GetError().Message;
    ExpectValid(*whole.Compiled);
    EXPECT_EQ(whole.Compiled->Layout.Geometry, GeometryInput::Points);

    const std::array pieces{"<",  ">", "\"", "]]>",   "<![CDATA[", "<!--",   "-->", "&#10;", "\r",
                            "/*", "[", "(",  "-1e99", "uniform",   "layout", "#if", "\xFF",  "samplerJit99999999999"};
    std::mt19937 random(6);
    for (int round = 0; round < 300; ++round) {
        std::map<std::string, std::string> files = clean;
        std::string& text = files["a.jxs"];
        const std::size_t at = random() % text.size();
        text.replace(at, random() % 12,
                     round % 2 ? pieces[random() % pieces.size()] : text.substr(random() % text.size(), 20));
        const ShaderBuild build = BuildFiles(files);
        EXPECT_NE(build.Compiled.has_value(), !build.GetError().Message.empty()) << text;
        for (const ShaderDiagnostic& diagnostic : build.Diagnostics) {
            EXPECT_TRUE(files.contains(diagnostic.File)) << diagnostic.ToString();
            EXPECT_GT(diagnostic.Line, 0) << diagnostic.ToString();
        }
    }
}

} // namespace
} // namespace Facet::Testing
