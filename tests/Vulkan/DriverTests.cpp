#include "Platform/Vulkan/VulkanRenderer.h"
#include "Support/CapturedLog.h"
#include "Support/TemporaryFolder.h"

#include <Facet/App/Application.h>
#include <Facet/Platform/Backends.h>

#include <gmock/gmock.h>

#include <cstdlib>
#include <random>

// What the conformance suite cannot see or cause. These tests replace functions in the device's table.
namespace Facet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Vk s_Real;
int s_Calls = 0;

class VulkanDriver : public testing::Test {
protected:
    void SetUp() override { Start({.Validation = true}); }
    void TearDown() override {
        m_Renderer = nullptr;
        EXPECT_THAT(m_Log.Take(), IsEmpty());
    }

    void Start(RendererOptions options) {
        m_Renderer = nullptr;
        options.Size = {4, 4};
        options.CacheFolder = options.CacheFolder.value_or("");
        const Result<Ref<Renderer>> renderer = Renderer::TryCreate(VulkanBackend(), options);
        ASSERT_TRUE(renderer) << renderer.GetError().Message;
        Use(*renderer);
    }

    void Use(Ref<Renderer> renderer) {
        m_Renderer = std::move(renderer);
        s_Real = GetDevice();
        s_Calls = 0;
    }

    VulkanContext& GetContext() { return static_cast<VulkanRenderer&>(*m_Renderer).GetContext(); }
    VulkanDevice& GetDevice() { return GetContext().Device; }

    /// Makes a shader, a buffer and a texture, draws with them, and says whether the screen shows the texture.
    bool DrawsAFrame() {
        const std::array<std::uint8_t, 4> pixel{10, 20, 30, 255};
        const Result<Ref<Shader>> shader = m_Renderer->TryCreateShader(
            {.Vertex = "#version 450\nin vec2 a_At; void main() { gl_Position = vec4(a_At, 0, 1); }",
             .Fragment =
                 "#version 450\nuniform sampler2D u_Map; out vec4 c; void main() { c = texture(u_Map, vec2(0)); }"});
        Material material(*shader);
        material.Set("u_Map", m_Renderer->CreateTexture({}, pixel));
        const Mesh mesh(
            m_Renderer->CreateVertexBuffer(std::array<float, 6>{-1, -1, 3, -1, -1, 3}, {{"a_At", DataType::Float2}}));
        m_Renderer->BeginFrame();
        m_Renderer->BeginPass().Draw(material, mesh);
        m_Renderer->EndFrame();
        const Image screen = m_Renderer->GetScreen()->ReadColor();
        return std::ranges::equal(std::span(screen.Pixels).first(4), ByteView(pixel));
    }

    void RunEmptyFrames(int count) {
        for (int frame = 0; frame < count; ++frame) {
            m_Renderer->BeginFrame();
            m_Renderer->EndFrame();
        }
    }

    Testing::CapturedLog m_Log;
    Ref<Renderer> m_Renderer;
};

TEST_F(VulkanDriver, ValidationReportsAMissingBarrier) {
    const Result<AllocatedBuffer> buffer =
        GetContext().NewBuffer(16, VK_BUFFER_USAGE_TRANSFER_DST_BIT, MemoryUse::Buffer);
    for (const std::uint32_t value : {1u, 2u})
        GetContext().Commands.Record(&Vk::vkCmdFillBuffer, VkBuffer{buffer->Handle}, 0u, 16u, value);
    EXPECT_THAT(m_Log.Take(), ElementsAre(HasSubstr("SYNC-HAZARD-WRITE-AFTER-WRITE")));
}

TEST_F(VulkanDriver, ALostDeviceIsReportedOnceAndEveryCallStaysSafe) {
    ASSERT_TRUE(DrawsAFrame());
    GetDevice().vkQueueSubmit2 = [](auto...) { return ++s_Calls, VK_ERROR_DEVICE_LOST; };
    for (int frame = 0; frame < 3; ++frame)
        EXPECT_FALSE(DrawsAFrame());
    m_Renderer->Finish();
    EXPECT_EQ(s_Calls, 1);
    EXPECT_TRUE(m_Renderer->GetFailure());
    EXPECT_THAT(m_Log.Take(), ElementsAre(HasSubstr("the device was lost")));
}

TEST_F(VulkanDriver, AResourceThatDoesNotFitIsAnErrorAndTheRendererGoesOn) {
    GetDevice().vkAllocateMemory = [](auto...) { return VK_ERROR_OUT_OF_DEVICE_MEMORY; };
    EXPECT_THAT(m_Renderer->TryCreateTexture({.Size = {4096, 4096}}).GetError().Message, HasSubstr("out of memory"));
    GetDevice().vkAllocateMemory = s_Real.vkAllocateMemory;
    EXPECT_TRUE(DrawsAFrame());
}

TEST_F(VulkanDriver, LoadingAndDroppingWithoutFramesHoldsLittleMemory) {
    static std::map<VkDeviceMemory, VkDeviceSize> live;
    GetDevice().vkAllocateMemory = [](VkDevice device, const VkMemoryAllocateInfo* info, auto, VkDeviceMemory* memory) {
        const VkResult result = s_Real.vkAllocateMemory(device, info, nullptr, memory);
        live[*memory] = info->allocationSize;
        return result;
    };
    GetDevice().vkFreeMemory = [](VkDevice device, VkDeviceMemory memory, auto) {
        live.erase(memory);
        s_Real.vkFreeMemory(device, memory, nullptr);
    };
    const std::vector<std::byte> contents(8 << 20);
    for (int load = 0; load < 100; ++load) {
        // With contents the uploads would pile up, and without them the buffers.
        m_Renderer->CreateStorageBuffer(load < 50 ? ByteView(contents) : ByteView(), {.Capacity = contents.size()});
        VkDeviceSize held = 0;
        for (const auto& [memory, size] : live)
            held += size;
        ASSERT_LT(held, 384u << 20) << load;
    }
}

TEST_F(VulkanDriver, ASteadyFrameSubmitsOnceAndNeitherWaitsForTheDeviceNorAllocates) {
    RunEmptyFrames(4);
    GetDevice().vkQueueSubmit2 = [](auto... arguments) { return ++s_Calls, s_Real.vkQueueSubmit2(arguments...); };
    const auto forbidden = [](auto...) { return VK_ERROR_UNKNOWN; };
    GetDevice().vkAllocateMemory = forbidden;
    GetDevice().vkQueueWaitIdle = forbidden;
    GetDevice().vkDeviceWaitIdle = [](VkDevice device) { return s_Calls += 100, s_Real.vkDeviceWaitIdle(device); };
    RunEmptyFrames(10);
    m_Renderer->Finish();
    EXPECT_EQ(s_Calls, 10);
}

TEST_F(VulkanDriver, PassesThatFollowOneAnotherOnATargetAreOneRendering) {
    const Material material(
        m_Renderer->CreateShader({.Vertex = "#version 450\nvoid main() { gl_Position = vec4(0, 0, 0, 1); }",
                                  .Fragment = "#version 450\nout vec4 c; void main() { c = vec4(1); }"}));
    const Mesh point = Mesh::WithoutBuffers(1, Primitive::Points);
    const Ref<Framebuffer> other = m_Renderer->CreateFramebuffer({.Size = {4, 4}});
    GetDevice().vkCmdBeginRendering = [](auto... arguments) { ++s_Calls, s_Real.vkCmdBeginRendering(arguments...); };
    m_Renderer->BeginFrame();
    for (int layer = 0; layer < 3; ++layer)
        m_Renderer->BeginPass().Draw(material, point);
    EXPECT_EQ(s_Calls, 1);
    m_Renderer->BeginPass({.Target = other}).Draw(material, point);
    m_Renderer->BeginPass().Draw(material, point);
    m_Renderer->EndFrame();
    EXPECT_EQ(s_Calls, 3);
}

TEST_F(VulkanDriver, UpdatesThatDoNotOverlapShareTheirBarriers) {
    const std::array buffers{m_Renderer->CreateStorageBuffer({}, {.Capacity = 1024}),
                             m_Renderer->CreateStorageBuffer({}, {.Capacity = 1024})};
    m_Renderer->Finish();
    GetDevice().vkCmdPipelineBarrier2 = [](auto... arguments) {
        ++s_Calls, s_Real.vkCmdPipelineBarrier2(arguments...);
    };
    for (std::size_t index = 0; index < 100; ++index)
        buffers[index % 2]->Update(std::array{1}, index * 37 % 256 * 4);
    m_Renderer->Finish();
    EXPECT_EQ(s_Calls, 2);
}

TEST_F(VulkanDriver, TheLastOfOverlappingUpdatesWins) {
    std::mt19937 random(1);
    std::array<std::vector<int>, 2> expected{std::vector<int>(512), std::vector<int>(512)};
    const std::array buffers{m_Renderer->CreateStorageBuffer(expected[0]),
                             m_Renderer->CreateStorageBuffer(expected[1])};
    std::size_t first = 0;
    for (int update = 1; update <= 400; ++update) {
        const std::size_t which = random() % 4 / 3;
        const std::vector values(random() % 2 == 0 ? 4 : random() % 8 + 1, update);
        first = (random() % 2 == 0 ? first + 4 : random()) % 500;
        buffers[which]->Update(values, first * sizeof(int));
        std::ranges::copy(values, &expected[which][first]);
        if (update % 50 == 0) {
            ASSERT_EQ(buffers[which]->Read<int>(), expected[which]) << update;
        }
    }
}

TEST_F(VulkanDriver, ReadingBackAgainAllocatesNothingMore) {
    const auto readFrames = [&] {
        for (int frame = 0; frame < 4; ++frame) {
            RunEmptyFrames(3);
            EXPECT_EQ(m_Renderer->GetScreen()->ReadColor().GetPixel(0, 0), glm::vec4(0, 0, 0, 1));
        }
    };
    readFrames();
    GetDevice().vkAllocateMemory = [](auto...) { return VK_ERROR_UNKNOWN; };
    readFrames();
}

TEST_F(VulkanDriver, MoreSharedMemoryThanTheDeviceHasIsRefused) {
    GetDevice().Adapter.Properties.limits.maxComputeSharedMemorySize = 16384;
    const auto compile = [&](int count) {
        return m_Renderer->TryCreateShader(
            {.Compute = "#version 450\nshared vec4 s_Sums[" + std::to_string(count) + R"(];
            layout(local_size_x = 1) in;
            void main() { s_Sums[gl_GlobalInvocationID.x] = vec4(1); })"});
    };
    EXPECT_TRUE(compile(1024));
    EXPECT_THAT(compile(1025).GetError().Message, HasSubstr("16400 bytes of shared memory"));
}

// AMD's devices have no 24-bit depth, and older drivers none of the extensions.
TEST_F(VulkanDriver, DepthIsTheSameWithoutTheOptionalFormatAndExtensions) {
    VulkanAdapter& adapter = GetDevice().Adapter;
    adapter.DepthStencilFormat = VK_FORMAT_D32_SFLOAT_S8_UINT;
    adapter.HasDepthClipControl = adapter.HasLastProvokingVertex = adapter.HasBresenhamLines = false;
    const Material material(
        m_Renderer->CreateShader({.Vertex = R"(#version 450
            void main() { gl_Position = vec4(gl_VertexID % 2 * 8 - 2, gl_VertexID / 2 * 8 - 2, -1, 2); })",
                                  .Fragment = "#version 450\nout vec4 c; void main() { c = vec4(1); }"}));
    for (const int samples : {1, 4}) {
        const Ref<Framebuffer> target = m_Renderer->CreateFramebuffer({.Size = {4, 4}, .Samples = samples});
        m_Renderer->BeginPass({.Target = target}).Draw(material, Mesh::WithoutBuffers(3));
        EXPECT_EQ(target->ReadColor().GetPixel(1, 2), glm::vec4(1)) << samples;
        EXPECT_EQ(target->ReadDepth().GetPixel(1, 2).r, 0.25f) << samples;
    }
}

TEST_F(VulkanDriver, ADamagedOrUnwritablePipelineCacheChangesNothing) {
    const Testing::TemporaryFolder folder;
    Start({.Validation = true, .CacheFolder = folder.GetPath()});
    m_Renderer = nullptr;
    const std::filesystem::path file = std::filesystem::directory_iterator(folder.GetPath())->path();
    const std::string saved = *ReadFile(file, 1 << 20);
    ASSERT_EQ(file.extension(), ".vulkanpipelines");

    for (const std::string& damaged : {std::string(), saved.substr(0, 20), saved + "more", std::string(999, '\xFF')}) {
        folder.Write(file.filename(), damaged);
        Start({.Validation = true, .CacheFolder = folder.GetPath()});
        m_Renderer = nullptr;
        EXPECT_EQ(*ReadFile(file, 1 << 20), saved);
    }
    Start({.Validation = true, .CacheFolder = file / "below a file"});
    EXPECT_TRUE(DrawsAFrame());
}

TEST_F(VulkanDriver, TheSwapchainIsRebuiltWhenItIsOutOfDateAndOnlyThen) {
    if (!std::getenv("DISPLAY"))
        GTEST_SKIP() << "There is no display.";
    Application app({.Backend = VulkanBackend(), .Validation = true});
    Use({Ref<void>(), &app.GetRenderer()});
    RunEmptyFrames(3);
    GetDevice().vkCreateSwapchainKHR = [](auto... arguments) {
        return ++s_Calls, s_Real.vkCreateSwapchainKHR(arguments...);
    };
    const auto countRebuilds = [&] {
        s_Calls = 0;
        RunEmptyFrames(4);
        return s_Calls;
    };
    EXPECT_EQ(countRebuilds(), 0);

    m_Renderer->SetVSync(false);
    EXPECT_EQ(countRebuilds(), 1);

    GetDevice().vkAcquireNextImageKHR = [](auto... arguments) {
        return s_Calls == 0 ? VK_ERROR_OUT_OF_DATE_KHR : s_Real.vkAcquireNextImageKHR(arguments...);
    };
    EXPECT_EQ(countRebuilds(), 1);
    GetDevice().vkAcquireNextImageKHR = s_Real.vkAcquireNextImageKHR;

    GetDevice().vkQueuePresentKHR = [](auto... arguments) {
        return s_Real.vkQueuePresentKHR(arguments...), VK_SUBOPTIMAL_KHR;
    };
    EXPECT_EQ(countRebuilds(), 1);
    GetDevice().vkQueuePresentKHR = s_Real.vkQueuePresentKHR;

    // A window that is minimised between two polls: only the surface knows that it is empty.
    auto& getCapabilities = const_cast<VulkanInstance*>(GetDevice().Adapter.Instance)->GetSurfaceCapabilities;
    const auto real = std::exchange(getCapabilities, [](auto, auto, VkSurfaceCapabilitiesKHR* surface) {
        *surface = {};
        return VK_SUCCESS;
    });
    m_Renderer->SetVSync(true);
    EXPECT_EQ(countRebuilds(), 0);
    getCapabilities = real;
    EXPECT_EQ(countRebuilds(), 1);
    EXPECT_TRUE(DrawsAFrame());
}

} // namespace
} // namespace Facet
