#include "Platform/Vulkan/VulkanCommands.h"

#include <algorithm>

namespace Facet {
namespace {

bool AreSame(const VkImageSubresourceRange& a, const VkImageSubresourceRange& b) {
    return a.baseMipLevel == b.baseMipLevel && a.levelCount == b.levelCount && a.baseArrayLayer == b.baseArrayLayer &&
           a.layerCount == b.layerCount;
}

bool Overlap(const VkImageSubresourceRange& a, const VkImageSubresourceRange& b) {
    return a.baseMipLevel < b.baseMipLevel + b.levelCount && b.baseMipLevel < a.baseMipLevel + a.levelCount &&
           a.baseArrayLayer < b.baseArrayLayer + b.layerCount && b.baseArrayLayer < a.baseArrayLayer + a.layerCount;
}

} // namespace

Result<> VulkanCommands::Start() {
    constexpr std::string_view Activity = "making a command buffer";
    for (Slot& slot : m_Slots) {
        const VkCommandPoolCreateInfo pool{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                           .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
                                           .queueFamilyIndex = m_Device.Adapter.QueueFamily};
        if (Result<> made = slot.Pool.Make(m_Device, pool, Activity); !made)
            return made;
        const VkFenceCreateInfo fence{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
        if (Result<> made = slot.Fence.Make(m_Device, fence, Activity); !made)
            return made;
        const VkCommandBufferAllocateInfo buffer{
            .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, .commandPool = slot.Pool, .commandBufferCount = 1};
        const VkResult result = m_Device.vkAllocateCommandBuffers(m_Device.Handle, &buffer, &slot.Buffer);
        if (Result<> made = CheckVulkan(result, Activity); !made)
            return made;
    }
    return {};
}

void VulkanCommands::RecordDeferred() {
    if (std::exchange(m_OpenTarget, nullptr) && !m_Device.HasFailed())
        m_Device.vkCmdEndRendering(m_Slots[m_Device.Slot].Buffer);
    if (m_Uploads.Get().empty())
        return;
    if (VkCommandBuffer buffer = RecordBarriers())
        for (const BufferUpload& upload : m_Uploads.Get())
            m_Device.vkCmdCopyBuffer(buffer, upload.Source, upload.Target, 1, &upload.Range);
    m_Uploads.Clear();
    AddBarrier(Accesses::TransferTarget, Accesses::General);
}

void VulkanCommands::Upload(const BufferUpload& upload) {
    if (!m_Uploads.Get().empty() && m_Uploads.TryAdd(upload))
        return;
    Barrier(Accesses::General, Accesses::TransferTarget);
    m_Uploads.TryAdd(upload);
}

bool VulkanCommands::ResumeRendering(const Framebuffer& target) {
    if (m_OpenTarget != &target)
        return false;
    m_OpenTarget = nullptr;
    m_ImageBarriers.clear();
    return true;
}

VkCommandBuffer VulkanCommands::Get() {
    RecordDeferred();
    return RecordBarriers();
}

VkCommandBuffer VulkanCommands::RecordBarriers() {
    Slot& slot = m_Slots[m_Device.Slot];
    if (!m_Device.HasFailed() && !slot.IsRecording) {
        const VkCommandBufferBeginInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                            .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
        slot.IsRecording = m_Device.Require(m_Device.vkBeginCommandBuffer(slot.Buffer, &info), "recording commands");
    }
    if (!m_Device.HasFailed() && HasBarriers()) {
        const VkDependencyInfo barriers{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                        .memoryBarrierCount = m_MemoryBarrier.dstStageMask != 0 ? 1u : 0u,
                                        .pMemoryBarriers = &m_MemoryBarrier,
                                        .imageMemoryBarrierCount = CountOf(m_ImageBarriers),
                                        .pImageMemoryBarriers = m_ImageBarriers.data()};
        m_Device.vkCmdPipelineBarrier2(slot.Buffer, &barriers);
    }
    m_MemoryBarrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2};
    m_ImageBarriers.clear();
    return m_Device.HasFailed() ? VK_NULL_HANDLE : slot.Buffer;
}

void VulkanCommands::Barrier(const Access& from, const Access& to) {
    RecordDeferred();
    AddBarrier(from, to);
}

void VulkanCommands::AddBarrier(const Access& from, const Access& to) {
    m_MemoryBarrier.srcStageMask |= from.Stages;
    m_MemoryBarrier.srcAccessMask |= from.Kinds;
    m_MemoryBarrier.dstStageMask |= to.Stages;
    m_MemoryBarrier.dstAccessMask |= to.Kinds;
}

void VulkanCommands::Barrier(VkImage image, const VkImageSubresourceRange& range, const Access& from,
                             const Access& to) {
    RecordDeferred();
    const auto earlier = std::ranges::find_if(m_ImageBarriers, [&](const VkImageMemoryBarrier2& barrier) {
        return barrier.image == image && Overlap(barrier.subresourceRange, range);
    });
    if (earlier != m_ImageBarriers.end()) {
        // Barriers that go out together have no order. Two of the same range become one, which also spares a target
        // the way to rest and back between passes.
        if (AreSame(earlier->subresourceRange, range)) {
            earlier->dstStageMask = to.Stages;
            earlier->dstAccessMask = to.Kinds;
            earlier->newLayout = to.Layout;
            return;
        }
        Get();
    }
    m_ImageBarriers.push_back({.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
                               .srcStageMask = from.Stages,
                               .srcAccessMask = from.Kinds,
                               .dstStageMask = to.Stages,
                               .dstAccessMask = to.Kinds,
                               .oldLayout = from.Layout,
                               .newLayout = to.Layout,
                               .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                               .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                               .image = image,
                               .subresourceRange = range});
}

void VulkanCommands::Submit(VkSemaphore acquired, VkSemaphore finished) {
    Slot& slot = m_Slots[m_Device.Slot];
    if (!slot.IsRecording && !HasBarriers())
        return;
    // A fence alone does not show the GPU's writes to the CPU.
    Barrier(Accesses::General, Accesses::Host);
    Barrier(Accesses::TransferTarget, Accesses::Host);
    if (!Get() || !m_Device.Require(m_Device.vkEndCommandBuffer(slot.Buffer), "recording commands"))
        return;

    const VkCommandBufferSubmitInfo buffer{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO,
                                           .commandBuffer = slot.Buffer};
    const VkSemaphoreSubmitInfo wait{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                     .semaphore = acquired,
                                     .stageMask = VK_PIPELINE_STAGE_2_BLIT_BIT};
    const VkSemaphoreSubmitInfo signal{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_SUBMIT_INFO,
                                       .semaphore = finished,
                                       .stageMask = VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT};
    const VkSubmitInfo2 info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO_2,
                             .waitSemaphoreInfoCount = acquired ? 1u : 0u,
                             .pWaitSemaphoreInfos = &wait,
                             .commandBufferInfoCount = 1,
                             .pCommandBufferInfos = &buffer,
                             .signalSemaphoreInfoCount = finished ? 1u : 0u,
                             .pSignalSemaphoreInfos = &signal};
    slot.IsRecording = false;
    slot.IsRunning = m_Device.Require(m_Device.vkQueueSubmit2(m_Device.Queue, 1, &info, slot.Fence), "submitting work");
}

void VulkanCommands::Wait(std::uint32_t slot) {
    if (!std::exchange(m_Slots[slot].IsRunning, false) || m_Device.HasFailed())
        return;
    const VkFence* const fence = m_Slots[slot].Fence.GetAddress();
    VkResult result = m_Device.vkWaitForFences(m_Device.Handle, 1, fence, VK_TRUE, UINT64_MAX);
    if (result == VK_SUCCESS)
        result = m_Device.vkResetFences(m_Device.Handle, 1, fence);
    if (result == VK_SUCCESS)
        result = m_Device.vkResetCommandPool(m_Device.Handle, m_Slots[slot].Pool, 0);
    m_Device.Require(result, "waiting for the GPU");
}

} // namespace Facet
