#include "Platform/Vulkan/VulkanSwapchain.h"

#include "Platform/Vulkan/VulkanContext.h"

#include <algorithm>

namespace Facet {
namespace {

constexpr std::string_view Presenting = "presenting to the window";
constexpr VkSemaphoreCreateInfo SemaphoreInfo{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};

/// A blit to these keeps the picture's values. A surface that offers an sRGB format has to offer its UNORM twin.
constexpr std::array PlainFormats{VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_A8B8G8R8_UNORM_PACK32,
                                  VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_A2R10G10B10_UNORM_PACK32};

VkExtent2D ChooseExtent(const VkSurfaceCapabilitiesKHR& surface, glm::uvec2 wanted) {
    if (surface.currentExtent.width != UINT32_MAX)
        return surface.currentExtent;
    // The window takes the swapchain's size, as on Wayland.
    return {std::clamp(wanted.x, surface.minImageExtent.width, surface.maxImageExtent.width),
            std::clamp(wanted.y, surface.minImageExtent.height, surface.maxImageExtent.height)};
}

VkCompositeAlphaFlagBitsKHR ChooseAlpha(VkCompositeAlphaFlagsKHR offered) {
    for (const auto mode : {VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR, VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR,
                            VK_COMPOSITE_ALPHA_PRE_MULTIPLIED_BIT_KHR})
        if (offered & mode)
            return mode;
    return VK_COMPOSITE_ALPHA_POST_MULTIPLIED_BIT_KHR;
}

} // namespace

Result<> VulkanSwapchain::Start() {
    const VulkanAdapter& adapter = m_Context.Device.Adapter;
    const Result<VkSurfaceCapabilitiesKHR> surface = GetCapabilities();
    if (!surface)
        return surface.GetError();
    if (!(surface->supportedUsageFlags & VK_IMAGE_USAGE_TRANSFER_DST_BIT))
        return Error{"the window's images cannot be copied to"};

    auto formats = Enumerate<VkSurfaceFormatKHR>(adapter.Instance->GetSurfaceFormats, adapter.Handle,
                                                 adapter.Instance->GetSurface());
    std::erase_if(formats, [&](const VkSurfaceFormatKHR& format) {
        return format.colorSpace != VK_COLOR_SPACE_SRGB_NONLINEAR_KHR ||
               !adapter.Supports(format.format, VK_FORMAT_FEATURE_BLIT_DST_BIT);
    });
    const auto plain = std::ranges::find_first_of(PlainFormats, formats, {}, {}, &VkSurfaceFormatKHR::format);
    if (plain == PlainFormats.end())
        return Error{"the window offers no format of 8 or 10 bits a channel"};
    m_Format = {*plain, VK_COLOR_SPACE_SRGB_NONLINEAR_KHR};

    for (OwnedSemaphore& semaphore : m_Acquired)
        if (Result<> made = semaphore.Make(m_Context.Device, SemaphoreInfo, Presenting); !made)
            return made;
    return {};
}

Result<VkSurfaceCapabilitiesKHR> VulkanSwapchain::GetCapabilities() const {
    const VulkanAdapter& adapter = m_Context.Device.Adapter;
    VkSurfaceCapabilitiesKHR surface{};
    const VkResult result =
        adapter.Instance->GetSurfaceCapabilities(adapter.Handle, adapter.Instance->GetSurface(), &surface);
    if (const Result<> read = CheckVulkan(result, Presenting); !read)
        return read.GetError();
    return surface;
}

VkPresentModeKHR VulkanSwapchain::ChoosePresentMode(bool vsync) const {
    const VulkanAdapter& adapter = m_Context.Device.Adapter;
    const auto offered =
        Enumerate<VkPresentModeKHR>(adapter.Instance->GetPresentModes, adapter.Handle, adapter.Instance->GetSurface());
    for (const VkPresentModeKHR mode : {VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR})
        if (!vsync && std::ranges::count(offered, mode) > 0)
            return mode;
    return VK_PRESENT_MODE_FIFO_KHR; // Always offered.
}

Result<> VulkanSwapchain::Rebuild(glm::ivec2 size, bool vsync) {
    VulkanDevice& device = m_Context.Device;
    m_IsStale = true;
    // The old images and semaphores may be in use by presents, which no fence covers.
    if (Result<> idle = CheckVulkan(device.vkQueueWaitIdle(device.Queue), Presenting); !idle)
        return idle;
    const Result<VkSurfaceCapabilitiesKHR> surface = GetCapabilities();
    if (!surface)
        return surface.GetError();
    const VkExtent2D extent = ChooseExtent(*surface, size);
    if (extent.width == 0 || extent.height == 0)
        return {};

    const std::uint32_t mostImages = surface->maxImageCount > 0 ? surface->maxImageCount : UINT32_MAX;
    const bool canStayUpright = surface->supportedTransforms & VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR;
    const VkSwapchainCreateInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = device.Adapter.Instance->GetSurface(),
        .minImageCount = std::clamp(FramesInFlight + 1, surface->minImageCount, mostImages),
        .imageFormat = m_Format.format,
        .imageColorSpace = m_Format.colorSpace,
        .imageExtent = extent,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
        .preTransform = canStayUpright ? VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR : surface->currentTransform,
        .compositeAlpha = ChooseAlpha(surface->supportedCompositeAlpha),
        .presentMode = ChoosePresentMode(vsync),
        .clipped = VK_TRUE,
        .oldSwapchain = m_Swapchain};
    VkSwapchainKHR handle = VK_NULL_HANDLE;
    const VkResult result = device.vkCreateSwapchainKHR(device.Handle, &info, nullptr, &handle);
    // The old one is spent either way.
    m_Swapchain = OwnedSwapchain(device, result == VK_SUCCESS ? handle : VK_NULL_HANDLE);
    m_Images.clear();
    if (result != VK_SUCCESS)
        return result == VK_ERROR_OUT_OF_DATE_KHR ? Result<>() : CheckVulkan(result, Presenting);

    for (VkImage image : Enumerate<VkImage>(device.vkGetSwapchainImagesKHR, device.Handle, handle)) {
        m_Images.push_back({image});
        if (Result<> made = m_Images.back().Finished.Make(device, SemaphoreInfo, Presenting); !made)
            return made;
    }
    m_Extent = {extent.width, extent.height};
    m_PictureSize = size;
    m_VSync = vsync;
    m_IsStale = m_Images.empty();
    m_WasOptimal = false;
    return {};
}

std::optional<std::uint32_t> VulkanSwapchain::Acquire(glm::ivec2 size, bool vsync) {
    VulkanDevice& device = m_Context.Device;
    // A window that changes again between the two attempts misses one frame.
    for (int attempt = 0; attempt < 2; ++attempt) {
        if (m_IsStale || size != m_PictureSize || vsync != m_VSync)
            if (!device.Require(Rebuild(size, vsync)) || m_IsStale)
                break;
        std::uint32_t index = 0;
        const VkResult result = device.vkAcquireNextImageKHR(device.Handle, m_Swapchain, UINT64_MAX,
                                                             m_Acquired[device.Slot], VK_NULL_HANDLE, &index);
        if (result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR)
            return index;
        m_IsStale = true;
        if (result != VK_ERROR_OUT_OF_DATE_KHR && !device.Require(result, Presenting))
            break;
    }
    return std::nullopt;
}

void VulkanSwapchain::CopyUpright(const VulkanTexture& picture, VkImage image) {
    // The stage is the one at which VulkanCommands::Submit waits for the image.
    constexpr Access Acquired{VK_PIPELINE_STAGE_2_BLIT_BIT};
    constexpr Access Shown{VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, VK_ACCESS_2_NONE, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR};
    constexpr VkImageSubresourceLayers Layer{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
    const VkImageSubresourceRange range = picture.GetRange(0);
    const glm::ivec2 size = picture.GetSize();
    // The only flip in the backend: a picture's first row is its bottom, and a window's its top.
    const VkImageBlit blit{Layer, {{0, size.y, 0}, {size.x, 0, 1}}, Layer, {{}, {m_Extent.x, m_Extent.y, 1}}};

    VulkanCommands& commands = m_Context.Commands;
    picture.LeaveRest(range, Accesses::TransferSource);
    commands.Barrier(image, range, Acquired, Accesses::TransferTarget);
    commands.Record(&Vk::vkCmdBlitImage, picture.GetImage(), Accesses::TransferSource.Layout, image,
                    Accesses::TransferTarget.Layout, 1u, &blit, VK_FILTER_NEAREST);
    commands.Barrier(image, range, Accesses::TransferTarget, Shown);
    picture.ReturnToRest(range, Accesses::TransferSource);
}

void VulkanSwapchain::Present(std::uint32_t index) {
    VulkanDevice& device = m_Context.Device;
    const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                .waitSemaphoreCount = 1,
                                .pWaitSemaphores = m_Images[index].Finished.GetAddress(),
                                .swapchainCount = 1,
                                .pSwapchains = m_Swapchain.GetAddress(),
                                .pImageIndices = &index};
    switch (const VkResult result = device.vkQueuePresentKHR(device.Queue, &info)) {
    case VK_SUCCESS: m_WasOptimal = true; break;
    // One that was never optimal, as on a rotated display, would be no better if it were built again.
    case VK_SUBOPTIMAL_KHR: m_IsStale = m_WasOptimal; break;
    case VK_ERROR_OUT_OF_DATE_KHR: m_IsStale = true; break;
    default: device.Require(result, Presenting);
    }
}

void VulkanSwapchain::SubmitAndPresent(const VulkanTexture& picture, bool vsync) {
    const std::optional<std::uint32_t> index = Acquire(picture.GetSize(), vsync);
    if (!index)
        return m_Context.Commands.Submit();
    CopyUpright(picture, m_Images[*index].Handle);
    m_Context.Commands.Submit(m_Acquired[m_Context.Device.Slot], m_Images[*index].Finished);
    if (!m_Context.Device.HasFailed())
        Present(*index);
}

} // namespace Facet
