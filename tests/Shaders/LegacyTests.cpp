#include "Shaders/ShaderChecks.h"

namespace Facet::Testing {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;

TEST(LegacyGlsl, EveryVersionCompiles) {
    for (const std::string version :
         {"", "#version 100", "#version 110", "#version 120", "#version 130", "#version 140",
          "#version 150 compatibility", "#version 300 es", "#version 330 compatibility"}) {
        SCOPED_TRACE(version);
        const CompiledShader shader = CompileValid(version + R"(
            #extension GL_OES_standard_derivatives : enable
            #ifdef GL_ES
            precision mediump float; precision lowp sampler2D;
            #endif
            invariant varying highp vec2 uv;
            #type vertex
            attribute lowp vec4 position;
            uniform sampler2D map;
            void main() { uv = position.xy; gl_Position = position + texture2DLod(map, uv, 0.0); }
            #type fragment
            uniform sampler2D map;
            uniform samplerCube sky;
            void main(void) {
                gl_FragColor = texture2D(map, uv, 1.0f) + textureCube(sky, vec3(fwidth(uv), 1f));
                gl_FragDepthEXT = texture2DLodEXT(map, uv, 0.).x + texture2DProj(map, vec3(uv, 2)).x;
            })");
        EXPECT_THAT(Names(shader.Layout.Inputs), ElementsAre("position"));
        EXPECT_THAT(Names(shader.Layout.Outputs), ElementsAre("gl_FragColor"));
        EXPECT_THAT(Disassemble(shader.Stages[1]), Not(HasSubstr("RelaxedPrecision")));
    }
}

TEST(LegacyGlsl, MacrosTellTheVersionAndTheFeatures) {
    const auto isDefined = [](const std::string& version, const std::string& macro) {
        return Build(version + "\n#if " + macro + "\nvoid main() {}\n#endif").Compiled.has_value();
    };
    EXPECT_TRUE(isDefined("#version 100", "GL_ES && __VERSION__ == 100 && GL_FRAGMENT_PRECISION_HIGH"));
    EXPECT_TRUE(isDefined("#version 300 es", "GL_ES"));
    EXPECT_TRUE(isDefined("#version 150 compatibility", "GL_compatibility_profile"));
    EXPECT_TRUE(isDefined("", "GL_OES_standard_derivatives && GL_EXT_frag_depth"));
    EXPECT_FALSE(isDefined("#version 120", "GL_ES"));
    EXPECT_FALSE(isDefined("", "GL_ES || GL_OES_EGL_image_external"));
}

TEST(LegacyGlsl, FragDataHasAsManyOutputsAsAreUsed) {
    EXPECT_THAT(Names(CompileValid("void main() { gl_FragData[1] = gl_FragColor = vec4(1); }").Layout.Outputs),
                ElementsAre("gl_FragData[0]", "gl_FragData[1]"));
    EXPECT_EQ(CompileValid("void main() { gl_FragData[gl_MaxDrawBuffers - 1] = vec4(1); }").Layout.Outputs.size(), 8U);
}

TEST(LegacyGlsl, AnOldGeometryStageTakesWhatItsInputsHold) {
    const CompiledShader shader = CompileValid(R"(#version 120
        #type vertex
        varying float height;
        void main() { gl_Position = gl_Vertex; height = gl_Vertex.y; }
        #type geometry
        varying in float height[4];
        void main() { gl_Position = gl_PositionIn[gl_VerticesIn - 1] * height[3]; EmitVertex(); })");
    EXPECT_EQ(shader.Layout.Geometry, GeometryInput::LinesAdjacency);
}

TEST(LegacyGlsl, AnyLaterKeywordOrFunctionMayBeAName) {
    for (const std::string name :
         {"texture",   "textureB",    "sample",   "sampler", "input",  "output",      "round",
          "inverse",   "step",        "distance", "buffer",  "patch",  "centroid",    "smooth",
          "flat",      "filter",      "active",   "common",  "layout", "uint",        "case",
          "precision", "imageBuffer", "shared",   "half",    "mix",    "textureSize", "length"}) {
        SCOPED_TRACE(name);
        const std::string define = ("#define NAME " + name).append(" // ").append(name).append("\n");
        const ShaderLayout layout = CompileValid(define + R"(
            uniform float NAME;
            uniform sampler2D map;
            struct Holder { float NAME; };
            float Twice(float NAME) { return 2.0 * NAME; }
            void main() {
                Holder holder = Holder(Twice(NAME));
                if (holder.NAME > 0.0) { float a, NAME = step(0.5, length(vec2(1))); a = NAME; }
                gl_FragColor = texture2D(map, vec2(distance(NAME, mix(0.0, holder.NAME, NAME))));
            })")
                                        .Layout;
        EXPECT_THAT(Names(layout.Uniforms), IsSupersetOf({name}));
        CompileValid(define + "void main() { float a = 1.0, NAME = a; gl_FragColor = vec4(NAME); }");
        ExpectError(Build(define + "uniform float NAME;\nvoid main() { NAME = 1.0; }"), 3, '"' + name + '"');
    }
}

TEST(LegacyGlsl, BuiltInFunctionsMayBeWrittenAgainOrOverloaded) {
    CompileValid(R"(
        uniform sampler2D map;
        mat2 inverse(const in mat2 m) { return m; }
        mat2 transpose(mat2 m) { return m; }
        int round(float x) { return int(x + 0.5); }
        float cross(vec2 a, vec2 b) { return cross(vec3(a, 0), vec3(b, 0)).z; }
        float max(float a, float b, float c) { return max(max(a, 0), max(b, c)); }
        vec3 texture(sampler2D s, vec2 p) { return texture2D(s, p).rgb; }
        vec4 texture2DLod(sampler2D s, vec2 p, float lod) { return texture2D(s, p, lod); }
        vec4 texture2D(vec2 p) { return texture2DLod(map, p, 1.0); }
        float smooth(float x) { return x; }
        void main() {
            vec2 p = inverse(transpose(mat2(1))) * gl_FragCoord.xy * inverse(mat3(2))[0].x;
            gl_FragColor = vec4(texture(map, p), round(cross(p, p)) % 2) * max(p.x, p.y, smooth(1.0)) + texture2D(p);
        })");
}

TEST(LegacyGlsl, AnyKindOfVariableMayGoWithoutAValue) {
    CompileValid(R"(
        struct S { bool b; vec2 v[2]; };
        uniform float u;
        uniform vec2 table[3];
        const float scale = 2.0 * u, twice = scale * 2.0;
        const mat2 turned = transpose(mat2(1, 2, 3, 4));
        const int count = table.length();
        float total, list[count], fromUniform = u;
        S global;
        S Pick(out S s, out float[2] a, out mat2 m) { if (u > 0.0) return s; }
        void main() {
            struct { int x; } unnamed;
            for (float i, j[2]; i++ < 2.; ) { S s, t[2]; mat2 m; total += Pick(s, j, m).v[0].x + t[1].v[1].y; }
            switch (unnamed.x) { case 0: uvec2 n; total += float(n.x); }
            gl_FragColor.x += total + list[1] + global.v[0].x + twice + turned[0].x + fromUniform;
        })");
}

} // namespace
} // namespace Facet::Testing
