#include "Shaders/ShaderChecks.h"

namespace Facet::Testing {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The vertex stage is on line 2, and the fragment stage on line 4.
std::string Stages(const std::string& vertex, const std::string& fragment) {
    return "#type vertex\n" + vertex + "\n#type fragment\nout vec4 color; " + fragment;
}

CompiledShader Move(const CompiledShader& shader, const std::vector<std::string>& uniforms) {
    const Result<CompiledShader> variant = CompileVariant(shader, uniforms);
    if (!variant)
        throw std::runtime_error(variant.GetError().Message);
    ExpectValid(*variant);
    EXPECT_EQ(variant->Layout.Uniforms, shader.Layout.Uniforms);
    EXPECT_EQ(variant->Layout.Blocks, shader.Layout.Blocks);
    EXPECT_EQ(variant->Layout.Textures, shader.Layout.Textures);
    return *variant;
}

TEST(ShaderLinking, VaryingsMatchByNameInAnyOrderOrByLocation) {
    const CompiledShader shader =
        CompileValid(Stages("out vec2 a, b; layout(location = 9) out vec3 sent; out float spare;"
                            "void main() { a = b = vec2(1); sent = vec3(1); spare = 1.0; }",
                            "layout(location = 9) in vec3 received; flat in vec2 b; in vec2 a; in float idle;"
                            "void main() { color = vec4(a + b, received); }"));
    const std::string vertex = Disassemble(shader.Stages[0]);
    const std::string fragment = Disassemble(shader.Stages[1]);
    for (const char* decoration : {"%b Location 1", "%b Flat", "%a Location 2"}) {
        EXPECT_THAT(vertex, HasSubstr(decoration));
        EXPECT_THAT(fragment, HasSubstr(decoration));
    }
    EXPECT_THAT(vertex, HasSubstr("%sent Location 0"));
    EXPECT_THAT(fragment, HasSubstr("%received Location 0"));
    EXPECT_THAT(vertex, Not(HasSubstr("%spare Location")));
    EXPECT_THAT(fragment, Not(HasSubstr("%idle Location")));
}

TEST(ShaderLinking, BlocksAndStructsPassThroughAGeometryStage) {
    const CompiledShader shader = CompileValid(R"(
        struct Pair { vec2 a; float b[2]; };
        #type vertex
        out gl_PerVertex { vec4 gl_Position; };
        out Pair pair; out Data { vec3 normal; }; out Spare { float x; } spare;
        void main() { gl_Position = vec4(1); pair.a = vec2(1); normal = vec3(1); spare.x = 1.0; }
        #type geometry
        in Pair pair[]; in Data { vec3 normal; } data[]; in Spare { float x; } spare[];
        layout(lines) in; layout(line_strip, max_vertices = 2) out;
        out Data { vec3 normal; } result;
        void main() {
            for (int i = 0; i < data.length(); ++i) {
                gl_Position = gl_in[i].gl_Position + pair[i].a.x; result.normal = data[i].normal; EmitVertex();
            }
        }
        #type pixel
        in Data { flat vec3 normal; }; out vec4 color;
        void main() { color = vec4(normal, 1); })");
    EXPECT_EQ(shader.Layout.Geometry, GeometryInput::Lines);
    EXPECT_THAT(shader.Stages[1].Glsl, HasSubstr("flat vec3 normal"));
    EXPECT_THAT(Disassemble(shader.Stages[0]), Not(HasSubstr("SpecId")));
    EXPECT_THAT(Disassemble(shader.Stages[1]), HasSubstr("SpecId 0"));
    EXPECT_THAT(shader.Stages[0].Glsl + shader.Stages[1].Glsl, Not(HasSubstr("gl_PointSize")));
}

TEST(ShaderLinking, OneNameMayMeanDifferentThingsInTwoStages) {
    const ShaderLayout layout =
        CompileValid(Stages("struct S { float a; }; uniform S x; float y = 1.0; in vec4 color;"
                            "void main() { gl_Position = color * x.a * y; }",
                            "struct S { bool b; }; uniform S y; void main() { S x = y; color = vec4(x.b); }"))
            .Layout;
    EXPECT_THAT(Names(layout.Uniforms), ElementsAre("x.a", "y.b"));
}

TEST(ShaderLinking, MismatchesNameTheVariableAndItsLine) {
    const std::string reader = "in vec2 uv; void main() { color = uv.xyxy; }";
    ExpectError(Build(Stages("void main() {}", reader)), 4, "'uv' is read here, but the vertex stage has no output");
    ExpectError(Build(Stages("out vec2 uv; void main() {}", reader)), 4, "never writes it");
    ExpectError(Build(Stages("out vec3 uv; void main() { uv = vec3(1); }", reader)), 4,
                "'uv' is vec2 here, but vec3 in the vertex stage");
    ExpectError(Build(Stages("out B { float x, y; }; void main() { x = 1.0; }",
                             "in B { float x, y; }; void main() { color.x = y; }")),
                4, "'B.y' is read");
    ExpectError(Build(Stages("uniform int n; void main() {}", "uniform float n; void main() {}")), 4,
                "'n' is float here, but int");
    ExpectError(Build(Stages("uniform int n = 1; void main() {}", "uniform int n = 2; void main() {}")), 4,
                "initialiser");
    ExpectError(Build(Stages("void main() {}", "float F(); void main() { color.x = F(); }")), 4, "never defined");
    ExpectError(Build(Stages("void main() {}", "float F() { return F(); } void main() { F(); }")), 4, "recursive");
    ExpectError(Build(Stages("void main() {}", "")), 3, "no main function");
    ExpectError(Build("#type vertex\nvoid main() {}"), 1, "no fragment stage");
}

TEST(ShaderLinking, DifferencesBetweenTheApisAreSpecializationConstants) {
    const CompiledShader shader =
        CompileValid(Stages("void main() { gl_Position = vec4(1); }", "void main() { color.xy = gl_PointCoord; }"));
    EXPECT_THAT(Disassemble(shader.Stages[0]), HasSubstr("RemapClipDepth SpecId 0"));
    EXPECT_THAT(Disassemble(shader.Stages[1]), HasSubstr("FlipPointCoord SpecId 1"));
    EXPECT_THAT(shader.Stages[0].Glsl, HasSubstr("gl_PointSize = 1.0"));

    const CompiledShader sized = CompileValid(Stages("void main() { gl_PointSize = 3.0; }", "void main() {}"));
    EXPECT_THAT(sized.Stages[0].Glsl, ContainsRegex("gl_PointSize = 1.0;[[:space:]]*facet_Main"));
}

TEST(ShaderLinking, ALoneFragmentStageGetsAVertexStage) {
    const CompiledShader shader = CompileValid(R"(
        in vec2 v_UV; layout(location = 5) in vec4 a_Color; in Data { vec3 Normal; flat int Id; } data;
        out vec4 color;
        void main() { color = a_Color * v_UV.x * data.Normal.x * data.Id; })");
    EXPECT_THAT(Names(shader.Layout.Inputs), ElementsAre("a_Position", "a_Normal", "a_TexCoord", "a_Color"));
    EXPECT_EQ(shader.Layout.Uniforms.at(0).Supplied, Semantic::ModelViewProjection);
    EXPECT_THAT(shader.Stages[0].Glsl, HasSubstr(".Id = 0;"));

    const ShaderLayout clashing =
        CompileValid("uniform float u_ModelViewProjection; out float f; void main() { f = u_ModelViewProjection; }")
            .Layout;
    EXPECT_THAT(Names(clashing.Inputs), ElementsAre("a_Position"));
    EXPECT_EQ(clashing.Uniforms.at(0).Type, DataType::Float);
}

TEST(ShaderVariant, UniformsBecomeInputsAndReachOnlyTheStagesThatReadThem) {
    const CompiledShader shader = CompileValid(Stages(
        "layout(location = 1) in vec4 position; uniform mat4 u_Model; uniform bool u_On; mat4 twice = u_Model * 2.0;"
        "void main() { gl_Position = u_On ? twice * position : position; }",
        "uniform mat4 u_Model; uniform vec4 u_Color; uniform float u_Stays; uniform sampler2D u_Map;"
        "vec4 Hide(vec4 u_Color) { return u_Color * u_Stays; }"
        "void main() { color = Hide(u_Color) * texture(u_Map, vec2(0)); }"));
    const CompiledShader variant = Move(shader, {"u_Model", "u_Color", "u_On"});

    EXPECT_THAT(variant.Layout.Inputs,
                ElementsAre(shader.Layout.Inputs[0], InputInfo{"u_Model", DataType::Mat4, 2, false, true, true},
                            InputInfo{"u_Color", DataType::Float4, 0, false, true, true},
                            InputInfo{"u_On", DataType::UInt, 6, false, true, true}));
    EXPECT_THAT(variant.Stages[0].Glsl, Not(HasSubstr("uniform")));
    EXPECT_THAT(variant.Stages[0].Glsl, Not(HasSubstr("out mat4")));
    EXPECT_THAT(variant.Stages[1].Glsl, HasSubstr("flat in vec4"));
    EXPECT_THAT(variant.Stages[1].Glsl, Not(HasSubstr(".u_Color")));
    EXPECT_THAT(variant.Stages[1].Glsl, HasSubstr(".u_Stays"));
}

TEST(ShaderVariant, AGeometryStageHandsValuesOnAtEachVertex) {
    const CompiledShader shader = CompileValid(R"(
        #type vertex
        void main() { gl_Position = vec4(1); }
        #type geometry
        layout(points) in; layout(points, max_vertices = 2) out;
        uniform vec4 u_Shift;
        void main() { gl_Position = u_Shift; EmitVertex(); gl_Position = -u_Shift; EmitVertex(); }
        #type fragment
        uniform ivec2 u_Id; out vec4 color;
        void main() { color = vec4(u_Id, 0, 1); })");
    const CompiledShader variant = Move(shader, {"u_Shift", "u_Id"});
    EXPECT_THAT(Names(variant.Layout.Inputs), ElementsAre("u_Shift", "u_Id"));
    EXPECT_THAT(variant.Stages[1].Glsl,
                ContainsRegex("geometryOutput0 = facet_vertexOutput1.0.;.*gl_PointSize = 1.0;[[:space:]]*EmitVertex"));
    EXPECT_THAT(variant.Stages[1].Glsl, Not(HasSubstr("geometryOutput1")));
}

TEST(ShaderVariant, WhatCannotMoveStays) {
    const CompiledShader shader = CompileValid(
        Stages("in mat4 a, b, c; uniform mat4 first, second; out mat4 v[3];"
               "void main() { v[0] = a * b * c * second; gl_Position = first[0]; }",
               "in mat4 v[3]; struct S { float x; }; uniform S s; uniform float list[2], idle; uniform mat3 wide;"
               "uniform B { float member; }; void main() { color = v[0][0] * s.x * list[0] * member * wide[0].x; }"));
    const CompiledShader variant =
        Move(shader, {"wide", "s", "s.x", "list", "member", "idle", "unknown", "first", "first", "second"});
    EXPECT_THAT(Names(variant.Layout.Inputs), ElementsAre("a", "b", "c", "first"));
}

} // namespace
} // namespace Facet::Testing
