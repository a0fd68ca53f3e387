#pragma once

#include "Shaders/Source/Preprocessor.h"

#include <optional>

namespace Facet::Glsl::Jitter {

/// What the `state` of a param stands for.
struct State {
    SuppliedValue Value{};
    std::optional<InputRole> Role{};       ///< For a vertex input.
    std::optional<std::uint32_t> Unit{};   ///< For a sampler.
    std::vector<UniformBinding> Members{}; ///< For a uniform block.
};

/// Nothing if there is no such state, in any letter case.
std::optional<State> FindState(std::string_view name);

} // namespace Facet::Glsl::Jitter
