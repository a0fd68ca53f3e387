#pragma once

#include "Platform/Vulkan/VulkanDevice.h"

#include <utility>

// Owners of Vulkan's objects. Each may be dropped while the GPU still uses what it holds.
namespace Facet {

/// `Create` and `Destroy` are members of Vk.
template <class Handle, auto Create, auto Destroy>
class Owned {
public:
    Owned() = default;
    Owned(VulkanDevice& device, Handle handle) : m_Device(&device), m_Handle(handle) {}
    Owned(Owned&& other) noexcept { *this = std::move(other); }
    Owned& operator=(Owned&& other) noexcept {
        std::swap(m_Device, other.m_Device);
        std::swap(m_Handle, other.m_Handle);
        return *this;
    }
    ~Owned() {
        if (m_Handle)
            m_Device->Retire(DestroyNow, ToNative(m_Handle));
    }

    /// Makes the object from its `Vk...CreateInfo`.
    Result<> Make(VulkanDevice& device, const auto& info, std::string_view activity) {
        Handle handle = VK_NULL_HANDLE;
        Result<> made = CheckVulkan((device.*Create)(device.Handle, &info, nullptr, &handle), activity);
        if (made)
            *this = Owned(device, handle);
        return made;
    }

    operator Handle() const { return m_Handle; }
    const Handle* GetAddress() const { return &m_Handle; }

private:
    static void DestroyNow(const VulkanDevice& device, NativeHandle handle) {
        (device.*Destroy)(device.Handle, FromNative<Handle>(handle), nullptr);
    }

    VulkanDevice* m_Device = nullptr;
    Handle m_Handle = VK_NULL_HANDLE;
};

using OwnedBuffer = Owned<VkBuffer, &Vk::vkCreateBuffer, &Vk::vkDestroyBuffer>;
using OwnedCommandPool = Owned<VkCommandPool, &Vk::vkCreateCommandPool, &Vk::vkDestroyCommandPool>;
using OwnedDescriptorPool = Owned<VkDescriptorPool, &Vk::vkCreateDescriptorPool, &Vk::vkDestroyDescriptorPool>;
using OwnedFence = Owned<VkFence, &Vk::vkCreateFence, &Vk::vkDestroyFence>;
using OwnedImage = Owned<VkImage, &Vk::vkCreateImage, &Vk::vkDestroyImage>;
using OwnedImageView = Owned<VkImageView, &Vk::vkCreateImageView, &Vk::vkDestroyImageView>;
using OwnedPipeline = Owned<VkPipeline, nullptr, &Vk::vkDestroyPipeline>;
using OwnedPipelineCache = Owned<VkPipelineCache, &Vk::vkCreatePipelineCache, &Vk::vkDestroyPipelineCache>;
using OwnedPipelineLayout = Owned<VkPipelineLayout, &Vk::vkCreatePipelineLayout, &Vk::vkDestroyPipelineLayout>;
using OwnedQueryPool = Owned<VkQueryPool, &Vk::vkCreateQueryPool, &Vk::vkDestroyQueryPool>;
using OwnedSampler = Owned<VkSampler, &Vk::vkCreateSampler, &Vk::vkDestroySampler>;
using OwnedSemaphore = Owned<VkSemaphore, &Vk::vkCreateSemaphore, &Vk::vkDestroySemaphore>;
using OwnedSetLayout =
    Owned<VkDescriptorSetLayout, &Vk::vkCreateDescriptorSetLayout, &Vk::vkDestroyDescriptorSetLayout>;
using OwnedShaderModule = Owned<VkShaderModule, &Vk::vkCreateShaderModule, &Vk::vkDestroyShaderModule>;
using OwnedSwapchain = Owned<VkSwapchainKHR, &Vk::vkCreateSwapchainKHR, &Vk::vkDestroySwapchainKHR>;
using OwnedUpdateTemplate =
    Owned<VkDescriptorUpdateTemplate, &Vk::vkCreateDescriptorUpdateTemplate, &Vk::vkDestroyDescriptorUpdateTemplate>;

class OwnedMemory {
public:
    OwnedMemory() = default;
    OwnedMemory(VulkanDevice& device, const VulkanAllocator::Allocation& allocation)
        : m_Device(&device), m_Allocation(allocation) {}
    OwnedMemory(OwnedMemory&& other) noexcept { *this = std::move(other); }
    OwnedMemory& operator=(OwnedMemory&& other) noexcept {
        std::swap(m_Device, other.m_Device);
        std::swap(m_Allocation, other.m_Allocation);
        return *this;
    }
    ~OwnedMemory() {
        if (m_Device)
            m_Device->Retire(m_Allocation);
    }

    const VulkanAllocator::Allocation* operator->() const { return &m_Allocation; }

private:
    VulkanDevice* m_Device = nullptr;
    VulkanAllocator::Allocation m_Allocation{};
};

struct AllocatedBuffer {
    OwnedBuffer Handle;
    OwnedMemory Memory;
};

struct AllocatedImage {
    OwnedImage Handle;
    OwnedMemory Memory;
};

} // namespace Facet
