#pragma once

#include <memory>

namespace Facet {

/// Shared ownership.
template <class T>
using Ref = std::shared_ptr<T>;

/// Sole ownership.
template <class T>
using Scope = std::unique_ptr<T>;

} // namespace Facet
