#include "Conformance/Fixture.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

namespace Facet::Testing {
namespace {

class Materials : public ConformanceTest {
protected:
    /// Draws to floats, and compares the columns from the left with the values.
    testing::AssertionResult Writes(const Material& material, const std::vector<glm::vec4>& values) {
        return Shows(
            Render(material, {.Target = MakeTarget(PixelFormat::RGBA32F)}),
            [&](int x, int) { return values[x % values.size()]; }, Exact);
    }

    /// For the quad: shows the vec4 expressions in columns.
    Material ShowValues(const std::string& declarations, const std::string& values) {
        return Paint(declarations + "\nvoid main() { vec4 values[] = {" + values +
                     "}; o_Color = values[int(gl_FragCoord.x) % values.length()]; }");
    }

    void DrawColumn(Pass& pass, Material& material, int column) {
        material.Set("u_Rect", glm::vec4(2 * column, 0, 2, 8));
        pass.Draw(material, m_Quad);
    }
};
FACET_CONFORMANCE_SUITE(Materials);

TEST_P(Materials, ScalarsVectorsAndMatricesArrive) {
    Material material = ShowValues(
        "uniform float f; uniform vec2 f2; uniform vec3 f3; uniform int i; uniform ivec3 i3; uniform uint u;"
        "uniform bool yes, no; uniform bvec2 b2; uniform mat2 m2; uniform mat3 m3; uniform mat4 m4; uniform mat3x2 "
        "m32;",
        "vec4(f, f3), vec4(f2, b2), vec4(i, i3), vec4(u, yes, no, 0), vec4(m2), vec4(m3[2], m3[1][0]), m4[3],"
        "vec4(m32[2], m32[1])");
    material.Set("f", 0.5);
    material.Set("f2", glm::vec2(1, 2));
    material.Set("f3", Color{3, 4, 5});
    material.Set("i", -6);
    material.Set("i3", glm::ivec3(7, -8, 9));
    material.Set("u", 10);
    material.Set("yes", true);
    material.Set("no", false);
    material.Set("b2", glm::ivec2(0, 5));
    material.Set("m2", glm::mat2(1, 2, 3, 4));
    material.Set("m3", glm::mat3(1, 2, 3, 4, 5, 6, 7, 8, 9));
    material.Set("m4", glm::translate(glm::mat4(1), {4, 5, 6}));
    material.Set("m32", glm::mat3x2(1, 2, 3, 4, 5, 6));
    EXPECT_TRUE(Writes(material, {{0.5f, 3, 4, 5},
                                  {1, 2, 0, 1},
                                  {-6, 7, -8, 9},
                                  {10, 1, 0, 0},
                                  {1, 2, 3, 4},
                                  {7, 8, 9, 4},
                                  {4, 5, 6, 1},
                                  {5, 6, 3, 4}}));
    EXPECT_EQ(material.Get<glm::mat3>("m3"), glm::mat3(1, 2, 3, 4, 5, 6, 7, 8, 9));
    EXPECT_EQ(material.Get<glm::vec2>("f3"), std::nullopt);
}

TEST_P(Materials, UniformsStartAsTheirInitialisersOrZero) {
    Material material = ShowValues(R"(
        struct Light { vec3 Color; float Range; };
        uniform Light u_Light = Light(vec3(1, 2, 3), 4.0);
        uniform float u_Weights[3] = float[](5.0, 6.0, 7.0), u_Unset;
        uniform mat2 u_Turn = mat2(8, 9, 10, 11);)",
                                   "vec4(u_Light.Color, u_Light.Range), vec4(u_Turn),"
                                   "vec4(u_Weights[0], u_Weights[1], u_Weights[2], u_Unset)");
    EXPECT_TRUE(Writes(material, {{1, 2, 3, 4}, {8, 9, 10, 11}, {5, 6, 7, 0}}));
    EXPECT_EQ(material.Get<float>("u_Weights[1]"), 6.0f);
    material.Set("u_Light.Range", -1.0f);
    material.Set("u_Weights[1]", -2.0f);
    EXPECT_TRUE(Writes(material, {{1, 2, 3, -1}, {8, 9, 10, 11}, {5, -2, 7, 0}}));
}

TEST_P(Materials, ArraysAndStructsAreSetWholeOrByElement) {
    Material material =
        ShowValues(R"(
        struct Light { float Range; vec3 Color; vec2 Cone[2]; };
        uniform Light u_Lights[3];
        uniform vec3 u_Points[4];
        uniform mat4 u_Bones[100];)",
                   "vec4(u_Lights[2].Color, u_Lights[1].Range), vec4(u_Lights[1].Cone[1], u_Lights[0].Cone[1]),"
                   "vec4(u_Points[0].x, u_Points[1].y, u_Points[2].z, u_Points[3].x), u_Bones[99][2]");
    material.Set("u_Lights[2].Color", glm::vec3(1, 2, 3));
    material.Set("u_Lights[1].Range", 4.0f);
    material.Set(std::string("u_Lights[1].Cone[1]"), glm::vec2(5, 6));
    material.Set("u_Points", std::vector(2, glm::vec3(1, 2, 3)));
    material.Set("u_Points[2]", std::array{glm::vec3(7), glm::vec3(8)});
    material.Set("u_Bones", std::vector(100, glm::mat4(9)));
    EXPECT_TRUE(Writes(material, {{1, 2, 3, 4}, {5, 6, 0, 0}, {1, 2, 7, 8}, {0, 0, 9, 0}}));
}

TEST_P(Materials, ADrawSeesUniformsAsTheyWereWhenRecorded) {
    for (const char* const declaration :
         {"uniform vec4 u_Colors[1];", "uniform vec4 u_Colors[200];", "uniform Block { vec4 u_Colors[2]; };"}) {
        Material material = ShowValues(declaration, "u_Colors[0]");
        const auto draw = [&](Pass& pass) {
            int column = 0;
            for (const Color color : {Color::Red, Color::Blue, Color::Blue, Color::Green}) {
                material.Set("u_Colors[0]", color);
                DrawColumn(pass, material, column++);
            }
            material.Set("u_Colors[0]", Color::White);
        };
        for (const DrawOrder order : {DrawOrder::Submitted, DrawOrder::Sorted, DrawOrder::Submitted})
            EXPECT_TRUE(LooksLike(Render(draw, {.Order = order}), {"RBBG"})) << declaration;
    }
}

TEST_P(Materials, ADrawSeesTexturesAndStateAsTheyWereWhenRecorded) {
    Material material = Textured(MakeTexture({"R"}));
    const Image image = Render([&](Pass& pass) {
        DrawColumn(pass, material, 0);
        material.Set("u_Texture", MakeTexture({"W"}));
        DrawColumn(pass, material, 1);
        material.SetState({.Channels = {false, true, false, true}});
        DrawColumn(pass, material, 2);
        material = Solid(Color::Blue);
        DrawColumn(pass, material, 3);
    });
    EXPECT_TRUE(LooksLike(image, {"RWGB"}));
}

TEST_P(Materials, ACopyIsIndependent) {
    Material original = Solid(Color::Red);
    const Image image = Render([&](Pass& pass) {
        DrawColumn(pass, original, 0);
        Material copy = original;
        copy.Set("u_Color", Color::Green);
        DrawColumn(pass, copy, 1);
        DrawColumn(pass, original, 2);
        Material moved = std::move(copy);
        DrawColumn(pass, moved, 3);
    });
    EXPECT_TRUE(LooksLike(image, {"RGRG"}));
}

TEST_P(Materials, BlocksTakeBuffersOrTheMaterialsOwnValues) {
    Material material = ShowValues(R"(
        layout(std140, binding = 0) uniform Scene { vec3 Sun; float Gain; };
        layout(std140) uniform Fog { float Density; layout(row_major) mat2 Turn; } fog;
        layout(std140) uniform Lamp { vec4 Color; } lamps[2];
        layout(std430, binding = 0) readonly buffer Table { float Entries[]; };)",
                                   "vec4(Sun, Gain), vec4(fog.Density, fog.Turn[1], 0), lamps[0].Color, lamps[1].Color,"
                                   "vec4(Entries[0], Entries[2], Entries.length(), 0)");
    material.Set("Scene", m_Renderer->CreateUniformBuffer(glm::vec4(1, 2, 3, 4)));
    material.Set("Fog.Density", 0.5f);
    material.Set("Fog.Turn", glm::mat2(5, 6, 7, 8));
    material.Set("Lamp[0]", m_Renderer->CreateUniformBuffer(glm::vec4(9)));
    material.Set("Lamp[1]", m_Renderer->CreateStorageBuffer(glm::vec4(10)));
    material.Set("Table", m_Renderer->CreateStorageBuffer(std::array{11.0f, 12.0f, 13.0f}));
    EXPECT_TRUE(Writes(material, {{1, 2, 3, 4}, {0.5f, 7, 8, 0}, glm::vec4(9), glm::vec4(10), {11, 13, 3, 0}}));
}

TEST_P(Materials, ADrawSeesABlockAsItWasWhenRecorded) {
    for (const char* const block : {"uniform Block { vec4 Tint; };", "readonly buffer Block { vec4 Tint; };"}) {
        Material material = ShowValues(block, "Tint");
        for (const BufferUsage usage : {BufferUsage::Static, BufferUsage::Updatable, BufferUsage::PerFrame}) {
            const Ref<Buffer> buffer = m_Renderer->CreateUniformBuffer({}, {.Usage = usage, .Capacity = 16});
            material.Set("Block", buffer);
            const Image image = Render([&](Pass& pass) {
                int column = 0;
                for (const Color color : {Color::Red, Color::Green, Color::Blue, Color::White}) {
                    buffer->Update(color);
                    pass.Draw(material, m_Quad, Placed{{2 * column++, 0, 2, 8}});
                }
                buffer->Update(Color::Magenta);
            });
            EXPECT_TRUE(LooksLike(image, {"RGBW"})) << block << " with usage " << static_cast<int>(usage);
        }
    }
}

TEST_P(Materials, VaryingsAreMatchedByNameThroughInterfaceBlocks) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        out float v_Blue;
        out Surface { vec2 UV; flat int Id; } surface;
        out float v_Unread, v_Alpha;
        void main() {
            surface.UV = a_Position; surface.Id = 3; v_Blue = 0.2; v_Unread = 9.0; v_Alpha = 0.8;
            gl_Position = vec4(a_Position * 2.0 - 1.0, 0, 1);
        })",
                                           R"(
        in float v_Alpha;
        in Surface { vec2 UV; flat int Id; } given;
        in float v_Blue;
        out vec4 o_Color;
        void main() { o_Color = vec4(given.UV, v_Blue * given.Id, v_Alpha); })");
    EXPECT_TRUE(
        Shows(Render(material), [](int x, int y) { return glm::vec4((glm::vec2(x, y) + 0.5f) / 8.0f, 0.6f, 0.8f); }));
}

TEST_P(Materials, MatricesAreSuppliedFromTheCameraAndTheTransform) {
    const glm::vec3 eye(1, 2, 5);
    const glm::mat4 view = glm::lookAt(eye, {0, 1, 0}, {0, 1, 0});
    const glm::mat4 projection = glm::scale(glm::translate(glm::mat4(1), {0.5f, 0, 0}), {2, 3, -1});
    const glm::mat4 model =
        glm::scale(glm::rotate(glm::translate(glm::mat4(1), {1, -2, 3}), 1.0f, {0, 0, 1}), {1, 2, 4});
    const glm::vec4 point(1, 2, 3, 1);
    const auto forNormals = [&](const glm::mat4& matrix) {
        return glm::vec4(glm::transpose(glm::inverse(glm::mat3(matrix))) * glm::vec3(point), 0);
    };
    const std::tuple<const char*, const char*, glm::vec4, bool> cases[] = {
        {"mat4 u_Model", "u_Model * P", model * point, true},
        {"mat4 u_View", "u_View * P", view * point, false},
        {"mat4 u_Projection", "u_Projection * P", projection * point, false},
        {"mat4 u_ViewProjection", "u_ViewProjection * P", projection * view * point, false},
        {"mat4 u_ModelView", "u_ModelView * P", view * model * point, true},
        {"mat4 u_ModelViewProjection", "u_ModelViewProjection * P", projection * view * model * point, true},
        {"mat4 projection, view, model", "projection * view * model * P", projection * view * model * point, true},
        {"mat3 u_NormalMatrix", "vec4(u_NormalMatrix * P.xyz, 0)", forNormals(model), true},
        {"mat4 u_ViewNormalMatrix", "vec4(mat3(u_ViewNormalMatrix) * P.xyz, 0)", forNormals(view * model), true},
        {"vec3 u_CameraPosition", "vec4(u_CameraPosition, 0)", glm::vec4(eye, 0), false},
    };
    const PassDesc desc{.Target = MakeTarget(PixelFormat::RGBA32F), .Camera = CameraMatrices{view, projection}};
    for (const auto& [declaration, expression, expected, takesTransform] : cases) {
        const Material material =
            ShowValues("const vec4 P = vec4(1, 2, 3, 1); uniform " + std::string(declaration) + ";", expression);
        const auto draw = [&, withTransform = takesTransform](Pass& pass) {
            withTransform ? pass.Draw(material, m_Quad, model) : pass.Draw(material, m_Quad);
        };
        EXPECT_TRUE(IsAll(Render(draw, desc), expected, 1e-4f)) << declaration;
    }
}

TEST_P(Materials, EachPassHasItsOwnCameraUnlessTheMaterialSetsTheMatrix) {
    Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform mat4 u_ViewProjection, u_Model;
        void main() { gl_Position = u_ViewProjection * u_Model * vec4(a_Position, 0, 1); })",
                                     WhiteFragment);
    const auto draw = [&] {
        // A viewport twice as wide as it is high shows twice as much of the world across.
        m_Renderer->BeginPass({.Camera = OrthographicCamera{}, .Viewport = Rect{0, 4, 8, 4}}).Draw(material, m_Quad);
        m_Renderer->BeginPass({.Camera = OrthographicCamera{.Position = {2, 1}}, .Viewport = Rect{0, 0, 8, 4}})
            .Draw(material, m_Quad);
    };
    EXPECT_TRUE(LooksLike(RunFrame(draw), {"..W.", "....", "....", "W..."}));
    material.Set("u_Model", glm::translate(glm::mat4(1), {1, 0, 0}));
    EXPECT_TRUE(LooksLike(RunFrame(draw), {"...W", "....", "....", ".W.."}));
    material.Set("u_ViewProjection", glm::translate(glm::mat4(1), {-2, -1, 0}));
    EXPECT_TRUE(LooksLike(RunFrame(draw), {"....", "WW..", "....", "WW.."}));
}

using Compute = ConformanceTest;
FACET_CONFORMANCE_SUITE(Compute);

TEST_P(Compute, EachDispatchSeesTheWritesAndUpdatesBeforeIt) {
    Material step = MakeCompute(R"(
        layout(local_size_x = 2, local_size_y = 2) in;
        layout(std430) buffer Values { uint values[]; };
        uniform uint u_Digit;
        void main() {
            uvec3 id = gl_GlobalInvocationID;
            uint index = (id.z * 2u + id.y) * 4u + id.x;
            values[index] = values[index] * 10u + u_Digit + index;
        })");
    const Ref<StorageBuffer> values = m_Renderer->CreateStorageBuffer({}, {.Capacity = 24 * sizeof(int)});
    step.Set("Values", values);
    for (const int digit : {1, 2, 3}) {
        step.Set("u_Digit", digit);
        m_Renderer->Dispatch(step, {2, 1, 3});
        values->Update(std::array{digit});
    }
    m_Renderer->Dispatch(step, {0, 1, 1});
    std::vector<int> expected{3};
    for (int index = 1; index < 24; ++index)
        expected.push_back(123 + 111 * index);
    EXPECT_EQ(values->Read<int>(), expected);
}

TEST_P(Compute, ADrawReadsTheVerticesThatADispatchWroteBeforeIt) {
    Material place = MakeCompute(R"(
        layout(local_size_x = 4) in;
        layout(std430) writeonly buffer Corners { vec2 corners[]; };
        uniform float u_Left;
        void main() { uint i = gl_LocalInvocationIndex; corners[i] = vec2(u_Left + i % 2u * 2u, i / 2u * 8u); })");
    const Ref<VertexBuffer> corners = MakePositions(std::vector<glm::vec2>(4));
    place.Set("Corners", corners);
    const Material white = MakeMaterial(PixelVertex, WhiteFragment);
    const Mesh mesh(corners, Primitive::TriangleStrip);
    for (int frame = 0; frame < 3; ++frame) {
        const Image image = Render([&](Pass& pass) {
            for (const float left : {0.0f, 4.0f}) {
                place.Set("u_Left", left);
                m_Renderer->Dispatch(place, {1, 1, 1});
                pass.Draw(white, mesh);
            }
        });
        EXPECT_TRUE(LooksLike(image, {"W.W."}));
    }
}

TEST_P(Compute, ImagesGoFromAPassThroughADispatchToAPass) {
    Material swap = MakeCompute(R"(
        layout(local_size_x = 4, local_size_y = 4) in;
        uniform sampler2D u_Source;
        layout(rgba8) uniform writeonly image2D u_Result;
        void main() {
            ivec2 pixel = ivec2(gl_GlobalInvocationID);
            imageStore(u_Result, pixel, texelFetch(u_Source, pixel, 0).bgra);
        })");
    const Ref<Framebuffer> source = MakeTarget();
    const Ref<Texture> result =
        m_Renderer->CreateTexture({.Size = {Side, Side}, .Mips = Mipmaps::Automatic, .Storage = true});
    swap.Set("u_Source", source->GetColor());
    swap.Set("u_Result", result);
    const Image image = RunFrame([&] {
        m_Renderer->BeginPass({.Target = source}).Draw(Textured(MakeTexture({"RG", "RB"})), m_Quad);
        m_Renderer->Dispatch(swap, {2, 2, 1});
        m_Renderer->BeginPass().Draw(Textured(result), m_Quad);
    });
    EXPECT_TRUE(LooksLike(image, {"BG", "BR"}));
    EXPECT_TRUE(IsAll(result->Read({.Level = 3}), {0.25f, 0.25f, 0.5f, 1}));
}

TEST_P(Compute, AnImageBindsAllItsLayers) {
    Material count = MakeCompute(R"(
        layout(local_size_x = 5) in;
        layout(r32ui) uniform uimage2DArray u_Counts;
        void main() { imageAtomicAdd(u_Counts, ivec3(0, 0, gl_WorkGroupID.x), gl_WorkGroupID.x + 1u); })");
    const Ref<Texture> counts = m_Renderer->CreateTexture(
        {.Depth = 3, .Type = TextureType::Array, .Format = PixelFormat::R32UI, .Storage = true});
    count.Set("u_Counts", counts);
    m_Renderer->Dispatch(count, {3, 1, 1});
    m_Renderer->Dispatch(count, {3, 1, 1});
    EXPECT_TRUE(Shows(counts->Read(), [](int, int layer) { return glm::vec4(10 * (layer + 1), 0, 0, 1); }));
}

TEST_P(Compute, LaterWorkSeesWhatAFragmentStageStored) {
    const Ref<StorageBuffer> counter = m_Renderer->CreateStorageBuffer(std::array{0u});
    Material count = Paint("buffer Counter { uint total; }; void main() { atomicAdd(total, 1u); o_Color = vec4(1); }");
    Material show = Paint("readonly buffer Counter { uint total; }; void main() { o_Color = vec4(total / 255.0); }");
    count.Set("Counter", counter);
    show.Set("Counter", counter);
    const Image image = RunFrame([&] {
        m_Renderer->BeginPass().Draw(count, m_Quad);
        m_Renderer->BeginPass().Draw(show, m_Quad);
    });
    EXPECT_TRUE(IsAll(image, glm::vec4(64.0f / 255.0f), Exact));
    EXPECT_EQ(counter->Read<int>(), std::vector{64});
}

} // namespace
} // namespace Facet::Testing
