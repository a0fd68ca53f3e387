#include "Platform/Vulkan/VulkanDescriptors.h"

#include "Platform/Vulkan/VulkanProgram.h"
#include "Platform/Vulkan/VulkanTexture.h"

namespace Facet {
namespace {

constexpr std::uint32_t SetsInPool = 1024;

} // namespace

VkDescriptorSet VulkanDescriptors::FindOrMake(const VulkanSetLayout& layout, std::uint64_t contents, auto list) {
    constexpr std::uint64_t GoldenRatio = 0x9E3779B97F4A7C15; // Knuth's multiplicative hash.
    CachedSet& cached =
        m_Cache[(contents + reinterpret_cast<std::uintptr_t>(&layout)) * GoldenRatio >> (64 - CacheBits)];
    if (cached.Generation == m_Generation && cached.Layout == &layout && cached.Contents == contents)
        return cached.Set;

    cached = {&layout, contents, m_Generation, Allocate(layout.Handle)};
    if (cached.Set) {
        m_Descriptors.clear();
        list();
        m_Device.vkUpdateDescriptorSetWithTemplate(m_Device.Handle, cached.Set, layout.UpdateTemplate,
                                                   m_Descriptors.data());
    }
    return cached.Set;
}

VkDescriptorSet VulkanDescriptors::GetResourceSet(const VulkanSetLayout& layout, const ResourceBindings& resources) {
    return FindOrMake(layout, reinterpret_cast<std::uintptr_t>(&resources), [&] {
        for (const BufferSlice& block : resources.Blocks)
            m_Descriptors.push_back({.Buffer = {FromNative<VkBuffer>(block.Buffer), block.Offset, block.Size}});
        for (const TextureBinding& binding : resources.Textures) {
            const auto& texture = static_cast<const VulkanTexture&>(*binding.Source);
            VkImageView view = binding.Sampler ? texture.GetSampledView() : texture.GetStorageView();
            m_Descriptors.push_back(
                {.Image = {FromNative<VkSampler>(binding.Sampler), view, texture.GetRest().Layout}});
        }
    });
}

VkDescriptorSet VulkanDescriptors::GetUniformSet(const VulkanSetLayout& layout, const BufferSlice& uniforms) {
    return FindOrMake(layout, uniforms.Buffer, [&] {
        m_Descriptors.push_back({.Buffer = {FromNative<VkBuffer>(uniforms.Buffer), 0, uniforms.Size}});
    });
}

VkDescriptorSet VulkanDescriptors::Allocate(VkDescriptorSetLayout layout) {
    Slot& slot = m_Slots[m_Device.Slot];
    for (;; ++slot.Current, slot.SetsInCurrent = 0) {
        if (slot.SetsInCurrent == SetsInPool)
            continue;
        if (slot.Current == slot.Pools.size() && !AddPool(slot))
            return VK_NULL_HANDLE;
        const VkDescriptorSetAllocateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                               .descriptorPool = slot.Pools[slot.Current],
                                               .descriptorSetCount = 1,
                                               .pSetLayouts = &layout};
        VkDescriptorSet set = VK_NULL_HANDLE;
        const VkResult result = m_Device.vkAllocateDescriptorSets(m_Device.Handle, &info, &set);
        if (result == VK_SUCCESS) {
            ++slot.SetsInCurrent;
            return set;
        }
        // Any error may mean a full pool, unless the pool is empty.
        if (slot.SetsInCurrent == 0) {
            m_Device.Require(result, "allocating descriptors");
            return VK_NULL_HANDLE;
        }
    }
}

bool VulkanDescriptors::AddPool(Slot& slot) {
    constexpr VkDescriptorPoolSize Sizes[]{{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, SetsInPool},
                                           {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, MaxOfOneType},
                                           {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MaxOfOneType},
                                           {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, 4 * MaxOfOneType},
                                           {VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, MaxOfOneType}};
    const VkDescriptorPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                          .maxSets = SetsInPool,
                                          .poolSizeCount = CountOf(Sizes),
                                          .pPoolSizes = Sizes};
    OwnedDescriptorPool pool;
    if (!m_Device.Require(pool.Make(m_Device, info, "making a descriptor pool")))
        return false;
    slot.Pools.push_back(std::move(pool));
    return true;
}

void VulkanDescriptors::Recycle(std::uint32_t slot) {
    Slot& recycled = m_Slots[slot];
    const std::size_t usedPools = recycled.Current + (recycled.SetsInCurrent > 0 ? 1 : 0);
    for (std::size_t index = 0; index < usedPools; ++index)
        m_Device.vkResetDescriptorPool(m_Device.Handle, recycled.Pools[index], 0);
    recycled.Current = 0;
    recycled.SetsInCurrent = 0;
}

} // namespace Facet
