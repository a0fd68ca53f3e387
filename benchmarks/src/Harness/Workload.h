#pragma once

#include <Facet/Core/Result.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace Bench {

using Facet::Error;
using Facet::Result;

struct Settings {
    bool Frame = true;  ///< Whether to time whole frames, until the GPU is done.
    bool Submit = true; ///< Whether to time the CPU's part alone.
    std::optional<std::size_t> Count{};
    std::filesystem::path PictureFolder{};
    /// Set in the child process whose driver discards its work.
    bool IsSubmitProcess = false;
};

struct Measurement {
    std::string Workload;
    std::string Mode;
    std::string Contender;
    double Milliseconds = 0.0;
    std::string Device;
};

using Measurements = std::vector<Measurement>;

struct Workload {
    Result<Measurements> (*Run)(const std::string& name, const Settings& settings) = nullptr;
    bool HasSubmitMode = true;
};

inline std::map<std::string, Workload>& GetWorkloads() {
    static std::map<std::string, Workload> workloads;
    return workloads;
}

/// Define one at namespace scope to add a workload.
struct WorkloadRegistration {
    WorkloadRegistration(const char* name, Workload workload) { GetWorkloads().emplace(name, workload); }
};

} // namespace Bench
