#pragma once

#include "Platform/Vulkan/VulkanTexture.h"

namespace Facet {

class VulkanFramebuffer final : public Framebuffer {
public:
    static Result<Scope<Framebuffer>> Create(VulkanContext& context, const FramebufferDesc& desc);
    VulkanFramebuffer(VulkanContext& context, const FramebufferDesc& desc) : Framebuffer(desc), m_Context(context) {}

    /// Starts rendering to the pass's area, and clears what it asks for.
    void BeginRendering(const PassPacket& pass);
    /// Leaves the picture in the textures, and them at rest.
    void EndRendering();

private:
    struct Target {
        const VulkanTexture* Source = nullptr;
        VkImageSubresourceRange Range{};
        Access Use;
        OwnedImageView View;
        /// Only if it is multisampled. These never leave the layout of `Use`.
        AllocatedImage Samples;
        OwnedImageView SamplesView;
    };

    void Release() override { m_Targets.clear(); }

    Result<> AddTarget(const Attachment& attachment, const Access& use);
    Result<> AddSamples(Target& target);
    static VkRenderingAttachmentInfo DescribeTarget(const Target& target, bool clear, const VkClearValue& value);

    VulkanContext& m_Context;
    std::vector<Target> m_Targets; ///< The colours, and then the depth.
    Rect m_RenderArea;             ///< Of the latest rendering that began.
};

} // namespace Facet
