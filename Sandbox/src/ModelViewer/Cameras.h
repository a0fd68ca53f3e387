#pragma once

#include <Facet/App/CameraControllers.h>
#include <Facet/Assets/Model.h>
#include <Facet/Geometry/Bounds.h>

namespace Sandbox {

/// From above and to the right, so that the whole box just fits in a square view.
Facet::OrbitController FrameBox(const Facet::Bounds& box, float fovDegrees);

/// The orbit's view, even at a radius of zero, with its near and far planes around the box.
Facet::CameraMatrices LookFromOrbit(Facet::OrbitController orbit, const Facet::Bounds& box, float aspect);

/// The view of a model's own camera, whose node has this world matrix.
Facet::CameraMatrices LookFromNode(const Facet::ModelCamera& camera, const glm::mat4& world, const Facet::Bounds& box,
                                   float aspect);

} // namespace Sandbox
