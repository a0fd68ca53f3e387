#include "Platform/Vulkan/VulkanInstance.h"

#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <algorithm>
#include <mutex>

namespace Facet {
namespace {

constexpr const char* ValidationLayer = "VK_LAYER_KHRONOS_validation";

/// Guards volk's globals, since renderers may start on several threads.
std::mutex s_VolkMutex;

Result<> LoadLibraryOnce() {
    static const VkResult loaded = volkInitialize();
    if (loaded != VK_SUCCESS)
        return Error{"the Vulkan library is not installed"};
    if (const std::uint32_t version = volkGetInstanceVersion(); version < VK_API_VERSION_1_3)
        return MakeError("the Vulkan library has version {}.{}, and 1.3 is needed", VK_API_VERSION_MAJOR(version),
                         VK_API_VERSION_MINOR(version));
    return {};
}

bool HasValidationLayer() {
    return std::ranges::any_of(Enumerate<VkLayerProperties>(vkEnumerateInstanceLayerProperties),
                               [](const auto& layer) { return layer.layerName == std::string_view(ValidationLayer); });
}

VKAPI_ATTR VkBool32 VKAPI_CALL LogMessage(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                          VkDebugUtilsMessageTypeFlagsEXT type,
                                          const VkDebugUtilsMessengerCallbackDataEXT* data, void*) {
    // The loader reports on every driver and layer of the machine, and GLSL may write outputs that nothing reads.
    const std::string_view name = data->pMessageIdName ? data->pMessageIdName : "";
    const bool isChatter = type == VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT || name.ends_with("OutputNotConsumed");
    const bool isError = severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
    const Log::Level level = isError ? Log::Level::Error : Log::Level::Warning;
    Log::Write(isChatter ? Log::Level::Debug : level, fmt::format("Vulkan: {}", data->pMessage));
    return VK_FALSE;
}

constexpr VkDebugUtilsMessengerCreateInfoEXT MessengerInfo{
    .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                   VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
    .pfnUserCallback = LogMessage};

Result<VkInstance> CreateHandle(const VulkanWindow* window, bool validation) {
    const VkApplicationInfo application{
        .sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .pEngineName = "Facet", .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};

    std::vector<const char*> extensions;
    if (window)
        for (const std::string& extension : window->InstanceExtensions)
            extensions.push_back(extension.c_str());

    const VkValidationFeatureEnableEXT synchronization = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    VkValidationFeaturesEXT checks{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                   .enabledValidationFeatureCount = 1,
                                   .pEnabledValidationFeatures = &synchronization};
    VkDebugUtilsMessengerCreateInfoEXT messenger = MessengerInfo; // For the making and the end of the instance.
    if (validation) {
        extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        extensions.push_back(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &ValidationLayer;
        Chain(info, checks);
        Chain(info, messenger);
    }
    info.enabledExtensionCount = CountOf(extensions);
    info.ppEnabledExtensionNames = extensions.data();

    VkInstance instance = VK_NULL_HANDLE;
    if (const Result<> made = CheckVulkan(vkCreateInstance(&info, nullptr, &instance), "starting Vulkan"); !made)
        return made.GetError();
    return instance;
}

} // namespace

Result<Scope<VulkanInstance>> VulkanInstance::Create(const VulkanWindow* window, bool validation) {
    if (const Result<> loaded = LoadLibraryOnce(); !loaded)
        return loaded.GetError();
    if (validation && !HasValidationLayer()) {
        Log::Info("Vulkan's validation layer is not installed, so it will not run.");
        validation = false;
    }
    const Result<VkInstance> handle = CreateHandle(window, validation);
    if (!handle)
        return handle.GetError();

    std::unique_lock lock(s_VolkMutex);
    volkLoadInstanceOnly(*handle);
    Scope<VulkanInstance> instance(new VulkanInstance(*handle));
    lock.unlock();

    if (validation) {
        const VkResult result = instance->CreateMessenger(*handle, &MessengerInfo, nullptr, &instance->m_Messenger);
        if (const Result<> made = CheckVulkan(result, "starting validation"); !made)
            return made.GetError();
    }
    if (window) {
        const Result<std::uint64_t> surface = window->CreateSurface(*handle);
        if (!surface)
            return surface.GetError();
        instance->m_Surface = FromNative<VkSurfaceKHR>(*surface);
    }
    return instance;
}

VulkanInstance::~VulkanInstance() {
    if (m_Surface)
        DestroySurface(m_Instance, m_Surface, nullptr);
    if (m_Messenger)
        DestroyMessenger(m_Instance, m_Messenger, nullptr);
    DestroyInstance(m_Instance, nullptr);
}

Vk VulkanInstance::LoadFunctions(VkDevice device) const {
    const std::scoped_lock lock(s_VolkMutex);
    volkLoadInstanceOnly(m_Instance);
    Vk functions{};
    volkLoadDeviceTable(&functions, device);
    return functions;
}

} // namespace Facet
