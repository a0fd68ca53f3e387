#pragma once

#include "Renderer/DrawPlan.h"

#include <Facet/Renderer/Device.h>

namespace Facet {

/// What an input reads if the mesh lacks it, by InputRole.
inline constexpr auto InputDefaults = std::to_array<std::array<float, 4>>(
    {{0, 0, 0, 1}, {0, 0, 0, 1}, {0, 0, 1, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}, {1, 1, 1, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}});

/// The stream that holds them, in a pipeline that has so many.
inline std::uint32_t GetDefaultsStream(const Mesh& mesh) {
    return PerDrawStream + 1 + static_cast<std::uint32_t>(mesh.GetVertexBuffers().size());
}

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
