#include "Conformance/Fixture.h"

#include <Facet/Renderer/ClassicLighting.h>

#include <glm/gtc/matrix_transform.hpp>

#include <map>

namespace Facet::Testing {
namespace {

using enum Semantic;
using Values = std::vector<glm::vec4>;

class SuppliedValues : public ConformanceTest {
protected:
    /// Shows the vec4 expressions in columns. `edit` says of the compiled shader what a dialect would.
    Material Show(const std::string& declarations, const std::string& values,
                  const std::function<void(CompiledShader&)>& edit = {}, const char* vertex = RectVertex) {
        const std::string fragment = declarations + "out vec4 o_Color; void main() { vec4 values[] = {" + values +
                                     "}; o_Color = values[int(gl_FragCoord.x) % values.length()]; }";
        ShaderBuild build = CompileShader({.Vertex = vertex, .Fragment = fragment}, {.CacheFolder = ""});
        EXPECT_EQ(build.GetError().Message, "");
        if (edit)
            edit(build.Compiled.value());
        return *m_Renderer->TryCreateShader(std::move(build));
    }

    /// Shows each value through a vec4.
    Material Show(const std::vector<SuppliedValue>& supplied) {
        std::string names;
        for (std::size_t i = 0; i < supplied.size(); ++i)
            names += (i == 0 ? "v" : ", v") + std::to_string(i);
        return Show("uniform vec4 " + names + ";", names, [&](CompiledShader& shader) {
            for (UniformInfo& uniform : shader.Layout.Uniforms)
                if (uniform.Name[0] == 'v')
                    uniform.Supplied = supplied.at(std::stoul(uniform.Name.substr(1)));
        });
    }

    testing::AssertionResult Gives(const Material& material, const Values& values, PassDesc desc = {},
                                   const ClassicLighting* lighting = nullptr) {
        desc.Target = MakeTarget(PixelFormat::RGBA32F);
        const auto draw = [&](Pass& pass) {
            if (lighting)
                pass.SetLighting(*lighting);
            pass.Draw(material, m_Quad);
        };
        return Shows(
            Render(draw, desc), [&](int x, int) { return values[x % values.size()]; }, 1e-3f);
    }

    /// Looks down -X, so that view space has +X along the world's -Z.
    const PerspectiveCamera m_Camera{.Position = {5, 0, 0}, .FovDegrees = 90.0f, .Near = 0.5f, .Far = 40.0f};
};
FACET_CONFORMANCE_SUITE(SuppliedValues);

TEST_P(SuppliedValues, TheClockAndTheMouseArriveUnderEveryHostsNames) {
    Material material =
        Show("uniform float u_time, u_delta, iTime, iFrameRate, delta = 9.0; uniform int iFrame;"
             "uniform vec2 u_resolution; uniform vec3 iResolution, u_mouse; uniform vec4 iMouse, iDate;",
             "vec4(u_time, u_delta, iTime, iFrameRate), vec4(delta, iFrame, u_resolution),"
             "vec4(iResolution, 0), vec4(u_mouse, 0), iMouse, iDate");
    FrameInputs inputs{.Seconds = 2.5, .Delta = 0.25f, .Frame = 10, .Date = glm::vec4(2001, 1, 3, 60)};
    inputs.MoveMouse({1, 2}, true, true);
    inputs.MoveMouse({3, 4}, true, false);
    m_Renderer->SetFrameInputs(inputs);
    Values expected{{2.5, 0.25, 2.5, 4}, {9, 10, 8, 8}, {8, 8, 1, 0}, {3, 4, 1, 0}, {3, 4, 1, -2}, *inputs.Date};
    EXPECT_TRUE(Gives(material, expected));

    inputs.Seconds = 7.0;
    inputs.MoveMouse({5, 6}, false, false);
    material.Set("iTime", 1.0f);
    expected[0] = {7, 0.25, 1, 4};
    expected[3] = {5, 6, 0, 0};
    expected[4] = {3, 4, -1, -2};
    EXPECT_TRUE(Gives(material, expected, {.Inputs = inputs}));
}

TEST_P(SuppliedValues, TimeIsSmoothAfterSevenDays) {
    const Material material = Show({Time, HourlyTime});
    for (const double late : {0.0, 1.0 / 60.0}) {
        const auto step = static_cast<float>(late);
        EXPECT_TRUE(Gives(material, {glm::vec4(8400.0f + step), glm::vec4(step)},
                          {.Inputs = FrameInputs{.Seconds = 7 * 86400.0 + late}}));
    }
}

TEST_P(SuppliedValues, TheDateIsTodaysUnlessGiven) {
    const Image image = Render(Show({Date, CalendarDate}), {.Target = MakeTarget(PixelFormat::RGBA32F)});
    EXPECT_GT(image.GetPixel(0, 0).x, 2000.0f);
    EXPECT_EQ(image.GetPixel(1, 0) - image.GetPixel(0, 0), glm::vec4(0, 1, 0, 0));
}

TEST_P(SuppliedValues, CameraValuesAgreeForACameraAndItsMatrices) {
    const Material material = Show({CameraPosition, CameraDirection, NearClip, FarClip, FarCorner, IsPerspective});
    const Values expected{{5, 0, 0, 1}, {-1, 0, 0, 0}, glm::vec4(0.5f), glm::vec4(40), {40, 40, -40, 1}, glm::vec4(1)};
    EXPECT_TRUE(Gives(material, expected, {.Camera = m_Camera}));
    EXPECT_TRUE(Gives(material, expected, {.Camera = GetMatrices(m_Camera, {8, 8})}));
}

TEST_P(SuppliedValues, MatricesAreTransposedInvertedAndRemembered) {
    const std::map<std::string, SuppliedValue> meanings{{"a", {View, 0, MatrixForm::Transpose}},
                                                        {"b", {View, 0, MatrixForm::Inverse}},
                                                        {"c", {View, 0, MatrixForm::InverseTranspose}},
                                                        {"d", PreviousViewProjection}};
    const Material material =
        Show("uniform mat4 a, b, d; uniform mat3 c;", "a[0], b[3], vec4(c[0], 0), d[3]", [&](CompiledShader& shader) {
            for (UniformInfo& uniform : shader.Layout.Uniforms)
                uniform.Supplied = meanings.contains(uniform.Name) ? meanings.at(uniform.Name) : None;
        });
    const glm::mat4 view = glm::scale(glm::translate(glm::mat4(1), {2, 4, 6}), glm::vec3(2));
    EXPECT_TRUE(Gives(
        material, {{2, 0, 0, 2}, {-1, -2, -3, 1}, {0.5, 0, 0, 0}, {0, 0, 1, 1}},
        {.Camera = CameraMatrices{view}, .PreviousCamera = CameraMatrices{glm::translate(glm::mat4(1), {0, 0, 1})}}));
}

TEST_P(SuppliedValues, LightingStartsAsOpenGLsDoes) {
    const Material material = Show({LightPosition,
                                    LightDiffuse,
                                    {LightDiffuse, 1},
                                    LightHalfVector,
                                    LightSpotCosCutoff,
                                    FrontProductDiffuse,
                                    SceneColor,
                                    LightCount});
    EXPECT_TRUE(Gives(material,
                      {{0, 0, 1, 0},
                       glm::vec4(1),
                       {0, 0, 0, 1},
                       {0, 0, 1, 1},
                       glm::vec4(-1),
                       {0.8, 0.8, 0.8, 1},
                       {0.04, 0.04, 0.04, 1},
                       glm::vec4(1)},
                      {.Camera = m_Camera}));
}

TEST_P(SuppliedValues, LightsAreSetInWorldSpaceAndReadInViewSpace) {
    ClassicLighting lighting{.Back = ClassicMaterial{.Diffuse = {1, 0.5f, 0, 0.5f}}, .Fog = {.Start = 1, .End = 5}};
    lighting.Lights[2] = {.Position = glm::vec4(5, 0, -3, 1),
                          .Diffuse = {0.5f, 0.5f, 1},
                          .SpotDirection = glm::vec3(0, 0, 2),
                          .SpotExponent = 3,
                          .SpotCutoffDegrees = 60};
    const Material material = Show({{LightPosition, 2},
                                    {LightHalfVector, 2},
                                    {LightDirection, 2},
                                    {LightSpot, 2},
                                    {BackProductDiffuse, 2},
                                    LightWorldPosition,
                                    LightCount,
                                    FogScale});
    EXPECT_TRUE(Gives(material,
                      {{3, 0, 0, 1},
                       {0.7071, 0, 0.7071, 1},
                       {-1, 0, 0, 0},
                       {0.5, 3, 0, 0},
                       {0.5, 0.25, 0, 0.5},
                       {1, 0, 0, 0},
                       glm::vec4(3),
                       glm::vec4(0.25f)},
                      {.Camera = m_Camera}, &lighting));
}

TEST_P(SuppliedValues, DrawsThatReadLightsMergeUntilTheLightingChanges) {
    const Material material = Show({ObjectColor});
    const Image image = Render([&](Pass& pass) {
        for (int column = 0; column < 4; ++column) {
            if (column == 2)
                pass.SetLighting({.ObjectColor = Color::Red});
            pass.Draw(material, m_Quad, Placed{{2 * column, 0, 2, 8}});
        }
    });
    EXPECT_TRUE(LooksLike(image, {"WR"}));
    EXPECT_EQ(m_Renderer->GetStatistics().DrawCalls, 2u);
}

TEST_P(SuppliedValues, AScalarOrVectorWithAnInitialiserKeepsIt) {
    const Material material = Show("uniform float time = 0.25, u_time; uniform vec2 resolution = vec2(64, 32), "
                                   "mouse = vec2(0); uniform mat4 u_View = mat4(1);",
                                   "vec4(time, u_time, resolution), vec4(mouse, u_View[3].zw)");
    FrameInputs inputs{.Seconds = 2.5};
    inputs.MoveMouse({3, 4}, false, false);
    EXPECT_TRUE(Gives(material, {{0.25, 2.5, 64, 32}, {0, 0, -5, 1}}, {.Camera = m_Camera, .Inputs = inputs}));
}

TEST_P(SuppliedValues, SizesFollowTheMaterialsTextures) {
    Material material = Show("uniform sampler2D u_tex0, iChannel1; uniform vec2 u_tex0Resolution;"
                             "uniform vec3 iChannelResolution[4];",
                             "vec4(u_tex0Resolution, iChannelResolution[1].xy), vec4(iChannelResolution[3], 0)");
    material.Set("u_tex0", m_Renderer->CreateTexture({.Size = {3, 5}}));
    material.Set("iChannel1", m_Renderer->CreateTexture({.Size = {7, 2}}));
    const Ref<Texture> other = m_Renderer->CreateTexture({.Size = {4, 6}});
    const auto draw = [&](Pass& pass) {
        pass.Draw(material, m_Quad);
        material.Set("u_tex0", other);
        pass.SetScissor(Rect{0, 4, 8, 4});
        pass.Draw(material, m_Quad);
    };
    EXPECT_TRUE(Shows(Render(draw, {.Target = MakeTarget(PixelFormat::RGBA32F)}), [](int x, int y) {
        return x % 2 ? glm::vec4(1, 1, 1, 0) : y < 4 ? glm::vec4(3, 5, 7, 2) : glm::vec4(4, 6, 7, 2);
    }));
}

TEST_P(SuppliedValues, InputsAreFedByRoleOrByDefault) {
    const char* const vertex = "in vec4 corner, tint; in vec3 vertexNormal; flat out vec4 a, b;"
                               "void main() { gl_Position = corner * vec4(2, 2, 1, 1) - vec4(1, 1, 0, 0);"
                               "a = tint; b = vec4(vertexNormal, 0); }";
    const Material material = Show(
        "flat in vec4 a, b;", "a, b",
        [](CompiledShader& shader) {
            shader.Layout.Inputs[1].Role = InputRole::Color;
            shader.Layout.Inputs[1].HasDefault = shader.Layout.Inputs[2].HasDefault = true;
        },
        vertex);
    EXPECT_TRUE(Gives(material, {glm::vec4(1), {0, 0, 1, 0}}));
    m_Quad.AddVertexBuffer(
        m_Renderer->CreateVertexBuffer(std::vector(4, glm::vec3(2, 3, 4)), {{"a_Color", DataType::Float3}}));
    EXPECT_TRUE(Gives(material, {{2, 3, 4, 1}, {0, 0, 1, 0}}));

    Render(Show("flat in vec4 a, b;", "a, b", {}, vertex));
    EXPECT_TRUE(LoggedOnce({"no attribute", "tint"}));
}

TEST_P(SuppliedValues, MaterialsFollowTextureHints) {
    const std::filesystem::path file = m_Renderer->ResolvePath("Picture.png");
    ASSERT_TRUE(SavePng(ToImage({"RG"}), file));
    Material material =
        Show("uniform sampler2D a, b;", "texture(a, vec2(1.55)), texture(b, vec2(0))", [&](CompiledShader& shader) {
            shader.Traits.Textures = {
                {.Name = "a", .File = file, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Mirror)},
                {.Name = "b", .Fallback = TextureFallback::Black}};
        });
    EXPECT_TRUE(Gives(material, {Color::Red, Color::Black}));
    material.Set("a", MakeTexture({"BW"}));
    EXPECT_TRUE(Gives(material, {Color::Blue, Color::Black}));
}

TEST_P(SuppliedValues, AShadersBlendingHoldsUnlessTheGameGivesAState) {
    const Material material =
        Show("", "vec4(1, 0, 0, 1)", [](CompiledShader& shader) { shader.Traits.Blend = ShaderBlend::Subtract; });
    EXPECT_TRUE(LooksLike(Render(material, {.Clear = Color::White}), {"C"}));
    EXPECT_TRUE(LooksLike(Render(Material(material.GetShader(), {}), {.Clear = Color::White}), {"R"}));
}

} // namespace
} // namespace Facet::Testing
