#include "Conformance/Fixture.h"

#include <Facet/Renderer/ClassicLighting.h>

#include <glm/gtc/matrix_transform.hpp>

namespace Facet::Testing {
namespace {

std::string Stock(const std::string& name) {
    return "<program name='vp' type='vertex' source='" + name + "'/>";
}

std::string Inline(const std::string& attributes, const std::string& code) {
    return "<program " + attributes + "><![CDATA[" + code + "]]></program>";
}

class Jitter : public ConformanceTest {
protected:
    Material Load(const std::string& params, const std::string& programs, const std::string& fragment) {
        return m_Renderer->CreateShader({.Text = "<jittershader>" + params + "<language name='glsl'>" + programs +
                                                 Inline("name='fp' type='fragment'", fragment) +
                                                 "</language></jittershader>"});
    }

    /// Fills the viewport, as Max's slab does.
    Mesh MakeSlab() {
        const std::array<glm::vec4, 4> corners{{{-1, -1, 0, 0}, {1, -1, 1, 0}, {-1, 1, 0, 1}, {1, 1, 1, 1}}};
        return {m_Renderer->CreateVertexBuffer(corners,
                                               {{"a_Position", DataType::Float2}, {"a_TexCoord", DataType::Float2}}),
                Primitive::TriangleStrip};
    }

    Image RenderFloats(const Material& material) {
        return Render(material, MakeSlab(), {.Target = MakeTarget(PixelFormat::RGBA32F)});
    }
};
FACET_CONFORMANCE_SUITE(Jitter);

TEST_P(Jitter, TwoInputsOfAnySizeArriveUprightInPixels) {
    Material material = Load("<param name='b' type='int' default='1'/><param name='a' type='int' default='0'/>"
                             "<param name='amount' type='float' default='0.25'/>",
                             Stock("op.binary.vp.glsl"), R"(
        uniform sampler2DRect b, a; uniform float amount; varying vec2 texcoord0, texcoord1;
        void main() { gl_FragColor = mix(texture2DRect(a, texcoord0), texture2DRect(b, texcoord1), amount); })");
    const Image first = ToImage(LetterF);
    const Image second = ToImage({"RG", "BW", "CM", "Y."});
    material.Set("a", MakeTexture(LetterF));
    material.Set("b", MakeTexture({"RG", "BW", "CM", "Y."}));
    for (const float amount : {0.25f, 1.0f}) {
        EXPECT_TRUE(Shows(Render(material, MakeSlab()), [&](int x, int y) {
            return glm::mix(first.GetPixel(x, y), second.GetPixel(x / 4, y / 2), amount);
        }));
        material.Set("amount", 1.0f);
    }
}

TEST_P(Jitter, TheStockProgramsGiveSizesAndNeighbours) {
    Material sizes = Load("", Stock("sh.passthrudim.vp.glsl"), R"(
        uniform sampler2DRect image; varying vec2 texcoord0, texdim0;
        void main() { gl_FragColor = vec4(texcoord0, texdim0.x, textureSize(image, 0).y); })");
    sizes.Set("image", m_Renderer->CreateTexture({.Size = {16, 4}}));
    EXPECT_TRUE(Shows(
        RenderFloats(sizes), [](int x, int y) { return glm::vec4(2 * x + 1, 0.5 * y + 0.25, 16, 4); }, 1e-4f));

    Material shifted = Load("<param name='width' type='float' default='2.'/>", Stock("cf.cross5.vp.glsl"), R"(
        uniform sampler2DRect image; varying vec2 texcoord21;
        void main() { gl_FragColor = texture2DRect(image, texcoord21); })");
    const Image letter = ToImage(LetterF);
    shifted.Set("image", m_Renderer->CreateTextureFromImage(letter));
    EXPECT_TRUE(
        Shows(Render(shifted, MakeSlab()), [&](int x, int y) { return letter.GetPixel(std::min(x + 2, 7), y); }));

    const Material basic =
        Load("", Stock("sh.basic.vp.glsl"), "varying vec4 Pdev, Cs; void main() { gl_FragColor = Pdev * Cs; }");
    EXPECT_TRUE(
        Shows(Render(basic, MakeSlab()), [](int x, int y) { return glm::vec4(x + 0.5, y + 0.5, 0, 8) / 8.0f; }));
}

constexpr const char* ModernParams = "<param name='p' state='POSITION'/><param name='q' state='TEXCOORD'/>"
                                     "<param name='m' state='TEXTURE0_MATRIX'/><param name='size' state='TEXDIM0'/>";
const std::string ModernVertex = Inline("type='vertex'", R"(#version 330 core
    in vec2 q; in vec3 p; uniform mat4 m; out jit_PerVertex { vec2 uv; } jit_out;
    void main() { jit_out.uv = (m * vec4(q, 0, 1)).xy; gl_Position = vec4(p, 1); })");
const std::string ModernHead =
    "#version 330 core\nin jit_PerVertex { vec2 uv; } jit_in; uniform vec2 size; out vec4 color;";

TEST_P(Jitter, SamplerJitFollowsItsTextureTag) {
    ASSERT_TRUE(SavePng(ToImage(LetterF), m_Renderer->ResolvePath("F.png")));
    for (const std::string rectangle : {"0", "1"}) {
        const Material material = Load(
            ModernParams + ("<texture file='F.png' filter='none' rectangle='" + rectangle + "'/>"), ModernVertex,
            ModernHead + "uniform samplerJit0 tex; void main() { color = textureJit0(tex, jit_in.uv) * size.x / 8; }");
        EXPECT_TRUE(LooksLike(Render(material, MakeSlab()), LetterF)) << rectangle;
    }
}

TEST_P(Jitter, AMissingTextureFileIsNamed) {
    const Material material = Load("<texture file='Gone.png'/>", Stock("op.unary.vp.glsl"),
                                   "uniform sampler2D tex; void main() { gl_FragColor = texture2D(tex, vec2(0)); }");
    EXPECT_TRUE(IsAll(Render(material, MakeSlab()), Color::White));
    EXPECT_TRUE(LoggedOnce({"tex", "Gone.png"}));
}

TEST_P(Jitter, APatternWithoutAnInputHasTheViewportsSize) {
    const Material material =
        Load(ModernParams, ModernVertex, ModernHead + "void main() { color = vec4(jit_in.uv, size); }");
    EXPECT_TRUE(Shows(
        RenderFloats(material), [](int x, int y) { return glm::vec4(x + 0.5, y + 0.5, 8, 8); }, 1e-4f));
}

TEST_P(Jitter, StatesFollowThePassAndEachDraw) {
    const Material material =
        Load("<param name='back' type='mat4' state='WORLD_MATRIX' transform='INVERSE'/><param name='t' state='TIME'/>"
             "<param name='c' state='COLOR'/><param name='Lights' state='LIGHT'/><param name='Front' "
             "state='FRONT_MATERIAL'/>",
             Inline("type='vertex'",
                    "attribute vec4 c; varying vec4 tint; void main() { tint = c; gl_Position = ftransform(); }"),
             R"(
        struct Light { vec4 position; }; struct Surface { vec4 diffuse; float shininess; };
        layout(std140) uniform Lights { Light light[2]; }; layout(std140) uniform Front { Surface frontMaterial; };
        uniform mat4 back; uniform float t; varying vec4 tint;
        void main() { gl_FragColor = tint * vec4(back[3].x, t, light[1].position.z, frontMaterial.shininess); })");
    ClassicLighting lighting{.Front = {.Shininess = 5}};
    lighting.Lights[1] = {.Position = glm::vec4(0, 0, 3, 1)};
    const Mesh slab = MakeSlab();
    const Image image = Render(
        [&](Pass& pass) {
            pass.SetLighting(lighting);
            for (const float x : {-1.0f, 1.0f})
                pass.Draw(material, slab, glm::translate(glm::mat4(1), {x, 0, 0}));
        },
        {.Target = MakeTarget(PixelFormat::RGBA32F), .Inputs = FrameInputs{.Seconds = 2}});
    EXPECT_TRUE(Shows(image, [](int x, int) { return glm::vec4(x < 4 ? 1 : -1, 2, 3, 5); }));
    EXPECT_EQ(m_Renderer->GetStatistics().DrawCalls, 1u);
}

TEST_P(Jitter, AGeometryProgramTakesItsPrimitivesFromItsAttributes) {
    const Material material =
        Load("",
             Inline("type='vertex'", "void main() { gl_Position = gl_Vertex; }") +
                 Inline("type='geometry' input_type='points' output_type='triangle_strip' vertices_out='4'", R"(
            void main() {
                for (int i = 0; i < 4 * gl_VerticesIn; ++i) {
                    gl_Position = gl_PositionIn[0] + vec4(i / 2, i - i / 2 * 2, 0, 0);
                    EmitVertex();
                }
            })"),
             "void main() { gl_FragColor = vec4(1); }");
    EXPECT_TRUE(LooksLike(Render(material, Mesh(MakePositions({{-1, 0}, {0, -1}}), Primitive::Points)), {"W.", ".W"}));
}

TEST_P(Jitter, NamesThatAreNowReservedStayTheUsersOwn) {
    Material material = Load("<param name='texture' type='int' default='0'/><param name='sample' default='0.5'/>"
                             "<param name='input' default='1'/><param name='step' default='0.25'/>",
                             Stock("op.unary.vp.glsl"), R"(
        uniform samplerJit0 texture; uniform float sample, input, step; varying vec2 texcoord0;
        float round(float x) { return 2.0 * x; }
        void main() {
            float unset;
            gl_FragColor = textureJit0(texture, texcoord0) * vec4(sample + unset, input, round(step), step(0.0, 1.0));
        })");
    material.Set("texture", MakeTexture({"W"}));
    material.Set("input", 0.75f);
    EXPECT_TRUE(IsAll(Render(material, MakeSlab()), {0.5, 0.75, 0.5, 1}));
}

} // namespace
} // namespace Facet::Testing
