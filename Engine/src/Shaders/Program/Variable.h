#pragma once

#include "Shaders/Token.h"

#include <Facet/Shaders/ShaderLayout.h>

#include <functional>

namespace Facet::Glsl {

/// A variable, block or member, with its whole type. Names are as the stage spells them, so they may be disguised.
struct Variable {
    std::string Name; ///< Empty for a block with no instance name.
    std::string TypeName;
    std::vector<std::uint32_t> Sizes; ///< Of its array dimensions, outermost first.

    // Exactly one of these is filled.
    std::optional<DataType> Data;
    std::optional<TextureInfo> Texture;
    std::vector<Variable> Members;

    // Inside a uniform block.
    std::uint32_t Offset = 0;
    std::vector<std::uint32_t> Strides; ///< One for each size.
    std::uint32_t MatrixStride = 0;
    bool RowMajor = false;

    std::string Interpolation; ///< Qualifiers, each followed by a space.
    bool Used = false;         ///< Known for a global and for a block's own members.

    bool IsStruct() const { return !Members.empty(); }
    bool HoldsTextures() const;

    /// Saturates, instead of overflowing.
    std::uint32_t CountElements() const;
    std::uint32_t CountLocations() const;

    /// `[2][3]`, or nothing.
    std::string SpellSizes() const;
    /// `vec3 name[2]`.
    std::string Declare(std::string_view name) const;
    /// The type with its members spelt out, in the user's names. Types match if these do.
    std::string DescribeType() const;
};

/// Receives a part of a variable that is of a basic type or a texture, or an array of one dimension of those.
using LeafVisitor = std::function<void(const Variable& leaf, const std::string& path, std::uint32_t offset)>;

/// Visits the leaves in order of declaration. Their paths start with `path`, as in `u_Lights[1].Color`.
void ForEachLeaf(const Variable& variable, const std::string& path, const LeafVisitor& visit);

/// Fills in offsets and strides by the std140 rules, at or after `offset`, and returns the offset after the variable.
/// A texture takes the room of the int that stands in for it.
std::uint64_t PlaceStd140(Variable& variable, std::uint64_t offset);

} // namespace Facet::Glsl
