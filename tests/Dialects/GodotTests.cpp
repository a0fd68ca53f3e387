#include "Conformance/Fixture.h"

#include <glm/ext/matrix_transform.hpp>

namespace Facet::Testing {
namespace {

class Godot : public ConformanceTest {
protected:
    Material MakeItem(const std::string& code, const ShaderOptions& options = {}) {
        const Result<Ref<Shader>> shader =
            m_Renderer->TryCreateShader({.Text = "shader_type canvas_item;\n" + code}, options);
        EXPECT_TRUE(shader) << shader.GetError().Message;
        return shader ? Material(*shader) : Material();
    }

    /// From -half to half, with texture coordinates and no colours.
    Mesh MakeQuad(float half = 1.0f) {
        const std::vector<glm::vec4> corners = {
            {-half, -half, 0, 0}, {half, -half, 1, 0}, {-half, half, 0, 1}, {half, half, 1, 1}};
        return {m_Renderer->CreateVertexBuffer(corners,
                                               {{"a_Position", DataType::Float2}, {"a_TexCoord", DataType::Float2}}),
                Primitive::TriangleStrip};
    }

    Image Show(const Material& material, const PassDesc& desc = {}) { return Render(material, MakeQuad(), desc); }

    /// What `fragment()` makes of these statements, unrounded.
    Image Compute(const std::string& statements, const std::string& declarations = "") {
        return Show(MakeItem("render_mode blend_disabled;" + declarations + "void fragment() {" + statements + "}"),
                    {.Target = MakeTarget(PixelFormat::RGBA32F)});
    }
};

TEST_P(Godot, CoordinatesStartAtTheTopLeft) {
    const auto fromTop = [](int x, int y) { return glm::vec2(x, Side - 1 - y) + 0.5f; };
    EXPECT_TRUE(Shows(
        Compute("COLOR = vec4(UV, SCREEN_UV) * 8.0;"),
        [&](int x, int y) { return glm::vec4(fromTop(x, y), fromTop(x, y)); }, 1e-4f));
    EXPECT_TRUE(Shows(
        Compute("COLOR = vec4(FRAGCOORD.xy, VERTEX);"),
        [&](int x, int y) { return glm::vec4(fromTop(x, y), fromTop(x, y)); }, 1e-4f));
    EXPECT_TRUE(IsAll(Compute("COLOR = vec4(dFdx(UV.x), dFdy(UV).y, SCREEN_PIXEL_SIZE);"), glm::vec4(0.125f), 1e-4f));
}

TEST_P(Godot, EveryLookUpShowsPicturesUpright) {
    // Each picks its look-up, so that one shader serves. Rounding down to a texel's corner must stay in that texel.
    Material material = MakeItem(R"(
        uniform sampler2D picture : filter_nearest, repeat_enable;
        uniform int way;
        vec4 look(sampler2D from, vec2 UV) {
            vec2 size = vec2(textureSize(from, 0)), corner = (floor(UV * size) + 1.0) / size;
            switch (way / 2) {
                case 0: return texture(from, UV);
                case 1: return textureLod(from, floor(UV * size) / size, 0);
                case 2: return texelFetch(from, ivec2(UV * size), 0);
                case 3: return textureProj(from, vec3(UV, 1) * 2.0);
                case 4: return textureGrad(from, UV, dFdx(UV), dFdy(UV));
                case 5: return texture(from, UV, -1.0);
            }
            return vec4(textureGather(from, corner).w, textureGather(from, corner, 1).w,
                        textureGather(from, corner, 2).w, 1.0);
        }
        vec4 relay(vec2 at, sampler2D from) { return look(from, at); }
        void fragment() { COLOR = way % 2 == 0 ? relay(UV, TEXTURE) : relay(UV, picture); })");
    const Ref<Texture> letter = MakeTexture(LetterF);
    const Ref<Texture> wrong = MakeTexture({"M"});
    for (int way = 0; way < 14; ++way) {
        material.Set("way", way);
        material.Set("TEXTURE", way % 2 == 0 ? letter : wrong);
        material.Set("picture", way % 2 == 0 ? wrong : letter);
        EXPECT_TRUE(LooksLike(Show(material), LetterF)) << way;
    }
}

TEST_P(Godot, AUniformWithoutHintsIsFilteredAndClampedExceptInGodot3) {
    const std::string body = "uniform sampler2D a; void fragment() { COLOR = vec4(texture(a, vec2(0.375)).r,"
                             "texture(a, vec2(1.25)).g, 0, 1); }";
    Material current = MakeItem(body);
    Material old = MakeItem("uniform vec4 unused : hint_color;" + body);
    const TextureOptions repeating{.Sampling = Sampler::Of(Filter::Nearest, Wrap::Repeat)};
    for (Material* material : {&current, &old})
        material->Set("a", *m_Renderer->TryCreateTextureFromImage(ToImage({"RG"}), repeating));
    EXPECT_TRUE(IsAll(Show(current), {0.75f, 1.0f, 0.0f, 1.0f}));
    EXPECT_TRUE(IsAll(Show(old), Color::Red));
}

TEST_P(Godot, ColourArrivesMultipliedByTheTextureExceptInGodot3) {
    const std::string body = "void vertex() { COLOR.r = 0.5; } void fragment() { COLOR.b = TEXTURE_PIXEL_SIZE.x; }";
    Material current = MakeItem(body);
    Material old = MakeItem("uniform vec4 unused : hint_color;" + body);
    for (Material* material : {&current, &old})
        material->Set("TEXTURE", MakeTexture({"RRRR"}));
    EXPECT_TRUE(IsAll(Show(current), {0.5f, 0.0f, 0.25f, 1.0f}));
    EXPECT_TRUE(IsAll(Show(old), {0.5f, 1.0f, 0.25f, 1.0f}));
}

TEST_P(Godot, TheScreenTextureIsUprightInBothVersions) {
    Material current = MakeItem(R"(
        uniform sampler2D SCREEN_TEXTURE : hint_screen_texture, filter_nearest;
        void fragment() { COLOR = texture(SCREEN_TEXTURE, SCREEN_UV + vec2(0, SCREEN_PIXEL_SIZE.y)); })");
    Material old = MakeItem(R"(
        vec4 read(sampler2D from, vec2 at) { return textureLod(from, at, 0.0); }
        void fragment() { COLOR = read(SCREEN_TEXTURE, SCREEN_UV - vec2(0, SCREEN_PIXEL_SIZE.y)); })");
    Sketch raised(LetterF.begin() + 1, LetterF.end());
    raised.push_back(LetterF.back());
    for (Material* material : {&current, &old}) {
        material->Set("SCREEN_TEXTURE", MakeTexture(LetterF));
        EXPECT_TRUE(LooksLike(Show(*material), raised));
    }
}

TEST_P(Godot, VerticesMoveInPixelsWithYDownwards) {
    const Sketch moved = {"....", "....", ".WW.", ".WW."};
    EXPECT_TRUE(LooksLike(Show(MakeItem("void vertex() { VERTEX = VERTEX * 0.5 + vec2(2, 4); }")), moved));

    // A sprite four units wide, two units left of the middle of a 2D camera's view.
    for (const char* const code :
         {"void vertex() { VERTEX += 2.0; }",
          "render_mode world_vertex_coords; void vertex() { VERTEX += vec2(2, 2.0 * step(VERTEX.x, 0.5)); }",
          "render_mode skip_vertex_transform; void vertex() { VERTEX = (MODEL_MATRIX * vec4(VERTEX + 2.0, 0, 1)).xy; }",
          "render_mode skip_vertex_transform; void vertex() {"
          "    VERTEX = (EXTRA_MATRIX * (WORLD_MATRIX * vec4(VERTEX, 0, 1))).xy + 2.0; }"}) {
        const Material material = MakeItem(code);
        const glm::mat4 model = glm::translate(glm::mat4(1.0f), {-2, 0, 0});
        EXPECT_TRUE(LooksLike(Render([&](Pass& pass) { pass.Draw(material, MakeQuad(2.0f), model); },
                                     {.Camera = OrthographicCamera{.Height = Side}}),
                              moved))
            << code;
    }
}

TEST_P(Godot, TheMatricesLeadToTheScreenAndVaryingsOfEveryKindArrive) {
    const Material material = MakeItem(R"(
        varying vec2 predicted;
        varying flat ivec2 whole;
        varying bool yes;
        varying float[2] pair;
        varying vec3 for_light;
        void vertex() {
            predicted = (SCREEN_MATRIX * CANVAS_MATRIX * MODEL_MATRIX * vec4(VERTEX, 0, 1)).xy * 0.5 + 0.5;
            whole = ivec2(1, 3);
            yes = true;
            pair = float[](0.25, 0.5);
        }
        void fragment() {
            for_light += vec3(1);
            COLOR.rgb = vec3(distance(predicted, SCREEN_UV), float(whole.y) * pair[0], yes ? pair[1] : 0.0) * for_light;
        }
        void light() { LIGHT = vec4(for_light, 1) * LIGHT_COLOR; })");
    EXPECT_TRUE(LoggedOnce({":18: warning: light() is left out"}));
    const glm::mat4 model = glm::rotate(glm::translate(glm::mat4(1.0f), {1, 2, 0}), 0.4f, {0, 0, 1});
    EXPECT_TRUE(IsAll(Render([&](Pass& pass) { pass.Draw(material, MakeQuad(20.0f), model); },
                             {.Camera = OrthographicCamera{{3, -1}, 5.0f, 30.0f}}),
                      {0.0f, 0.75f, 0.5f, 1.0f}));
}

TEST_P(Godot, BlendModesFollowGodotsEquations) {
    const glm::vec3 below(0.6f, 0.4f, 0.8f);
    const glm::vec3 above(0.2f, 0.6f, 0.4f);
    for (const auto& [mode, expected] : {std::pair("unshaded", 0.5f * (above + below)),
                                         {"blend_add", below + 0.5f * above},
                                         {"blend_sub", below - 0.5f * above},
                                         {"blend_mul", below * above},
                                         {"blend_premul_alpha", above + 0.5f * below},
                                         {"blend_disabled", above}}) {
        const Material material =
            MakeItem(std::string("render_mode ") + mode + "; void fragment() { COLOR = vec4(0.2, 0.6, 0.4, 0.5); }");
        const Image image = Show(material, {.Clear = Color(below.r, below.g, below.b, 1.0f)});
        EXPECT_TRUE(IsAll(image, {expected, image.GetPixel(0, 0).a}, 2.0f * OneStep)) << mode;
    }
}

TEST_P(Godot, DefaultsConversionsAndTheClockAreGodots) {
    m_Renderer->SetFrameInputs({.Seconds = 7202.5});
    EXPECT_TRUE(IsAll(Compute("COLOR = vec4(TIME + time, whole * TABLE[1] + 1f + 010.0, float(010), tint.a + PI);", R"(
        uniform float time = 1;
        instance uniform float whole : hint_range(0, 4), instance_index(2) = 2;
        global uniform vec4 tint : source_color;
        const float TABLE[] = {1, 2.5,}, PI = 3.0;;)"),
                      {3.5f, 16.0f, 10.0f, 4.0f}, 1e-4f));
    EXPECT_TRUE(IsAll(Compute("COLOR = vec4(texture(a, UV).r, texture(b, UV).a, texture(c, UV).a, texture(d, UV).b,);",
                              "uniform sampler2D a; uniform sampler2D b : hint_default_black;"
                              "uniform sampler2D c : hint_default_transparent; uniform sampler2D d : hint_normal;"),
                      {1.0f, 1.0f, 0.0f, 1.0f}));
}

TEST_P(Godot, WordsOfGlslAndOfTheHostAreFreeForTheUser) {
    Material material = MakeItem(R"(
        #define textureB(at) texture(input, at) // texture, sample
        struct buffer { float sample; float r; };
        uniform sampler2D input;
        uniform float step = 0.0;
        uniform float r;
        uniform mat4 transform;
        uniform float o_Color = 1.0;
        varying float a_Position;
        float inverse(float _half) { return 1.0 - _half; }
        float main(float output) { float inverse = inverse(output); return inverse(inverse); }
        void vertex() { a_Position = main(0.25); }
        void fragment() {
            buffer filter = buffer(step(0.1, step) * step, r);
            float length = length(vec2(0)), texture = textureB(UV).g;
            COLOR = vec4(filter.sample + length(transform[0]) + length, filter.r * texture, a_Position, o_Color);
        })");
    material.Set("step", 0.5f);
    material.Set("r", 0.75f);
    material.Set("input", MakeTexture({"G"}));
    EXPECT_TRUE(IsAll(Show(material), {0.5f, 0.75f, 0.25f, 1.0f}));
}

TEST_P(Godot, EachCaseHasItsOwnVariablesAndFallsThrough) {
    EXPECT_TRUE(IsAll(Compute(R"(switch (int(COLOR.a)) {
        case 0: case 1: float part = true ? 2.0 : 3.0; COLOR.r = part;
        case 2: float part = 4.0; switch (1) { default: COLOR.g = part; } break;
        default: COLOR.b = 0.0; })"),
                      {2.0f, 4.0f, 1.0f, 1.0f}));
}

TEST_P(Godot, WhatWasNeverSetIsZero) {
    EXPECT_TRUE(IsAll(Compute("vec2 sum; float given; add(given); sum += 0.5; COLOR = vec4(sum, given, silent);",
                              "varying float silent; void add(out float value) { value += 2.0; }"),
                      {0.5f, 0.5f, 2.0f, 0.0f}));
}

TEST_P(Godot, AnotherHostCanSupplyTheItem) {
    m_Folder.Write("Host.glsl", R"(
        #include <facet/godot/canvas.glsl>
        vec4 FacetItemSample(vec2 at) { return vec4(at, 0, 1); }
        vec4 FacetItemSampleLod(vec2 at, float lod) { return vec4(0, 0, lod, 1); }
        ivec2 FacetItemSize() { return ivec2(4); }
        #ifdef FACET_GODOT_VERTEX
        in vec2 a_Position;
        void main() { gl_Position = FacetRunVertex(vec3(a_Position, 0), vec2(0.75), vec4(1), mat4(1), mat4(1)); }
        #else
        out vec4 o_Color;
        void main() { o_Color = FacetRunFragment(); }
        #endif)");
    const Material material =
        MakeItem("void fragment() { COLOR.b = textureLod(TEXTURE, UV, UV.y + TEXTURE_PIXEL_SIZE.x).b; }",
                 {.Defines = {{"FACET_GODOT_HOST", "<Host.glsl>"}}, .IncludeFolders = {m_Folder.GetPath()}});
    EXPECT_TRUE(IsAll(Show(material), {0.75f, 0.75f, 0.5f, 1.0f}));
}

FACET_CONFORMANCE_SUITE(Godot);

} // namespace
} // namespace Facet::Testing
