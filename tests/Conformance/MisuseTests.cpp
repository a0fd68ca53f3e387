#include "Conformance/Fixture.h"

namespace Facet::Testing {
namespace {

using Words = std::vector<std::string>;

class Misuse : public ConformanceTest {
protected:
    /// Repeats the misuse, twice in each of several frames. That must log one message and leave the renderer working.
    testing::AssertionResult Says(const Words& words, const std::function<void(Pass&)>& misuse,
                                  const PassDesc& desc = {}) {
        for (int frame = 0; frame < 3; ++frame) {
            RunFrame([&] {
                Pass pass = m_Renderer->BeginPass(desc);
                misuse(pass);
                misuse(pass);
            });
        }
        if (testing::AssertionResult drawn = IsAll(Render(Solid(Color::Green)), Color::Green); !drawn)
            return drawn << "\nafter the misuse";
        return LoggedOnce(words);
    }

    testing::AssertionResult DrawSays(const Words& words, const Material& material, const Mesh& mesh,
                                      const PassDesc& desc = {}) {
        return Says(
            words, [&](Pass& pass) { pass.Draw(material, mesh); }, desc);
    }

    template <class T>
    testing::AssertionResult Refused(const Result<T>& result, const Words& words) {
        return result ? testing::AssertionFailure() << "it was accepted" : Mentions(result.GetError().Message, words);
    }
};
FACET_CONFORMANCE_SUITE(Misuse);

TEST_P(Misuse, AWrongUniformIsNamedAndChangesNothing) {
    Material material = Paint(R"(
        uniform vec4 u_Color = vec4(0, 0, 1, 1);
        uniform float u_Weights[3], u_Spare;
        uniform sampler2D u_SpareMap;
        void main() { o_Color = u_Color + u_Weights[2]; })");
    const Ref<Texture> texture = MakeTexture({"R"});
    const Ref<Buffer> buffer = m_Renderer->CreateUniformBuffer(Color::Red);
    EXPECT_TRUE(Says({"u_Colr", "u_Color"}, [&](Pass&) { material.Set("u_Colr", Color::Red); }));
    EXPECT_TRUE(Says({"{}%n"}, [&](Pass&) { material.Set("{}%n", 1.0f); }));
    EXPECT_TRUE(Says({"u_Color", "vec4", "mat3"}, [&](Pass&) { material.Set("u_Color", glm::mat3(1)); }));
    EXPECT_TRUE(Says({"u_Weights", "float", "int"}, [&](Pass&) { material.Set("u_Weights[2]", 1); }));
    EXPECT_TRUE(Says({"u_Weights", "3"}, [&](Pass&) { material.Set("u_Weights[7]", 1.0f); }));
    EXPECT_TRUE(Says({"u_Weights", "3"}, [&](Pass&) { material.Set("u_Weights", std::vector(5, 1.0f)); }));
    EXPECT_TRUE(Says({"u_Spare"}, [&](Pass&) { material.Set("u_Spare", texture); }));
    EXPECT_TRUE(Says({"u_SpareMap"}, [&](Pass&) { material.Set("u_SpareMap", 1.5f); }));
    EXPECT_TRUE(Says({"NoSuchBlock"}, [&](Pass&) { material.Set("NoSuchBlock", buffer); }));
    EXPECT_TRUE(IsAll(Render(material), Color::Blue));
}

TEST_P(Misuse, WhatIsDeclaredButUnusedIsSilent) {
    Material material = MakeMaterial(std::string("in vec3 a_Spare; uniform mat4 u_Projection;") + RectVertex, R"(
        uniform float u_Spare;
        uniform sampler2D u_Set, u_Unset;
        buffer Spare { float values[]; };
        out vec4 o_Color;
        void main() { o_Color = vec4(1); })");
    material.Set("u_Spare", 1.0f);
    material.Set("u_Set", MakeTexture({"R"}));
    EXPECT_TRUE(IsAll(Render(material), Color::White));
}

TEST_P(Misuse, AMissingOrUnsuitableTextureIsNamed) {
    const auto sample = [&](const std::string& type, const std::string& name, const std::string& coordinate) {
        return Paint("uniform " + type + " " + name + "; void main() { o_Color = vec4(texture(" + name + ", " +
                     coordinate + ")); }");
    };
    EXPECT_TRUE(DrawSays({"u_Unbound"}, sample("sampler2D", "u_Unbound", "v_UV"), m_Quad));

    const Ref<Texture> plain = m_Renderer->CreateTexture({.Name = "Bricks"});
    for (const auto& [type, name, coordinate] : {std::array<std::string, 3>{"samplerCube", "u_Sky", "vec3(1)"},
                                                 {"isampler2D", "u_Ids", "v_UV"},
                                                 {"sampler2DShadow", "u_Shadow", "vec3(0)"}}) {
        Material material = sample(type, name, coordinate);
        material.Set(name, plain);
        const std::string word = name;
        EXPECT_TRUE(DrawSays({word, "Bricks"}, material, m_Quad));
    }

    Material store = MakeCompute(R"(
        layout(local_size_x = 1) in;
        layout(r32f) uniform writeonly image2D u_Image;
        void main() { imageStore(u_Image, ivec2(0), vec4(1)); })");
    const auto dispatch = [&](Pass&) { m_Renderer->Dispatch(store, {1, 1, 1}); };
    store.Set("u_Image", m_Renderer->CreateTexture({.Format = PixelFormat::R32F, .Name = "Heights"}));
    EXPECT_TRUE(Says({"u_Image", "Heights", "Storage"}, dispatch));
}

TEST_P(Misuse, SamplingTheTargetBeingDrawnIsNamed) {
    const Ref<Texture> canvas = m_Renderer->CreateTexture({.Size = {Side, Side}, .Name = "Canvas"});
    EXPECT_TRUE(DrawSays({"Canvas"}, Textured(canvas), m_Quad,
                         {.Target = m_Renderer->CreateFramebuffer({.Colors = {canvas}})}));
}

TEST_P(Misuse, AMissingOrShortBlockIsNamedWithBothSizes) {
    EXPECT_TRUE(
        DrawSays({"Table"}, Paint("readonly buffer Table { vec4 t[]; }; void main() { o_Color = t[0]; }"), m_Quad));
    Material material = Paint("uniform Palette { vec4 colors[5]; }; void main() { o_Color = colors[4]; }");
    material.Set("Palette", m_Renderer->CreateUniformBuffer({}, {.Capacity = 48, .Name = "Short"}));
    EXPECT_TRUE(DrawSays({"Palette", "Short", "80", "48"}, material, m_Quad));
}

TEST_P(Misuse, AMismatchBetweenMeshShaderAndTargetNamesBothSides) {
    const auto reading = [&](const std::string& input, const std::string& value) {
        return MakeMaterial("in " + input + "; void main() { gl_Position = vec4(" + value + ", 0, 1); }",
                            WhiteFragment);
    };
    EXPECT_TRUE(DrawSays({"a_Positon", "a_Position"}, reading("float a_Positon", "a_Positon, 0"), m_Quad));
    EXPECT_TRUE(DrawSays({"a_Position", "ivec2", " vec2"}, reading("ivec2 a_Position", "a_Position"), m_Quad));
    EXPECT_TRUE(DrawSays({"o_Color", "vec4", "R32I"}, Solid(), m_Quad, {.Target = MakeTarget(PixelFormat::R32I)}));
    const Material forPoints = MakeMaterial(PixelVertex, WhiteFragment, R"(
        layout(points) in;
        layout(points, max_vertices = 1) out;
        void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); })");
    EXPECT_TRUE(DrawSays({"oints", "riangle"}, forPoints, m_Quad));
}

TEST_P(Misuse, AWrongPerDrawFieldIsNamed) {
    struct Misspelt {
        glm::vec4 u_Colour;
        FACET_PER_DRAW(Misspelt, u_Colour)
    };
    struct Mistyped {
        glm::ivec2 u_Color;
        FACET_PER_DRAW(Mistyped, u_Color)
    };
    const Material material = Solid();
    EXPECT_TRUE(Says({"u_Colour", "u_Color"}, [&](Pass& pass) { pass.Draw(material, m_Quad, Misspelt{}); }));
    EXPECT_TRUE(Says({"u_Color", "ivec2", "vec4"}, [&](Pass& pass) { pass.Draw(material, m_Quad, Mistyped{}); }));
}

TEST_P(Misuse, ADrawPastTheEndOfABufferNamesIt) {
    const Material material = MakeMaterial(PixelVertex, WhiteFragment);
    const auto vertices = [&](const char* name) { return MakePositions({{0, 0}, {20, 0}, {0, 20}}, {.Name = name}); };
    const auto indices = [&](std::uint32_t last, const char* name) {
        return m_Renderer->CreateIndexBuffer(std::array{0u, 1u, last}, {.Name = name});
    };
    const auto ranged = [](Mesh mesh, const MeshRange& range) {
        mesh.SetRange(range);
        return mesh;
    };
    const std::pair<Words, Mesh> cases[] = {
        {{"Few"}, ranged(vertices("Few"), {.Count = 6})},
        {{"Wrapped"}, ranged(vertices("Wrapped"), {.First = 0xFFFFFFFF, .Count = 3})},
        {{"Order"}, ranged({vertices(""), indices(2, "Order")}, {.First = 1, .Count = 3})},
        {{"Reached", "4000000"}, {vertices("Reached"), indices(4000000, "")}},
        {{"Above"}, ranged({vertices("Above"), indices(2, "")}, {.BaseVertex = 1})},
        {{"Below"}, ranged({vertices("Below"), indices(2, "Below")}, {.BaseVertex = -1})},
    };
    for (const auto& [words, mesh] : cases) {
        EXPECT_TRUE(DrawSays(words, material, mesh));
        EXPECT_TRUE(IsAll(Render(material, mesh), Color::Black)) << words[0];
    }

    const Mesh edited(vertices("Edited"), indices(2, ""));
    EXPECT_TRUE(IsAll(Render(material, edited), Color::White));
    edited.GetIndexBuffer()->Update(std::array{900u}, 4);
    EXPECT_TRUE(DrawSays({"Edited", "900"}, material, edited));

    Mesh instanced = m_Quad;
    instanced.AddVertexBuffer(m_Renderer->CreateVertexBuffer(
        std::array{1.0f}, VertexLayout::PerInstance({{"a_Shift", DataType::Float}}), {.Name = "Shifts"}));
    instanced.SetInstanceCount(2);
    EXPECT_TRUE(DrawSays({"Shifts"},
                         MakeMaterial("in float a_Shift; void main() { gl_Position = vec4(a_Shift); }", WhiteFragment),
                         instanced));
}

TEST_P(Misuse, APerFrameBufferFromAnEarlierFrameIsNamed) {
    const Ref<VertexBuffer> vertices = MakePositions({}, {.Usage = BufferUsage::PerFrame, .Name = "Stale"});
    RunFrame([&] { vertices->Update(std::array<glm::vec2, 3>{}); });
    EXPECT_TRUE(DrawSays({"Stale"}, Solid(), vertices));
}

TEST_P(Misuse, AnUpdateThatDoesNotFitIsNamedAndLosesNothing) {
    const Ref<StorageBuffer> buffer = m_Renderer->CreateStorageBuffer(std::array{1, 2}, {.Name = "Pair"});
    EXPECT_TRUE(Says({"Pair"}, [&](Pass&) { buffer->Update(std::array{7, 7}, 4); }));
    const Ref<StorageBuffer> other = m_Renderer->CreateStorageBuffer(std::array{1, 2}, {.Name = "Other"});
    EXPECT_TRUE(Says({"Other"}, [&](Pass&) { other->Update(std::array{7, 7}, SIZE_MAX - 3); }));
    EXPECT_EQ(buffer->Read<int>(), (std::vector{1, 2}));

    const Image red = ToImage({"RR", "RR"});
    const Image green = ToImage({"GG"});
    for (const auto& [name, region] : {std::pair("Short", TextureRegion{}),
                                       {"Outside", {.Offset = {1, 0, 0}, .Size = {2, 1, 1}}},
                                       {"Negative", {.Offset = {0, -1, 0}, .Size = {2, 1, 1}}},
                                       {"NoLevel", {.Size = {2, 1, 1}, .Level = 5}}}) {
        const Ref<Texture> texture = m_Renderer->CreateTextureFromImage(red, {.Name = name});
        EXPECT_TRUE(Says({name}, [&, &part = region](Pass&) { texture->Update(green.Pixels, part); }));
        EXPECT_TRUE(Equals(texture->Read(), red));
    }
}

TEST_P(Misuse, AnImpossibleTextureOrFramebufferIsRefusedByName) {
    const int tooWide = m_Renderer->GetDevice().MaxTextureSize + 1;
    for (const TextureDesc& desc : std::vector<TextureDesc>{
             {.Size = {0, 4}, .Name = "Flat"},
             {.Size = {-4, 4}, .Name = "Negative"},
             {.Size = {tooWide, 1}, .Name = "Wide"},
             {.Size = {4, 2}, .Type = TextureType::Cube, .Name = "Oblong"},
             {.Format = PixelFormat::SRGBA8, .Storage = true, .Name = "Encoded"},
         })
        EXPECT_TRUE(Refused(m_Renderer->TryCreateTexture(desc), {desc.Name}));
    EXPECT_TRUE(Refused(m_Renderer->TryCreateTexture({.Size = {3, 3}, .Name = "Cut"}, std::array<char, 35>{}),
                        {"Cut", "35", "36"}));

    const Ref<Texture> small = MakeTexture({"R"});
    for (const FramebufferDesc& desc : std::vector<FramebufferDesc>{
             {.Name = "Sizeless"},
             {.Size = {tooWide, 1}, .Name = "Wide"},
             {.Colors = {small, MakeTexture({"RR"})}, .Name = "Unequal"},
             {.Colors = {{small, 1}}, .Name = "NoLevel"},
             {.Colors = {{small, 0, 1}}, .Name = "NoLayer"},
             {.Size = {1, 1}, .Colors = {PixelFormat::Depth32F}, .Name = "DepthAsColor"},
             {.Size = {1, 1}, .Depth = PixelFormat::RGBA8, .Name = "ColorAsDepth"},
             {.Size = {1, 1}, .Colors = std::vector<Attachment>(MaxColorTargets + 1, PixelFormat::R8), .Name = "Many"},
         }) {
        EXPECT_TRUE(Refused(m_Renderer->TryCreateFramebuffer(desc), {desc.Name}));
        EXPECT_TRUE(IsAll(Render(Solid(), {.Target = m_Renderer->CreateFramebuffer(desc)}), Color::White));
        EXPECT_TRUE(LoggedOnce({desc.Name}));
    }
}

TEST_P(Misuse, AnImageFileThatCannotBeReadIsNamedAndMagenta) {
    const std::filesystem::path cut = m_Folder.GetPath() / "Cut.png";
    ASSERT_TRUE(SavePng(ToImage(LetterF), cut));
    std::filesystem::resize_file(cut, std::filesystem::file_size(cut) / 2);
    m_Folder.Write("Empty.png", "");
    m_Folder.Write("Text.png", "not a picture");
    for (const char* const file : {"Missing.png", "Empty.png", "Cut.png", "Text.png"}) {
        const std::string path = ToUtf8(m_Folder.GetPath() / file);
        EXPECT_TRUE(Refused(m_Renderer->TryLoadTexture(file), {path}));
        EXPECT_TRUE(IsAll(Render(Textured(m_Renderer->LoadTexture(file))), Color::Magenta));
        EXPECT_TRUE(LoggedOnce({path}));
    }
}

TEST_P(Misuse, EmptyMaterialsMeshesAndTheWrongKindOfShaderAreNamed) {
    EXPECT_TRUE(DrawSays({"aterial"}, Material(), m_Quad));
    EXPECT_TRUE(DrawSays({"esh"}, Solid(), Mesh()));
    const Material compute = MakeCompute("layout(local_size_x = 1) in; void main() {}");
    EXPECT_TRUE(DrawSays({"Kernel", "compute"}, compute, m_Quad));
    const Material solid = Solid();
    EXPECT_TRUE(Says({"compute"}, [&](Pass&) { m_Renderer->Dispatch(solid, {1, 1, 1}); }));
    const std::uint32_t tooMany = m_Renderer->GetDevice().MaxWorkGroups.y + 1;
    EXPECT_TRUE(Says({std::to_string(tooMany)}, [&](Pass&) { m_Renderer->Dispatch(compute, {1, tooMany, 1}); }));
}

TEST_P(Misuse, AShaderThatWantsACameraWorksWithoutOneOrSaysSo) {
    const Material material = MakeMaterial(R"(
        in vec2 a_Position;
        uniform mat4 u_ViewProjection;
        void main() { gl_Position = u_ViewProjection * vec4(a_Position, 0, 1); })",
                                           WhiteFragment);
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_TRUE(LooksLike(Render(material), {".W", ".."}));
    const std::vector<std::string> messages = m_Log.Take();
    EXPECT_LE(messages.size(), 1u);
    for (const std::string& message : messages)
        EXPECT_TRUE(Mentions(message, {"amera"}));
}

TEST_P(Misuse, WorkOutsideItsFrameOrPassIsNamed) {
    const Material material = Solid();
    const auto repeat = [&](const std::function<void()>& misuse) {
        for (int time = 0; time < 3; ++time) {
            misuse();
            EXPECT_TRUE(IsAll(Render(material), Color::White));
        }
    };
    repeat([&] { m_Renderer->BeginPass().Draw(material, m_Quad); });
    EXPECT_TRUE(LoggedOnce({"BeginFrame"}));
    repeat([&] { m_Renderer->EndFrame(); });
    EXPECT_TRUE(LoggedOnce({"EndFrame"}));
    repeat([&] { RunFrame([&] { m_Renderer->BeginFrame(); }); });
    EXPECT_TRUE(LoggedOnce({"BeginFrame"}));
    repeat([&] {
        Render([&](Pass& pass) {
            pass.Draw(material, m_Quad, Patch{});
            pass.End();
            pass.Draw(material, m_Quad, Patch{});
        });
    });
    EXPECT_TRUE(LoggedOnce({"pass", "ended"}));
    repeat([&] {
        m_Renderer->BeginFrame();
        Pass open = m_Renderer->BeginPass();
        open.Draw(material, m_Quad);
        m_Renderer->EndFrame();
    });
    EXPECT_TRUE(LoggedOnce({"pass", "EndFrame"}));
}

TEST_P(Misuse, AResourceOfAnotherRendererIsNamed) {
    const Ref<Renderer> other = *Renderer::TryCreate(GetParam(), GetOptions());
    EXPECT_TRUE(DrawSays({"ForeignMap"}, Textured(other->CreateTexture({.Name = "ForeignMap"})), m_Quad));
    const Mesh mesh = other->CreateVertexBuffer(std::array<glm::vec2, 3>{}, {{"a_Position", DataType::Float2}},
                                                {.Name = "ForeignMesh"});
    EXPECT_TRUE(DrawSays({"ForeignMesh"}, Solid(), mesh));
}

} // namespace
} // namespace Facet::Testing
