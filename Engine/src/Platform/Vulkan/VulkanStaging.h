#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

namespace Facet {

class VulkanContext;

/// Mapped memory that uploads are copied from: for each slot, one buffer that grows and shrinks with the load.
class VulkanStaging {
public:
    struct Staged {
        VkBuffer Buffer = VK_NULL_HANDLE;
        VkDeviceSize Offset = 0; ///< Suits every pixel format.
    };

    explicit VulkanStaging(VulkanContext& context) : m_Context(context) {}

    /// A copy of `data`, for the very next command. Waits for the GPU rather than let a slot's uploads pass 64 MB.
    Result<Staged> Stage(ByteView data);
    /// For a slot whose work is done.
    void Recycle(std::uint32_t slot);

private:
    struct Slot {
        AllocatedBuffer Buffer;
        VkDeviceSize Capacity = 0;
        VkDeviceSize Used = 0;
        std::uint32_t QuietTurns = 0;
    };

    VulkanContext& m_Context;
    std::array<Slot, FramesInFlight> m_Slots;
};

} // namespace Facet
