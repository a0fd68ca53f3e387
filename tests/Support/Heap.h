#pragma once

#include <cstddef>
#include <optional>

namespace Facet::Testing {

/// How often this thread has called `operator new`.
std::size_t CountAllocations();

/// The bytes that the whole process holds on the heap, if the C library can tell.
std::optional<std::size_t> MeasureHeap();

} // namespace Facet::Testing
