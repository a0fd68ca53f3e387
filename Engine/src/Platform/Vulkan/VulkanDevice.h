#pragma once

#include "Platform/Vulkan/VulkanAllocator.h"

#include <Facet/Renderer/Packets.h>

#include <functional>

namespace Facet {

/// A logical device with its functions, its queue and its memory. It outlives all its objects, and destroys each once
/// the GPU is done with it.
class VulkanDevice : public Vk {
public:
    using Destroyer = void (*)(const VulkanDevice&, NativeHandle);

    /// Takes over `handle`. `onFailure` hears of the first error that the backend cannot go on from.
    VulkanDevice(const VulkanAdapter& adapter, VkDevice handle, std::function<void(Error)> onFailure);
    VulkanDevice(const VulkanDevice&) = delete;
    VulkanDevice& operator=(const VulkanDevice&) = delete;
    ~VulkanDevice();

    /// For a step that the backend cannot do without: true, or else the device has failed for good.
    bool Require(const Result<>& result);
    bool Require(VkResult result, std::string_view activity) { return Require(CheckVulkan(result, activity)); }
    template <class T>
    bool Require(const Result<T>& result) {
        return result || Require(Result<>(result.GetError()));
    }
    /// From then on the GPU is idle, and nothing is recorded or submitted.
    bool HasFailed() const { return m_HasFailed; }

    /// These take effect when the current slot is next collected.
    void Retire(Destroyer destroy, NativeHandle handle);
    void Retire(const VulkanAllocator::Allocation& allocation);
    /// Whether so much has been retired in the current slot that it is worth waiting for the GPU.
    bool HasMuchRetired() const;
    /// For a slot whose work is done.
    void Collect(std::uint32_t slot);

    VulkanAdapter Adapter;
    VkDevice Handle;
    VkQueue Queue = VK_NULL_HANDLE;
    VulkanAllocator Allocator;
    std::uint32_t Slot = 0; ///< The frame slot that is being recorded.

private:
    struct Retired {
        std::vector<std::pair<Destroyer, NativeHandle>> Objects;
        std::vector<VulkanAllocator::Allocation> Allocations;
        VkDeviceSize Bytes = 0;
    };

    std::array<Retired, FramesInFlight> m_Retired;
    std::function<void(Error)> m_OnFailure;
    bool m_HasFailed = false;
};

} // namespace Facet
