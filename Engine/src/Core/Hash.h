#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace Facet {

/// The hash that FileSnapshot holds. The same on every machine and in every run.
std::uint64_t HashContent(std::string_view bytes);

/// A hash wide enough to stand for the content itself.
std::array<std::uint64_t, 2> HashContentWide(std::string_view bytes);

} // namespace Facet
