#include "Conformance/Fixture.h"
#include "Native/Compatibility.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <set>

namespace Facet::Testing {
namespace {

/// Nothing in it is symmetrical or left at its default, so that any mix-up shows. The second triangle faces away.
LegacyScene MakeScene() {
    LegacyScene scene{
        .Side = 24,
        .Triangles = {{{-1, -1, 0}, {0, 0.6f, 0.8f}, {0, 0}, {0.9f, 0.2f}, {1, 0.2f, 0.1f, 1}},
                      {{1, -1, 0.3f}, {0.6f, 0, 0.8f}, {1, 0}, {0.1f, 0.4f}, {0.1f, 0.9f, 0.3f, 0.5f}},
                      {{-1, 1, -0.4f}, {-0.8f, 0, 0.6f}, {0, 1}, {0.5f, 0.8f}, {0.2f, 0.3f, 1, 1}},
                      {{1.1f, 1.1f, 0}, {0, 0, 1}, {1, 1}, {0, 0}, {1, 1, 0, 1}},
                      {{1.1f, -0.7f, 0}, {0, -0.6f, 0.8f}, {1.2f, 0}, {1, 0}, {0, 1, 1, 1}},
                      {{-0.7f, 1.1f, 0}, {0.8f, 0, 0.6f}, {-0.2f, 1}, {0, 1}, {1, 0, 1, 1}}},
        .Model = glm::scale(glm::rotate(glm::translate(glm::mat4(1), {0.1f, -0.1f, 0.2f}), 0.3f, {1, 2, 3}),
                            {1.1f, 0.9f, 1.4f}),
        .View = glm::lookAt(glm::vec3(0.5f, 0.7f, 3), glm::vec3(0), glm::vec3(0, 1, 0)),
        .Projection = glm::perspective(0.8f, 1.0f, 1.0f, 6.0f),
        .Lighting = {.Ambient = {0.3f, 0.2f, 0.1f},
                     .Front = {{0.1f, 0, 0.05f}, {0.2f, 0.4f, 0.3f}, {0.7f, 0.5f, 0.6f}, {0.3f, 0.4f, 0.5f}, 6},
                     .Back = {{{0, 0.2f, 0}, {0.5f, 0.1f, 0.3f}, {0.2f, 0.6f, 0.9f}, {0.6f, 0.1f, 0.2f}, 3}},
                     .Fog = {{0.2f, 0.5f, 0.7f}, 0.3f, 2.0f, 4.5f}},
        .Picture = ToImage({"RGBWC", "CMYRB", "WB.GM"})};
    scene.Lighting.Lights[0] = {
        .Position = {{1, 2, 3, 0}}, .Ambient = {0.1f, 0.2f, 0.1f}, .Diffuse = {0.6f, 0.5f, 0.4f}};
    scene.Lighting.Lights[2] = {.Position = {{-1, 0.5f, 2, 1}},
                                .Diffuse = {0.3f, 0.6f, 0.9f},
                                .Specular = {0.9f, 0.7f, 0.2f},
                                .SpotDirection = {{0.3f, -0.2f, -1}},
                                .SpotExponent = 4,
                                .SpotCutoffDegrees = 40,
                                .Attenuation = {0.5f, 0.1f, 0.05f}};
    return scene;
}

class LegacyPictures : public ConformanceTest {
protected:
    void SetUp() override {
        RendererOptions options = GetOptions();
        options.Size = glm::ivec2(m_Scene.Side);
        Restart(options);
    }

    Image Draw(const LegacyProgram& program) {
        const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader(
            {.Vertex = program.Vertex, .Geometry = program.Geometry, .Fragment = program.Fragment});
        if (!shader)
            throw std::runtime_error(shader.GetError().Message);
        Material material(*shader);
        const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(
            m_Scene.Picture, {.Mips = Mipmaps::None, .Sampling = Sampler::Of(Filter::Linear, Wrap::Clamp)});
        for (const TextureInfo& sampler : (*shader)->GetLayout().Textures)
            material.Set(sampler.Name, texture);

        const Mesh mesh(m_Renderer->CreateVertexBuffer(m_Scene.Triangles, {{"a_Position", DataType::Float3},
                                                                           {"a_Normal", DataType::Float3},
                                                                           {"a_TexCoord", DataType::Float2},
                                                                           {"a_TexCoord1", DataType::Float2},
                                                                           {"a_Color", DataType::Float4}}));
        return Render(
            [&](Pass& pass) {
                pass.SetLighting(m_Scene.Lighting);
                pass.Draw(material, mesh, m_Scene.Model);
            },
            {.Clear = Color::Black, .Camera = CameraMatrices{m_Scene.View, m_Scene.Projection}});
    }

    /// The driver runs `native` instead, where it lacks what the program uses.
    void ExpectNative(const LegacyProgram& program, const std::optional<LegacyProgram>& native = {}) {
        SCOPED_TRACE(program.Vertex + program.Geometry + program.Fragment);
        const Result<Image> expected = DrawNatively(native.value_or(program), m_Scene);
        ASSERT_TRUE(expected) << expected.GetError().Message;
        EXPECT_GT(std::set(expected->Pixels.begin(), expected->Pixels.end()).size(), 20U) << "The picture is too plain";
        EXPECT_TRUE(Equals(Draw(program), *expected, 2 * OneStep));
    }

    LegacyScene m_Scene = MakeScene();
};

FACET_CONFORMANCE_SUITE(LegacyPictures);

// A few at a time: Mesa 22 draws another picture when gl_NormalMatrix meets gl_ModelViewMatrixInverseTranspose.
TEST_P(LegacyPictures, Matrices) {
    for (const std::string value : {
             "gl_ModelViewMatrixInverse * eye + gl_ModelViewMatrixTranspose * gl_Color",
             "gl_ModelViewMatrixInverseTranspose * gl_Color",
             "gl_ModelViewProjectionMatrixInverse * gl_Position + gl_ModelViewProjectionMatrixTranspose * gl_Vertex",
             "gl_ProjectionMatrixInverseTranspose * gl_Vertex + gl_ProjectionMatrixInverse[3]",
             "gl_TextureMatrixInverse[1] * gl_MultiTexCoord1 + gl_EyePlaneT[1]",
             "vec4(gl_NormalMatrix * gl_Normal, 0)",
         })
        ExpectNative({.Vertex = R"(#version 120
            varying vec4 value;
            void main() {
                vec4 eye = gl_ModelViewMatrix * gl_Vertex;
                gl_ClipVertex = eye;
                gl_Position = gl_ProjectionMatrix * eye;
                value = )" + value +
                                "; }",
                      .Fragment = R"(#version 120
            varying vec4 value;
            void main() {
                float depth = (gl_FragCoord.z - gl_DepthRange.near) / gl_DepthRange.diff * gl_DepthRange.far;
                gl_FragData[0] = 0.5 + 0.5 * sin(value + depth);
            })"});

    const auto turning = [](const std::string& matrix) {
        return LegacyProgram{"#version 120\nvoid main() { gl_Position = ftransform(); gl_FrontColor = 0.5 + 0.5 * sin("
                             "gl_ModelViewMatrixInverseTranspose * gl_Color + vec4(" +
                             matrix + " * gl_Normal, 0)); }"};
    };
    ExpectNative(turning("gl_NormalMatrix"), turning("mat3(gl_ModelViewMatrixInverseTranspose)"));
}

TEST_P(LegacyPictures, LightsWithAnySubscript) {
    ExpectNative({.Vertex = R"(
        varying vec3 point, normal;
        void main() {
            point = vec3(gl_ModelViewMatrix * gl_Vertex);
            normal = gl_NormalMatrix * gl_Normal;
            gl_Position = ftransform();
        })",
                  .Fragment = R"(
        varying vec3 point, normal;
        vec4 Shade(gl_LightSourceParameters light, gl_MaterialParameters material) {
            vec3 offset = light.position.xyz - point * light.position.w;
            float d = length(offset);
            float axis = dot(-offset / d, normalize(light.spotDirection));
            float spot = light.spotCutoff > 90.0 ? 1.0 : smoothstep(0.0, 0.2, axis - light.spotCosCutoff)
                                                         * pow(max(axis, 0.01), light.spotExponent);
            float fall = light.constantAttenuation + light.linearAttenuation * d + light.quadraticAttenuation * d * d;
            vec3 n = normalize(normal);
            return light.ambient * material.ambient + spot / fall * (
                light.diffuse * material.diffuse * max(dot(n, offset / d), 0.0) +
                light.specular * material.specular * pow(max(dot(n, light.halfVector.xyz), 0.01), material.shininess));
        }
        void main() {
            vec4 sum = gl_LightModel.ambient * gl_FrontMaterial.ambient + gl_BackMaterial.emission;
            for (int i = 0; i < gl_MaxLights; ++i)
                sum += gl_FrontFacing ? Shade(gl_LightSource[i], gl_FrontMaterial)
                                      : Shade(gl_LightSource[i], gl_BackMaterial);
            gl_FragColor = sum;
        })"});
}

TEST_P(LegacyPictures, ColoursAreClampedAndTwoSided) {
    ExpectNative({.Vertex = R"(
        void main() {
            gl_Position = gl_ModelViewProjectionMatrix * gl_Vertex;
            gl_FrontColor = gl_FrontLightModelProduct.sceneColor + gl_FrontLightProduct[0].ambient
                + gl_FrontLightProduct[2].diffuse * (8.0 * gl_Color - 2.0);
            gl_BackColor = gl_BackLightModelProduct.sceneColor + gl_BackLightProduct[0].diffuse * 5.0 * gl_Vertex;
            gl_FrontSecondaryColor = gl_FrontLightProduct[2].specular;
            gl_BackSecondaryColor = gl_BackLightProduct[2].specular + gl_SecondaryColor;
            if (gl_Vertex.x > 0.0)
                return;
            gl_FrontColor *= 2.0;
        })",
                  .Fragment = "void main() { gl_FragColor = vec4(0.7 * gl_Color.rgb + gl_SecondaryColor.rgb, 1); }"});
}

TEST_P(LegacyPictures, TexturesAndFog) {
    ExpectNative({.Vertex = R"(
        varying vec4 gl_TexCoord[2];
        void main() {
            gl_Position = ftransform();
            gl_TexCoord[0] = gl_TextureMatrix[0] * gl_MultiTexCoord0;
            gl_TexCoord[1] = gl_MultiTexCoord1;
            gl_FogFragCoord = gl_Position.w;
        })",
                  .Fragment = R"(
        varying vec4 gl_TexCoord[2];
        uniform sampler2D map;
        uniform sampler1D ramp;
        void main() {
            vec4 color = 0.3 * texture1D(ramp, gl_TexCoord[1].t);
            for (int i = 0; i < 2; ++i)
                color += 0.4 * texture2DProj(map, gl_TexCoord[i]);
            float fog = (gl_Fog.end - gl_FogFragCoord) * gl_Fog.scale * exp(-gl_Fog.density / gl_Fog.start);
            gl_FragColor = mix(gl_Fog.color, color, fog);
        })"});
}

TEST_P(LegacyPictures, RectangleSamplersCountPixels) {
    ExpectNative({.Vertex = R"(#version 150 compatibility
        out vec2 pixel;
        void main() { gl_Position = ftransform(); pixel = gl_MultiTexCoord0.st * vec2(5, 3); })",
                  .Fragment = R"(#version 150 compatibility
        in vec2 pixel;
        uniform sampler2DRect rect;
        uniform sampler2D map;
        vec4 Fetch(sampler2D rect, vec2 p) { return texture(rect, p / 4.0); }
        vec4 Fetch(sampler2DRect map, vec2 p) { return texture2DRect(map, p) + textureOffset(map, p, ivec2(1, -1)); }
        void main() {
            vec4 sum = Fetch((rect), pixel) + Fetch(map, pixel) + texture2DRectProj(rect, vec3(pixel.yx, 2));
            vec4 rect = texelFetch(rect, textureSize(rect) - 2);
            gl_FragColor = (sum + rect) / 5.0;
        })"});
}

TEST_P(LegacyPictures, TheNamesOfGpuShader4) {
    ExpectNative({.Fragment = R"(#version 120
        #extension GL_EXT_gpu_shader4 : require
        uniform sampler2D map;
        uniform sampler1D ramp;
        void main() {
            vec2 p = gl_TexCoord[0].st;
            unsigned int bits = unsigned int(gl_FragCoord.x) & 3u;
            vec4 sum = texture2DOffset(map, p, ivec2(1, 0)) + texture2DLodOffset(map, p, 0.0, ivec2(0, -1)) +
                       texelFetch2DOffset(map, ivec2(bits, 0), 0, ivec2(1, 2)) + texture1DGrad(ramp, p.y, 0.0, 0.0) +
                       texelFetch1D(ramp, textureSize1D(ramp, 0) - 2, 0) + truncate(gl_FragCoord.yyyy / -16.0);
            gl_FragColor = sum / 5.0;
        })"});
}

TEST_P(LegacyPictures, ALoneStageGetsTheFixedFunctionOther) {
    ExpectNative({.Fragment = R"(
        uniform sampler2D map;
        void main() { gl_FragColor = gl_Color * texture2D(map, gl_TexCoord[0].st) + 0.3 * gl_TexCoord[1]; })"});
    ExpectNative({.Vertex = R"(
        void main() {
            gl_FrontColor = gl_Color.bgra * 1.5;
            gl_TexCoord[0] = gl_MultiTexCoord1;
            gl_Position = ftransform();
        })"});
}

TEST_P(LegacyPictures, GeometryStages) {
    const std::string vertex = R"(#version 150 compatibility
        out float height;
        void main() {
            gl_Position = ftransform(); gl_FrontColor = gl_Color; gl_TexCoord[1] = gl_MultiTexCoord0;
            height = gl_Vertex.y;
        })";
    const std::string fragment = R"(#version 150 compatibility
        in float shade;
        void main() { gl_FragColor = gl_Color * 0.6 + gl_TexCoord[0] * 0.3 + shade * 0.1; })";
    const LegacyProgram native{vertex, R"(#version 150 compatibility
        layout(triangles) in;
        layout(triangle_strip, max_vertices = 3) out;
        in float height[];
        out float shade;
        void main() {
            for (int i = 0; i < 3; ++i) {
                gl_Position = gl_in[i].gl_Position.yxzw;
                gl_FrontColor = gl_in[2 - i].gl_FrontColor * 2.0;
                gl_TexCoord[0] = gl_in[i].gl_TexCoord[1];
                shade = height[i];
                EmitVertex();
            }
        })",
                               fragment};
    ExpectNative(native);
    ExpectNative({vertex, R"(#version 120
        #extension GL_EXT_geometry_shader4 : enable
        varying in float height[gl_VerticesIn];
        varying out float shade;
        void main() {
            for (int i = 0; i < gl_VerticesIn; ++i) {
                gl_Position = gl_PositionIn[i].yxzw;
                gl_FrontColor = gl_FrontColorIn[2 - i] * 2.0;
                gl_TexCoord[0] = gl_TexCoordIn[i][1];
                shade = height[i];
                EmitVertex();
            }
        })",
                  fragment},
                 native);
}

} // namespace
} // namespace Facet::Testing
