#pragma once

#include "Shaders/Dialects/Dialects.h"

// GLSL before the core profile, and GLSL ES. These steps go by what a stage uses, and leave modern code as it is.
// The built-in names that they declare are disguised, so the layout and messages have them as the user wrote them.
namespace Facet::Glsl {

/// Turns `attribute` and `varying` into `in` and `out` and `unsigned int` into `uint`, and drops precision.
void ModernizeQualifiers(StageSource& stage, TextPool& pool);

/// Supplies the built-in variables and functions, and the fixed-function stages, that the core profile has lost.
void CompleteLegacy(std::vector<StageSource>& stages, Reading& reading);

/// A stage of our own GLSL for a program that lacks it, blamed on the user's stage.
StageSource MakeStandIn(ShaderStage stage, std::string text, const StageSource& users, TextPool& pool);

/// What a geometry stage's `layout(...) in;` and `layout(...) out;` say.
struct GeometryLayouts {
    int Vertices = 0;
    bool HasOutput = false;
    bool HasMaximum = false;
};
GeometryLayouts ReadGeometryLayouts(TokenSpan code);

/// Binds a uniform of the user's, member by member, as the built-in struct or array of structs is bound.
void BindLike(std::string_view builtIn, std::string_view name, std::vector<UniformBinding>& bindings);

// The parts of CompleteLegacy, in its order.

/// Whether the word is a built-in attribute or uniform, or `ftransform`.
bool IsLegacyState(std::string_view word);
/// Whether a stage before the rasteriser may write the word.
bool IsLegacyVarying(std::string_view word);

/// Turns the names of EXT_geometry_shader4 into those of the core profile, or into inputs such as `gl_FrontColorIn`.
void ModernizeGeometry(StageSource& stage, TextPool& pool);

/// Carries colours, texture coordinates and the fog coordinate from stage to stage.
void DeclareLegacyVaryings(std::vector<StageSource>& stages, TextPool& pool);

/// Declares the built-in attributes and uniforms, and binds them to what the renderer supplies.
void DeclareLegacyState(std::vector<StageSource>& stages, TextPool& pool);

/// Makes rectangle and 1D samplers 2D ones.
void ModernizeSamplers(StageSource& stage, TextPool& pool);

/// One more than the highest subscript of the array, or `most` if a subscript is no plain number.
std::uint32_t CountElementsUsed(TokenSpan code, std::string_view name, std::uint32_t most);

} // namespace Facet::Glsl
