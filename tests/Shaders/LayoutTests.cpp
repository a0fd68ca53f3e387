#include "Shaders/ShaderChecks.h"

#include <cstring>

namespace Facet::Testing {
namespace {

using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(ShaderLayout, PlainUniformsOfAllStagesShareOneStd140Block) {
    const ShaderLayout layout = CompileValid(R"(#version 330 core
        #type vertex
        uniform float a, b[2];
        uniform vec3 c;
        void main() { gl_Position = vec4(c, a); }
        #type fragment
        uniform float a;
        layout(location = 7) uniform bool d;
        uniform mat3 e;
        uniform ivec2 unused;
        out vec4 color;
        void main() { color = vec4(e[0], d); })")
                                    .Layout;

    using enum DataType;
    EXPECT_THAT(layout.Uniforms,
                ElementsAre(UniformInfo{.Name = "a", .Type = Float, .Offset = 0, .Used = true},
                            UniformInfo{.Name = "b", .Type = Float, .ArraySize = 2, .Offset = 16, .ArrayStride = 16},
                            UniformInfo{.Name = "c", .Type = Float3, .Offset = 48, .Used = true},
                            UniformInfo{.Name = "d", .Type = Bool, .Offset = 60, .Used = true},
                            UniformInfo{.Name = "e", .Type = Mat3, .Offset = 64, .MatrixStride = 16, .Used = true},
                            UniformInfo{.Name = "unused", .Type = Int2, .Offset = 112}));
    ASSERT_EQ(layout.Blocks.size(), 1U);
    EXPECT_EQ(layout.Blocks[0].Size, 128U);
}

TEST(ShaderLayout, OffsetsAreThoseInTheCode) {
    const CompiledShader shader = CompileValid(WithFragment(R"(
        struct S { bool on; vec3 v[2]; mat2x3 m; float f; };
        uniform float a; uniform S s; uniform vec2 grid[2][3]; uniform float z;
        void main() { o_Color = vec4(a, s.f, grid[1][2].x, z); })"));
    const std::string code = Disassemble(shader.Stages[1]);
    const auto offset = [&](const char* name) { return Named(shader.Layout.Uniforms, name).Offset; };
    EXPECT_THAT(code, HasSubstr("%S 3 Offset " + std::to_string(offset("s.f") - offset("s.on")) + "\n"));
    EXPECT_THAT(code, HasSubstr("Uniforms0 2 Offset " + std::to_string(offset("grid[0]")) + "\n"));
    EXPECT_THAT(code, HasSubstr("Uniforms0 3 Offset " + std::to_string(offset("z")) + "\n"));
    EXPECT_EQ(offset("grid[1]") - offset("grid[0]"), 48U);
}

TEST(ShaderLayout, InitializersBecomeDefaults) {
    const ShaderLayout layout = CompileValid(WithFragment(R"(
        const int N = 1 + 1;
        struct Light { vec3 Color; int Kind; };
        uniform float scale = 2, none, weights[N] = float[](0.25, sqrt(16.0));
        uniform bool on = true;
        uniform mat2 turn = mat2(1, 2, 3, 4);
        uniform Light lights[N] = Light[](Light(vec3(1), 5), Light(vec3(7, 8, 9), -6));
        void main() { o_Color = vec4(scale); })"))
                                    .Layout;

    EXPECT_EQ(GetDefault<float>(layout, "scale"), 2.0F);
    EXPECT_EQ(GetDefault<float>(layout, "none"), 0.0F);
    EXPECT_EQ(GetDefault<float>(layout, "weights", 16), 4.0F);
    EXPECT_EQ(GetDefault<int>(layout, "on"), 1);
    EXPECT_EQ(GetDefault<float>(layout, "turn", 16), 3.0F);
    EXPECT_EQ(GetDefault<float>(layout, "lights[1].Color", 8), 9.0F);
    EXPECT_EQ(GetDefault<int>(layout, "lights[1].Kind"), -6);
}

TEST(ShaderLayout, TheFourLargestUniformsGetBlocksOfTheirOwn) {
    const ShaderLayout layout = CompileValid(WithFragment(R"(
        uniform vec4 fits[16], a[17], b[20], c[21], d[22], e[23];
        void main() { o_Color = fits[0] + a[0] + b[0] + c[0] + d[0] + e[0]; })"))
                                    .Layout;
    std::vector<std::uint32_t> blocks(layout.Uniforms.size());
    std::ranges::transform(layout.Uniforms, blocks.begin(), &UniformInfo::Block);
    EXPECT_THAT(blocks, ElementsAre(0, 0, 1, 2, 3, 4));
    EXPECT_EQ(layout.Blocks[4].Kind, BlockKind::Plain);
    EXPECT_EQ(layout.Blocks[4].Size, 23U * 16);
}

TEST(ShaderLayout, BlocksKeepTheirLayoutAndGetCompactUnits) {
    const CompiledShader shader = CompileValid(WithFragment(R"(
        layout(binding = 0) uniform Idle { float idle; };
        layout(shared, binding = 0) uniform Fog { float Density; layout(row_major) mat3x2 Turn; bvec2 On; } fog;
        uniform Lights { vec4 Color; } lights[2];
        layout(binding = 0) readonly buffer Source { vec4 header; float values[]; };
        buffer Target { uint count; };
        void main() { count = 1u; o_Color = lights[1].Color * fog.Density * values[3]; })"));
    const ShaderLayout& layout = shader.Layout;

    EXPECT_THAT(Names(layout.Uniforms),
                ElementsAre("idle", "Fog.Density", "Fog.Turn", "Fog.On", "Lights[0].Color", "Lights[1].Color"));
    EXPECT_TRUE(Named(layout.Uniforms, "Fog.Turn").RowMajor);
    EXPECT_FALSE(Named(layout.Uniforms, "Fog.Turn").Used);
    EXPECT_EQ(Named(layout.Uniforms, "Fog.On").Type, DataType::Bool2);
    EXPECT_EQ(Named(layout.Uniforms, "Fog.On").Offset, 48U);

    const auto place = [&](const char* name) {
        const BlockInfo block = Named(layout.Blocks, name);
        return std::array{block.Binding, block.Element, block.Unit};
    };
    EXPECT_THAT(place("Fog"), ElementsAre(2, 0, 1));
    EXPECT_THAT(place("Lights[1]"), ElementsAre(3, 1, 3));
    EXPECT_THAT(place("Source"), ElementsAre(4, 0, 0));
    EXPECT_THAT(place("Target"), ElementsAre(5, 0, 1));
    EXPECT_EQ(Named(layout.Blocks, "Source").Size, 16U);
    EXPECT_FALSE(Named(layout.Blocks, "Source").Writable);
    EXPECT_TRUE(Named(layout.Blocks, "Target").Writable);
    EXPECT_FALSE(Named(layout.Blocks, "Idle").Used);
    EXPECT_THAT(shader.Stages[1].Glsl, Not(HasSubstr("Idle")));
    EXPECT_THAT(shader.Stages[1].Glsl, ContainsRegex("binding = 1, std140. uniform [a-z_0-9]*Fog"));
    EXPECT_THAT(Disassemble(shader.Stages[1]), HasSubstr("%fog Binding 2"));
}

TEST(ShaderLayout, OnlyUsedTexturesTakeUnits) {
    const CompiledShader shader = CompileValid(WithFragment(R"(
        uniform sampler2D idle;
        layout(binding = 5) uniform sampler2DArray layers[3];
        layout(binding = 5) uniform samplerCubeShadow shadow;
        layout(location = 2) uniform usampler3D volume;
        layout(r32i) uniform iimage2D counts;
        vec4 NeverCalled() { return texture(idle, vec2(0)); }
        void main() {
            imageAtomicAdd(counts, ivec2(0), 1);
            o_Color = texture(layers[0], vec3(0)) * texture(shadow, vec4(1)) + texture(volume, vec3(0));
        })"));
    const std::vector<TextureInfo>& textures = shader.Layout.Textures;
    using enum TextureType;
    EXPECT_THAT(textures,
                ElementsAre(TextureInfo{"idle", Texture2D, ScalarKind::Float, false, false, "", 0, 1, 0, {}, false},
                            TextureInfo{"layers", Array, ScalarKind::Float, false, false, "", 3, 2, 0, 5, true},
                            TextureInfo{"shadow", Cube, ScalarKind::Float, true, false, "", 0, 3, 3, 5, true},
                            TextureInfo{"volume", Texture3D, ScalarKind::UInt, false, false, "", 0, 4, 4, {}, true},
                            TextureInfo{"counts", Texture2D, ScalarKind::Int, false, true, "r32i", 0, 5, 0, {}, true}));
    EXPECT_THAT(shader.Stages[1].Glsl, Not(HasSubstr("idle")));
    EXPECT_THAT(shader.Stages[1].Glsl, HasSubstr("binding = 4) uniform usampler3D"));
}

TEST(ShaderLayout, TexturesInsideStructsAreListedLeafByLeaf) {
    const CompiledShader shader = CompileValid(WithFragment(R"(
        struct Material { sampler2D Diffuse, Idle; float Shine; };
        struct Light { vec3 Color; sampler2D Maps[2]; };
        const int Count = 2;
        uniform Material material;
        uniform Light lights[Count];
        void Add(const in Light light, inout vec4 sum) { sum += texture(light.Maps[1], light.Color.xy); }
        void AddAll(Light all[Count]) { for (int i = 0; i < Count; ++i) Add(all[i], o_Color); }
        void Run() { for (int lights = 0; lights < 2; ++lights) o_Color += abs(lights); AddAll(lights); }
        float Hide(float material) { { int lights = 1; material += abs(lights); } return abs(material); }
        void main() { o_Color = texture(material.Diffuse, vec2(Hide(material.Shine))); Run(); })"));
    const ShaderLayout& layout = shader.Layout;

    EXPECT_THAT(Names(layout.Uniforms), ElementsAre("material.Shine", "lights[0].Color", "lights[1].Color"));
    EXPECT_THAT(Names(layout.Textures),
                ElementsAre("material.Diffuse", "material.Idle", "lights[0].Maps", "lights[1].Maps"));
    EXPECT_FALSE(layout.Textures[1].Used);
    EXPECT_EQ(layout.Textures[3].Unit, 3U);
    EXPECT_THAT(shader.Stages[1].Glsl, ContainsRegex("i == 0.*Add.*all_0_Maps.*else.*Add.*all_1_Maps"));
}

TEST(ShaderLayout, NamesThatAreKeywordsOrFunctionsElsewhereStayTheUsers) {
    const std::string text = "#version 330\n" + WithFragment(R"(
        float Before(float x) { return step(0.5, x); }
        struct sampler { float buffer; };
        uniform sampler shared;
        uniform float sample, texture2D, step;
        uniform sampler2D texture;
        float fma(float a, float b, float c) { return a; }
        void main() { o_Color = texture(texture, vec2(shared.buffer, Before(step))) * fma(sample, texture2D, 1.0); })");
    const ShaderLayout layout = CompileValid(text).Layout;
    EXPECT_THAT(Names(layout.Uniforms), ElementsAre("shared.buffer", "sample", "texture2D", "step"));
    EXPECT_THAT(Names(layout.Textures), ElementsAre("texture"));
    ExpectError(Build("#version 330\n" + WithFragment("void main() { o_Color = vec4(sample); }")), 6,
                "'sample': undeclared");
}

TEST(ShaderLayout, SuppliedValuesAreKnownByNameAndType) {
    const ShaderLayout layout = CompileValid(WithFragment(R"(
        uniform mat4 model, uView, u_projection_matrix, u_MVP, u_Transform, u_ModelView, u_ViewNormalMatrix, u_Other;
        uniform mat3 u_NormalMatrix, u_ModelMatrix;
        uniform vec3 u_CameraPosition;
        uniform mat4 u_Projection[2];
        uniform Camera { mat4 u_ViewProjection; } camera;
        void main() {})"))
                                    .Layout;
    std::vector<SuppliedValue> semantics(layout.Uniforms.size());
    std::ranges::transform(layout.Uniforms, semantics.begin(), &UniformInfo::Supplied);
    using enum Semantic;
    EXPECT_THAT(semantics, ElementsAre(Model, View, Projection, ModelViewProjection, Model, ModelView, ViewNormal, None,
                                       Normal, None, CameraPosition, None, ViewProjection));
}

TEST(ShaderLayout, InputsAndOutputsFillTheLocationsThatAreLeft) {
    const CompiledShader shader = CompileValid(R"(
        #type vertex
        in mat2 a; layout(location = 1) in ivec3 b; in float c[2]; in vec4 idle;
        void main() { gl_Position = vec4(a[0], b.x + gl_InstanceID, c[1] + gl_VertexID); }
        #type fragment
        out vec4 second; layout(location = 0) out uint first;
        void main() { second = vec4(1); first = 1u; })");
    using enum DataType;
    EXPECT_THAT(shader.Layout.Inputs,
                ElementsAre(InputInfo{"a", Mat2, 2, false, false, true}, InputInfo{"b", Int3, 1, true, false, true},
                            InputInfo{"c[0]", Float, 4, false, false, true},
                            InputInfo{"c[1]", Float, 5, false, false, true},
                            InputInfo{"idle", Float4, 0, false, false, false}));
    EXPECT_THAT(shader.Layout.Outputs,
                ElementsAre(OutputInfo{"second", Float4, 1, true}, OutputInfo{"first", UInt, 0, true}));
    EXPECT_TRUE(shader.Layout.ReadsInstanceId);
    EXPECT_THAT(Disassemble(shader.Stages[0]), Not(HasSubstr("%idle Location")));
}

TEST(ShaderLayout, ComputeStagesReportTheirGroupSize) {
    const ShaderLayout layout = CompileValid(R"(#version 460
        layout(local_size_x = 8, local_size_y = 4) in;
        layout(rgba8) writeonly uniform image2D target;
        shared float cache[gl_WorkGroupSize.x];
        void main() { cache[0] = 1.0; memoryBarrier(); barrier(); imageStore(target, ivec2(0), vec4(cache[1])); })")
                                    .Layout;
    EXPECT_THAT(layout.WorkGroupSize, ElementsAre(8, 4, 1));
    EXPECT_EQ(layout.Textures.at(0).ImageFormat, "rgba8");
}

TEST(ShaderLayout, UnsupportedFeaturesAreNamedWithTheirLine) {
    for (const auto& [line, words] : std::vector<std::pair<std::string, std::string>>{
             {"uniform double d;", "doubles"},
             {"uniform Block { dvec2 d; };", "doubles"},
             {"layout(binding = 0) uniform atomic_uint counter;", "atomic counters"},
             {"uniform samplerBuffer t;", "samplerBuffer"},
             {"uniform sampler1DArray t;", "sampler1DArray"},
             {"uniform sampler2DMS t;", "sampler2DMS"},
             {"struct S { samplerCubeArray t; }; uniform S s;", "samplerCubeArray"},
             {"subroutine vec4 Shade();", "subroutines"},
             {"#type tess_control", "tessellation"},
             {"layout(origin_upper_left) in vec4 gl_FragCoord;", "origin_upper_left"},
             {"layout(location = 0, index = 1) out vec4 second;", "dual-source"},
         })
        ExpectError(Build(WithFragment(line + "\nvoid main() {}")), 5, words);
}

} // namespace
} // namespace Facet::Testing
