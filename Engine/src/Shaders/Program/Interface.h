#pragma once

#include "Shaders/Program/Declarations.h"
#include "Shaders/Program/Glslang.h"
#include "Shaders/Program/Variable.h"

namespace Facet::Glsl {

enum class Storage : std::uint8_t { Input, Output, Uniform, Buffer };

/// A variable or block through which a stage meets the outside.
struct Global : Variable {
    Storage Kind = Storage::Uniform;
    bool IsBlock = false;
    Origin Where;
    std::size_t DeclarationIndex = 0;

    // As the user declared it.
    std::optional<std::uint32_t> DeclaredLocation;
    std::uint32_t DeclaredComponent = 0;
    std::optional<std::uint32_t> DeclaredBinding;
    std::vector<std::uint32_t> Initializer; ///< Its scalars, in order; matrices by column.
    std::uint32_t BlockSize = 0;
    bool Writable = false;

    // As linking decides. An input or output with no location leads nowhere, and becomes an ordinary variable.
    std::optional<std::uint32_t> Location;
    std::uint32_t Binding = 0;

    /// The name by which other stages and the layout know it.
    std::string GetLinkName() const { return Undisguise(IsBlock ? TypeName : Name); }
    /// A uniform that belongs in a plain block.
    bool IsPlain() const { return Kind == Storage::Uniform && !IsBlock && !Texture; }
};

/// What one stage declares.
struct StageInterface {
    const StageSource* Source = nullptr;
    std::vector<Declaration> Declarations;
    std::vector<Global> Globals; ///< In order of declaration.

    bool ReadsInstanceId = false;
    std::uint32_t ClipDistances = 0;
    std::array<std::uint32_t, 3> WorkGroupSize{};
    GeometryInput Primitive = GeometryInput::None;
    std::uint32_t MaxVertices = 0;
    bool EmitsPoints = false;

    ShaderStage GetStage() const { return Source->Stage; }
};

/// Reads the interface from the SPIR-V of `source`, which must outlive the result. Fails on unsupported types.
StageInterface ReadInterface(const StageSource& source, const SpirV& code);

} // namespace Facet::Glsl
