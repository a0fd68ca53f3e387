#pragma once

#include "Shaders/Dialects/Jitter/States.h"
#include "Shaders/Dialects/Jitter/Xml.h"

#include <map>

namespace Facet::Glsl::Jitter {

/// A `<param>`.
struct Parameter {
    pugi::xml_node Node;
    std::optional<State> Source{}; ///< Empty for a value of the user's.
    std::vector<double> Defaults{};
};

using Parameters = std::map<std::string, Parameter, std::less<>>;

/// Fails on an unknown type, state or transform.
Parameters ReadParameters(const Xml& xml);

/// Gives the variables that are named after params their states, or their defaults and hints.
void ApplyParameters(const Parameters& parameters, std::span<StageSource> stages, Reading& reading);

} // namespace Facet::Glsl::Jitter
