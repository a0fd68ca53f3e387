#pragma once

#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanSwapchain.h"

#include <Facet/Renderer/Renderer.h>

namespace Facet {

class VulkanRenderer final : public Renderer {
public:
    /// On the best device that opens.
    static Result<Scope<Renderer>> Create(const RendererOptions& options);
    VulkanRenderer(Scope<VulkanInstance> instance, const VulkanAdapter& adapter, VkDevice device);

    VulkanContext& GetContext() { return m_Context; }

private:
    DeviceInfo DescribeDevice() const override;
    Scope<Shader> NewShader() override;
    Result<Scope<Buffer>> NewBuffer(BufferKind kind, BufferUsage usage, std::size_t size, ByteView contents) override;
    Result<Scope<Texture>> NewTexture(const TextureDesc& desc) override;
    Result<Scope<Texture>> NewImportedTexture(const TextureDesc& desc, NativeHandle handle) override;
    Result<Scope<Framebuffer>> NewFramebuffer(const FramebufferDesc& desc) override;
    NativeHandle NewSampler(const Sampler& sampler, bool compare) override;
    Result<Scope<TransientPage>> NewTransientPage(std::size_t size) override;

    void RunPass(const PassPacket& pass) override;
    void RunDispatch(const DispatchPacket& dispatch) override;
    void WriteTimestamp(std::uint32_t index) override;
    void ReadTimestamps(std::span<std::uint64_t> nanoseconds) override;

    void SubmitSlot(Framebuffer* picture, bool vsync) override;
    void EnterSlot(std::uint32_t slot) override { m_Context.EnterSlot(slot); }
    void WaitForGpu() override { m_Context.Finish(); }

    Result<> Start(const RendererOptions& options);

    Scope<VulkanInstance> m_Instance;
    VulkanContext m_Context;
    std::optional<VulkanSwapchain> m_Swapchain;
    OwnedQueryPool m_Timestamps; ///< MaxTimestamps for each slot; null if the queue has no clock.
    std::vector<OwnedSampler> m_Samplers;
};

} // namespace Facet
