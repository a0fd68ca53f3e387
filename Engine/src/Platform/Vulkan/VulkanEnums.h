#pragma once

#include "Platform/Vulkan/Vulkan.h"

#include <Facet/Renderer/Packets.h>
#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

/// Undefined for DepthStencil, which depends on the device: see VulkanAdapter::GetFormat.
VkFormat ToVulkan(PixelFormat format);
VkFormat ToVulkan(DataType type);
VkImageViewType ToVulkan(TextureType type);
VkSamplerAddressMode ToVulkan(Wrap wrap);
VkShaderStageFlagBits ToVulkan(ShaderStage stage);
VkPrimitiveTopology ToVulkan(Primitive primitive);
VkCullModeFlags ToVulkan(CullMode mode);
VkCompareOp ToVulkan(Compare compare);
VkStencilOp ToVulkan(StencilOp op);
VkBlendFactor ToVulkan(BlendFactor factor);
VkBlendOp ToVulkan(BlendOp op);
VkFilter ToVulkan(Filter filter);
VkRect2D ToVulkan(const Rect& rect);

VkImageAspectFlags GetAspects(PixelFormat format);
VkImageUsageFlags GetAttachmentUsage(PixelFormat format);

} // namespace Facet
