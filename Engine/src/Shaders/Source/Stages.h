#pragma once

#include "Shaders/Dialects/Dialects.h"

namespace Facet {

/// A shader as it was read: all that compiling it needs.
struct ShaderSnapshot {
    explicit ShaderSnapshot(std::string name) : Sources(std::move(name)) {}

    Glsl::SourceSet Sources;
    std::vector<Glsl::StageSource> Stages; ///< In pipeline order, translated and within the limits.
    ShaderTraits Traits;
    std::filesystem::path CacheFolder;
};

namespace Glsl {

/// A text that the caller named, and its stage if the caller said so.
struct RootSource {
    std::uint32_t File = 0;
    std::optional<ShaderStage> Stage;
};

std::string_view GetStageName(ShaderStage stage);

/// Finds the stages in the texts, and fails unless they make a program.
std::vector<StageSource> ReadStages(std::span<const RootSource> roots, Reading& reading);

} // namespace Glsl
} // namespace Facet
