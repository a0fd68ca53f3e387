#pragma once

#include "Platform/Vulkan/VulkanCommands.h"
#include "Platform/Vulkan/VulkanDescriptors.h"
#include "Platform/Vulkan/VulkanPipelineCache.h"
#include "Platform/Vulkan/VulkanStaging.h"

namespace Facet {

/// What a renderer's resources share, and the turns of its frame slots.
class VulkanContext {
public:
    VulkanContext(const VulkanAdapter& adapter, VkDevice device, std::function<void(Error)> onFailure)
        : Device(adapter, device, std::move(onFailure)) {}

    void EnterSlot(std::uint32_t slot);
    /// Submits, waits for all work, and frees what it held. The slot stays current.
    void Finish();

    /// These may Finish, so that what was dropped cannot pile up or stand in the way.
    Result<AllocatedBuffer> NewBuffer(VkDeviceSize size, VkBufferUsageFlags usage, MemoryUse use);
    Result<AllocatedImage> NewImage(const VkImageCreateInfo& info);

    /// Calls `record` for commands that fill a buffer from an offset, waits, and copies that out.
    void Download(std::span<std::byte> destination, const std::function<void(VkBuffer, VkDeviceSize)>& record);

    VulkanDevice Device; ///< First, so that it is destroyed last.
    VulkanCommands Commands{Device};
    VulkanDescriptors Descriptors{Device};
    VulkanPipelineCache Pipelines{Device};
    VulkanStaging Uploads{*this, MemoryUse::Upload};

private:
    Result<OwnedMemory> Allocate(const VkMemoryRequirements& requirements, MemoryUse use);
    void Recycle(std::uint32_t slot);

    VulkanStaging m_Downloads{*this, MemoryUse::Download};
};

} // namespace Facet
