#pragma once

#include <cstdint>
#include <set>
#include <span>

namespace Facet {

/// The bindings that a module's functions refer to, and perhaps a few that they do not.
std::set<std::uint32_t> FindReferencedBindings(std::span<const std::uint32_t> module);

/// Moves whatever has that binding to another descriptor set.
void MoveBindingToSet(std::span<std::uint32_t> module, std::uint32_t binding, std::uint32_t set);

/// The least that a module's `shared` variables take, in bytes.
std::uint64_t CountSharedBytes(std::span<const std::uint32_t> module);

} // namespace Facet
