#include "Platform/Vulkan/VulkanTexture.h"

#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"

#include <cstring>

namespace Facet {
namespace {

VkExtent3D ToExtent(glm::uvec3 size) {
    return {size.x, size.y, size.z};
}

/// In place, from 24-bit words.
void ConvertDepthsToFloats(std::span<std::byte> pixels) {
    constexpr std::uint32_t One = 0xFFFFFF; // The bits above are undefined.
    for (std::size_t offset = 0; offset < pixels.size(); offset += sizeof(float)) {
        std::uint32_t word = 0;
        std::memcpy(&word, &pixels[offset], sizeof word);
        const float depth = static_cast<float>(word & One) / static_cast<float>(One);
        std::memcpy(&pixels[offset], &depth, sizeof depth);
    }
}

} // namespace

Result<Scope<Texture>> VulkanTexture::Create(VulkanContext& context, const TextureDesc& desc) {
    auto texture = std::make_unique<VulkanTexture>(context, desc);
    if (const Result<> allocated = texture->Allocate(); !allocated)
        return allocated.GetError();
    texture->FillWithZero();
    return texture;
}

Result<Scope<Texture>> VulkanTexture::Import(VulkanContext& context, const TextureDesc& desc, VkImage image) {
    if (!image)
        return Error{"its VkImage is null"};
    auto texture = std::make_unique<VulkanTexture>(context, desc);
    texture->m_Imported = image;
    if (const Result<> made = texture->MakeShaderViews(); !made)
        return made.GetError();
    return texture;
}

Result<> VulkanTexture::Allocate() {
    const TextureDesc& desc = GetDesc();
    const VkImageSubresourceRange range = GetWholeRange();
    VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                           .imageType = IsVolume() ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                           .format = m_Context.Device.Adapter.GetFormat(desc.Format),
                           .extent = ToExtent({desc.Size, IsVolume() ? desc.Depth : 1}),
                           .mipLevels = range.levelCount,
                           .arrayLayers = range.layerCount,
                           .samples = VK_SAMPLE_COUNT_1_BIT,
                           .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                    VK_IMAGE_USAGE_TRANSFER_DST_BIT | GetAttachmentUsage(desc.Format)};
    if (desc.Storage)
        info.usage |= VK_IMAGE_USAGE_STORAGE_BIT;
    if (desc.Type == TextureType::Cube)
        info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
    else if (IsVolume())
        info.flags = VK_IMAGE_CREATE_2D_ARRAY_COMPATIBLE_BIT; // So that a slice can be drawn to.
    Result<AllocatedImage> image = m_Context.NewImage(info);
    if (!image)
        return image.GetError();
    m_Image = std::move(*image);
    return MakeShaderViews();
}

Result<> VulkanTexture::MakeShaderViews() {
    const TextureDesc& desc = GetDesc();
    VkImageSubresourceRange range = GetWholeRange();
    range.aspectMask = GetLayers(range).aspectMask;
    if (Result<> made = MakeView(m_SampledView, ToVulkan(desc.Type), range); !made || !desc.Storage)
        return made;
    range.levelCount = 1;
    return MakeView(m_StorageView, ToVulkan(desc.Type), range);
}

Result<> VulkanTexture::MakeView(OwnedImageView& view, VkImageViewType type,
                                 const VkImageSubresourceRange& range) const {
    const VkImageViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = GetImage(),
                                     .viewType = type,
                                     .format = m_Context.Device.Adapter.GetFormat(GetFormat()),
                                     .subresourceRange = range};
    return view.Make(m_Context.Device, info, "making an image view");
}

Result<> VulkanTexture::MakeTargetView(OwnedImageView& view, int level, int layer) const {
    VkImageSubresourceRange range = GetRange(level);
    range.baseArrayLayer = layer; // In a 2D view of a 3D image, this is the slice.
    return MakeView(view, VK_IMAGE_VIEW_TYPE_2D, range);
}

void VulkanTexture::FillWithZero() {
    const VkImageSubresourceRange range = GetWholeRange();
    const VkImageLayout layout = Accesses::TransferTarget.Layout;
    const VkClearValue zero{.color = {.uint32 = {0, 0, 0, 0}}};
    const VkClearDepthStencilValue zeroDepth{};
    m_Context.Commands.Barrier(GetImage(), range, Accesses::Undefined, Accesses::TransferTarget);
    if (Describe(GetFormat()).IsDepth())
        m_Context.Commands.Record(&Vk::vkCmdClearDepthStencilImage, GetImage(), layout, &zeroDepth, 1u, &range);
    else
        m_Context.Commands.Record(&Vk::vkCmdClearColorImage, GetImage(), layout, &zero.color, 1u, &range);
    ReturnToRest(range, Accesses::TransferTarget);
}

VkImageSubresourceRange VulkanTexture::GetRange(int level, int firstLayer, int layerCount) const {
    return {GetAspects(GetFormat()), static_cast<std::uint32_t>(level), 1,
            static_cast<std::uint32_t>(IsVolume() ? 0 : firstLayer),
            static_cast<std::uint32_t>(IsVolume() ? 1 : layerCount)};
}

VkImageSubresourceRange VulkanTexture::GetWholeRange() const {
    VkImageSubresourceRange range = GetRange(0, 0, GetDesc().Depth);
    range.levelCount = GetLevelCount();
    return range;
}

// Shaders and copies see the depth alone.
VkImageSubresourceLayers VulkanTexture::GetLayers(const VkImageSubresourceRange& range) const {
    return {range.aspectMask & ~VK_IMAGE_ASPECT_STENCIL_BIT, range.baseMipLevel, range.baseArrayLayer,
            range.layerCount};
}

void VulkanTexture::LeaveRest(const VkImageSubresourceRange& range, const Access& to) const {
    m_Context.Commands.Barrier(GetImage(), range, GetRest(), to);
}

void VulkanTexture::ReturnToRest(const VkImageSubresourceRange& range, const Access& from) const {
    m_Context.Commands.Barrier(GetImage(), range, from, GetRest());
}

VkBufferImageCopy VulkanTexture::DescribeCopy(const TextureRegion& region, VkDeviceSize bufferOffset) const {
    return {.bufferOffset = bufferOffset,
            .imageSubresource = GetLayers(GetRange(region.Level, region.Offset.z, region.Size.z)),
            .imageOffset = {region.Offset.x, region.Offset.y, IsVolume() ? region.Offset.z : 0},
            .imageExtent = ToExtent({region.Size.x, region.Size.y, IsVolume() ? region.Size.z : 1})};
}

void VulkanTexture::WritePixels(const TextureRegion& region, ByteView pixels) {
    const Result<VulkanStaging::Staged> staged = m_Context.Uploads.Stage(pixels);
    if (!m_Context.Device.Require(staged))
        return;
    const VkImageSubresourceRange range = GetRange(region.Level, region.Offset.z, region.Size.z);
    const VkBufferImageCopy copy = DescribeCopy(region, staged->Offset);
    LeaveRest(range, Accesses::TransferTarget);
    m_Context.Commands.Record(&Vk::vkCmdCopyBufferToImage, staged->Buffer, GetImage(), Accesses::TransferTarget.Layout,
                              1u, &copy);
    ReturnToRest(range, Accesses::TransferTarget);
}

void VulkanTexture::ReadPixels(const TextureRegion& region, std::span<std::byte> destination) {
    m_Context.Download(destination, [&](VkBuffer target, VkDeviceSize offset) {
        const VkImageSubresourceRange range = GetRange(region.Level, region.Offset.z, region.Size.z);
        const VkBufferImageCopy copy = DescribeCopy(region, offset);
        LeaveRest(range, Accesses::TransferSource);
        m_Context.Commands.Record(&Vk::vkCmdCopyImageToBuffer, GetImage(), Accesses::TransferSource.Layout, target, 1u,
                                  &copy);
        ReturnToRest(range, Accesses::TransferSource);
    });

    if (m_Context.Device.Adapter.GetFormat(GetFormat()) == VK_FORMAT_D24_UNORM_S8_UINT)
        ConvertDepthsToFloats(destination);
}

void VulkanTexture::GenerateMipmaps() {
    const VulkanAdapter& adapter = m_Context.Device.Adapter;
    const bool canFilter =
        adapter.Supports(adapter.GetFormat(GetFormat()), VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT);
    const auto getCorner = [&](int level) {
        const glm::ivec3 size = GetLevelSize(level);
        return VkOffset3D{size.x, size.y, IsVolume() ? size.z : 1};
    };

    for (int level = 1; level < GetLevelCount(); ++level) {
        const VkImageSubresourceRange source = GetRange(level - 1, 0, GetDesc().Depth);
        const VkImageSubresourceRange target = GetRange(level, 0, GetDesc().Depth);
        const VkImageBlit blit{
            GetLayers(source), {{}, getCorner(level - 1)}, GetLayers(target), {{}, getCorner(level)}};
        LeaveRest(source, Accesses::TransferSource);
        LeaveRest(target, Accesses::TransferTarget);
        m_Context.Commands.Record(&Vk::vkCmdBlitImage, GetImage(), Accesses::TransferSource.Layout, GetImage(),
                                  Accesses::TransferTarget.Layout, 1u, &blit,
                                  canFilter ? VK_FILTER_LINEAR : VK_FILTER_NEAREST);
        ReturnToRest(source, Accesses::TransferSource);
        ReturnToRest(target, Accesses::TransferTarget);
    }
}

NativeHandle VulkanTexture::ExportHandle() {
    m_Context.Finish(); // The host's commands go to the queue at once, so ours must be ahead of them.
    return ToNative(GetImage());
}

void VulkanTexture::Release() {
    m_SampledView = {};
    m_StorageView = {};
    m_Image = {};
}

} // namespace Facet
