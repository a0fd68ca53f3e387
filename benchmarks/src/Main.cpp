#include "Harness/Report.h"
#include "Harness/Workload.h"

#include <Facet/Core/Files.h>
#include <Facet/Core/Log.h>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace Bench {
namespace {

int Run(const std::vector<std::string>& workloads, const Settings& settings, const std::filesystem::path& json) {
    Facet::Log::SetLevel(Facet::Log::Level::Warning);
    int status = 0;
    const auto fail = [&](const std::string& subject, const Error& error) {
        fmt::print(stderr, "{}: failed: {}\n", subject, error.Message);
        status = 1;
    };

    Measurements all;
    for (const std::string& name : workloads) {
        if (!settings.IsSubmitProcess)
            fmt::print(stderr, "{}: running\n", name);
        if (const Result<Measurements> measured = GetWorkloads().at(name).Run(name, settings))
            all.insert(all.end(), measured->begin(), measured->end());
        else
            fail(name, measured.GetError());
    }

    fmt::print("{}", settings.IsSubmitProcess ? Serialize(all) : FormatTable(all));
    if (!json.empty())
        if (const Result<> written = Facet::WriteFile(json, FormatJson(all)); !written)
            fail("--json", written.GetError());
    return status;
}

int ParseAndRun(int count, char** arguments) {
    Settings settings;
    std::vector<std::string> workloads;
    std::string json, mode, pictures;
    CLI::App app("Times Facet beside its rivals, and beside hand-tuned OpenGL.", "FacetBench");
    app.add_option("WORKLOAD", workloads, "by default all")->check(CLI::IsMember(&GetWorkloads()));
    app.add_option("--json", json, "also write the times to a file")->type_name("FILE");
    app.add_option("--mode", mode, "whole frames or the CPU's part alone; by default both")
        ->check(CLI::IsMember({"frame", "submit"}));
    app.add_option("--count", settings.Count, "objects in a frame")->check(CLI::Range(1, 2'000'000));
    app.add_option("--pictures", pictures, "save what each contender draws")->type_name("DIR");
    app.add_flag("--submit-process", settings.IsSubmitProcess)->group("");
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }

    settings.Frame = mode != "submit";
    settings.Submit = mode != "frame";
    settings.PictureFolder = pictures;
    if (workloads.empty())
        for (const auto& [name, workload] : GetWorkloads())
            if (settings.Frame || workload.HasSubmitMode)
                workloads.push_back(name);
    return Run(workloads, settings, json);
}

} // namespace
} // namespace Bench

int main(int count, char** arguments) {
    try {
        return Bench::ParseAndRun(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
