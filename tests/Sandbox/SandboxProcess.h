#pragma once

#include "Support/TemporaryFolder.h"

#include <Facet/Assets/Image.h>

#include <string>
#include <vector>

namespace Facet::Testing {

struct Outcome {
    int Status = -1; ///< 128 or more after a signal.
    std::string Output;
    std::string Errors;
};

/// Runs the Sandbox as a user would, in a folder of its own, without a display.
class SandboxProcess {
public:
    /// `arguments` and `environment` are for a shell.
    Outcome Launch(const std::string& arguments, const std::string& environment = "") const;
    /// Adds `--screenshot`, and fails the test unless the run succeeds without a warning.
    Image Shoot(const std::string& arguments) const;

    TemporaryFolder Folder;
};

} // namespace Facet::Testing
