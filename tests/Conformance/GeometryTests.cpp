#include "Conformance/Fixture.h"

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

namespace Facet::Testing {
namespace {

/// Two triangles for each rectangle (x, y, width, height).
std::vector<glm::vec2> ToTriangles(const std::vector<glm::vec4>& rects) {
    std::vector<glm::vec2> positions;
    for (const glm::vec4 rect : rects)
        for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}})
            positions.push_back(glm::vec2(rect) + corner * glm::vec2(rect.z, rect.w));
    return positions;
}

class Geometry : public ConformanceTest {
protected:
    Material White() { return MakeMaterial(PixelVertex, WhiteFragment); }

    /// For the quad: shows `color`, an expression of the inputs that `declarations` adds.
    Material ShowInput(const std::string& declarations, const std::string& color) {
        return MakeMaterial("in vec2 a_Position; out vec4 v_Color;" + declarations + "void main() { v_Color = " +
                                color + "; gl_Position = vec4(a_Position * 2.0 - 1.0, 0, 1); }",
                            VaryingFragment);
    }
};
FACET_CONFORMANCE_SUITE(Geometry);

TEST_P(Geometry, AttributesAreMatchedByNameOrLocation) {
    struct Vertex {
        glm::vec3 Color;
        float Unread;
        glm::vec2 Position;
    };
    std::vector<Vertex> vertices;
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {0, 1}, {1, 1}})
        vertices.push_back({{corner, 0.5f}, 9.0f, corner * 2.0f - 1.0f});
    const Material material = MakeMaterial(R"(
        layout(location = 2) in vec4 a_Position;
        layout(location = 0) in vec4 a_Color;
        out vec4 v_Color;
        void main() { v_Color = a_Color; gl_Position = a_Position; })",
                                           VaryingFragment);
    const VertexLayout layouts[] = {
        {{"a_Color", DataType::Float3}, {"a_Unread", DataType::Float}, {"a_Position", DataType::Float2}},
        {{0, DataType::Float3}, {7, DataType::Float}, {2, DataType::Float2}},
        {DataType::Float3, DataType::Float, DataType::Float2},
        {{VertexAttribute("a_Position", DataType::Float2).At(offsetof(Vertex, Position)),
          VertexAttribute("a_Color", DataType::Float3).At(0)},
         sizeof(Vertex)},
    };
    for (const VertexLayout& layout : layouts) {
        const Mesh mesh(m_Renderer->CreateVertexBuffer(vertices, layout), Primitive::TriangleStrip);
        EXPECT_TRUE(Shows(Render(material, mesh),
                          [](int x, int y) { return glm::vec4((glm::vec2(x, y) + 0.5f) / 8.0f, 0.5f, 1.0f); }))
            << "layout " << &layout - layouts;
    }
}

TEST_P(Geometry, ClipDistancesCutOnlyTheShadersThatWriteThem) {
    const Material clipped = MakeMaterial(R"(
        in vec2 a_Position;
        void main() {
            gl_Position = vec4(2.0 * a_Position - 1.0, 0.0, 1.0);
            gl_ClipDistance[0] = a_Position.x - 0.25;
            gl_ClipDistance[1] = 0.5 - a_Position.x;
        })",
                                          WhiteFragment);
    const Image image = Render([&](Pass& pass) {
        pass.Draw(clipped, m_Quad);
        pass.Draw(Solid(Color::Red), m_Quad, Placed{{6, 0, 2, 8}});
    });
    EXPECT_TRUE(LooksLike(image, {".W.R"}));
}

TEST_P(Geometry, PackedAndIntegerAttributesArriveAsTheirValues) {
    const Ref<Framebuffer> target = MakeTarget(PixelFormat::RGBA32F);
    const auto read = [&](const Material& material, DataType type, auto value) {
        Mesh mesh = m_Quad;
        mesh.AddVertexBuffer(m_Renderer->CreateVertexBuffer(std::vector(4, value), {{"a_Value", type}}));
        return Render(material, mesh, {.Target = target});
    };
    const Material floats = ShowInput("in vec4 a_Value;", "a_Value");
    const glm::vec4 positive(0.0f, 0.2f, 0.6f, 1.0f);
    const glm::vec4 mixed(-1.0f, -0.5f, 0.25f, 1.0f);
    EXPECT_TRUE(IsAll(read(floats, DataType::Float, 0.5f), {0.5f, 0, 0, 1}));
    EXPECT_TRUE(IsAll(read(floats, DataType::Half2, glm::packHalf2x16(mixed)), {-1, -0.5f, 0, 1}));
    EXPECT_TRUE(IsAll(read(floats, DataType::Half4, glm::packHalf(mixed)), mixed));
    EXPECT_TRUE(IsAll(read(floats, DataType::UByte4Norm, glm::u8vec4(0, 51, 153, 255)), positive));
    EXPECT_TRUE(IsAll(read(floats, DataType::Byte4Norm, glm::i8vec4(-127, -64, 32, 127)),
                      glm::vec4(-127, -64, 32, 127) / 127.0f));
    EXPECT_TRUE(IsAll(read(floats, DataType::UShort2Norm, glm::u16vec2(0, 13107)), {0, 0.2f, 0, 1}));
    EXPECT_TRUE(IsAll(read(floats, DataType::UShort4Norm, glm::u16vec4(0, 13107, 39321, 65535)), positive));
    EXPECT_TRUE(IsAll(read(floats, DataType::Short2Norm, glm::i16vec2(-32767, -16384)), {-1, -0.5f, 0, 1}));
    EXPECT_TRUE(IsAll(read(floats, DataType::Short4Norm, glm::i16vec4(-32767, -16384, 8192, 32767)), mixed));

    const Material naturals = ShowInput("in uvec4 a_Value;", "vec4(a_Value)");
    EXPECT_TRUE(IsAll(read(naturals, DataType::UByte4, glm::u8vec4(1, 2, 3, 250)), {1, 2, 3, 250}));
    EXPECT_TRUE(IsAll(read(naturals, DataType::UShort2, glm::u16vec2(1, 600)), {1, 600, 0, 1}));
    EXPECT_TRUE(IsAll(read(naturals, DataType::UShort4, glm::u16vec4(1, 2, 3, 600)), {1, 2, 3, 600}));
    EXPECT_TRUE(IsAll(read(naturals, DataType::UInt3, glm::uvec3(4, 5, 6)), {4, 5, 6, 1}));
    const Material integers = ShowInput("in ivec2 a_Value;", "vec4(a_Value, 0, 1)");
    EXPECT_TRUE(IsAll(read(integers, DataType::Int2, glm::ivec2(-7, 9)), {-7, 9, 0, 1}));
    const Material matrices = ShowInput("in mat2 a_Value;", "vec4(a_Value[1], a_Value[0])");
    EXPECT_TRUE(IsAll(read(matrices, DataType::Mat2, glm::mat2(1, 2, 3, 4)), {3, 4, 1, 2}));
}

TEST_P(Geometry, IndicesOfBothWidthsTakeARangeAndABaseVertex) {
    const Material material = White();
    const Ref<VertexBuffer> vertices = MakePositions({{0, 0}, {0, 8}, {2, 0}, {2, 8}, {4, 0}, {4, 8}, {6, 0}, {6, 8}});
    for (const Ref<IndexBuffer>& indices :
         {m_Renderer->CreateIndexBuffer(std::vector<std::uint16_t>{0, 2, 1, 1, 2, 3, 4, 6, 5, 5, 6, 7}),
          m_Renderer->CreateIndexBuffer(std::vector<std::uint32_t>{0, 2, 1, 1, 2, 3, 4, 6, 5, 5, 6, 7})}) {
        Mesh mesh(vertices, indices);
        EXPECT_TRUE(LooksLike(Render(material, mesh), {"W.W."}));
        mesh.SetRange({.First = 6});
        EXPECT_TRUE(LooksLike(Render(material, mesh), {"..W."}));
        mesh.SetRange({.Count = 6, .BaseVertex = 2});
        EXPECT_TRUE(LooksLike(Render(material, mesh), {".W.."}));
        mesh.SetRange({.First = 6, .BaseVertex = -4});
        EXPECT_TRUE(LooksLike(Render(material, mesh), {"W..."}));
    }
    Mesh strip(vertices, Primitive::TriangleStrip);
    strip.SetRange({.First = 2, .Count = 6});
    EXPECT_TRUE(LooksLike(Render(material, strip), {".WW."}));
}

TEST_P(Geometry, NoIndexRestartsAStrip) {
    std::vector<glm::vec2> positions(65537);
    positions[65534] = {4, 0};
    positions[65535] = {0, 8};
    positions[65536] = positions[1] = {4, 8};
    const Ref<VertexBuffer> vertices = MakePositions(positions);
    for (const Ref<IndexBuffer>& indices :
         {m_Renderer->CreateIndexBuffer(std::vector<std::uint16_t>{0, 65534, 65535, 1}),
          m_Renderer->CreateIndexBuffer(std::vector<std::uint32_t>{0, 65534, 65535, 65536})})
        EXPECT_TRUE(LooksLike(Render(White(), Mesh(vertices, indices, Primitive::TriangleStrip)), {"W."}));
}

TEST_P(Geometry, AShaderCanWorkFromTheVertexIdAlone) {
    const Material material =
        MakeMaterial("void main() { gl_Position = vec4(gl_VertexID / 2 * 0.5 - 1.0, gl_VertexID % 2 * 2 - 1, 0, 1); }",
                     WhiteFragment);
    Mesh mesh = Mesh::WithoutBuffers(8, Primitive::TriangleStrip);
    EXPECT_TRUE(LooksLike(Render(material, mesh), {"WWW."}));
    mesh.SetRange({.First = 2, .Count = 4});
    EXPECT_TRUE(LooksLike(Render(material, mesh), {".W.."}));
}

TEST_P(Geometry, InstanceBuffersAdvanceOnceAnInstance) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        in vec4 a_Color;
        out vec4 v_Color;
        void main() {
            v_Color = a_Color;
            gl_Position = vec4((a_Position.x + gl_InstanceID) / 2.0 - 1.0, a_Position.y * 2.0 - 1.0, 0, 1);
        })",
                                           VaryingFragment);
    Mesh mesh = m_Quad;
    mesh.AddVertexBuffer(m_Renderer->CreateVertexBuffer(std::array{Color::Red, Color::Green, Color::Blue},
                                                        VertexLayout::PerInstance({{"a_Color", DataType::Float4}})));
    EXPECT_TRUE(LooksLike(Render(material, mesh), {"RGB."}));
    mesh.SetInstanceCount(2);
    EXPECT_TRUE(LooksLike(Render(material, mesh), {"RG.."}));
    mesh.SetInstanceCount(0);
    EXPECT_TRUE(IsAll(Render(material, mesh), Color::Black));
}

TEST_P(Geometry, PointsAndLinesAreOnePixelWide) {
    const Material material = White();
    EXPECT_TRUE(LooksLike(Render(material, Mesh(MakePositions({{0.5f, 0.5f}, {6.5f, 2.5f}}), Primitive::Points)),
                          {"........", "........", "........", "........", //
                           "........", "......W.", "........", "W......."}));
    // The ends lie outside the screen, where the rules for a line's last pixel cannot matter.
    const Ref<VertexBuffer> ends = MakePositions({{-2, 1.5f}, {20, 1.5f}, {2.5f, 200}, {2.5f, -2}});
    const auto cross = [](int x, int y) { return x == 2 || y == 1 ? Color::White : Color::Black; };
    EXPECT_TRUE(Shows(Render(material, Mesh(ends, Primitive::Lines)), cross));
    const Ref<VertexBuffer> path = MakePositions({{-2, 1.5f}, {20, 1.5f}, {20, 20}, {-2, -2}});
    EXPECT_TRUE(Shows(Render(material, Mesh(path, Primitive::LineStrip)),
                      [](int x, int y) { return x == y || y == 1 ? Color::White : Color::Black; }));
}

TEST_P(Geometry, PointCoordStartsAtTheTopLeftAsInOpenGL) {
    const Material material = MakeMaterial("void main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 8.0; }",
                                           "out vec4 o_Color; void main() { o_Color = vec4(gl_PointCoord, 0, 1); }");
    const Mesh point = Mesh::WithoutBuffers(1, Primitive::Points);
    const auto expected = [](int x, int y) { return glm::vec4((glm::vec2(x, 7 - y) + 0.5f) / 8.0f, 0, 1); };
    EXPECT_TRUE(Shows(Render(material, point), expected));
    EXPECT_TRUE(Shows(Render(material, point, {.Target = MakeTarget()}), expected));
}

TEST_P(Geometry, FlatTakesTheLastVertexAndSmoothCorrectsForPerspective) {
    const Material material = MakeMaterial(R"(
        flat out float v_Flat;
        smooth out float v_Smooth;
        noperspective out float v_Linear;
        void main() {
            vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
            v_Flat = gl_VertexID / 4.0;
            v_Smooth = v_Linear = corner.x;
            gl_Position = vec4(corner * vec2(2, 2.1) - 1.0, 0, 1) * (1.0 + 2.0 * corner.x);
        })",
                                           R"(
        flat in float v_Flat;
        smooth in float v_Smooth;
        noperspective in float v_Linear;
        out vec4 o_Color;
        void main() { o_Color = vec4(v_Flat, v_Smooth, v_Linear, 1); })");
    EXPECT_TRUE(Shows(Render(material, Mesh::WithoutBuffers(4, Primitive::TriangleStrip)), [](int x, int y) {
        const float across = (static_cast<float>(x) + 0.5f) / 8.0f;
        return glm::vec4(x + y <= 7 ? 0.5f : 0.75f, across / (3.0f - 2.0f * across), across, 1.0f);
    }));
}

TEST_P(Geometry, AGeometryStageTurnsPointsAndAdjacencyIntoQuads) {
    const auto quadsAt = [&](const std::string& input, const std::string& vertex) {
        return MakeMaterial(PixelVertex, VaryingFragment, "layout(" + input + R"() in;
            layout(triangle_strip, max_vertices = 4) out;
            out vec4 v_Color;
            void main() {
                for (int i = 0; i < 4; ++i) {
                    v_Color = gl_PrimitiveIDIn == 0 ? vec4(1, 0, 0, 1) : vec4(0, 1, 0, 1);
                    gl_Position = gl_in[)" + vertex + R"(].gl_Position + vec4(i % 2, i / 2, -1, 0) * 0.5;
                    EmitVertex();
                }
            })");
    };
    const Ref<VertexBuffer> corners = MakePositions({{0, 0}, {2, 0}, {4, 0}, {6, 0}, {0, 6}, {6, 4}});
    EXPECT_TRUE(
        LooksLike(Render(quadsAt("points", "0"), Mesh(corners, Primitive::Points)), {"G...", "...G", "....", "RGGG"}));
    EXPECT_NEAR(m_Renderer->GetScreen()->ReadDepth().GetPixel(0, 0).r, 0.25f, 1e-5f);
    const Material lines = quadsAt("lines_adjacency", "3");
    EXPECT_TRUE(LooksLike(Render(lines, Mesh(corners, Primitive::LinesAdjacency)), {"....", "....", "....", "...R"}));
    EXPECT_TRUE(
        LooksLike(Render(lines, Mesh(corners, Primitive::LineStripAdjacency)), {"G...", "...G", "....", "...R"}));
    EXPECT_TRUE(LooksLike(Render(quadsAt("triangles_adjacency", "5"), Mesh(corners, Primitive::TrianglesAdjacency)),
                          {"....", "...R", "....", "...."}));
}

TEST_P(Geometry, WireframeDrawsOnlyEdges) {
    Material material = White();
    material.SetState({.Wireframe = true});
    const Image image = Render(material, Mesh(MakePositions({{0.5f, 0.5f}, {7.5f, 0.5f}, {0.5f, 7.5f}})));
    for (const glm::ivec2 edge : {glm::ivec2(3, 0), {0, 3}, {3, 4}})
        EXPECT_EQ(image.GetPixel(edge.x, edge.y), glm::vec4(Color::White));
    for (const glm::ivec2 other : {glm::ivec2(2, 2), {1, 3}, {6, 6}})
        EXPECT_EQ(image.GetPixel(other.x, other.y), glm::vec4(Color::Black));
}

TEST_P(Geometry, BuffersReadBackWithTheirUpdatesAndZeroesBeyond) {
    for (const BufferUsage usage : {BufferUsage::Static, BufferUsage::Updatable}) {
        const std::vector<std::uint32_t> first{1, 2};
        const BufferOptions options{.Usage = usage, .Capacity = 20};
        for (const Ref<Buffer>& buffer : std::vector<Ref<Buffer>>{
                 m_Renderer->CreateVertexBuffer(first, {DataType::UInt}, options),
                 m_Renderer->CreateIndexBuffer(first, options), m_Renderer->CreateUniformBuffer(first, options),
                 m_Renderer->CreateStorageBuffer(first, options)}) {
            EXPECT_EQ(buffer->Read<int>(), (std::vector{1, 2, 0, 0, 0}));
            buffer->Update(std::array{7, 8}, 4);
            buffer->Update(std::array{9}, 16);
            EXPECT_EQ(buffer->Read<int>(), (std::vector{1, 7, 8, 0, 9}));
        }
    }
    const Ref<IndexBuffer> odd = m_Renderer->CreateIndexBuffer(std::vector<std::uint16_t>{1, 2, 3});
    odd->Update(std::array<std::uint16_t, 1>{9}, 2);
    EXPECT_EQ(odd->Read<std::uint16_t>(), (std::vector<std::uint16_t>{1, 9, 3}));
}

TEST_P(Geometry, ADrawSeesVerticesAndIndicesAsTheyWereWhenRecorded) {
    const Material material = White();
    for (const BufferUsage usage : {BufferUsage::Static, BufferUsage::Updatable, BufferUsage::PerFrame}) {
        const Ref<VertexBuffer> vertices = MakePositions({}, {.Usage = usage, .Capacity = 12 * sizeof(glm::vec2)});
        const Ref<IndexBuffer> indices =
            m_Renderer->CreateIndexBuffer(IndexFormat::UInt16, {.Usage = usage, .Capacity = 12});
        const Mesh mesh(vertices, indices);
        const auto draw = [&](Pass& pass) {
            vertices->Update(ToTriangles({{0, 0, 1, 8}, {7, 0, 1, 8}}));
            indices->Update(std::array<std::uint16_t, 6>{0, 1, 2, 3, 4, 5});
            pass.Draw(material, mesh);
            vertices->Update(ToTriangles({{2, 0, 1, 8}, {4, 0, 2, 8}}));
            pass.Draw(material, mesh);
            indices->Update(std::array<std::uint16_t, 6>{6, 7, 8, 9, 10, 11});
            pass.Draw(material, mesh);
            vertices->Update(ToTriangles({{0, 0, 8, 8}, {0, 0, 8, 8}}));
        };
        for (const DrawOrder order : {DrawOrder::Submitted, DrawOrder::Sorted, DrawOrder::Submitted})
            EXPECT_TRUE(LooksLike(Render(draw, {.Clear = Color::Blue, .Order = order}), {"WBWBWWBB"}))
                << "usage " << static_cast<int>(usage);
    }
}

TEST_P(Geometry, APerFrameBufferTakesAnySizeInEachFrame) {
    const Material material = White();
    const Ref<VertexBuffer> vertices = MakePositions({}, {.Usage = BufferUsage::PerFrame});
    const Mesh mesh(vertices);
    for (const int columns : {1, 7, 0, 3}) {
        std::vector<glm::vec4> rects(columns);
        for (int x = 0; x < columns; ++x)
            rects[x] = {x, 0, 1, 8};
        const Image image = Render([&](Pass& pass) {
            vertices->Update(ToTriangles(rects));
            EXPECT_EQ(vertices->GetVertexCount(), 6u * columns);
            pass.Draw(material, mesh);
        });
        EXPECT_TRUE(Shows(image, [&](int x, int) { return x < columns ? Color::White : Color::Black; }));
    }
}

TEST_P(Geometry, ADrawTakesAMeshAsItIsAtThatMoment) {
    const Material material = White();
    Mesh mesh(MakePositions(ToTriangles({{0, 0, 2, 8}, {2, 0, 2, 8}, {4, 0, 2, 8}})));
    const Image image = Render([&](Pass& pass) {
        for (const std::uint32_t first : {0u, 12u}) {
            mesh.SetRange({.First = first, .Count = 6});
            pass.Draw(material, mesh);
        }
        mesh = {};
    });
    EXPECT_TRUE(LooksLike(image, {"W.W."}));
}

} // namespace
} // namespace Facet::Testing
