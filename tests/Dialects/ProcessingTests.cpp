#include "Conformance/Fixture.h"

#include <Facet/Renderer/ClassicLighting.h>

#include <glm/gtc/matrix_transform.hpp>

namespace Facet::Testing {
namespace {

class Processing : public ConformanceTest {
protected:
    Material Load(const std::string& vertex, const std::string& fragment) {
        const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader({.Vertex = vertex, .Fragment = fragment});
        if (!shader)
            throw std::runtime_error(shader.GetError().Message);
        return {*shader};
    }

    /// A square from -1 to 1, with no normals or colours.
    Mesh MakeSquare() {
        const std::vector<glm::vec4> corners{{-1, -1, 0, 0}, {1, -1, 1, 0}, {-1, 1, 0, 1}, {1, 1, 1, 1}};
        return {m_Renderer->CreateVertexBuffer(corners,
                                               {{"a_Position", DataType::Float2}, {"a_TexCoord", DataType::Float2}}),
                Primitive::TriangleStrip};
    }

    Image DrawPicture(Material material, Name sampler) {
        material.Set(sampler, MakeTexture(LetterF));
        return Render(material, MakeSquare());
    }

    /// The camera stands at +X and the square is turned to face it, so world and view space differ.
    Image DrawLit(const Material& material, const ClassicLighting& lighting) {
        const glm::mat4 view = glm::lookAt(glm::vec3(2, 0, 0), glm::vec3(0), glm::vec3(0, 1, 0));
        return Render(
            [&](Pass& pass) {
                pass.SetLighting(lighting);
                pass.Draw(material, MakeSquare(), glm::rotate(glm::mat4(1), glm::radians(90.0f), {0, 1, 0}));
            },
            {.Camera = CameraMatrices{view, glm::ortho(-1.0f, 1.0f, -1.0f, 1.0f, 1.0f, 3.0f)}});
    }
};

FACET_CONFORMANCE_SUITE(Processing);

constexpr const char* TextureVertex = R"(
    uniform mat4 transformMatrix, texMatrix;
    attribute vec4 position, color;
    attribute vec2 texCoord;
    varying vec4 vertColor, vertTexCoord;
    void main() {
        gl_Position = transformMatrix * position;
        vertColor = color;
        vertTexCoord = texMatrix * vec4(texCoord, 1.0, 1.0);
    })";

constexpr const char* TextureFragment = R"(
    uniform sampler2D unrelated, texture;
    uniform vec2 texOffset;
    varying vec4 vertColor, vertTexCoord;
    void main() { gl_FragColor = vertColor * texture2D(texture, vertTexCoord.st + texOffset - 0.125); })";

TEST_P(Processing, PicturesAreUprightWithEitherStageOrBoth) {
    EXPECT_TRUE(LooksLike(DrawPicture(Load(TextureVertex, TextureFragment), "texture"), LetterF));
    EXPECT_TRUE(LooksLike(DrawPicture(Load("", TextureFragment), "texture"), LetterF));
    EXPECT_TRUE(LooksLike(DrawPicture(Load(TextureVertex, ""), "texture"), LetterF));
}

TEST_P(Processing, TextureCoordinatesStartAtTheTopUnlessSampledAsTheyAre) {
    const std::string vertex = R"(
        uniform mat4 transform; attribute vec4 vertex; attribute vec2 texCoord; varying vec2 at;
        void main() { gl_Position = transform * vertex; at = texCoord; })";
    const Material ramp = Load(vertex, "varying vec2 at; void main() { gl_FragColor = vec4(at, 0, 1); }");
    EXPECT_TRUE(Shows(Render(ramp, MakeSquare()),
                      [](int x, int y) { return glm::vec4((x + 0.5) / Side, 1 - (y + 0.5) / Side, 0, 1); }));
    const Material sampling =
        Load(vertex, "uniform sampler2D texMap; varying vec2 at; void main() { gl_FragColor = texture(texMap, at); }");
    EXPECT_TRUE(LooksLike(DrawPicture(sampling, "texMap"), LetterF));
}

TEST_P(Processing, LightShadersGetTheLightsInViewSpace) {
    const Material material = Load(R"(
        uniform mat4 transform, modelview;
        uniform mat3 normalMatrix;
        uniform int lightCount;
        uniform vec4 lightPosition[8], viewport;
        uniform vec3 lightNormal[8], lightDiffuse[8], lightFalloff[8];
        in vec4 position, emissive; in vec3 normal; in float shininess;
        out vec4 vertColor;
        void main() {
            gl_Position = transform * position;
            vertColor = vec4(lightDiffuse[0].r * dot(-lightNormal[0], normalMatrix * normal),
                             (lightPosition[1].z - (modelview * position).z) * lightFalloff[1].y,
                             emissive.b + float(lightCount) / viewport.z, shininess);
        })",
                                   "");
    ClassicLighting lighting{.Front = {.Emission = {0, 0, 0.1f}, .Shininess = 0.4f}};
    lighting.Lights[0] = {.Position = {{3, 4, 0, 0}}, .Diffuse = {0.5f, 0, 0}};
    lighting.Lights[1] = {.Position = {{1.5f, 0, 0, 1}}, .Attenuation = {1, 0.5f, 0}};
    EXPECT_TRUE(IsAll(DrawLit(material, lighting), {0.5f * 0.6f, 1.5f * 0.5f, 0.1f + 2.0f / Side, 0.4f}));
}

TEST_P(Processing, ALoneLightShaderIsLitAtItsVertices) {
    const Material material = Load("", "#define PROCESSING_LIGHT_SHADER\n"
                                       "varying vec4 vertColor; void main() { gl_FragColor = vertColor; }");
    ClassicLighting lighting{.Front = {.Emission = {0, 0, 0.1f}, .Ambient = {0.5f, 0.5f, 0.5f}}};
    lighting.Lights[0] = {.Position = {{3, 4, 0, 0}}, .Ambient = {0, 0, 0.4f}, .Diffuse = {1, 0, 0}};
    lighting.Lights[3] = {.Position = {{1, 0, 0, 1}}, .Diffuse = {0, 1, 0}, .Attenuation = {1, 0, 0.1f}};
    // Each corner is the root of 3 from the second light.
    EXPECT_TRUE(IsAll(DrawLit(material, lighting), {0.6f, 1 / std::sqrt(3.0f) / 1.3f, 0.1f + 0.2f, 1}));
}

// Processing itself renames by pattern, which catches `textureB`, and leaves a file with a #version alone.
TEST_P(Processing, OwnNamesStaySettableAndVariablesStartAtZeroUnderAnyVersion) {
    for (const std::string version : {"", "#version 150\n"}) {
        Material material = Load(version + TextureVertex, version + R"(
            uniform sampler2D texture, textureB; // texture2D(texture)
            uniform float sample, input;
            varying vec4 vertTexCoord;
            #define FETCH(map) texture2D(map, vertTexCoord.st)
            float round(float x) { return 2.0 * x; }
            void main() {
                vec4 sum;
                sum += FETCH(texture) * sample + FETCH(textureB) * input;
                gl_FragColor = vec4(sum.rg, round(sample), 1);
            })");
        material.Set("texture", MakeTexture({"R"}));
        material.Set("textureB", MakeTexture({"G"}));
        material.Set("sample", 0.2f);
        material.Set("input", 0.6f);
        EXPECT_TRUE(IsAll(Render(material, MakeSquare()), {0.2f, 0.6f, 0.4f, 1})) << version;
    }
}

TEST_P(Processing, TransformIsAModelMatrixBesideOtherCameraMatrices) {
    const Material material = Load(R"(
        uniform mat4 transform, projection, view; attribute vec4 position;
        void main() { gl_Position = projection * view * transform * position; })",
                                   "void main() { gl_FragColor = vec4(1); }");
    EXPECT_TRUE(IsAll(DrawLit(material, {}), Color::White));
}

} // namespace
} // namespace Facet::Testing
