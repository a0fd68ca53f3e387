// `compile`: the compiler's time for a game of one file, optimised and not linked.

#include "Harness/Process.h"
#include "Harness/Timing.h"
#include "Harness/Workload.h"

#include <Facet/Core/Files.h>

namespace Bench {
namespace {

constexpr int CompileRounds = 5;

Result<Measurements> RunCompile(const std::string& name, const Settings& /*settings*/) {
    const std::string arguments = "@" + (Facet::GetExecutableFolder() / "FacetBenchCompile.rsp").string();
    std::vector<double> samples;
    for (int round = 0; round < CompileRounds; ++round) {
        const Clock::time_point start = Clock::now();
        // The compiler's path may be a link to ccache.
        if (const Result<std::string> output = RunProcess({FACET_COMPILER, arguments}, {"CCACHE_DISABLE=1"}); !output)
            return output.GetError();
        samples.push_back(ToMilliseconds(Clock::now() - start));
    }
    return Measurements{{name, "build", "facet-opengl", GetMedian(samples), FACET_COMPILER_NAME}};
}

const WorkloadRegistration Compile("compile", {.Run = RunCompile, .HasSubmitMode = false});

} // namespace
} // namespace Bench
