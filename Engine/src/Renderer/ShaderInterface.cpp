#include "Renderer/ShaderInterface.h"

#include "Core/Align.h"
#include "Core/Format.h"
#include "Renderer/SuppliedValues.h"

#include <algorithm>
#include <bit>

namespace Facet {
namespace {

BlendMode ToBlendMode(ShaderBlend blend) {
    switch (blend) {
    case ShaderBlend::Opaque: break;
    case ShaderBlend::Mix: return BlendMode::Alpha;
    case ShaderBlend::Add: return BlendMode::Additive;
    case ShaderBlend::Subtract:
        return {{BlendFactor::SourceAlpha, BlendFactor::One, BlendOp::ReverseSubtract},
                BlendMode::Additive.AlphaEquation};
    case ShaderBlend::Multiply: return BlendMode::Multiply;
    case ShaderBlend::Premultiplied: return BlendMode::Premultiplied;
    }
    return BlendMode::Opaque;
}

} // namespace

std::string NameElement(const std::string& name, std::uint32_t arraySize, std::uint32_t element) {
    return arraySize == 0 ? name : fmt::format("{}[{}]", name, element);
}

ShaderInterface::ShaderInterface(ShaderLayout layout, const ShaderTraits& traits)
    : Layout(std::move(layout)), Blend(ToBlendMode(traits.Blend.value_or(ShaderBlend::Opaque))) {
    for (const BlockInfo& block : Layout.Blocks) {
        const bool isFirst = BlockStarts.empty();
        BlockStarts.push_back(static_cast<std::uint32_t>(Defaults.size()));
        Defaults.insert(Defaults.end(), block.Defaults.begin(), block.Defaults.end());
        Defaults.resize(AlignUp(Defaults.size(), BlockPadding));
        if (!block.Used)
            continue;
        if (isFirst)
            FirstBlockSize = AlignUp(block.Size, BlockPadding);
        else
            ++UsedLaterBlockCount;
        WritesStorage |= block.Writable;
    }
    for (const TextureInfo& texture : Layout.Textures) {
        TextureStarts.push_back(TextureCount);
        TextureCount += texture.GetCount();
        UsedTextureCount += texture.Used ? texture.GetCount() : 0;
        WritesStorage |= texture.Used && texture.Image;
    }
    ListSupplied();
    BuildTable();
    FollowTextures(traits);
    TextureDefaults.resize(Layout.Textures.size());
    for (const TextureHint& hint : traits.Textures)
        if (const NamedSlot& slot = Find(hint.Name); slot.Kind == SlotKind::Texture)
            TextureDefaults[slot.Index].Hint = hint;
}

void ShaderInterface::ListSupplied() {
    std::uint32_t models = 0;
    for (std::uint32_t index = 0; index < Layout.Uniforms.size(); ++index) {
        const UniformInfo& uniform = Layout.Uniforms[index];
        if (!uniform.Used || uniform.Supplied.Meaning == Semantic::None || uniform.Supplied.IsOfTexture())
            continue;
        Supplied.push_back(index);
        DerivesFromModel |= IsModelMatrix(uniform) ? ++models > 1 : uniform.Supplied.DependsOnModel();
    }
}

void ShaderInterface::FollowTextures(const ShaderTraits& traits) {
    const std::vector<std::string> inputs = ListTextureInputs(Layout, traits);
    for (std::uint32_t index = 0; index < Layout.Uniforms.size(); ++index) {
        const UniformInfo& uniform = Layout.Uniforms[index];
        if (!uniform.Used || !uniform.Supplied.IsOfTexture())
            continue;
        for (std::uint32_t element = 0; element < std::max(uniform.ArraySize, 1u); ++element) {
            const std::size_t input = uniform.Supplied.Index + element;
            const bool isNumbered = uniform.SuppliedSampler.empty() && input < inputs.size();
            TextureFollowers.push_back({index, element, Find(isNumbered ? inputs[input] : uniform.SuppliedSampler)});
        }
    }
}

void ShaderInterface::BuildTable() {
    std::vector<NamedSlot> slots;
    const auto add = [&](SlotKind kind, std::uint32_t index, const std::string& name, std::uint32_t arraySize) {
        slots.push_back({Name(name).GetHash(), kind, index, 0});
        for (std::uint32_t element = 0; element < arraySize; ++element)
            slots.push_back({Name(NameElement(name, arraySize, element)).GetHash(), kind, index, element});
    };
    for (std::uint32_t index = 0; const BlockInfo& block : Layout.Blocks) {
        if (block.Kind != BlockKind::Plain)
            add(SlotKind::Block, index, block.Name, 0);
        ++index;
    }
    for (std::uint32_t index = 0; const UniformInfo& uniform : Layout.Uniforms)
        add(SlotKind::Uniform, index++, uniform.Name, uniform.ArraySize);
    for (std::uint32_t index = 0; const TextureInfo& texture : Layout.Textures)
        add(SlotKind::Texture, index++, texture.Name, texture.ArraySize);

    m_Table.resize(std::bit_ceil(4 * slots.size() + 1));
    m_Mask = m_Table.size() - 1;
    for (NamedSlot& slot : slots) {
        if (slot.Kind == SlotKind::Uniform)
            AllowDirectCopy(slot);
        m_Table[Probe(slot.Hash)] = slot;
    }
}

void ShaderInterface::AllowDirectCopy(NamedSlot& slot) const {
    const UniformInfo& uniform = Layout.Uniforms[slot.Index];
    const DataTypeInfo& type = Describe(uniform.Type);
    const bool isPacked = type.Columns == 1 || (!uniform.RowMajor && uniform.MatrixStride == type.GetColumnSize());
    if (!uniform.Used || uniform.Block != 0 || !isPacked || (IsModelMatrix(uniform) && DerivesFromModel))
        return;
    slot.Type = uniform.Type;
    slot.DirectOffset = uniform.Offset + slot.Element * uniform.ArrayStride;
    slot.DirectSize = type.GetSize();
}

std::vector<std::string_view> ShaderInterface::ListNames() const {
    std::vector<std::string_view> names;
    for (const BlockInfo& block : Layout.Blocks)
        if (block.Kind != BlockKind::Plain)
            names.emplace_back(block.Name);
    for (const UniformInfo& uniform : Layout.Uniforms)
        names.emplace_back(uniform.Name);
    for (const TextureInfo& texture : Layout.Textures)
        names.emplace_back(texture.Name);
    return names;
}

std::string ShaderInterface::DescribeSlot(const NamedSlot& slot) const {
    if (slot.Kind == SlotKind::Uniform)
        return fmt::format("a uniform of type {}", Describe(Layout.Uniforms[slot.Index].Type).Name);
    if (slot.Kind == SlotKind::Texture)
        return Layout.Textures[slot.Index].Image ? "an image" : "a sampler";
    return Layout.Blocks[slot.Index].Kind == BlockKind::Storage ? "a storage block" : "a uniform block";
}

} // namespace Facet
