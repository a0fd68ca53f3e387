#pragma once

#include "Options.h"

#include <Facet/Renderer/Renderer.h>

namespace Sandbox {

/// Saves the last frame: opaque, or with straight alpha if the options ask for a transparent background.
Facet::Result<> SaveScreenshot(Facet::Renderer& renderer, const Options& options);

} // namespace Sandbox
