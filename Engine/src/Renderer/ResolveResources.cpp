#include "Renderer/BindingResolver.h"

#include <Facet/Core/LetterCase.h>

#include <algorithm>

namespace Facet {
namespace {

constexpr std::array TypeNames{"a 2D texture", "an array texture", "a 3D texture", "a cube texture"};
constexpr std::array KindNames{"floats", "ints", "uints", "bools"};

/// Our formats have the names of GLSL's image formats, in capitals.
bool IsImageFormat(PixelFormat format, std::string_view qualifier) {
    return ToLowerCase(Describe(format).Name) == qualifier;
}

Result<> CheckTexture(const TextureInfo& declared, const Texture& texture) {
    const TextureDesc& desc = texture.GetDesc();
    const std::string_view format = Describe(desc.Format).Name;
    if (desc.Type != declared.Type)
        return MakeError("takes {}, but '{}' is {}", TypeNames[static_cast<int>(declared.Type)], texture.GetName(),
                         TypeNames[static_cast<int>(desc.Type)]);
    if (GetSampledKind(desc.Format) != declared.Kind)
        return MakeError("takes {}, but '{}' is {}", KindNames[static_cast<int>(declared.Kind)], texture.GetName(),
                         format);
    if (declared.Shadow && !Describe(desc.Format).IsDepth())
        return MakeError("compares depths, but '{}' is {}", texture.GetName(), format);
    if (declared.Image && !desc.Storage)
        return MakeError("is an image, but '{}' was made without TextureDesc::Storage", texture.GetName());
    if (declared.Image && !declared.ImageFormat.empty() && !IsImageFormat(desc.Format, declared.ImageFormat))
        return MakeError("is {}, but '{}' is {}", declared.ImageFormat, texture.GetName(), format);
    return {};
}

} // namespace

bool BindingResolver::ResolveResources(MaterialState& material) {
    const ShaderInterface& shader = *material.m_Interface;
    const auto refuse = [&](const Error& cause) {
        if (!cause.Message.empty())
            m_Core.Misuse.Error("Cannot use '{}': {}.", material.GetShader().GetName(), cause.Message);
        return false;
    };

    const std::span blocks = m_Arena.NewArray<BufferSlice>(shader.UsedLaterBlockCount);
    auto nextBlock = blocks.begin();
    for (std::size_t index = 1; index < shader.Layout.Blocks.size(); ++index) {
        if (!shader.Layout.Blocks[index].Used)
            continue;
        const Result<BufferSlice> slice = ResolveBlock(material, index);
        if (!slice)
            return refuse(slice.GetError());
        *nextBlock++ = *slice;
    }

    const std::span textures = m_Arena.NewArray<TextureBinding>(shader.UsedTextureCount);
    auto nextTexture = textures.begin();
    for (std::size_t index = 0; index < shader.Layout.Textures.size(); ++index) {
        const TextureInfo& declared = shader.Layout.Textures[index];
        for (std::uint32_t element = 0; declared.Used && element < declared.GetCount(); ++element) {
            const Result<TextureBinding> binding = ResolveTexture(material, index, element);
            if (!binding)
                return refuse(MakeError("'{}' {}", NameElement(declared.Name, declared.ArraySize, element),
                                        binding.GetError().Message));
            *nextTexture++ = *binding;
        }
    }
    material.m_Resolved.Resources = m_Arena.New(ResourceBindings{blocks, textures});
    return true;
}

Result<BufferSlice> BindingResolver::ResolveBlock(MaterialState& material, std::size_t index) {
    const BlockInfo& block = material.m_Interface->Layout.Blocks[index];
    const std::uint32_t paddedSize = AlignUp(block.Size, BlockPadding);
    Buffer* const buffer = material.m_Buffers[index].get();
    if (!buffer) {
        if (block.Kind == BlockKind::Storage)
            return MakeError("the storage block '{}' has no buffer", block.Name);
        return Snapshot(material, index, paddedSize);
    }

    if (const Result<> usable = UseBuffer(*buffer); !usable)
        return usable.GetError();
    if (buffer->GetKind() == BufferKind::Index)
        return MakeError("the block '{}' cannot take '{}', which is an index buffer", block.Name, buffer->GetName());
    if (const std::uint32_t least = std::max(block.Size, 1u); buffer->GetSize() < least)
        return MakeError("the block '{}' needs {} bytes, but '{}' has {}", block.Name, least, buffer->GetName(),
                         buffer->GetSize());
    if (block.Kind != BlockKind::Storage)
        return BufferSlice{buffer->m_Slice.Buffer, buffer->m_Slice.Offset, paddedSize};

    if (buffer->GetSize() > m_Core.Device.MaxStorageBlockSize)
        return MakeError("'{}' has {} bytes, and this device allows a storage block {}", buffer->GetName(),
                         buffer->GetSize(), m_Core.Device.MaxStorageBlockSize);
    if (block.Writable)
        m_Written.push_back(buffer);
    return buffer->m_Slice;
}

Texture& BindingResolver::FindStandIn(const MaterialState& material, std::size_t index, std::uint32_t element) {
    const TextureInfo& declared = material.m_Interface->Layout.Textures[index];
    const TextureDefault& slot = material.m_Interface->TextureDefaults[index];
    const std::string& shader = material.GetShader().GetName();
    // Spare elements of an array are common, and a shader may have a branch that does without the texture.
    if (!slot.Failure.empty())
        m_Core.Misuse.Warning("The sampler '{}' of '{}' has no texture. {}", declared.Name, shader, slot.Failure);
    else if (element == 0 && !slot.Hint.Fallback)
        m_Core.Misuse.Warning("The sampler '{}' of '{}' has no texture, so it reads white.", declared.Name, shader);
    return m_Core.StandIns.GetPlainTexture(declared, slot.Hint.Fallback.value_or(TextureFallback::White));
}

Result<TextureBinding> BindingResolver::ResolveTexture(const MaterialState& material, std::size_t index,
                                                       std::uint32_t element) {
    const ShaderInterface& shader = *material.m_Interface;
    const TextureInfo& declared = shader.Layout.Textures[index];
    Texture* texture = material.FindTexture(index, element);
    if (!texture && declared.Image)
        return Error{"has no texture"};
    if (!texture)
        texture = &FindStandIn(material, index, element);
    if (!m_Core.Owns(*texture))
        return MakeError("has '{}', which belongs to another renderer", texture->GetName());
    if (const Result<> fits = CheckTexture(declared, *texture); !fits)
        return fits.GetError();
    if (m_Target && m_Target->DrawsTo(*texture))
        return MakeError("reads '{}', which the same pass draws to", texture->GetName());

    Use(*texture);
    if (declared.Image) {
        m_Images.push_back(texture);
        m_Written.push_back(texture);
        return TextureBinding{texture, 0};
    }
    if (texture->GetDesc().Mips == Mipmaps::Automatic)
        m_Sampled.push_back(texture);
    Sampler sampling = shader.TextureDefaults[index].Hint.Sampling.value_or(texture->GetDesc().Sampling);
    if (declared.Rectangle)
        sampling.WrapU = sampling.WrapV = Wrap::Clamp;
    sampling = material.m_Textures[shader.TextureStarts[index] + element].Sampling.value_or(sampling);
    return TextureBinding{texture, m_Core.Samplers.Get(sampling, texture->GetFormat(), declared.Shadow)};
}

} // namespace Facet
