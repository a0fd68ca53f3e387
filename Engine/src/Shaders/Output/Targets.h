#pragma once

#include "Shaders/Program/Program.h"

namespace Facet::Glsl {

/// Turns the SPIR-V of each rewritten stage into what the backends take. Completes the layout on the way, since only
/// this code shows which of the textures that were inside structs are used.
std::vector<CompiledStage> MakeTargets(Program& program, std::vector<SpirV> modules);

std::string GetCrossCompilerVersion();

} // namespace Facet::Glsl
