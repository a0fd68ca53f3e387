#pragma once

#include "Shaders/Token.h"

// Each limit is far above real use. Together they bound the time, memory and stack that compiling takes.
// docs/Limits.md lists them.
namespace Facet::Glsl::Limits {

constexpr std::size_t FileSize = std::size_t{4} << 20;
constexpr std::size_t TotalSize = std::size_t{16} << 20;
constexpr std::size_t IncludeDepth = 64;
constexpr std::size_t Includes = 10'000;       ///< Directives followed, in a stage.
constexpr std::size_t StageTokens = 1'000'000; ///< After macros are expanded.
constexpr std::size_t Nesting = 128;           ///< Of brackets, macro arguments and #if expressions.
constexpr std::size_t Branches = 2'500;        ///< In a function.
constexpr std::size_t Operators = 10'000;      ///< In a statement.
constexpr std::size_t Values = 20'000;         ///< Between commas, in a statement.
constexpr std::size_t Constants = 32'768;      ///< Different numbers, and lists of numbers, in a stage.
constexpr std::size_t Functions = 2'500;
constexpr std::size_t Locals = 10'000;           ///< In a function, with one for each argument that it passes.
constexpr std::size_t VariableSize = 100'000;    ///< Scalars in a variable that is in no buffer.
constexpr std::size_t VariablesSize = 1'000'000; ///< Scalars in all those of a stage.
constexpr std::size_t Instructions = 5'000'000;  ///< Of SPIR-V in a stage, with every call inlined.
constexpr std::size_t Members = 16'384;          ///< Of a struct, or of all uniforms, with nested structs spelt out.
constexpr std::size_t UniformSize = std::size_t{1} << 20;
constexpr std::size_t Resources = 256;   ///< Textures, and blocks, with each element of an array counted.
constexpr std::uint32_t Locations = 32;  ///< For vertex inputs, between two stages, and for outputs.
constexpr std::uint32_t DrawBuffers = 8; ///< The size of `gl_FragData`.
constexpr std::size_t Warnings = 20;     ///< That are shown, of reading and of compiling.

constexpr std::size_t StackSize = std::size_t{256} << 20;

/// Fails if a preprocessed stage is too intricate.
void Check(TokenSpan tokens);

/// The part of Check that looks at the size and the number of variables.
void CheckVariables(TokenSpan tokens);

/// The same for a compiled stage, in which every size is known and every argument is a variable.
void CheckVariables(std::span<const std::uint32_t> module, TokenSpan tokens, Origin stage);

/// Fails if a compiled stage is too long once inlined, as it is by drivers and by SPIRV-Cross's analyses. Needs a
/// large stack.
void CheckInlinedSize(std::span<const std::uint32_t> module, Origin where);

} // namespace Facet::Glsl::Limits
