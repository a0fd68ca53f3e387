#include "Platform/Vulkan/VulkanContext.h"

#include "Core/Format.h"

#include <algorithm>

namespace Facet {

void VulkanContext::EnterSlot(std::uint32_t slot) {
    Device.Slot = slot;
    Recycle(slot);
}

void VulkanContext::Finish() {
    Commands.Submit();
    // Oldest first: what one slot retired may be in use by the work of those before it.
    for (std::uint32_t step = 1; step <= FramesInFlight; ++step)
        Recycle((Device.Slot + step) % FramesInFlight);
}

void VulkanContext::Recycle(std::uint32_t slot) {
    Commands.Wait(slot);
    Descriptors.Recycle(slot);
    Uploads.Recycle(slot);
    m_Downloads.Recycle(slot);
    Device.Collect(slot);
}

Result<OwnedMemory> VulkanContext::Allocate(const VkMemoryRequirements& requirements, MemoryUse use) {
    if (Device.HasMuchRetired())
        Finish();
    Result<VulkanAllocator::Allocation> allocation = Device.Allocator.Allocate(requirements, use);
    if (!allocation) {
        Finish();
        allocation = Device.Allocator.Allocate(requirements, use);
    }
    if (!allocation)
        return allocation.GetError();
    return OwnedMemory(Device, *allocation);
}

Result<AllocatedBuffer> VulkanContext::NewBuffer(VkDeviceSize size, VkBufferUsageFlags usage, MemoryUse use) {
    constexpr std::string_view Activity = "making a buffer";
    if (size > Device.Adapter.MaxAllocationSize)
        return CheckVulkan(VK_ERROR_OUT_OF_DEVICE_MEMORY, Activity).GetError();
    OwnedBuffer buffer;
    const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    if (const Result<> made = buffer.Make(Device, info, Activity); !made)
        return made.GetError();

    VkMemoryRequirements requirements{};
    Device.vkGetBufferMemoryRequirements(Device.Handle, buffer, &requirements);
    Result<OwnedMemory> memory = Allocate(requirements, use);
    if (!memory)
        return memory.GetError();
    const VkResult result = Device.vkBindBufferMemory(Device.Handle, buffer, (*memory)->GetMemory(), (*memory)->Offset);
    if (const Result<> bound = CheckVulkan(result, Activity); !bound)
        return bound.GetError();
    return AllocatedBuffer{std::move(buffer), std::move(*memory)};
}

Result<AllocatedImage> VulkanContext::NewImage(const VkImageCreateInfo& info) {
    constexpr std::string_view Activity = "making an image";
    VkImageFormatProperties limits{};
    const VkResult offered = Device.Adapter.Instance->GetImageLimits(Device.Adapter.Handle, info.format, info.imageType,
                                                                     info.tiling, info.usage, info.flags, &limits);
    if (const Result<> supported = CheckVulkan(offered, Activity); !supported)
        return supported.GetError();
    if (!(limits.sampleCounts & info.samples))
        return MakeError("the device does not support the format with {} samples", static_cast<int>(info.samples));
    OwnedImage image;
    if (const Result<> made = image.Make(Device, info, Activity); !made)
        return made.GetError();

    VkMemoryRequirements requirements{};
    Device.vkGetImageMemoryRequirements(Device.Handle, image, &requirements);
    Result<OwnedMemory> memory = Allocate(requirements, MemoryUse::Image);
    if (!memory)
        return memory.GetError();
    const VkResult result = Device.vkBindImageMemory(Device.Handle, image, (*memory)->GetMemory(), (*memory)->Offset);
    if (const Result<> bound = CheckVulkan(result, Activity); !bound)
        return bound.GetError();
    return AllocatedImage{std::move(image), std::move(*memory)};
}

void VulkanContext::Download(std::span<std::byte> destination,
                             const std::function<void(VkBuffer, VkDeviceSize)>& record) {
    const Result<VulkanStaging::Staged> staged = m_Downloads.Reserve(destination.size());
    if (!Device.Require(staged))
        return;
    record(staged->Buffer, staged->Offset);
    Commands.Submit();
    Commands.Wait(Device.Slot);
    if (!Device.HasFailed())
        std::copy_n(staged->Memory, destination.size(), destination.data());
    Finish(); // Only now, since it may free what was staged.
}

} // namespace Facet
