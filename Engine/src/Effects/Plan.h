#pragma once

#include "Effects/Sources.h"

namespace Facet {

struct PlannedPass {
    std::string Name;
    ShaderBuild Build;
    PassHint Size{}; ///< Only its size counts.
    std::vector<EffectSampler> Samplers{};
};

/// An effect that is compiled and wired, and has not met a GPU.
struct EffectPlan {
    /// The last pass's build, with the diagnostics and the files of all. Without a result if any pass failed.
    ShaderBuild Whole;
    std::vector<PlannedPass> Passes; ///< The last draws to the target.
};

/// Relative paths that have no file to start from, start at `root`.
EffectPlan PlanEffect(const EffectSources& sources, const EffectOptions& options, const std::filesystem::path& root);

/// Gives each sampler that is left without a source a buffer, or a number as an input.
void WireByDefault(std::vector<PlannedPass>& passes);

} // namespace Facet
