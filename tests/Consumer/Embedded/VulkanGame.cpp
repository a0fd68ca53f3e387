// A game that owns its window and its loop, lets Facet draw into it through Vulkan, and shares images with Facet.
#include "Scene.h"

#include <Facet/Platform/Backends.h>

#include <SDL.h>
#include <SDL_vulkan.h>
#include <vulkan/vulkan.h>

#include <bit>

// Last, because Xlib's macros take common words.
#include <SDL_syswm.h>
#include <X11/Xutil.h>

namespace {

Facet::VulkanWindow DescribeWindow(SDL_Window* window) {
    unsigned count = 0;
    SDL_Vulkan_GetInstanceExtensions(window, &count, nullptr);
    std::vector<const char*> extensions(count);
    SDL_Vulkan_GetInstanceExtensions(window, &count, extensions.data());
    const auto createSurface = [window](void* instance) -> Facet::Result<std::uint64_t> {
        VkSurfaceKHR surface = VK_NULL_HANDLE;
        if (!SDL_Vulkan_CreateSurface(window, static_cast<VkInstance>(instance), &surface))
            return Facet::Error{SDL_GetError()};
        return std::bit_cast<std::uint64_t>(surface);
    };
    return {.InstanceExtensions = {extensions.begin(), extensions.end()}, .CreateSurface = createSurface};
}

/// An image of the game's own on Facet's device, filled by the game's own commands with a copy of one of Facet's.
class OwnImage {
public:
    OwnImage(const Facet::NativeDevice& native, VkImage source) : m_Device(static_cast<VkDevice>(native.Device)) {
        const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                     .imageType = VK_IMAGE_TYPE_2D,
                                     .format = VK_FORMAT_R8G8B8A8_UNORM,
                                     .extent = {1, 1, 1},
                                     .mipLevels = 1,
                                     .arrayLayers = 1,
                                     .samples = VK_SAMPLE_COUNT_1_BIT,
                                     .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
        Require(vkCreateImage(m_Device, &info, nullptr, &m_Image) == VK_SUCCESS);
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(m_Device, m_Image, &needs);
        const VkMemoryAllocateInfo memory{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size,
                                          static_cast<std::uint32_t>(std::countr_zero(needs.memoryTypeBits))};
        Require(vkAllocateMemory(m_Device, &memory, nullptr, &m_Memory) == VK_SUCCESS);
        vkBindImageMemory(m_Device, m_Image, m_Memory, 0);
        CopyFrom(native, source);
    }
    OwnImage(const OwnImage&) = delete;
    OwnImage& operator=(const OwnImage&) = delete;
    ~OwnImage() {
        vkDestroyImage(m_Device, m_Image, nullptr);
        vkFreeMemory(m_Device, m_Memory, nullptr);
    }

    Facet::NativeHandle GetHandle() const { return std::bit_cast<Facet::NativeHandle>(m_Image); }

private:
    static void Move(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to) {
        const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                           .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                           .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                           .oldLayout = from,
                                           .newLayout = to,
                                           .image = image,
                                           .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
        constexpr VkPipelineStageFlags All = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, All, All, 0, 0, nullptr, 0, nullptr, 1, &barrier);
    }

    void CopyFrom(const Facet::NativeDevice& native, VkImage source) const {
        VkCommandPool pool = VK_NULL_HANDLE;
        const VkCommandPoolCreateInfo poolInfo{VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr, 0,
                                               native.QueueFamily};
        vkCreateCommandPool(m_Device, &poolInfo, nullptr, &pool);
        VkCommandBuffer commands = VK_NULL_HANDLE;
        const VkCommandBufferAllocateInfo bufferInfo{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool,
                                                     VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
        vkAllocateCommandBuffers(m_Device, &bufferInfo, &commands);
        const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        vkBeginCommandBuffer(commands, &begin);

        constexpr VkImageLayout Rest = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
        constexpr VkImageLayout From = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
        constexpr VkImageLayout To = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
        constexpr VkImageSubresourceLayers Layers{VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1};
        const VkImageCopy copy{Layers, {}, Layers, {}, {1, 1, 1}};
        Move(commands, source, Rest, From);
        Move(commands, m_Image, VK_IMAGE_LAYOUT_UNDEFINED, To);
        vkCmdCopyImage(commands, source, From, m_Image, To, 1, &copy);
        Move(commands, source, From, Rest);
        Move(commands, m_Image, To, Rest);
        vkEndCommandBuffer(commands);

        const VkSubmitInfo submit{
            .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &commands};
        Require(vkQueueSubmit(static_cast<VkQueue>(native.Queue), 1, &submit, VK_NULL_HANDLE) == VK_SUCCESS);
        vkQueueWaitIdle(static_cast<VkQueue>(native.Queue));
        vkDestroyCommandPool(m_Device, pool, nullptr);
    }

    VkDevice m_Device;
    VkImage m_Image = VK_NULL_HANDLE;
    VkDeviceMemory m_Memory = VK_NULL_HANDLE;
};

/// Asks the X server for a pixel of the window, from the top left, as 0xRRGGBB.
unsigned long ReadWindow(SDL_Window* window, int x, int y) {
    SDL_SysWMinfo system;
    SDL_VERSION(&system.version);
    Require(SDL_GetWindowWMInfo(window, &system) == SDL_TRUE);
    XImage* const image = XGetImage(system.info.x11.display, system.info.x11.window, x, y, 1, 1, AllPlanes, ZPixmap);
    const unsigned long pixel = XGetPixel(image, 0, 0) & 0xFFFFFF;
    XDestroyImage(image);
    return pixel;
}

void Play(SDL_Window* window) {
    const Facet::Ref<Facet::Renderer> renderer = *Facet::Renderer::TryCreate(
        Facet::VulkanBackend(), {.Output = DescribeWindow(window), .Size = {Side, Side}, .Validation = true});
    const Facet::Ref<Facet::Framebuffer> offscreen = renderer->CreateFramebuffer({.Size = {1, 1}});
    renderer->BeginPass({.Target = offscreen, .Clear = Facet::Color::Green}).End();
    const OwnImage image(renderer->GetDevice().Native, std::bit_cast<VkImage>(offscreen->GetColor()->Export()));
    const Facet::Ref<Facet::Texture> imported = *renderer->TryImportTexture(image.GetHandle(), {.Size = {1, 1}});

    Scene scene(*renderer);
    bool isShown = false;
    for (int frame = 0; frame < 600 && !isShown; ++frame) {
        SDL_PumpEvents();
        glm::ivec2 size;
        SDL_Vulkan_GetDrawableSize(window, &size.x, &size.y);
        renderer->Resize(size);
        renderer->BeginFrame();
        {
            Facet::Pass pass = renderer->BeginPass({.Clear = Facet::Color::Red});
            scene.Draw(pass, imported, {-1.0f, -1.0f, 0.0f, 0.0f});
        }
        renderer->EndFrame();

        SDL_Delay(10);
        isShown = ReadWindow(window, 10, 50) == 0x00FF00 && ReadWindow(window, 10, 10) == 0xFF0000 &&
                  ReadWindow(window, 50, 50) == 0xFF0000;
    }
    Require(isShown);
    renderer->Finish(); // The image must outlive the GPU's use of it.
}

} // namespace

int main() {
    FailOnAnyWarning();
    Require(SDL_Init(SDL_INIT_VIDEO) == 0);
    SDL_Window* const window = SDL_CreateWindow("VulkanGame", 0, 0, Side, Side, SDL_WINDOW_VULKAN);
    Require(window != nullptr);
    Play(window);
    SDL_Quit();
}
