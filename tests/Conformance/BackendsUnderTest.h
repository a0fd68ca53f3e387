#pragma once

#include <Facet/Renderer/Backend.h>

#include <vector>

namespace Facet::Testing {

/// The backends that the conformance suite runs on. A project with a backend of its own defines this function.
std::vector<Backend> GetBackendsUnderTest();

} // namespace Facet::Testing
