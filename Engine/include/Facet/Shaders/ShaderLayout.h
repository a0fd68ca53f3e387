#pragma once

#include <Facet/Shaders/DataType.h>
#include <Facet/Shaders/Semantics.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Everything that a program declares, by the user's own names and in the order of declaration. `Used` says whether
// code that main() can reach refers to it in any stage; only what is used needs a value.
namespace Facet {

/// A plain uniform, or a member of a uniform block. Structs and arrays of them are listed leaf by leaf
/// (`u_Lights[1].Color`); an array of a basic type is one entry without a subscript. As in OpenGL, members of a block
/// that has an instance name start with the block's name (`Fog.Density`).
struct UniformInfo {
    std::string Name;
    DataType Type = DataType::Float;
    std::uint32_t ArraySize = 0; ///< Zero unless it is an array.
    std::uint32_t Block = 0;     ///< Its place in ShaderLayout::Blocks.
    std::uint32_t Offset = 0;
    std::uint32_t ArrayStride = 0;
    std::uint32_t MatrixStride = 0;
    bool RowMajor = false;
    bool Used = false;
    SuppliedValue Supplied{}; ///< Equal to Semantic::None if only the material gives it a value.
    /// For a value of a texture, the sampler's name. If empty, it is input `Supplied.Index` of ListTextureInputs.
    std::string SuppliedSampler{};

    bool operator==(const UniformInfo&) const = default;
};

enum class BlockKind : std::uint8_t {
    Plain,   ///< A uniform block that the compiler made, to hold plain uniforms.
    Uniform, ///< The user's `uniform Name { ... }`.
    Storage, ///< The user's `buffer Name { ... }`.
};

/// One buffer binding. Each element of an array of blocks has an entry (`Lights[1]`).
struct BlockInfo {
    std::string Name;
    BlockKind Kind = BlockKind::Plain;
    std::uint32_t Size = 0;          ///< In bytes, less a storage block's array of no fixed size.
    std::vector<std::byte> Defaults; ///< `Size` bytes of initialisers or zero; empty for a storage block.
    std::uint32_t Binding = 0;       ///< In the SPIR-V's descriptor set 0; unique among blocks and textures...
    std::uint32_t Element = 0;       ///< ...but shared by the elements of an array of blocks.
    std::uint32_t Unit = 0;          ///< In the GLSL; uniform and storage blocks each count from zero.
    bool Writable = false;
    bool Used = false;

    bool operator==(const BlockInfo&) const = default;
};

enum class TextureType : std::uint8_t { Texture2D, Array, Texture3D, Cube };

/// A sampler or an image, or an array of them. One inside a struct is listed as `u_Material.Diffuse`.
struct TextureInfo {
    std::string Name;
    TextureType Type = TextureType::Texture2D;
    ScalarKind Kind = ScalarKind::Float;
    bool Shadow = false;
    bool Image = false;          ///< `image2D` and its kin, as opposed to samplers.
    std::string ImageFormat;     ///< As GLSL spells it (`rgba8`); empty if the image names none.
    std::uint32_t ArraySize = 0; ///< Zero unless it is an array.
    std::uint32_t Binding = 0;   ///< In the SPIR-V's descriptor set 0.
    std::uint32_t Unit = 0;      ///< Of its first element in the GLSL; samplers and images each count from zero.
    std::optional<std::uint32_t> DeclaredBinding; ///< The user's `layout(binding = N)`.
    bool Used = false;
    bool Rectangle = false; ///< Declared as a `sampler2DRect`: the shader's coordinates are pixels, and never wrap.

    std::uint32_t GetCount() const { return ArraySize == 0 ? 1 : ArraySize; }
    bool operator==(const TextureInfo&) const = default;
};

/// An input of the vertex stage. A matrix takes a location for each column; an array is listed element by element.
struct InputInfo {
    std::string Name;
    DataType Type = DataType::Float4;
    std::uint32_t Location = 0;
    bool ExplicitLocation = false;
    bool FromUniform = false; ///< Stands for the uniform of this name: see CompileVariant.
    bool Used = false;
    InputRole Role = InputRole::None; ///< As its dialect says, or else guessed from its name and location.
    /// Set for a dialect's own inputs but the position. If the mesh lacks it, a colour then reads white, a normal +Z,
    /// a tangent +X, a bitangent +Y and anything else (0, 0, 0, 1).
    bool HasDefault = false;

    bool operator==(const InputInfo&) const = default;
};

/// An output of the fragment stage. An array is listed element by element.
struct OutputInfo {
    std::string Name;
    DataType Type = DataType::Float4;
    std::uint32_t Location = 0;
    bool Used = false;

    bool operator==(const OutputInfo&) const = default;
};

enum class GeometryInput : std::uint8_t { None, Points, Lines, LinesAdjacency, Triangles, TrianglesAdjacency };

struct ShaderLayout {
    std::vector<UniformInfo> Uniforms;
    /// The first always holds the small plain uniforms, at binding and unit 0, even if it is empty. Large arrays and
    /// structs get plain blocks of their own, so that they do not travel when a small uniform changes.
    std::vector<BlockInfo> Blocks;
    std::vector<TextureInfo> Textures;
    std::vector<InputInfo> Inputs;
    std::vector<OutputInfo> Outputs;
    GeometryInput Geometry = GeometryInput::None;
    std::array<std::uint32_t, 3> WorkGroupSize{}; ///< Zero unless it is a compute shader.
    std::uint32_t ClipDistances = 0;              ///< Written by the last stage before the rasteriser.
    bool ReadsInstanceId = false;

    bool IsCompute() const { return WorkGroupSize[0] != 0; }
    bool operator==(const ShaderLayout&) const = default;
};

} // namespace Facet
