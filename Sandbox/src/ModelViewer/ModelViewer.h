#pragma once

#include "Scene.h"

namespace Sandbox {

/// Shows `options.Mesh` as a model, lit by an environment.
Facet::Result<Facet::Scope<Scene>> OpenModelViewer(Facet::Renderer& renderer, const Options& options);

} // namespace Sandbox
