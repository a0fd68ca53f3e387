#pragma once

#include <Facet/Core/Result.h>

#include <cstddef>
#include <functional>

namespace Facet {

/// Runs `work`, which must not throw, on a thread with a stack of that size, and waits for it. The size is address
/// space: only the pages that are touched take memory. Fails if the system refuses the thread.
Result<> RunWithLargeStack(std::size_t stackSize, std::function<void()> work);

} // namespace Facet
