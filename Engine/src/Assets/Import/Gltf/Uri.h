#pragma once

#include <string>
#include <string_view>

namespace Facet::Gltf {

bool IsDataUri(std::string_view uri);
std::string DecodeDataUri(std::string_view uri);

/// The relative path that a URI stands for. Any other URI is refused, so that a file cannot lead to a network.
std::string GetRelativePath(std::string_view uri);

} // namespace Facet::Gltf
