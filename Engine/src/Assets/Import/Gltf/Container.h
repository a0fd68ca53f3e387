#pragma once

#include <optional>
#include <string_view>

namespace Facet::Gltf {

struct Container {
    std::string_view Json{};
    std::optional<std::string_view> Binary{};
};

/// The chunks of a GLB file. Any other file is all JSON.
Container OpenContainer(std::string_view file);

} // namespace Facet::Gltf
