#include "Platform/Vulkan/VulkanAllocator.h"

namespace Facet {
namespace {

constexpr VkDeviceSize BlockSize = 32 << 20;

constexpr VkMemoryPropertyFlags Mappable = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
/// Types with any other property are for special purposes.
constexpr VkMemoryPropertyFlags Ordinary =
    Mappable | VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT | VK_MEMORY_PROPERTY_HOST_CACHED_BIT;

bool IsMapped(MemoryUse use) {
    return use != MemoryUse::Image && use != MemoryUse::Buffer;
}

VkMemoryPropertyFlags GetPreferredProperties(MemoryUse use) {
    if (use == MemoryUse::Download)
        return VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    return use == MemoryUse::Upload ? 0 : VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
}

Error OutOfMemory() {
    return CheckVulkan(VK_ERROR_OUT_OF_DEVICE_MEMORY, "allocating").GetError();
}

} // namespace

Result<VulkanAllocator::Allocation> VulkanAllocator::Allocate(const VkMemoryRequirements& requirements, MemoryUse use) {
    const VkMemoryPropertyFlags required = IsMapped(use) ? Mappable : 0;
    const VkMemoryPropertyFlags preferred = GetPreferredProperties(use);
    Result<Allocation> allocation = OutOfMemory();
    // The specification orders the types so that the first match has the fewest properties to spare.
    for (const bool wantPreferred : {true, false}) {
        for (std::uint32_t type = 0; type < m_Adapter.Memory.memoryTypeCount && !allocation; ++type) {
            const VkMemoryPropertyFlags flags = m_Adapter.Memory.memoryTypes[type].propertyFlags;
            const bool willDo =
                (requirements.memoryTypeBits >> type & 1) && (flags & required) == required && !(flags & ~Ordinary);
            if (willDo && ((flags & preferred) == preferred) == wantPreferred)
                allocation = AllocateFromType(requirements, use, type);
        }
    }
    return allocation;
}

Result<VulkanAllocator::Allocation> VulkanAllocator::AllocateFromType(const VkMemoryRequirements& requirements,
                                                                      MemoryUse use, std::uint32_t type) {
    for (auto block = m_Blocks.begin(); block != m_Blocks.end(); ++block)
        if (block->Type == type && block->Use == use)
            if (const auto offset = block->Ranges.Allocate(requirements.size, requirements.alignment))
                return Allocation{block, *offset, requirements.size};

    // What is large gets a block of its own, as does anything once a whole block no longer fits.
    if (requirements.size > BlockSize / 2 || !AddBlock(BlockSize, use, type))
        if (const Result<> added = AddBlock(requirements.size, use, type); !added)
            return added.GetError();
    const auto block = m_Blocks.begin();
    return Allocation{block, *block->Ranges.Allocate(requirements.size, requirements.alignment), requirements.size};
}

Result<> VulkanAllocator::AddBlock(VkDeviceSize size, MemoryUse use, std::uint32_t type) {
    const VkMemoryHeap& heap = m_Adapter.Memory.memoryHeaps[m_Adapter.Memory.memoryTypes[type].heapIndex];
    if (size > heap.size || size > m_Adapter.MaxAllocationSize ||
        m_Blocks.size() >= m_Adapter.Properties.limits.maxMemoryAllocationCount)
        return OutOfMemory();

    const VkMemoryAllocateInfo info{
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = size, .memoryTypeIndex = type};
    VkDeviceMemory memory = VK_NULL_HANDLE;
    if (Result<> made = CheckVulkan(m_Vk.vkAllocateMemory(m_Device, &info, nullptr, &memory), "allocating"); !made)
        return made;

    void* mapped = nullptr;
    if (IsMapped(use)) {
        const VkResult result = m_Vk.vkMapMemory(m_Device, memory, 0, VK_WHOLE_SIZE, 0, &mapped);
        if (result != VK_SUCCESS) {
            m_Vk.vkFreeMemory(m_Device, memory, nullptr);
            return CheckVulkan(result, "mapping memory");
        }
    }
    m_Blocks.push_front({memory, static_cast<std::byte*>(mapped), type, use, RangeAllocator(size)});
    return {};
}

void VulkanAllocator::Free(const Allocation& allocation) {
    allocation.Source->Ranges.Free(allocation.Offset, allocation.Size);
    if (allocation.Source->Ranges.IsUnused()) {
        m_Vk.vkFreeMemory(m_Device, allocation.GetMemory(), nullptr);
        m_Blocks.erase(allocation.Source);
    }
}

} // namespace Facet
