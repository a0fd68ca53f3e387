#pragma once

#include "Platform/Vulkan/UploadBatch.h"
#include "Platform/Vulkan/VulkanObjects.h"

namespace Facet {

/// One side of a barrier: a way in which the GPU uses memory. The layout matters only for images.
struct Access {
    VkPipelineStageFlags2 Stages = VK_PIPELINE_STAGE_2_NONE;
    VkAccessFlags2 Kinds = VK_ACCESS_2_NONE;
    VkImageLayout Layout = VK_IMAGE_LAYOUT_UNDEFINED;
};

/// Between commands, every resource rests ready for shaders. A command that needs something else moves it there and
/// back, so no state is tracked.
namespace Accesses {

inline constexpr VkPipelineStageFlags2 ShaderStages =
    VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_GEOMETRY_SHADER_BIT |
    VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT | VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT;

inline constexpr Access Undefined{};
inline constexpr Access Sampled{ShaderStages, VK_ACCESS_2_SHADER_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
/// All that draws and dispatches do with buffers and storage images.
inline constexpr Access General{ShaderStages | VK_PIPELINE_STAGE_2_VERTEX_INPUT_BIT,
                                VK_ACCESS_2_INDEX_READ_BIT | VK_ACCESS_2_VERTEX_ATTRIBUTE_READ_BIT |
                                    VK_ACCESS_2_UNIFORM_READ_BIT | VK_ACCESS_2_SHADER_READ_BIT |
                                    VK_ACCESS_2_SHADER_WRITE_BIT,
                                VK_IMAGE_LAYOUT_GENERAL};
inline constexpr Access TransferSource{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_READ_BIT,
                                       VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
inline constexpr Access TransferTarget{VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT, VK_ACCESS_2_TRANSFER_WRITE_BIT,
                                       VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL};
inline constexpr Access ColorTarget{VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
                                    VK_ACCESS_2_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_2_COLOR_ATTACHMENT_WRITE_BIT,
                                    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
/// The specification counts a resolve as colour output, even of depth.
inline constexpr Access DepthTarget{
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT | ColorTarget.Stages,
    VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_2_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT | ColorTarget.Kinds,
    VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL};
inline constexpr Access Host{VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT | VK_ACCESS_2_HOST_WRITE_BIT};

} // namespace Accesses

/// The one stream of commands, in the order of the calls. Barriers wait for the next command and go out together.
class VulkanCommands {
public:
    explicit VulkanCommands(VulkanDevice& device) : m_Device(device) {}
    Result<> Start();

    /// The current slot's command buffer, with every barrier so far recorded. Null once the device has failed.
    VkCommandBuffer Get();

    /// Records one `vkCmd...`, a member of Vk.
    void Record(auto command, auto... arguments) {
        if (VkCommandBuffer buffer = Get())
            (m_Device.*command)(buffer, arguments...);
    }

    /// Copies to a buffer at rest. Uploads that follow one another share one pair of barriers.
    void Upload(const BufferUpload& upload);

    /// For all buffers, and for images that keep their layout.
    void Barrier(const Access& from, const Access& to);
    void Barrier(VkImage image, const VkImageSubresourceRange& range, const Access& from, const Access& to);

    /// Ends the rendering to `target`, but only once some other command or barrier comes. The barriers that are waiting
    /// have to be those that follow its end.
    void EndRenderingLater(const Framebuffer& target) { m_OpenTarget = &target; }
    /// If nothing has come since, takes back that end and its barriers.
    bool ResumeRendering(const Framebuffer& target);

    /// Sends what the current slot has recorded. Blits wait for `acquired`, and `finished` is signalled at the end.
    void Submit(VkSemaphore acquired = VK_NULL_HANDLE, VkSemaphore finished = VK_NULL_HANDLE);
    /// Waits for what the slot has sent, after which the CPU sees its writes and the slot can record again.
    void Wait(std::uint32_t slot);

private:
    struct Slot {
        OwnedCommandPool Pool;
        OwnedFence Fence;
        VkCommandBuffer Buffer = VK_NULL_HANDLE;
        bool IsRecording = false;
        bool IsRunning = false;
    };

    /// Records the end of a rendering, or the uploads, that were put off.
    void RecordDeferred();
    VkCommandBuffer RecordBarriers();
    void AddBarrier(const Access& from, const Access& to);
    bool HasBarriers() const { return m_MemoryBarrier.dstStageMask != 0 || !m_ImageBarriers.empty(); }

    VulkanDevice& m_Device;
    std::array<Slot, FramesInFlight> m_Slots;
    VkMemoryBarrier2 m_MemoryBarrier{.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2};
    std::vector<VkImageMemoryBarrier2> m_ImageBarriers;
    const Framebuffer* m_OpenTarget = nullptr;
    UploadBatch m_Uploads;
};

} // namespace Facet
