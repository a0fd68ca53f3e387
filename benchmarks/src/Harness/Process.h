#pragma once

#include <Facet/Core/Result.h>

#include <string>
#include <vector>

namespace Bench {

/// Runs a program, given by its path, and returns its standard output. `variables` are NAME=VALUE, and replace those of
/// this process. Any status but 0 is an error.
Facet::Result<std::string> RunProcess(std::vector<std::string> command, std::vector<std::string> variables = {});

} // namespace Bench
