#pragma once

#include <glm/vec4.hpp>

namespace Facet {

/// (year, month from 0, day from 1, seconds since midnight), in the user's time zone.
glm::vec4 GetLocalDate();

} // namespace Facet
