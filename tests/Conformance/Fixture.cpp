#include "Conformance/Fixture.h"

#include <algorithm>
#include <cctype>

namespace Facet {

void PrintTo(const Backend& backend, std::ostream* stream) {
    // This becomes part of a test's name, which GoogleTest limits to letters and digits.
    for (const char letter : backend.Name)
        if (std::isalnum(static_cast<unsigned char>(letter)))
            *stream << letter;
}

} // namespace Facet

namespace Facet::Testing {
namespace {

std::string WithVersion(const std::string& stage) {
    return stage.empty() ? stage : "#version 450\n" + stage;
}

} // namespace

void ConformanceTest::SetUp() {
    Restart(GetOptions());
}

void ConformanceTest::TearDown() {
    if (m_Renderer) {
        m_Renderer->Finish();
        EXPECT_FALSE(m_Renderer->GetFailure());
    }
    Stop();
    for (const std::string& message : m_Log.Take())
        ADD_FAILURE() << "Unexpected in the log: " << message;
}

RendererOptions ConformanceTest::GetOptions() const {
    return {.Size = {Side, Side},
            .Validation = true,
            .HotReload = true,
            .AssetRoot = m_Folder.GetPath(),
            .CacheFolder = m_Folder.GetPath() / "cache"};
}

void ConformanceTest::Restart(const RendererOptions& options) {
    Stop();
    const Result<Ref<Renderer>> renderer = Renderer::TryCreate(GetParam(), options);
    ASSERT_TRUE(renderer) << renderer.GetError().Message;
    m_Renderer = *renderer;
    m_Quad = Mesh(MakePositions({{0, 0}, {1, 0}, {0, 1}, {1, 1}}), Primitive::TriangleStrip);
}

void ConformanceTest::Stop() {
    m_Quad = {};
    m_SolidShader = m_TexturedShader = nullptr;
    m_Renderer = nullptr;
}

Material ConformanceTest::MakeMaterial(const std::string& vertex, const std::string& fragment,
                                       const std::string& geometry) {
    const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader(
        {.Vertex = WithVersion(vertex), .Geometry = WithVersion(geometry), .Fragment = WithVersion(fragment)});
    EXPECT_TRUE(shader) << shader.GetError().Message;
    return shader ? Material(*shader) : Material();
}

Material ConformanceTest::MakeCompute(const std::string& compute) {
    const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader({.Name = "Kernel", .Compute = WithVersion(compute)});
    EXPECT_TRUE(shader) << shader.GetError().Message;
    return shader ? Material(*shader) : Material();
}

Material ConformanceTest::Paint(const std::string& fragment) {
    return MakeMaterial(RectVertex, "in vec2 v_UV; layout(location = 0) out vec4 o_Color;\n" + fragment);
}

Material ConformanceTest::Solid(glm::vec4 color, const RenderState& state) {
    if (!m_SolidShader)
        m_SolidShader = Paint("uniform vec4 u_Color; void main() { o_Color = u_Color; }").GetShader();
    Material material(m_SolidShader, state);
    material.Set("u_Color", color);
    return material;
}

Material ConformanceTest::Textured(const Ref<Texture>& texture, const RenderState& state) {
    if (!m_TexturedShader)
        m_TexturedShader =
            Paint("uniform sampler2D u_Texture; void main() { o_Color = texture(u_Texture, v_UV); }").GetShader();
    Material material(m_TexturedShader, state);
    material.Set("u_Texture", texture);
    return material;
}

Ref<VertexBuffer> ConformanceTest::MakePositions(const std::vector<glm::vec2>& positions,
                                                 const BufferOptions& options) {
    return m_Renderer->CreateVertexBuffer(positions, {{"a_Position", DataType::Float2}}, options);
}

Ref<Texture> ConformanceTest::MakeTexture(const Sketch& sketch) {
    return m_Renderer->CreateTextureFromImage(
        ToImage(sketch), {.Mips = Mipmaps::None, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)});
}

Ref<Framebuffer> ConformanceTest::MakeTarget(PixelFormat format, int samples) {
    return m_Renderer->CreateFramebuffer({.Size = {Side, Side}, .Colors = {format}, .Samples = samples});
}

Image ConformanceTest::RunFrame(const std::function<void()>& frame) {
    m_Renderer->BeginFrame();
    frame();
    m_Renderer->EndFrame();
    return m_Renderer->GetScreen()->ReadColor();
}

Image ConformanceTest::Render(const std::function<void(Pass&)>& draw, const PassDesc& desc) {
    const Image screen = RunFrame([&] {
        Pass pass = m_Renderer->BeginPass(desc);
        draw(pass);
    });
    return desc.Target && desc.Target->GetColor() ? desc.Target->ReadColor() : screen;
}

Image ConformanceTest::Render(const Material& material, const Mesh& mesh, const PassDesc& desc) {
    return Render([&](Pass& pass) { pass.Draw(material, mesh); }, desc);
}

testing::AssertionResult ConformanceTest::LoggedOnce(const std::vector<std::string>& words) {
    const std::vector<std::string> messages = m_Log.Take();
    if (messages.size() != 1)
        return testing::AssertionFailure() << "the log holds " << testing::PrintToString(messages);
    return Mentions(messages.front(), words);
}

testing::AssertionResult Mentions(const std::string& message, const std::vector<std::string>& words) {
    for (const std::string& word : words)
        if (message.find(word) == std::string::npos)
            return testing::AssertionFailure() << '"' << word << "\" is not in: " << message;
    return testing::AssertionSuccess();
}

} // namespace Facet::Testing
