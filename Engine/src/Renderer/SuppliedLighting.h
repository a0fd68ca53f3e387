#pragma once

#include <Facet/Renderer/ClassicLighting.h>
#include <Facet/Shaders/Semantics.h>

namespace Facet {

/// The light of that number; a black one if it is off or there is none.
const ClassicLight& GetLight(const ClassicLighting& lighting, unsigned index);

/// A value for which SuppliedValue::IsOfLighting holds. The formulas are those of the GLSL 1.20 specification, 7.5.
glm::vec4 ComputeOfLighting(SuppliedValue supplied, const ClassicLighting& lighting, const glm::mat4& view);

} // namespace Facet
