#include "Platform/Vulkan/VulkanStaging.h"

#include "Core/Align.h"
#include "Platform/Vulkan/VulkanContext.h"

#include <algorithm>
#include <utility>

namespace Facet {
namespace {

constexpr VkDeviceSize LeastCapacity = 1 << 20;
constexpr VkDeviceSize Budget = 64 << 20;
constexpr VkDeviceSize LargestPixel = 16;

} // namespace

Result<VulkanStaging::Staged> VulkanStaging::Reserve(std::size_t bytes) {
    Slot& slot = m_Slots[m_Context.Device.Slot];
    const VkDeviceSize size = AlignUp(VkDeviceSize{bytes}, LargestPixel);
    if (slot.Used > 0 && slot.Used + size > Budget)
        m_Context.Finish();
    if (slot.Used + size > slot.Capacity) {
        const VkDeviceSize capacity = size > Budget ? size : std::max(std::bit_ceil(slot.Used + size), LeastCapacity);
        Result<AllocatedBuffer> buffer =
            m_Context.NewBuffer(capacity, VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, m_Use);
        if (!buffer)
            return buffer.GetError();
        slot = {std::move(*buffer), capacity};
    }

    const VkDeviceSize offset = std::exchange(slot.Used, slot.Used + size);
    return Staged{slot.Buffer.Handle, offset, slot.Buffer.Memory->GetMapped() + offset};
}

Result<VulkanStaging::Staged> VulkanStaging::Stage(ByteView data) {
    Result<Staged> staged = Reserve(data.size());
    if (staged)
        std::copy_n(data.data(), data.size(), staged->Memory);
    return staged;
}

void VulkanStaging::Recycle(std::uint32_t slot) {
    // A few seconds, so that a load which comes and goes does not make its buffer again and again.
    constexpr std::uint32_t MostQuietTurns = 120;
    Slot& recycled = m_Slots[slot];
    const bool isQuiet = recycled.Capacity > LeastCapacity && recycled.Used <= recycled.Capacity / 4;
    recycled.QuietTurns = isQuiet ? recycled.QuietTurns + 1 : 0;
    recycled.Used = 0;
    if (recycled.QuietTurns > MostQuietTurns)
        recycled = {};
}

} // namespace Facet
