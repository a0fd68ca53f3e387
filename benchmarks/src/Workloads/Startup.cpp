// `startup`: from the start of a process to its first frame in a window, with warm caches.
// `startup-cold` gives each run an empty cache folder, for Facet and Mesa alike.

#include "Harness/Process.h"
#include "Harness/Report.h"
#include "Harness/Timing.h"

#include <Facet/Core/Files.h>

#include <cstdlib>
#include <sstream>

namespace Bench {
namespace {

constexpr int StartupRounds = 15;

struct Program {
    std::string Name;
    std::vector<std::string> Command;
    std::string Device{};
    std::vector<double> Samples{};
};

/// Also notes the program's device.
Result<double> TimeFirstFrame(Program& program, bool cold) {
    const std::filesystem::path caches = Facet::GetExecutableFolder() / "startup-cold";
    std::vector<std::string> variables;
    if (cold)
        variables = {"XDG_CACHE_HOME=" + caches.string()};
    const Clock::time_point start = Clock::now();
    const Result<std::string> output = RunProcess(program.Command, variables);
    std::filesystem::remove_all(caches);
    if (!output)
        return output.GetError();
    std::istringstream stream(*output);
    long long nanoseconds = 0;
    if (!(stream >> nanoseconds))
        return Error{program.Name + " did not report its first frame"};
    std::getline(stream >> std::ws, program.Device);
    return ToMilliseconds(std::chrono::nanoseconds(nanoseconds) - start.time_since_epoch());
}

bool IsSet(const char* variable) {
    const char* const value = std::getenv(variable);
    return value && *value;
}

template <bool Cold>
Result<Measurements> RunStartup(const std::string& name, const Settings& /*settings*/) {
    if (!IsSet("DISPLAY") && !IsSet("WAYLAND_DISPLAY")) {
        ReportSkipped(name, "every contender", "there is no display");
        return Measurements{};
    }

    const std::filesystem::path folder = Facet::GetExecutableFolder();
    std::vector<Program> candidates{{"facet-opengl", {folder / "FacetBenchGame", "opengl"}},
                                    {"facet-vulkan", {folder / "FacetBenchGame", "vulkan"}},
                                    {"glfw", {folder / "FacetBenchBareWindow"}}};
    std::vector<Program> programs;
    for (Program& candidate : candidates) {
        if (const Result<double> warmUp = TimeFirstFrame(candidate, Cold))
            programs.push_back(std::move(candidate));
        else
            ReportSkipped(name, candidate.Name, warmUp.GetError().Message);
    }

    for (int round = 0; round < StartupRounds; ++round) {
        for (Program& program : programs) {
            const Result<double> milliseconds = TimeFirstFrame(program, Cold);
            if (!milliseconds)
                return milliseconds.GetError();
            program.Samples.push_back(*milliseconds);
        }
    }

    Measurements measurements;
    for (const Program& program : programs)
        measurements.push_back({name, "frame", program.Name, GetMedian(program.Samples), program.Device});
    return measurements;
}

const WorkloadRegistration Startup("startup", {.Run = RunStartup<false>, .HasSubmitMode = false});
const WorkloadRegistration ColdStartup("startup-cold", {.Run = RunStartup<true>, .HasSubmitMode = false});

} // namespace
} // namespace Bench
