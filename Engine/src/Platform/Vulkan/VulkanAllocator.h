#pragma once

#include "Platform/Vulkan/RangeAllocator.h"
#include "Platform/Vulkan/VulkanAdapter.h"

#include <list>

namespace Facet {

/// What memory is for. All but the first two are mapped and coherent.
enum class MemoryUse : std::uint8_t {
    Image,
    Buffer,
    Transient, ///< Written by the CPU, and drawn from where it lies.
    Upload,
    Download,
};

/// Device memory, in parts of large blocks: drivers allocate slowly, and may allow only 4,096 allocations.
class VulkanAllocator {
    struct Block {
        VkDeviceMemory Memory;
        std::byte* Mapped;
        std::uint32_t Type;
        MemoryUse Use; ///< Images and buffers never share a block, so `bufferImageGranularity` does not apply.
        RangeAllocator Ranges;
    };

public:
    struct Allocation {
        VkDeviceMemory GetMemory() const { return Source->Memory; }
        std::byte* GetMapped() const { return Source->Mapped ? Source->Mapped + Offset : nullptr; }

        std::list<Block>::iterator Source;
        VkDeviceSize Offset = 0;
        VkDeviceSize Size = 0;
    };

    VulkanAllocator(const VulkanAdapter& adapter, const Vk& functions, VkDevice device)
        : m_Adapter(adapter), m_Vk(functions), m_Device(device) {}

    /// From the kind of memory that suits `use` best, or else from any that will do.
    Result<Allocation> Allocate(const VkMemoryRequirements& requirements, MemoryUse use);
    /// At once. A block goes back to the driver with its last allocation.
    void Free(const Allocation& allocation);

private:
    Result<Allocation> AllocateFromType(const VkMemoryRequirements& requirements, MemoryUse use, std::uint32_t type);
    Result<> AddBlock(VkDeviceSize size, MemoryUse use, std::uint32_t type);

    const VulkanAdapter& m_Adapter;
    const Vk& m_Vk;
    VkDevice m_Device;
    std::list<Block> m_Blocks;
};

} // namespace Facet
