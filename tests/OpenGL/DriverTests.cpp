#include "Platform/OpenGL/EglContext.h"
#include "Support/CapturedLog.h"

#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

#include <gmock/gmock.h>

#include <map>

// What the specification asks for and Mesa does not enforce. These tests replace functions as the backend loads them.
namespace Facet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OpenGLDriver : public testing::Test {
protected:
    void SetUp() override {
        Result<OpenGLWindow> context = CreateHeadlessContext(true);
        ASSERT_TRUE(context) << context.GetError().Message;
        m_Context = std::move(*context);
    }

    void TearDown() override {
        m_Renderer = nullptr;
        EXPECT_THAT(m_Log.Take(), IsEmpty());
    }

    template <class Function>
    void Replace(const char* name, Function* replacement) {
        m_Replacements[name] = reinterpret_cast<void*>(replacement);
    }

    void Start() {
        OpenGLWindow window = m_Context;
        window.GetProcAddress = [this](const char* name) {
            return m_Replacements.contains(name) ? m_Replacements[name] : m_Context.GetProcAddress(name);
        };
        m_Renderer = *Renderer::TryCreate(OpenGLBackend(), {.Output = window, .Size = {4, 4}, .CacheFolder = ""});
    }

    /// Writes 7 to the buffer.
    Material MakeWriter(const Ref<Buffer>& buffer) {
        Material material(m_Renderer->CreateShader({.Compute = R"(#version 450
            layout(local_size_x = 1) in;
            buffer Data { int b_Value; };
            void main() { b_Value = 7; })"}));
        material.Set("Data", buffer);
        return material;
    }

    Testing::CapturedLog m_Log;
    OpenGLWindow m_Context;
    std::map<std::string, void*> m_Replacements;
    Ref<Renderer> m_Renderer;
};

TEST_F(OpenGLDriver, StoresWaitForEarlierReadsAndLaterWorkWaitsForThem) {
    static std::vector<std::string> calls;
    calls.clear();
    Replace(
        "glMemoryBarrier", +[](unsigned bits) {
            constexpr unsigned ImagesAndStorage = 0x20 | 0x2000;
            calls.emplace_back((bits & ImagesAndStorage) == ImagesAndStorage ? "barrier" : "partial barrier");
        });
    Replace(
        "glDispatchCompute", +[](unsigned, unsigned, unsigned) { calls.emplace_back("dispatch"); });
    Start();
    m_Renderer->Dispatch(MakeWriter(m_Renderer->CreateStorageBuffer({}, {.Capacity = 4})), {1, 1, 1});
    EXPECT_THAT(calls, ElementsAre("barrier", "dispatch", "barrier"));
}

TEST_F(OpenGLDriver, AMappingThatIsOnlyForWritingIsNeverRead) {
    static std::vector<std::byte> decoy;
    Replace(
        "glMapNamedBufferRange", +[](unsigned, std::ptrdiff_t, std::ptrdiff_t size, unsigned) -> void* {
            decoy.resize(size);
            return decoy.data();
        });
    Start();
    const Ref<StorageBuffer> buffer = m_Renderer->CreateStorageBuffer(std::array{0}, {.Usage = BufferUsage::PerFrame});
    m_Renderer->Dispatch(MakeWriter(buffer), {1, 1, 1});
    EXPECT_THAT(buffer->Read<int>(), ElementsAre(7));
}

TEST_F(OpenGLDriver, TheContextAsksToHearOfAResetWhichIsReportedOnce) {
    constexpr unsigned ResetNotificationStrategy = 0x8256;
    constexpr int LoseContextOnReset = 0x8252;
    constexpr unsigned GuiltyContextReset = 0x8253;
    Replace(
        "glGetGraphicsResetStatus", +[] { return GuiltyContextReset; });
    Start();
    int strategy = 0;
    reinterpret_cast<void (*)(unsigned, int*)>(m_Context.GetProcAddress("glGetIntegerv"))(ResetNotificationStrategy,
                                                                                          &strategy);
    EXPECT_EQ(strategy, LoseContextOnReset);

    for (int frame = 0; frame < 4; ++frame) {
        m_Renderer->BeginFrame();
        m_Renderer->EndFrame();
    }
    EXPECT_TRUE(m_Renderer->GetFailure());
    EXPECT_THAT(m_Log.Take(), ElementsAre(HasSubstr("the device was lost")));
}

} // namespace
} // namespace Facet
