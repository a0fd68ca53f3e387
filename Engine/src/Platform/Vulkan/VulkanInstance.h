#pragma once

#include "Platform/Vulkan/Vulkan.h"

#include <Facet/Renderer/Backend.h>

namespace Facet {

/// volk has no table for an instance, so this copies its globals just after they are loaded for one.
struct InstanceFunctions {
    PFN_vkCreateDebugUtilsMessengerEXT CreateMessenger = vkCreateDebugUtilsMessengerEXT;
    PFN_vkCreateDevice CreateDevice = vkCreateDevice;
    PFN_vkDestroyDebugUtilsMessengerEXT DestroyMessenger = vkDestroyDebugUtilsMessengerEXT;
    PFN_vkDestroyInstance DestroyInstance = vkDestroyInstance;
    PFN_vkDestroySurfaceKHR DestroySurface = vkDestroySurfaceKHR;
    PFN_vkEnumerateDeviceExtensionProperties GetExtensions = vkEnumerateDeviceExtensionProperties;
    PFN_vkEnumeratePhysicalDevices GetDevices = vkEnumeratePhysicalDevices;
    PFN_vkGetPhysicalDeviceFeatures2 GetFeatures = vkGetPhysicalDeviceFeatures2;
    PFN_vkGetPhysicalDeviceFormatProperties GetFormatProperties = vkGetPhysicalDeviceFormatProperties;
    PFN_vkGetPhysicalDeviceImageFormatProperties GetImageLimits = vkGetPhysicalDeviceImageFormatProperties;
    PFN_vkGetPhysicalDeviceMemoryProperties GetMemoryProperties = vkGetPhysicalDeviceMemoryProperties;
    PFN_vkGetPhysicalDeviceProperties GetProperties = vkGetPhysicalDeviceProperties;
    PFN_vkGetPhysicalDeviceProperties2 GetProperties2 = vkGetPhysicalDeviceProperties2;
    PFN_vkGetPhysicalDeviceQueueFamilyProperties GetQueueFamilies = vkGetPhysicalDeviceQueueFamilyProperties;
    PFN_vkGetPhysicalDeviceSurfaceCapabilitiesKHR GetSurfaceCapabilities = vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
    PFN_vkGetPhysicalDeviceSurfaceFormatsKHR GetSurfaceFormats = vkGetPhysicalDeviceSurfaceFormatsKHR;
    PFN_vkGetPhysicalDeviceSurfacePresentModesKHR GetPresentModes = vkGetPhysicalDeviceSurfacePresentModesKHR;
    PFN_vkGetPhysicalDeviceSurfaceSupportKHR GetSurfaceSupport = vkGetPhysicalDeviceSurfaceSupportKHR;
};

/// The Vulkan library, an instance of it, and the window's surface.
class VulkanInstance : public InstanceFunctions {
public:
    /// `window` is null for a headless renderer.
    static Result<Scope<VulkanInstance>> Create(const VulkanWindow* window, bool validation);

    VulkanInstance(const VulkanInstance&) = delete;
    VulkanInstance& operator=(const VulkanInstance&) = delete;
    ~VulkanInstance();

    VkInstance GetHandle() const { return m_Instance; }
    /// Null without a window.
    VkSurfaceKHR GetSurface() const { return m_Surface; }
    Vk LoadFunctions(VkDevice device) const;

private:
    explicit VulkanInstance(VkInstance instance) : m_Instance(instance) {}

    VkInstance m_Instance;
    VkDebugUtilsMessengerEXT m_Messenger = VK_NULL_HANDLE;
    VkSurfaceKHR m_Surface = VK_NULL_HANDLE;
};

} // namespace Facet
