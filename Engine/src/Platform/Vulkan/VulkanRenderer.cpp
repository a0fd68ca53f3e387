#include "Platform/Vulkan/VulkanRenderer.h"

#include "Platform/Vulkan/VulkanBuffer.h"
#include "Platform/Vulkan/VulkanEncoder.h"
#include "Platform/Vulkan/VulkanEnums.h"
#include "Platform/Vulkan/VulkanFramebuffer.h"
#include "Platform/Vulkan/VulkanShader.h"

#include <Facet/Platform/Backends.h>

namespace Facet {

Backend VulkanBackend() {
    return {"Vulkan", WindowKind::Vulkan, VulkanRenderer::Create};
}

Result<Scope<Renderer>> VulkanRenderer::Create(const RendererOptions& options) {
    const VulkanWindow* const window = std::get_if<VulkanWindow>(&options.Output);
    if (window ? !window->CreateSurface : !std::holds_alternative<Headless>(options.Output))
        return Error{"its Output has to be Headless, or a VulkanWindow with CreateSurface"};
    Result<Scope<VulkanInstance>> instance = VulkanInstance::Create(window, options.Validation);
    if (!instance)
        return instance.GetError();
    const Result<std::vector<VulkanAdapter>> adapters = VulkanAdapter::List(**instance);
    if (!adapters)
        return adapters.GetError();

    Error reasons;
    for (const VulkanAdapter& adapter : *adapters) {
        const Result<VkDevice> device = adapter.CreateDevice();
        if (!device) {
            reasons.Message += (reasons.Message.empty() ? "" : "; ") + device.GetError().Message;
            continue;
        }
        auto renderer = std::make_unique<VulkanRenderer>(std::move(*instance), adapter, *device);
        if (const Result<> started = renderer->Start(options); !started)
            return started.GetError();
        return renderer;
    }
    return reasons;
}

VulkanRenderer::VulkanRenderer(Scope<VulkanInstance> instance, const VulkanAdapter& adapter, VkDevice device)
    : m_Instance(std::move(instance)), m_Context(adapter, device, [this](Error error) { Fail(std::move(error)); }) {}

Result<> VulkanRenderer::Start(const RendererOptions& options) {
    Result<> started = m_Context.Commands.Start();
    if (started)
        started = m_Context.Pipelines.Open(options.CacheFolder.value_or(GetCacheFolder()));
    if (started && m_Instance->GetSurface())
        started = m_Swapchain.emplace(m_Context).Start();
    if (started && m_Context.Device.Adapter.TimestampBits > 0) {
        const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = FramesInFlight * MaxTimestamps};
        started = m_Timestamps.Make(m_Context.Device, info, "making timers");
    }
    return started;
}

DeviceInfo VulkanRenderer::DescribeDevice() const {
    const VulkanDevice& device = m_Context.Device;
    DeviceInfo info = device.Adapter.Describe();
    info.Native = {m_Instance->GetHandle(), device.Adapter.Handle, device.Handle, device.Queue,
                   device.Adapter.QueueFamily};
    return info;
}

Scope<Shader> VulkanRenderer::NewShader() {
    return std::make_unique<VulkanShader>(m_Context);
}

Result<Scope<Buffer>> VulkanRenderer::NewBuffer(BufferKind kind, BufferUsage, std::size_t size, ByteView contents) {
    Result<VulkanBufferStorage> storage = VulkanBufferStorage::Create(m_Context, size, contents);
    if (!storage)
        return storage.GetError();
    return NewBufferOfKind<VulkanBuffer>(kind, *storage);
}

Result<Scope<Texture>> VulkanRenderer::NewTexture(const TextureDesc& desc) {
    return VulkanTexture::Create(m_Context, desc);
}

Result<Scope<Texture>> VulkanRenderer::NewImportedTexture(const TextureDesc& desc, NativeHandle handle) {
    return VulkanTexture::Import(m_Context, desc, FromNative<VkImage>(handle));
}

Result<Scope<Framebuffer>> VulkanRenderer::NewFramebuffer(const FramebufferDesc& desc) {
    // After a failure, a texture may be a stand-in that this backend did not make.
    if (GetFailure())
        return *GetFailure();
    return VulkanFramebuffer::Create(m_Context, desc);
}

NativeHandle VulkanRenderer::NewSampler(const Sampler& sampler, bool compare) {
    const bool blendsLevels = sampler.BetweenLevels == Filter::Linear;
    const VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                   .magFilter = ToVulkan(sampler.Magnify),
                                   .minFilter = ToVulkan(sampler.Minify),
                                   .mipmapMode =
                                       blendsLevels ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                   .addressModeU = ToVulkan(sampler.WrapU),
                                   .addressModeV = ToVulkan(sampler.WrapV),
                                   .addressModeW = ToVulkan(sampler.WrapW),
                                   .anisotropyEnable = sampler.Anisotropy > 1,
                                   .maxAnisotropy = static_cast<float>(sampler.Anisotropy),
                                   .compareEnable = compare,
                                   .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL,
                                   .maxLod = VK_LOD_CLAMP_NONE};
    m_Context.Device.Require(m_Samplers.emplace_back().Make(m_Context.Device, info, "making a sampler"));
    return ToNative<VkSampler>(m_Samplers.back());
}

Result<Scope<TransientPage>> VulkanRenderer::NewTransientPage(std::size_t size) {
    return NewVulkanPage(m_Context, size);
}

void VulkanRenderer::RunPass(const PassPacket& pass) {
    EncodePass(m_Context, pass);
}

void VulkanRenderer::RunDispatch(const DispatchPacket& dispatch) {
    EncodeDispatch(m_Context, dispatch);
}

void VulkanRenderer::WriteTimestamp(std::uint32_t index) {
    VkQueryPool pool = m_Timestamps;
    if (!pool)
        return;
    const std::uint32_t query = m_Context.Device.Slot * MaxTimestamps + index;
    m_Context.Commands.Record(&Vk::vkCmdResetQueryPool, pool, query, 1u);
    m_Context.Commands.Record(&Vk::vkCmdWriteTimestamp2, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, pool, query);
}

void VulkanRenderer::ReadTimestamps(std::span<std::uint64_t> nanoseconds) {
    VulkanDevice& device = m_Context.Device;
    if (!m_Timestamps)
        return;
    const VkResult result = device.vkGetQueryPoolResults(
        device.Handle, m_Timestamps, device.Slot * MaxTimestamps, CountOf(nanoseconds), nanoseconds.size_bytes(),
        nanoseconds.data(), sizeof(std::uint64_t), VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
    if (!device.Require(result, "reading timers"))
        return;

    // Counted from the first, so that neither a counter that wraps nor a double's precision harms the differences.
    const std::uint64_t first = nanoseconds.front();
    const std::uint64_t validBits = UINT64_MAX >> (64 - device.Adapter.TimestampBits);
    const double period = device.Adapter.Properties.limits.timestampPeriod;
    for (std::uint64_t& time : nanoseconds) {
        const std::uint64_t ticks = (time - first) & validBits;
        time = ticks > validBits / 2 ? 0 : static_cast<std::uint64_t>(static_cast<double>(ticks) * period);
    }
}

void VulkanRenderer::SubmitSlot(Framebuffer* picture, bool vsync) {
    if (picture && m_Swapchain)
        m_Swapchain->SubmitAndPresent(static_cast<const VulkanTexture&>(*picture->GetColor()), vsync);
    else
        m_Context.Commands.Submit();
}

} // namespace Facet
