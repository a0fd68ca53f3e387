#include "Shaders/Dialects/Dialects.h"

namespace Facet::Glsl {

std::vector<StageSource> ReadGodot(std::uint32_t /*file*/, Reading& /*reading*/) {
    return {};
}

} // namespace Facet::Glsl
