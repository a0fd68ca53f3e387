#include "Platform/Vulkan/VulkanDevice.h"

namespace Facet {

VulkanDevice::VulkanDevice(const VulkanAdapter& adapter, VkDevice handle, std::function<void(Error)> onFailure)
    : Vk(adapter.Instance->LoadFunctions(handle)), Adapter(adapter), Handle(handle), Allocator(Adapter, *this, handle),
      m_OnFailure(std::move(onFailure)) {
    vkGetDeviceQueue(Handle, Adapter.QueueFamily, 0, &Queue);
}

VulkanDevice::~VulkanDevice() {
    vkDeviceWaitIdle(Handle);
    for (std::uint32_t slot = 0; slot < FramesInFlight; ++slot)
        Collect(slot);
    vkDestroyDevice(Handle, nullptr);
}

bool VulkanDevice::Require(const Result<>& result) {
    if (!result && !std::exchange(m_HasFailed, true)) {
        vkDeviceWaitIdle(Handle); // Returns in finite time even if the device is lost.
        m_OnFailure(result.GetError());
    }
    return static_cast<bool>(result);
}

void VulkanDevice::Retire(Destroyer destroy, NativeHandle handle) {
    m_Retired[Slot].Objects.emplace_back(destroy, handle);
}

void VulkanDevice::Retire(const VulkanAllocator::Allocation& allocation) {
    m_Retired[Slot].Allocations.push_back(allocation);
    m_Retired[Slot].Bytes += allocation.Size;
}

bool VulkanDevice::HasMuchRetired() const {
    constexpr VkDeviceSize MostBytes = 256 << 20;
    constexpr std::size_t MostObjects = 16384;
    return m_Retired[Slot].Bytes > MostBytes || m_Retired[Slot].Objects.size() > MostObjects;
}

void VulkanDevice::Collect(std::uint32_t slot) {
    Retired& retired = m_Retired[slot];
    for (const auto& [destroy, handle] : retired.Objects)
        destroy(*this, handle);
    for (const VulkanAllocator::Allocation& allocation : retired.Allocations)
        Allocator.Free(allocation);
    retired.Objects.clear();
    retired.Allocations.clear();
    retired.Bytes = 0;
}

} // namespace Facet
