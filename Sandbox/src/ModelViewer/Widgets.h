#pragma once

#include <span>
#include <string>

namespace Sandbox {

/// The name that a file gave to the object at this place in its list, or else "kind N".
std::string NameOr(const std::string& name, const char* kind, std::size_t index);

/// A drop-down list. True if the choice changed.
bool ShowChoice(const char* label, std::size_t& chosen, std::span<const std::string> names);

} // namespace Sandbox
