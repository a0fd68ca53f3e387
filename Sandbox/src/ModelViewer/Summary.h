#pragma once

#include "Options.h"

#include <Facet/Assets/Model.h>
#include <Facet/Core/Result.h>

namespace Sandbox {

/// A line for each figure, as `name: value`.
std::string Summarize(const Facet::Model& model);

/// What `--check` prints of a model: its summary, and the mesh report of all its triangles. Logs its warnings.
Facet::Result<std::string> CheckModel(const std::filesystem::path& file);

void LogWarnings(const Facet::Model& model, const std::filesystem::path& file);

} // namespace Sandbox
