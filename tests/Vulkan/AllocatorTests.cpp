#include "Platform/Vulkan/VulkanAllocator.h"

#include <gmock/gmock.h>

#include <random>

namespace Facet {
namespace {

TEST(RangeAllocator, RangesAreAlignedNeverOverlapAndJoinAgain) {
    constexpr std::uint64_t Size = 1 << 16;
    RangeAllocator ranges(Size);
    std::map<std::uint64_t, std::uint64_t> taken;
    std::mt19937 random(7);
    for (int step = 0; step < 20000; ++step) {
        const std::uint64_t size = 1 + random() % 1000;
        const std::uint64_t alignment = 1u << random() % 9;
        if (const auto offset = random() % 3 != 0 ? ranges.Allocate(size, alignment) : std::nullopt) {
            ASSERT_EQ(*offset % alignment, 0u);
            const auto next = taken.lower_bound(*offset);
            ASSERT_LE(*offset + size, next == taken.end() ? Size : next->first);
            ASSERT_TRUE(next == taken.begin() || std::prev(next)->first + std::prev(next)->second <= *offset);
            taken.emplace(*offset, size);
        } else if (!taken.empty()) {
            const auto victim = std::next(taken.begin(), static_cast<std::ptrdiff_t>(random() % taken.size()));
            ranges.Free(victim->first, victim->second);
            taken.erase(victim);
        }
    }
    EXPECT_FALSE(ranges.IsUnused());
    for (const auto& [offset, size] : taken)
        ranges.Free(offset, size);
    EXPECT_TRUE(ranges.IsUnused());
    EXPECT_EQ(ranges.Allocate(Size, 256), 0u);
    EXPECT_EQ(ranges.Allocate(1, 1), std::nullopt);
}

/// The memory of a discrete GPU, which no software device has.
class DiscreteMemory : public testing::Test {
protected:
    enum Type : std::uint32_t { Video, System, CachedSystem, MappableVideo };
    static constexpr VkDeviceSize Megabyte = 1 << 20;

    DiscreteMemory() {
        constexpr VkMemoryPropertyFlags Local = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
        constexpr VkMemoryPropertyFlags Host =
            VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
        m_Adapter.Memory = {4,
                            {{Local, 0}, {Host, 1}, {Host | VK_MEMORY_PROPERTY_HOST_CACHED_BIT, 1}, {Local | Host, 2}},
                            3,
                            {{1024 * Megabyte}, {1024 * Megabyte}, {256 * Megabyte}}};
        m_Adapter.MaxAllocationSize = 1024 * Megabyte;
        m_Adapter.Properties.limits.maxMemoryAllocationCount = 4096;
        m_Driver.vkAllocateMemory = [](VkDevice device, const VkMemoryAllocateInfo* info, auto,
                                       VkDeviceMemory* memory) {
            auto& self = *reinterpret_cast<DiscreteMemory*>(device);
            if (self.m_IsFull[info->memoryTypeIndex])
                return VK_ERROR_OUT_OF_DEVICE_MEMORY;
            *memory = FromNative<VkDeviceMemory>(++self.m_Made);
            self.m_Live[*memory] = info->memoryTypeIndex;
            return VK_SUCCESS;
        };
        m_Driver.vkFreeMemory = [](VkDevice device, VkDeviceMemory memory, auto) {
            reinterpret_cast<DiscreteMemory*>(device)->m_Live.erase(memory);
        };
        m_Driver.vkMapMemory = [](auto...) { return VK_SUCCESS; };
    }

    Result<VulkanAllocator::Allocation> Allocate(MemoryUse use, VkDeviceSize size = 1000) {
        return m_Allocator.Allocate({size, 256, 0b1111}, use);
    }
    std::uint32_t GetTypeFor(MemoryUse use, VkDeviceSize size = 1000) {
        return m_Live.at(Allocate(use, size)->GetMemory());
    }

    VulkanAdapter m_Adapter;
    Vk m_Driver{};
    VulkanAllocator m_Allocator{m_Adapter, m_Driver, reinterpret_cast<VkDevice>(this)};
    std::map<VkDeviceMemory, std::uint32_t> m_Live;
    std::array<bool, 4> m_IsFull{};
    NativeHandle m_Made = 0;
};

TEST_F(DiscreteMemory, EachUseGetsTheTypeThatSuitsIt) {
    EXPECT_EQ(GetTypeFor(MemoryUse::Image), Video);
    EXPECT_EQ(GetTypeFor(MemoryUse::Buffer), Video);
    EXPECT_EQ(GetTypeFor(MemoryUse::Transient), MappableVideo);
    EXPECT_EQ(GetTypeFor(MemoryUse::Upload), System);
    EXPECT_EQ(GetTypeFor(MemoryUse::Download), CachedSystem);
    EXPECT_NE(Allocate(MemoryUse::Image)->GetMemory(), Allocate(MemoryUse::Buffer)->GetMemory());
}

TEST_F(DiscreteMemory, AFullHeapSpillsIntoAnotherUntilNoneIsLeft) {
    EXPECT_EQ(GetTypeFor(MemoryUse::Transient, 512 * Megabyte), System);
    m_IsFull[Video] = m_IsFull[MappableVideo] = true;
    EXPECT_EQ(GetTypeFor(MemoryUse::Image), System);
    m_IsFull.fill(true);
    EXPECT_THAT(Allocate(MemoryUse::Buffer).GetError().Message, testing::HasSubstr("out of memory"));
}

TEST_F(DiscreteMemory, SmallResourcesShareBlocksThatGoWithTheLastOfThem) {
    std::vector<VulkanAllocator::Allocation> allocations(10000);
    for (VulkanAllocator::Allocation& allocation : allocations)
        allocation = *Allocate(MemoryUse::Buffer, 4096);
    EXPECT_EQ(m_Live.size(), 2u); // 39 MB in blocks of 32.
    for (const VulkanAllocator::Allocation& allocation : allocations)
        m_Allocator.Free(allocation);
    EXPECT_THAT(m_Live, testing::IsEmpty());
}

} // namespace
} // namespace Facet
