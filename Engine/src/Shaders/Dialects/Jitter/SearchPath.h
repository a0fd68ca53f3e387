#pragma once

#include "Shaders/Dialects/Dialects.h"

// What stands for Max's search path: the folder of the .jxs file, and then the include folders. As in Max, the letter
// case of a name does not matter.
namespace Facet::Glsl::Jitter {

/// Loads the GLSL file that is named at `where`, or else our equivalent of the one that comes with Max.
std::uint32_t LoadSource(std::string_view name, Origin where, Reading& reading);

/// If it is nowhere, the path that it would have beside the shader.
std::filesystem::path FindPicture(std::string_view name, std::uint32_t shader, const Reading& reading);

} // namespace Facet::Glsl::Jitter
