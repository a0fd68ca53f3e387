#pragma once

#include <optional>
#include <string_view>

namespace Facet::Glsl {

/// The text of a file in Engine/shaders/facet, by the name that includes it (`facet/sdf.glsl`).
std::optional<std::string_view> FindLibraryFile(std::string_view name);

} // namespace Facet::Glsl
