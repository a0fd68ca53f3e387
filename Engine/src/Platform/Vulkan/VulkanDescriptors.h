#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

namespace Facet {

struct VulkanSetLayout;

/// What a program's update template reads for each descriptor.
union Descriptor {
    VkDescriptorBufferInfo Buffer;
    VkDescriptorImageInfo Image;
};

/// Descriptor sets that last for one turn of a slot, from pools that are reset as a whole.
class VulkanDescriptors {
public:
    /// The most descriptors of one type that a program may have, so that any set fits an empty pool.
    static constexpr std::uint32_t MaxOfOneType = 1024;

    explicit VulkanDescriptors(VulkanDevice& device) : m_Device(device) {}

    /// Before each pass or dispatch, since a pointer to bindings stands for their contents only within one.
    void ForgetSets() { ++m_Generation; }
    /// These are null if the device fails.
    VkDescriptorSet GetResourceSet(const VulkanSetLayout& layout, const ResourceBindings& resources);
    /// Holds the whole page of `uniforms`, to be bound at their offset.
    VkDescriptorSet GetUniformSet(const VulkanSetLayout& layout, const BufferSlice& uniforms);
    /// For a slot whose work is done.
    void Recycle(std::uint32_t slot);

private:
    struct Slot {
        std::vector<OwnedDescriptorPool> Pools;
        std::size_t Current = 0;
        std::uint32_t SetsInCurrent = 0;
    };

    struct CachedSet {
        const VulkanSetLayout* Layout = nullptr;
        std::uint64_t Contents = 0;
        std::uint64_t Generation = 0;
        VkDescriptorSet Set = VK_NULL_HANDLE;
    };

    static constexpr int CacheBits = 12;

    /// The set that was made for `contents`, or else a new one from what `list()` adds to m_Descriptors.
    VkDescriptorSet FindOrMake(const VulkanSetLayout& layout, std::uint64_t contents, auto list);
    VkDescriptorSet Allocate(VkDescriptorSetLayout layout);
    bool AddPool(Slot& slot);

    VulkanDevice& m_Device;
    std::array<Slot, FramesInFlight> m_Slots;
    /// One place for each hash: a collision costs only another set.
    std::vector<CachedSet> m_Cache = std::vector<CachedSet>(std::size_t{1} << CacheBits);
    std::uint64_t m_Generation = 1;
    std::vector<Descriptor> m_Descriptors;
};

} // namespace Facet
