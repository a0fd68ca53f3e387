#include "Shaders/Mutation.h"
#include "Shaders/ShaderChecks.h"

namespace Facet::Testing {
namespace {

/// The text once for each number, which takes the place of each '$'.
std::string Enumerate(const std::string& text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i)
        for (const char character : text)
            result += character == '$' ? std::to_string(i) : std::string(1, character);
    return result;
}

const std::string Legacy = R"(#type vertex
    attribute float weight; varying highp vec2 pixel; varying vec4 gl_TexCoord[2];
    void main() {
        gl_Position = ftransform(); pixel = gl_MultiTexCoord0.st * weight;
        gl_TexCoord[1] = gl_TextureMatrix[1] * gl_Vertex;
        gl_FrontColor = gl_BackColor = gl_LightSource[1].diffuse * gl_Color;
    }
    #type geometry
    varying in vec2 pixel[3]; varying out vec2 input;
    void main() {
        for (int i; i < gl_VerticesIn; ++i) {
            gl_Position = gl_PositionIn[i]; gl_FrontColor = gl_in[i].gl_FrontColor; input = pixel[i];
            gl_TexCoord[0] = gl_TexCoordIn[i][1]; EmitVertex();
        }
    }
    #type fragment
    precision mediump float; varying vec2 input; // naïve
    uniform sampler2DRect texture; uniform sampler2D maps[2]; uniform float step;
    const float sample = step * 2f; struct Pair { vec2 a[2]; };
    int round(float x) { float x = 1.0; if (x > 0.0) return 1; };
    vec4 Fetch(sampler2DRect s, out Pair pair) { return texture2DRect(s, input); }
    void main() {
        Pair pair; vec4 sum = Fetch(texture, pair);
        for (int i; i < 2; ++i) { float list[2]; sum += texture2D(maps[i], pair.a[i] + list[i], step(0.5, sample)); }
        gl_FragData[1] = sum * gl_Color * gl_TexCoord[0] * float(round(gl_Fog.end));
    }
)";

const std::string ProcessingVertex = R"(#define PROCESSING_TEXLIGHT_SHADER
    uniform mat4 transform, texMatrix; uniform vec4 lightPosition[8];
    attribute vec4 position, color, ambient;
    attribute vec2 texCoord;
    varying vec4 vertColor, vertTexCoord;
    void main() {
        gl_Position = transform * position; vertColor = color * ambient * lightPosition[0];
        vertTexCoord = texMatrix * vec4(texCoord, 1, 1);
    }
)";

const std::string ProcessingFragment = R"(#define PROCESSING_LIGHT_SHADER
    uniform sampler2D texture; uniform vec2 texOffset;
    varying vec4 vertColor, vertTexCoord; varying vec2 uv;
    void main() {
        gl_FragColor = vertColor * gl_Color * texture2D(texture, vertTexCoord.st + texOffset * uv);
    }
)";

TEST(ShaderMutants, OfModernGlsl) {
    ExpectMutantsHandled("s.glsl", R"(#version 330
        #define MIX(a, b) mix(a, b, 0.5)
        struct Light { vec3 color; sampler2D map; };
        #type vertex
        layout(location = 0) in vec4 position; out Data { vec2 uv; } data; out float depth;
        uniform mat4 model = mat4(1); layout(std140) uniform Camera { mat4 view; };
        void main() { data.uv = position.xy; depth = 1.0; gl_Position = view * model * position; }
        #type fragment
        #if defined(MIX) && 2 > 1
        in Data { vec2 uv; }; flat in float depth; out vec4 color; uniform Light lights[2]; uniform bool sample;
        #endif
        vec4 Shade(Light light) { return texture(light.map, uv) * MIX(light.color.x, depth); }
        void main() { for (int i = 0; i < 2; ++i) color += sample ? Shade(lights[i]) : vec4(0); })",
                         300);
}

TEST(ShaderMutants, OfLegacyGlsl) {
    ExpectMutantsHandled("s.glsl", Legacy, 200);
}

TEST(ShaderMutants, OfProcessing) {
    ExpectMutantsHandled("vert.glsl", ProcessingVertex, 100);
    ExpectMutantsHandled("frag.glsl", ProcessingFragment, 100);
}

TEST(ShaderErrors, AreBlamedOnTheirLineInEachDialect) {
    ExpectEachLineBlamed("s.glsl", Legacy);
    ExpectEachLineBlamed("vert.glsl", ProcessingVertex);
    ExpectEachLineBlamed("frag.glsl", ProcessingFragment);
    for (const std::string version : {"#version 100\n", "#version 120\n", "#version 300 es\n"})
        ExpectEachLineBlamed("s.frag", version + "varying vec2 uv;\nvoid main() {\ngl_FragColor.xy = uv;\n}\n");
}

TEST(ShaderErrors, NameWhatTheUserWrote) {
    ExpectError(Build("uniform sampler2D s;\nvoid main() { gl_FragColor = texture2D(s, 1.0); }"), 2,
                "'texture2D': no matching");
    ExpectError(Build("uniform sampler2DRect s;\nvoid main() { gl_FragColor = texture2DRect(s); }"), 2,
                "'texture2DRect': no matching");
    ExpectError(Build("void main() {\ngl_Fog.end = 1.0; }"), 2, "gl_Fog");
    ExpectError(Build("void main() {\ngl_FragColor = gl_LightSource[8].diffuse; }"), 2, "out of range");
    ExpectError(Build("void main() {\ngl_FragColor = gl_Vertex; }"), 2, "'gl_Vertex': undeclared");
    ExpectError(Build("\n#define PROCESSING_LINE_SHADER\nvoid main() {}"), 2, "line shaders are not supported");
    ExpectError(Build("uniform mat4 transform; attribute vec4 position;\nattribute vec2 offset;\n"
                      "void main() { gl_Position = transform * position; }"),
                2, "point shaders are not supported");
}

TEST(ShaderLimits, LargeVariablesAreRefused) {
    const auto build = [](const std::string& code) { return Build(WithFragment("uniform int k;\n" + code)); };
    ExpectError(build("const int N = 1000; struct S { float a[20 * N * N]; };\nvoid main() { S s, t; s == t; }"), 7,
                "'s' is too large");
    ExpectError(build("void main() {\nmat4 a[int(1e4)]; o_Color = a[k][0]; }"), 7, "'a' is too large");
    ExpectError(build("void main() {" + Enumerate("float a$[100000]; a$[k] = 1.0;", 11) + "}"), 6,
                "variables are too large");
    ExpectError(build("void main() {" + Enumerate("float a$;", 10'001) + "}"), 6, "'main' has too many variables");
    ExpectError(build("void F(int a, int b, int c, int d) {}\nvoid main() {" + Enumerate("F(k, k, k, k);", 2501) + "}"),
                7, "'main' has too many variables");
    ExpectError(build("void main() {" + Enumerate("$;", 33'000) + "}"), 6, "too many different constants");
    CompileValid("struct S { float a[1000000]; }; buffer B { S s; float b[1000000]; }; void main() { s.a[9] = b[9]; }");
}

TEST(ShaderLimits, ArraysOfSamplersGetOnlyConstantSubscripts) {
    const CompiledShader shader = CompileValid(WithFragment(R"(
        const int Count = 3;
        struct Layers { sampler2D maps[2]; };
        uniform sampler2D maps[Count]; uniform Layers layers; uniform int k;
        vec4 Pick(sampler2D some[Count]) { return texture(some[k], vec2(0)); }
        void main() { o_Color = texture(maps[k + 1], vec2(0)) + Pick(maps) + texture(layers.maps[k], vec2(0)); })"));
    EXPECT_THAT(shader.Stages[1].Glsl, testing::Not(testing::ContainsRegex("(maps|some)\\[[^0-9]")));

    const std::string declarations = "uniform sampler2D maps[32]; int k;\nvoid main() {";
    ExpectError(Build(WithFragment(declarations + "texture(maps[k++], vec2(0)); }")), 6, "cannot also change");
    ExpectError(Build(WithFragment(declarations + Enumerate("texture(maps[k], vec2(0));", 100) + "}")), 6,
                "too many branches");
}

} // namespace
} // namespace Facet::Testing
