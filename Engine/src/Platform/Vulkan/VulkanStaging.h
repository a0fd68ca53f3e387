#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

namespace Facet {

class VulkanContext;

/// Mapped memory that uploads, or downloads, pass through: for each slot, one buffer that grows and shrinks with the
/// load.
class VulkanStaging {
public:
    struct Staged {
        VkBuffer Buffer = VK_NULL_HANDLE;
        VkDeviceSize Offset = 0; ///< Suits every pixel format.
        std::byte* Memory = nullptr;
    };

    VulkanStaging(VulkanContext& context, MemoryUse use) : m_Context(context), m_Use(use) {}

    /// Room for the very next command. Waits for the GPU rather than let a slot pass 64 MB.
    Result<Staged> Reserve(std::size_t bytes);
    /// The same, holding a copy of `data`.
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
    MemoryUse m_Use;
    std::array<Slot, FramesInFlight> m_Slots;
};

} // namespace Facet
