#pragma once

#include <Facet/Core/Name.h>
#include <Facet/Core/Ref.h>
#include <Facet/Renderer/RenderState.h>
#include <Facet/Shaders/ShaderLayout.h>
#include <Facet/Shaders/ShaderTraits.h>

#include <string_view>
#include <vector>

namespace Facet {

class Texture;

/// Drivers may pad a uniform block to a whole vec4, and want all of that bound.
inline constexpr std::uint32_t BlockPadding = 16;

enum class SlotKind : std::uint8_t { None, Uniform, Texture, Block };

/// What a name stands for.
struct NamedSlot {
    std::uint64_t Hash = 0;
    SlotKind Kind = SlotKind::None;
    std::uint32_t Index = 0; ///< In the layout's list of that kind.
    std::uint32_t Element = 0;

    // For a used uniform of the first block that lies there as it does in C++, and that nothing else follows from:
    // setting one value of its own type is a plain copy. The size is zero for any other.
    DataType Type = DataType::Float;
    std::uint32_t DirectOffset = 0;
    std::uint32_t DirectSize = 0;
};

/// What a sampler has while the material gives it nothing.
struct TextureDefault {
    TextureHint Hint{};
    Ref<Texture> Loaded{}; ///< From the hint's file.
    std::string Failure{}; ///< Why that could not be loaded.
};

/// A uniform, or an element of one, whose value follows a texture.
struct TextureFollower {
    std::uint32_t Uniform = 0;
    std::uint32_t Element = 0;
    NamedSlot Sampler; ///< Of another kind if the shader has no such sampler.
};

/// One revision of a shader's layout, arranged for materials. It never changes.
class ShaderInterface {
public:
    ShaderInterface(ShaderLayout layout, const ShaderTraits& traits);

    /// Knows each element of an array too, so no name is ever parsed. Of kind None if there is no such name.
    const NamedSlot& Find(const Name& name) const { return m_Table[Probe(name.GetHash())]; }

    std::vector<std::string_view> ListNames() const;
    /// Says what a name stands for, as in "a vec3" or "a sampler".
    std::string DescribeSlot(const NamedSlot& slot) const;

    ShaderLayout Layout;
    std::vector<std::byte> Defaults;          ///< All uniform blocks, end to end: a new material's bytes.
    std::vector<std::uint32_t> BlockStarts;   ///< Where each block lies in those bytes.
    std::vector<std::uint32_t> TextureStarts; ///< Where each texture's elements lie among a material's textures.
    std::vector<std::uint32_t> Supplied;      ///< The used uniforms whose values the pass and the transform give.
    std::vector<TextureFollower> TextureFollowers;
    std::vector<TextureDefault> TextureDefaults; ///< For each texture.
    BlendMode Blend;                             ///< For a material that was given no state.
    std::uint32_t TextureCount = 0;
    std::uint32_t UsedTextureCount = 0;
    std::uint32_t UsedLaterBlockCount = 0;
    std::uint32_t FirstBlockSize = 0; ///< Padded; zero if it is not used.
    bool WritesStorage = false;
    bool DerivesFromModel = false; ///< Whether setting one model matrix changes another supplied value.

private:
    std::size_t Probe(std::uint64_t hash) const {
        std::size_t place = hash & m_Mask;
        while (m_Table[place].Hash != hash && m_Table[place].Kind != SlotKind::None)
            place = (place + 1) & m_Mask;
        return place;
    }

    void BuildTable();
    void ListSupplied();
    void FollowTextures(const ShaderTraits& traits);
    void AllowDirectCopy(NamedSlot& slot) const;

    std::vector<NamedSlot> m_Table;
    std::size_t m_Mask = 0;
};

/// `name[element]`, or the name alone if it is not that of an array.
std::string NameElement(const std::string& name, std::uint32_t arraySize, std::uint32_t element);

} // namespace Facet
