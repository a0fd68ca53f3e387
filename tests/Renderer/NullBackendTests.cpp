#include "Support/CapturedLog.h"

#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

#include <gmock/gmock.h>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class NullBackendTest : public testing::Test {
protected:
    void TearDown() override { EXPECT_THAT(m_Log.Take(), IsEmpty()); }

    void RunFrames(const std::function<void(Pass&)>& draw) {
        for (int frame = 0; frame < 4; ++frame) {
            m_Renderer->BeginFrame();
            Pass pass = m_Renderer->BeginPass({.Camera = PerspectiveCamera{}});
            draw(pass);
            pass.End();
            m_Renderer->EndFrame();
        }
    }

    CapturedLog m_Log;
    Ref<Renderer> m_Renderer = *Renderer::TryCreate(NullBackend(), {.Size = {4, 2}, .CacheFolder = ""});
    Material m_Material = m_Renderer->CreateShader({.Text = R"(
        #type vertex
        #version 330 core
        in vec3 a_Position;
        uniform mat4 u_ModelViewProjection;
        void main() { gl_Position = u_ModelViewProjection * vec4(a_Position, 1); }
        #type fragment
        #version 330 core
        uniform vec4 u_Color = vec4(1);
        out vec4 o_Color;
        void main() { o_Color = u_Color; })"});
    Mesh m_Mesh = m_Renderer->CreateVertexBuffer(std::array<glm::vec3, 3>{}, {{"a_Position", DataType::Float3}},
                                                 {.Name = "Corners"});
};

TEST_F(NullBackendTest, MergesAndCountsDrawsButPaintsNothing) {
    RunFrames([&](Pass& pass) {
        for (int draw = 0; draw < 100000; ++draw)
            pass.Draw(m_Material, m_Mesh, glm::mat4(1));
    });
    EXPECT_EQ(m_Renderer->GetStatistics().Draws, 100000u);
    EXPECT_EQ(m_Renderer->GetStatistics().Vertices, 300000u);
    EXPECT_LT(m_Renderer->GetStatistics().DrawCalls, 20u);
    const Image screen = m_Renderer->GetScreen()->ReadColor();
    EXPECT_EQ(screen.Size, glm::ivec2(4, 2));
    EXPECT_EQ(glm::vec3(screen.GetPixel(2, 1)), glm::vec3(0));
}

TEST_F(NullBackendTest, ReportsMisuseAsAnyBackendDoes) {
    RunFrames([&](Pass&) { m_Material.Set("u_Colr", Color::Red); });
    EXPECT_THAT(m_Log.Take(), ElementsAre(AllOf(HasSubstr("u_Colr"), HasSubstr("u_Color"))));
    m_Mesh.SetRange({.Count = 6});
    RunFrames([&](Pass& pass) { pass.Draw(m_Material, m_Mesh); });
    EXPECT_THAT(m_Log.Take(), ElementsAre(HasSubstr("Corners")));
    EXPECT_FALSE(m_Renderer->TryCreateShader({.Fragment = "#version 330\nvoid main() { broken; }"}));
}

TEST_F(NullBackendTest, BuffersKeepWhatIsWritten) {
    const Ref<StorageBuffer> buffer = m_Renderer->CreateStorageBuffer(std::array{1, 2}, {.Capacity = 16});
    buffer->Update(std::array{7}, 8);
    EXPECT_THAT(buffer->Read<int>(), ElementsAre(1, 2, 7, 0));
}

TEST_F(NullBackendTest, TexturesKeepWhatIsWrittenToEachLevelAndLayer) {
    const Ref<Texture> texture = m_Renderer->CreateTexture(
        {.Size = {3, 2}, .Depth = 2, .Type = TextureType::Array, .Format = PixelFormat::R8, .Mips = Mipmaps::Manual},
        std::string_view("abcdefghijkl"));
    texture->Update(std::string_view("WXYZ"), {.Offset = {1, 1, 0}, .Size = {2, 1, 2}});
    texture->Update(std::string_view("12"), {.Level = 1});
    const auto read = [&](const TextureRegion& region) {
        const Image image = texture->Read(region);
        return std::string(reinterpret_cast<const char*>(image.Pixels.data()), image.Pixels.size());
    };
    EXPECT_EQ(read({}), "abcdWXghijYZ");
    EXPECT_EQ(read({.Offset = {1, 0, 1}, .Size = {1, 2, 1}}), "hY");
    EXPECT_EQ(read({.Level = 1}), "12");
}

} // namespace
} // namespace Facet::Testing
