#include "Platform/Vulkan/VulkanFramebuffer.h"

#include "Core/Saturate.h"
#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"
#include "Platform/Vulkan/VulkanPipeline.h"

#include <array>

namespace Facet {
namespace {

/// Integer formats have one channel.
VkClearValue ToClearValue(const Color& color, PixelFormat format) {
    switch (Describe(format).Kind) {
    case ChannelKind::Int: return {.color = {.int32 = {Saturate<std::int32_t>(color.R)}}};
    case ChannelKind::UInt: return {.color = {.uint32 = {Saturate<std::uint32_t>(color.R)}}};
    default: return {.color = {.float32 = {color.R, color.G, color.B, color.A}}};
    }
}

} // namespace

Result<Scope<Framebuffer>> VulkanFramebuffer::Create(VulkanContext& context, const FramebufferDesc& desc) {
    auto framebuffer = std::make_unique<VulkanFramebuffer>(context, desc);
    for (const Attachment& color : desc.Colors)
        if (const Result<> added = framebuffer->AddTarget(color, Accesses::ColorTarget); !added)
            return added.GetError();
    if (desc.Depth)
        if (const Result<> added = framebuffer->AddTarget(*desc.Depth, Accesses::DepthTarget); !added)
            return added.GetError();
    return framebuffer;
}

Result<> VulkanFramebuffer::AddTarget(const Attachment& attachment, const Access& use) {
    const auto& texture = static_cast<const VulkanTexture&>(*attachment.Target);
    m_Targets.push_back({&texture, texture.GetRange(attachment.Level, attachment.Layer), use});
    if (Result<> made = texture.MakeTargetView(m_Targets.back().View, attachment.Level, attachment.Layer); !made)
        return made;
    return GetDesc().Samples > 1 ? AddSamples(m_Targets.back()) : Result<>();
}

Result<> VulkanFramebuffer::AddSamples(Target& target) {
    const PixelFormat format = target.Source->GetFormat();
    const glm::uvec2 size = GetSize();
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = VK_IMAGE_TYPE_2D,
                                 .format = m_Context.Device.Adapter.GetFormat(format),
                                 .extent = {size.x, size.y, 1},
                                 .mipLevels = 1,
                                 .arrayLayers = 1,
                                 .samples = static_cast<VkSampleCountFlagBits>(GetDesc().Samples),
                                 .usage = GetAttachmentUsage(format)};
    Result<AllocatedImage> image = m_Context.NewImage(info);
    if (!image)
        return image.GetError();
    target.Samples = std::move(*image);

    const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = target.Samples.Handle,
                                     .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                     .format = info.format,
                                     .subresourceRange = {GetAspects(format), 0, 1, 0, 1}};
    m_Context.Commands.Barrier(view.image, view.subresourceRange, Accesses::Undefined, target.Use);
    return target.SamplesView.Make(m_Context.Device, view, "making an image view");
}

VkRenderingAttachmentInfo VulkanFramebuffer::DescribeTarget(const Target& target, bool clear,
                                                            const VkClearValue& value) {
    VkRenderingAttachmentInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                   .imageView = target.View,
                                   .imageLayout = target.Use.Layout,
                                   .loadOp = clear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
                                   .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                   .clearValue = value};
    if (target.SamplesView) {
        const PixelFormatInfo& format = Describe(target.Source->GetFormat());
        const bool averages = !format.IsDepth() && !format.IsInteger();
        info.resolveMode = averages ? VK_RESOLVE_MODE_AVERAGE_BIT : VK_RESOLVE_MODE_SAMPLE_ZERO_BIT;
        info.resolveImageView = std::exchange(info.imageView, target.SamplesView);
        info.resolveImageLayout = info.imageLayout;
    }
    return info;
}

void VulkanFramebuffer::BeginRendering(const PassPacket& pass) {
    // Layers draw to one target in turn. As one rendering, they need no barrier, reload or resolve in between.
    const bool clears = pass.ClearColor || pass.ClearDepth || pass.ClearStencil;
    if (!clears && Intersect(pass.Area, m_RenderArea) == pass.Area && m_Context.Commands.ResumeRendering(*this))
        return;
    m_RenderArea = pass.Area;

    for (const Target& target : m_Targets) {
        target.Source->LeaveRest(target.Range, target.Use);
        if (target.SamplesView)
            m_Context.Commands.Barrier(target.Use, target.Use);
    }

    const TargetFormat& format = GetFormat();
    std::array<VkRenderingAttachmentInfo, MaxColorTargets> colors;
    for (std::size_t index = 0; index < format.ColorCount; ++index)
        colors[index] = DescribeTarget(m_Targets[index], pass.ClearColor.has_value(),
                                       ToClearValue(pass.ClearColor.value_or(Color{}), format.Colors[index]));

    const VkClearValue depthStencil{.depthStencil = {pass.ClearDepth.value_or(1.0f), pass.ClearStencil.value_or(0)}};
    const VkRenderingAttachmentInfo depth = DescribeTarget(m_Targets.back(), pass.ClearDepth.has_value(), depthStencil);
    const VkRenderingAttachmentInfo stencil =
        DescribeTarget(m_Targets.back(), pass.ClearStencil.has_value(), depthStencil);

    const VkRenderingInfo info{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                               .renderArea = ToVulkan(pass.Area),
                               .layerCount = 1,
                               .colorAttachmentCount = format.ColorCount,
                               .pColorAttachments = colors.data(),
                               .pDepthAttachment = format.Depth ? &depth : nullptr,
                               .pStencilAttachment = format.Depth == PixelFormat::DepthStencil ? &stencil : nullptr};
    // lavapipe takes its sample count from the pipeline. Learning it after a clear costs a sweep of the whole target.
    if (clears && !pass.Draws.empty()) {
        VkPipeline first = static_cast<const VulkanPipeline*>(pass.Draws.front().Setup->State)->Handle;
        m_Context.Commands.Record(&Vk::vkCmdBindPipeline, VK_PIPELINE_BIND_POINT_GRAPHICS, first);
    }
    m_Context.Commands.Record(&Vk::vkCmdBeginRendering, &info);
}

void VulkanFramebuffer::EndRendering() {
    for (const Target& target : m_Targets)
        target.Source->ReturnToRest(target.Range, target.Use);
    m_Context.Commands.EndRenderingLater(*this);
}

} // namespace Facet
