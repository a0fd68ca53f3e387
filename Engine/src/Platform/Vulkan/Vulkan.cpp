#include "Platform/Vulkan/Vulkan.h"

#include "Core/Format.h"

namespace Facet {
namespace {

std::string Explain(VkResult result) {
    switch (result) {
    case VK_ERROR_OUT_OF_HOST_MEMORY: return "the system is out of memory";
    case VK_ERROR_OUT_OF_DEVICE_MEMORY: return "the device is out of memory";
    case VK_ERROR_MEMORY_MAP_FAILED: return "there is no address space left for the device's memory";
    case VK_ERROR_TOO_MANY_OBJECTS: return "the device has too many objects of one kind";
    case VK_ERROR_DEVICE_LOST: return "the device was lost";
    case VK_ERROR_INITIALIZATION_FAILED: return "the Vulkan driver could not initialise";
    case VK_ERROR_INCOMPATIBLE_DRIVER: return "no Vulkan driver is installed";
    case VK_ERROR_LAYER_NOT_PRESENT: return "a Vulkan layer cannot be loaded";
    case VK_ERROR_EXTENSION_NOT_PRESENT: return "the Vulkan driver lacks an extension";
    case VK_ERROR_FEATURE_NOT_PRESENT: return "the Vulkan driver lacks a feature";
    case VK_ERROR_FORMAT_NOT_SUPPORTED: return "the device does not support the format";
    case VK_ERROR_SURFACE_LOST_KHR: return "the window is gone";
    case VK_ERROR_NATIVE_WINDOW_IN_USE_KHR: return "something else already draws to the window";
    default: return fmt::format("Vulkan gave error {}", static_cast<int>(result));
    }
}

} // namespace

Result<> CheckVulkan(VkResult result, std::string_view activity) {
    if (result >= VK_SUCCESS)
        return {};
    return MakeError("{} (while {})", Explain(result), activity);
}

} // namespace Facet
