#pragma once

#include "Platform/Vulkan/VulkanInstance.h"

#include <Facet/Renderer/Device.h>

namespace Facet {

/// A physical device that can run Facet, and what it offers.
struct VulkanAdapter {
    /// All that can, the most powerful kind first. If there is none, the error says what each lacks.
    static Result<std::vector<VulkanAdapter>> List(const VulkanInstance& instance);

    /// With one queue, and all the features noted here.
    Result<VkDevice> CreateDevice() const;
    DeviceInfo Describe() const;

    VkFormat GetFormat(PixelFormat format) const;
    bool Supports(VkFormat format, VkFormatFeatureFlags features) const;

    const VulkanInstance* Instance = nullptr;
    VkPhysicalDevice Handle = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties Properties{};
    VkPhysicalDeviceMemoryProperties Memory{};
    VkPhysicalDeviceFeatures Features{};
    VkDeviceSize MaxAllocationSize = 0;
    VkSampleCountFlags IntegerSampleCounts = VK_SAMPLE_COUNT_1_BIT;
    VkFormat DepthStencilFormat = VK_FORMAT_UNDEFINED;

    std::uint32_t QueueFamily = 0;   ///< Draws, computes, and presents to the instance's surface.
    std::uint32_t TimestampBits = 0; ///< Zero if that queue has no clock.

    // Extensions that give OpenGL's rules. The backend works without any of them.
    bool HasDepthClipControl = false;
    bool HasLastProvokingVertex = false;
    bool HasBresenhamLines = false;
};

} // namespace Facet
