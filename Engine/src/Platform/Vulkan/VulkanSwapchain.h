#pragma once

#include "Platform/Vulkan/VulkanTexture.h"

namespace Facet {

/// The window's images. They are only ever copied to, so nothing else depends on their size or format.
class VulkanSwapchain {
public:
    explicit VulkanSwapchain(VulkanContext& context) : m_Context(context) {}
    /// Checks that the window can be shown to. The images are made when they are first needed.
    Result<> Start();

    /// Submits the current slot, and shows `picture` unless the window has no pixels just now.
    void SubmitAndPresent(const VulkanTexture& picture, bool vsync);

private:
    struct WindowImage {
        VkImage Handle = VK_NULL_HANDLE;
        /// Each has its own, since only getting the image again proves that its present has done waiting.
        OwnedSemaphore Finished;
    };

    std::optional<std::uint32_t> Acquire(glm::ivec2 size, bool vsync);
    /// Leaves it stale while the window has no pixels.
    Result<> Rebuild(glm::ivec2 size, bool vsync);
    Result<VkSurfaceCapabilitiesKHR> GetCapabilities() const;
    VkPresentModeKHR ChoosePresentMode(bool vsync) const;
    void CopyUpright(const VulkanTexture& picture, VkImage image);
    void Present(std::uint32_t index);

    VulkanContext& m_Context;
    VkSurfaceFormatKHR m_Format{};
    std::array<OwnedSemaphore, FramesInFlight> m_Acquired;

    OwnedSwapchain m_Swapchain;
    std::vector<WindowImage> m_Images;
    glm::ivec2 m_Extent{0};
    glm::ivec2 m_PictureSize{0}; ///< What it was built for; the window may have had another size by then.
    bool m_VSync = true;
    bool m_IsStale = true;
    bool m_WasOptimal = false;
};

} // namespace Facet
