#pragma once

#include "Renderer/DrawPlan.h"

#include <Facet/Renderer/Device.h>

namespace Facet {

/// Everything that decides which pipeline a draw needs, beside its plan.
struct PipelineRequest {
    const RenderState& State;
    const Mesh& Geometry;
    const Framebuffer& Target;
    bool Merged; ///< Whether each instance has a per-draw record, or all share one.
};

/// Matches a shader with a mesh and a target. An error names the part that does not fit, and both sides of it.
Result<PipelineDesc> DescribePipeline(const ShaderState& shader, const DrawPlan& plan, const PipelineRequest& request);

SortClass ClassifyOrder(const PipelineDesc& pipeline, bool writesStorage);

} // namespace Facet
