#include "Platform/Vulkan/VulkanAdapter.h"

#include "Core/Format.h"
#include "Platform/Vulkan/VulkanDescriptors.h"
#include "Platform/Vulkan/VulkanEnums.h"

#include <algorithm>

namespace Facet {
namespace {

/// What OpenGL 4.5 promises, and Facet's interface relies on.
constexpr std::pair<VkBool32 VkPhysicalDeviceFeatures::*, std::string_view> RequiredFeatures[]{
    {&VkPhysicalDeviceFeatures::fillModeNonSolid, "fillModeNonSolid"},
    {&VkPhysicalDeviceFeatures::fragmentStoresAndAtomics, "fragmentStoresAndAtomics"},
    {&VkPhysicalDeviceFeatures::fullDrawIndexUint32, "fullDrawIndexUint32"},
    {&VkPhysicalDeviceFeatures::geometryShader, "geometryShader"},
    {&VkPhysicalDeviceFeatures::independentBlend, "independentBlend"},
    {&VkPhysicalDeviceFeatures::shaderStorageImageExtendedFormats, "shaderStorageImageExtendedFormats"},
    {&VkPhysicalDeviceFeatures::shaderTessellationAndGeometryPointSize, "shaderTessellationAndGeometryPointSize"},
};

/// The features of the extensions that the backend can do without.
struct OptionalFeatures {
    /// Chains those of the adapter's extensions to `structure`, and returns their names.
    std::vector<const char*> ChainTo(auto& structure, const VulkanAdapter& adapter) {
        std::vector<const char*> names;
        const auto add = [&](bool present, auto& features, const char* name) {
            if (!present)
                return;
            Chain(structure, features);
            names.push_back(name);
        };
        add(adapter.HasDepthClipControl, Clip, VK_EXT_DEPTH_CLIP_CONTROL_EXTENSION_NAME);
        add(adapter.HasLastProvokingVertex, Provoking, VK_EXT_PROVOKING_VERTEX_EXTENSION_NAME);
        add(adapter.HasBresenhamLines, Lines, VK_EXT_LINE_RASTERIZATION_EXTENSION_NAME);
        return names;
    }

    VkPhysicalDeviceDepthClipControlFeaturesEXT Clip{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DEPTH_CLIP_CONTROL_FEATURES_EXT, .depthClipControl = VK_TRUE};
    VkPhysicalDeviceProvokingVertexFeaturesEXT Provoking{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROVOKING_VERTEX_FEATURES_EXT, .provokingVertexLast = VK_TRUE};
    VkPhysicalDeviceLineRasterizationFeaturesEXT Lines{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_LINE_RASTERIZATION_FEATURES_EXT, .bresenhamLines = VK_TRUE};
};

Result<> ReadFeatures(VulkanAdapter& adapter) {
    const VulkanInstance& instance = *adapter.Instance;
    const auto extensions = Enumerate<VkExtensionProperties>(instance.GetExtensions, adapter.Handle, nullptr);
    const auto has = [&](std::string_view name) {
        return std::ranges::any_of(extensions, [&](const auto& extension) { return extension.extensionName == name; });
    };
    if (instance.GetSurface() && !has(VK_KHR_SWAPCHAIN_EXTENSION_NAME))
        return Error{"lacks the extension " VK_KHR_SWAPCHAIN_EXTENSION_NAME};
    adapter.HasDepthClipControl = has(VK_EXT_DEPTH_CLIP_CONTROL_EXTENSION_NAME);
    adapter.HasLastProvokingVertex = has(VK_EXT_PROVOKING_VERTEX_EXTENSION_NAME);
    adapter.HasBresenhamLines = has(VK_EXT_LINE_RASTERIZATION_EXTENSION_NAME);

    VkPhysicalDeviceFeatures2 features{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2};
    OptionalFeatures optional;
    optional.ChainTo(features, adapter);
    instance.GetFeatures(adapter.Handle, &features);
    adapter.Features = features.features;
    adapter.HasDepthClipControl &= optional.Clip.depthClipControl == VK_TRUE;
    adapter.HasLastProvokingVertex &= optional.Provoking.provokingVertexLast == VK_TRUE;
    adapter.HasBresenhamLines &= optional.Lines.bresenhamLines == VK_TRUE;

    for (const auto& [feature, name] : RequiredFeatures)
        if (!(adapter.Features.*feature))
            return MakeError("lacks the feature {}", name);
    return {};
}

Result<> FindQueue(VulkanAdapter& adapter) {
    const VulkanInstance& instance = *adapter.Instance;
    const auto families = Enumerate<VkQueueFamilyProperties>(instance.GetQueueFamilies, adapter.Handle);
    for (std::uint32_t family = 0; family < families.size(); ++family) {
        constexpr VkQueueFlags Needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        VkBool32 presents = instance.GetSurface() ? VK_FALSE : VK_TRUE;
        if (instance.GetSurface())
            instance.GetSurfaceSupport(adapter.Handle, family, instance.GetSurface(), &presents);
        if (presents && (families[family].queueFlags & Needed) == Needed) {
            adapter.QueueFamily = family;
            adapter.TimestampBits = families[family].timestampValidBits;
            return {};
        }
    }
    return Error{instance.GetSurface() ? "cannot draw to this window" : "cannot draw"};
}

/// Fills in an adapter that has its handle and properties. An error continues a sentence that starts with its name.
Result<> Examine(VulkanAdapter& adapter) {
    if (const std::uint32_t version = adapter.Properties.apiVersion; version < VK_API_VERSION_1_3)
        return MakeError("has a driver for Vulkan {}.{}, and 1.3 is needed", VK_API_VERSION_MAJOR(version),
                         VK_API_VERSION_MINOR(version));

    VkPhysicalDeviceProperties2 properties{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};
    VkPhysicalDeviceVulkan11Properties version11{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_PROPERTIES};
    VkPhysicalDeviceVulkan12Properties version12{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES};
    Chain(properties, version11);
    Chain(properties, version12);
    adapter.Instance->GetProperties2(adapter.Handle, &properties);
    adapter.Instance->GetMemoryProperties(adapter.Handle, &adapter.Memory);
    adapter.MaxAllocationSize = version11.maxMemoryAllocationSize;
    adapter.IntegerSampleCounts |= version12.framebufferIntegerColorSampleCounts;

    // The specification promises one of the two as an attachment.
    const bool has24Bits =
        adapter.Supports(VK_FORMAT_D24_UNORM_S8_UINT,
                         VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT);
    adapter.DepthStencilFormat = has24Bits ? VK_FORMAT_D24_UNORM_S8_UINT : VK_FORMAT_D32_SFLOAT_S8_UINT;

    if (Result<> complete = ReadFeatures(adapter); !complete)
        return complete;
    return FindQueue(adapter);
}

int Rank(const VulkanAdapter& adapter) {
    switch (adapter.Properties.deviceType) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return 0;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return 1;
    case VK_PHYSICAL_DEVICE_TYPE_CPU: return 3;
    default: return 2;
    }
}

/// Some drivers give the largest unsigned number for "no limit".
int Least(std::initializer_list<std::uint32_t> limits) {
    return static_cast<int>(std::min(std::min(limits), 1u << 30));
}

} // namespace

Result<std::vector<VulkanAdapter>> VulkanAdapter::List(const VulkanInstance& instance) {
    std::vector<VulkanAdapter> adapters;
    std::string reasons;
    for (VkPhysicalDevice handle : Enumerate<VkPhysicalDevice>(instance.GetDevices, instance.GetHandle())) {
        VulkanAdapter adapter{.Instance = &instance, .Handle = handle};
        instance.GetProperties(handle, &adapter.Properties);
        if (const Result<> suits = Examine(adapter))
            adapters.push_back(adapter);
        else
            reasons += fmt::format("{}{} {}", reasons.empty() ? "" : "; ", adapter.Properties.deviceName,
                                   suits.GetError().Message);
    }
    if (adapters.empty())
        return Error{reasons.empty() ? "no installed Vulkan driver finds a device" : reasons};
    std::ranges::stable_sort(adapters, {}, Rank);
    return adapters;
}

Result<VkDevice> VulkanAdapter::CreateDevice() const {
    const float priority = 1.0f;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = QueueFamily,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    // Every core feature, since a game's GLSL may use any. Robust access keeps its mistakes from losing the device.
    VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                            .queueCreateInfoCount = 1,
                            .pQueueCreateInfos = &queue,
                            .pEnabledFeatures = &Features};

    // Each of these is mandatory in its version.
    VkPhysicalDeviceVulkan12Features version12{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
                                               .uniformBufferStandardLayout = VK_TRUE};
    VkPhysicalDeviceVulkan13Features version13{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                               .robustImageAccess = VK_TRUE,
                                               .synchronization2 = VK_TRUE,
                                               .dynamicRendering = VK_TRUE,
                                               .maintenance4 = VK_TRUE};
    Chain(info, version12);
    Chain(info, version13);

    OptionalFeatures optional;
    std::vector<const char*> extensions = optional.ChainTo(info, *this);
    if (Instance->GetSurface())
        extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    info.enabledExtensionCount = CountOf(extensions);
    info.ppEnabledExtensionNames = extensions.data();

    VkDevice device = VK_NULL_HANDLE;
    const VkResult result = Instance->CreateDevice(Handle, &info, nullptr, &device);
    if (const Result<> made = CheckVulkan(result, fmt::format("opening {}", Properties.deviceName)); !made)
        return made.GetError();
    return device;
}

DeviceInfo VulkanAdapter::Describe() const {
    const VkPhysicalDeviceLimits& limits = Properties.limits;
    const std::uint32_t maxTarget = std::min(limits.maxFramebufferWidth, limits.maxFramebufferHeight);
    DeviceInfo device;
    device.Name = Properties.deviceName;
    device.MaxTextureSize = Least({limits.maxImageDimension2D, maxTarget});
    device.MaxCubeSize = Least({limits.maxImageDimensionCube, maxTarget});
    device.MaxTexture3DSize = Least({limits.maxImageDimension3D, maxTarget});
    device.MaxTextureLayers = Least({limits.maxImageArrayLayers});
    device.MaxColorTargets = Least({limits.maxColorAttachments, MaxColorTargets});
    device.MaxAnisotropy = Features.samplerAnisotropy ? static_cast<int>(limits.maxSamplerAnisotropy) : 1;
    device.MaxVertexInputs = limits.maxVertexInputAttributes;

    // One stage may use all of a program's resources, so the limits of one stage are those of the program.
    constexpr std::uint32_t Most = VulkanDescriptors::MaxOfOneType;
    device.MaxSamplers = Least({limits.maxPerStageDescriptorSamplers, limits.maxPerStageDescriptorSampledImages, Most});
    device.MaxImages = Least({limits.maxPerStageDescriptorStorageImages, Most});
    device.MaxUniformBlocks = Least({limits.maxPerStageDescriptorUniformBuffers, Most});
    device.MaxStorageBlocks = Least({limits.maxPerStageDescriptorStorageBuffers, Most});
    device.MaxUniformBlockSize = Least({limits.maxUniformBufferRange});
    device.MaxStorageBlockSize = Least({limits.maxStorageBufferRange});
    device.BlockAlignment = static_cast<std::uint32_t>(
        std::max(limits.minUniformBufferOffsetAlignment, limits.minStorageBufferOffsetAlignment));

    for (int axis = 0; axis < 3; ++axis) {
        device.MaxWorkGroups[axis] = limits.maxComputeWorkGroupCount[axis];
        device.MaxWorkGroupSize[axis] = limits.maxComputeWorkGroupSize[axis];
    }
    device.MaxWorkGroupInvocations = limits.maxComputeWorkGroupInvocations;
    device.SampleCounts = limits.framebufferColorSampleCounts & limits.framebufferDepthSampleCounts &
                          limits.framebufferStencilSampleCounts;
    device.IntegerSampleCounts = IntegerSampleCounts;

    for (int index = 0; index <= static_cast<int>(PixelFormat::DepthStencil); ++index) {
        const auto format = static_cast<PixelFormat>(index);
        const PixelFormatInfo& info = Facet::Describe(format);
        if (info.IsInteger())
            continue;
        if (!Supports(GetFormat(format), VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT))
            device.Unfilterable.push_back(format);
        if (!info.IsDepth() && !Supports(GetFormat(format), VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT))
            device.Unblendable.push_back(format);
    }
    return device;
}

VkFormat VulkanAdapter::GetFormat(PixelFormat format) const {
    return format == PixelFormat::DepthStencil ? DepthStencilFormat : ToVulkan(format);
}

bool VulkanAdapter::Supports(VkFormat format, VkFormatFeatureFlags features) const {
    VkFormatProperties properties{};
    Instance->GetFormatProperties(Handle, format, &properties);
    return (properties.optimalTilingFeatures & features) == features;
}

} // namespace Facet
