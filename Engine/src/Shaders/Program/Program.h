#pragma once

#include "Shaders/Program/Interface.h"

namespace Facet::Glsl {

/// A plain uniform that a variant reads from a vertex input.
struct MovedUniform {
    std::string Name;
    DataType Carrier = DataType::Float; ///< Its type on the way: a bool travels as a uint.
    /// Where it enters each stage, from the first to the last that reads it.
    std::vector<std::uint32_t> Locations;
};

/// The stages of a shader, and what linking has decided about them.
struct Program {
    std::vector<StageInterface> Stages;
    ShaderLayout Layout;
    /// The members of each plain block. These blocks come first in the layout, and a block's place is its binding.
    std::vector<std::vector<Variable>> PlainBlocks;
    std::vector<MovedUniform> Moved;
    std::vector<Message> Warnings;
};

/// Gives locations to vertex inputs, to fragment outputs, and to each input that is read and the output that feeds it.
void LinkLocations(Program& program);

/// Merges the uniforms, blocks and textures of all stages, and gives them offsets and bindings.
void LinkResources(Program& program);

/// Numbers the resources that are used, once that is known of the textures.
void AssignUnits(ShaderLayout& layout);

/// Moves as many of the named uniforms of a linked program as fit.
void MoveUniforms(Program& program, std::span<const std::string> names);

/// A vertex stage that feeds the inputs of a fragment stage: those that a dialect's stand-in leaves, if there is one.
StageSource GenerateVertexStage(const StageInterface& fragment, const StageSource* standIn, TextPool& pool);

/// What a uniform asks for by its name and type alone.
SuppliedValue FindSemantic(std::string_view name, const UniformInfo& uniform);

/// Applies what the stages' dialects say of uniforms and samplers, and finds the uniforms named after a sampler.
void BindSuppliedValues(Program& program);

/// Gives the vertex inputs the roles that their dialect says, and guesses those of the others.
void AssignRoles(Program& program);

/// The first of `count` locations in a row that are clear in `taken` and below `limit`, which it then takes.
std::optional<std::uint32_t> TakeLocations(std::uint64_t& taken, std::uint32_t count, std::uint32_t limit);

[[noreturn]] void FailForRoom(const Global& global);

/// A mask for `taken`.
inline std::uint64_t GetLocationMask(std::uint32_t first, std::uint32_t count) {
    return ((std::uint64_t{1} << count) - 1) << first;
}

} // namespace Facet::Glsl
