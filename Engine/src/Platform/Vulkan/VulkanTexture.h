#pragma once

#include "Platform/Vulkan/VulkanCommands.h"

namespace Facet {

class VulkanContext;

class VulkanTexture final : public Texture {
public:
    static Result<Scope<Texture>> Create(VulkanContext& context, const TextureDesc& desc);
    static Result<Scope<Texture>> Import(VulkanContext& context, const TextureDesc& desc, VkImage image);
    VulkanTexture(VulkanContext& context, const TextureDesc& desc) : Texture(desc), m_Context(context) {}

    VkImage GetImage() const { return m_Imported ? m_Imported : m_Image.Handle; }
    VkImageView GetSampledView() const { return m_SampledView; }
    /// Level 0 with all its layers.
    VkImageView GetStorageView() const { return m_StorageView; }
    Result<> MakeTargetView(OwnedImageView& view, int level, int layer) const;

    /// The state that it is in between commands.
    const Access& GetRest() const { return GetDesc().Storage ? Accesses::General : Accesses::Sampled; }
    /// What a barrier has to cover for those layers. The slices of a 3D level go together.
    VkImageSubresourceRange GetRange(int level, int firstLayer = 0, int layerCount = 1) const;
    void LeaveRest(const VkImageSubresourceRange& range, const Access& to) const;
    void ReturnToRest(const VkImageSubresourceRange& range, const Access& from) const;

private:
    void WritePixels(const TextureRegion& region, ByteView pixels) override;
    void ReadPixels(const TextureRegion& region, std::span<std::byte> destination) override;
    void GenerateMipmaps() override;
    NativeHandle ExportHandle() override;
    void Release() override;

    Result<> Allocate();
    Result<> MakeShaderViews();
    Result<> MakeView(OwnedImageView& view, VkImageViewType type, const VkImageSubresourceRange& range) const;
    void FillWithZero();
    bool IsVolume() const { return GetDesc().Type == TextureType::Texture3D; }
    VkImageSubresourceRange GetWholeRange() const;
    VkImageSubresourceLayers GetLayers(const VkImageSubresourceRange& range) const;
    VkBufferImageCopy DescribeCopy(const TextureRegion& region, VkDeviceSize bufferOffset) const;

    VulkanContext& m_Context;
    AllocatedImage m_Image;
    VkImage m_Imported = VK_NULL_HANDLE; ///< A host's, in place of m_Image.
    OwnedImageView m_SampledView;
    OwnedImageView m_StorageView;
};

} // namespace Facet
