#include "Shaders/Dialects/Dialects.h"

namespace Facet::Glsl {

void CompleteProcessing(std::vector<StageSource>& /*stages*/, Reading& /*reading*/) {}

} // namespace Facet::Glsl
