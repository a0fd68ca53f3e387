#include "Platform/Vulkan/VulkanBuffer.h"

#include "Platform/Vulkan/VulkanContext.h"

namespace Facet {
namespace {

constexpr VkBufferUsageFlags DrawUsage = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                                         VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

class VulkanPage final : public TransientPage {
public:
    explicit VulkanPage(AllocatedBuffer buffer) : m_Buffer(std::move(buffer)) {
        Buffer = ToNative<VkBuffer>(m_Buffer.Handle);
        Memory = m_Buffer.Memory->GetMapped();
    }

private:
    AllocatedBuffer m_Buffer;
};

} // namespace

Result<VulkanBufferStorage> VulkanBufferStorage::Create(VulkanContext& context, std::size_t size, ByteView contents) {
    Result<AllocatedBuffer> buffer = context.NewBuffer(
        size, DrawUsage | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT, MemoryUse::Buffer);
    if (!buffer)
        return buffer.GetError();
    VulkanBufferStorage storage(context, std::move(*buffer));

    if (contents.size() < size) {
        const VkDeviceSize firstWord = contents.size() / 4 * 4; // A fill starts on a whole word.
        context.Commands.Record(&Vk::vkCmdFillBuffer, VkBuffer{storage.m_Buffer.Handle}, firstWord, VK_WHOLE_SIZE, 0u);
        context.Commands.Barrier(Accesses::TransferTarget, Accesses::General);
    }
    if (!contents.empty())
        if (const Result<> uploaded = storage.Upload(contents, 0); !uploaded)
            return uploaded.GetError();
    return storage;
}

Result<> VulkanBufferStorage::Upload(ByteView data, std::size_t offset) {
    const Result<VulkanStaging::Staged> staged = m_Context.Uploads.Stage(data);
    if (!staged)
        return staged.GetError();
    m_Context.Commands.Upload({staged->Buffer, m_Buffer.Handle, {staged->Offset, offset, data.size()}});
    return {};
}

void VulkanBufferStorage::Write(ByteView data, std::size_t offset) {
    m_Context.Device.Require(Upload(data, offset));
}

void VulkanBufferStorage::Read(std::span<std::byte> destination) {
    m_Context.Download(destination, [&](VkBuffer target, VkDeviceSize offset) {
        const VkBufferCopy copy{.dstOffset = offset, .size = destination.size()};
        m_Context.Commands.Barrier(Accesses::General, Accesses::TransferSource);
        m_Context.Commands.Record(&Vk::vkCmdCopyBuffer, VkBuffer{m_Buffer.Handle}, target, 1u, &copy);
    });
}

Result<Scope<TransientPage>> NewVulkanPage(VulkanContext& context, std::size_t size) {
    Result<AllocatedBuffer> buffer = context.NewBuffer(size, DrawUsage, MemoryUse::Transient);
    if (!buffer)
        return buffer.GetError();
    return std::make_unique<VulkanPage>(std::move(*buffer));
}

} // namespace Facet
