#include "Shaders/Dialects/Dialects.h"

namespace Facet::Glsl {

void CompleteShadertoy(std::vector<StageSource>& /*stages*/, Reading& /*reading*/) {}

} // namespace Facet::Glsl
