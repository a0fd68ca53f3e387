#include "Harness/Race.h"

#include "Harness/Process.h"
#include "Harness/Report.h"
#include "Harness/Timing.h"

#include <fmt/core.h>

#include <cstdlib>
#include <ctime>

namespace Bench {
namespace {

double TimeWholeFrame(Contender& contender) {
    const Clock::time_point start = Clock::now();
    contender.DrawFrame();
    contender.Finish();
    return ToMilliseconds(Clock::now() - start);
}

/// In processor time: on a busy machine, a wall clock would charge the slower contenders for being interrupted.
double TimeSubmission(Contender& contender) {
    const std::clock_t start = std::clock();
    contender.DrawFrame();
    const std::clock_t end = std::clock();
    contender.Finish();
    return 1000.0 * static_cast<double>(end - start) / CLOCKS_PER_SEC;
}

struct Mode {
    const char* Name;
    bool Entrant::*IsOffered;
    double (*Time)(Contender&);
    int Rounds;
    int FramesPerTurn;
    double MostMilliseconds; ///< A contender that has had this much gets no more turns.
};

constexpr Mode FrameMode{"frame", &Entrant::HasFrameMode, TimeWholeFrame, 9, 3, 2000.0};
constexpr Mode SubmitMode{"submit", &Entrant::HasSubmitMode, TimeSubmission, 21, 9, 1000.0};

struct Runner {
    std::string Name;
    Facet::Scope<Contender> Program;
    std::vector<double> Samples{};
    double Milliseconds = 0.0;
};

void Stop(std::vector<Runner>& runners) {
    for (; !runners.empty(); runners.pop_back())
        runners.back().Program->Enter();
}

std::vector<Runner> Start(const std::string& workload, const Mode& mode, const Scene& scene,
                          const std::vector<Entrant>& entrants) {
    std::vector<Runner> runners;
    for (const Entrant& entrant : entrants) {
        if (!(entrant.*mode.IsOffered))
            continue;
        if (auto started = entrant.Start(scene)) {
            (*started)->Leave();
            runners.push_back({entrant.Name, std::move(*started)});
        } else {
            ReportSkipped(workload, entrant.Name, started.GetError().Message);
        }
    }
    return runners;
}

/// Blocks with a colour channel that differs by more than is allowed.
std::size_t CountDifferences(const Facet::Image& first, const Facet::Image& second, const Scene::Tolerance& tolerance) {
    const int side = tolerance.Block;
    std::size_t count = 0;
    for (int y = 0; y < ScreenSize.y; y += side) {
        for (int x = 0; x < ScreenSize.x; x += side) {
            glm::vec4 gap(0.0f);
            for (int index = 0; index < side * side; ++index)
                gap += first.GetPixel(x + index % side, y + index / side) -
                       second.GetPixel(x + index % side, y + index / side);
            count += std::max({std::abs(gap.r), std::abs(gap.g), std::abs(gap.b)}) >
                     tolerance.Difference * static_cast<float>(side * side);
        }
    }
    return count;
}

/// Of a frame after the first, so that a contender which kept the objects where they were is caught too.
Facet::Image TakePicture(Contender& contender, Scene& scene) {
    contender.Enter();
    for (const int frame : {0, 30}) {
        scene.Update(frame);
        contender.DrawFrame();
    }
    Facet::Image picture = contender.ReadPicture();
    contender.Leave();
    return picture;
}

Result<> ComparePictures(const std::string& workload, const Settings& settings, Scene& scene,
                         const std::vector<Runner>& runners) {
    std::vector<Facet::Image> pictures;
    for (const Runner& runner : runners) {
        pictures.push_back(TakePicture(*runner.Program, scene));
        if (settings.PictureFolder.empty())
            continue;
        const std::filesystem::path file = settings.PictureFolder / fmt::format("{}.{}.png", workload, runner.Name);
        if (Result<> saved = SavePng(pictures.back(), file); !saved)
            return saved;
    }

    const Scene::Tolerance tolerance = scene.GetTolerance();
    const std::size_t covered = CountDifferences(pictures.back(), {}, {.Block = tolerance.Block});
    if (covered == 0)
        return Error{fmt::format("{} drew nothing", runners.back().Name)};
    for (std::size_t index = 0; index + 1 < runners.size(); ++index) {
        const std::size_t count = CountDifferences(pictures[index], pictures.back(), tolerance);
        if (static_cast<double>(count) > static_cast<double>(covered) * tolerance.ShareOfPixels)
            return Error{fmt::format("the pictures of {} and {} differ in {} places; --pictures saves them",
                                     runners[index].Name, runners.back().Name, count)};
    }
    return {};
}

Measurements TimeInTurns(const std::string& workload, const Mode& mode, Scene& scene, std::vector<Runner>& runners) {
    for (int round = 0; round < mode.Rounds; ++round) {
        for (Runner& runner : runners) {
            if (runner.Milliseconds > mode.MostMilliseconds)
                continue;
            runner.Program->Enter();
            // Frame 0 of a turn pays for the change of context and for cold caches, which a game would not.
            for (int frame = 0; frame <= mode.FramesPerTurn; ++frame) {
                scene.Update(round * mode.FramesPerTurn + frame);
                const double milliseconds = mode.Time(*runner.Program);
                if (frame > 0)
                    runner.Samples.push_back(milliseconds);
                if (frame > 0 || round > 0) // The very first compiles shaders.
                    runner.Milliseconds += milliseconds;
            }
            runner.Program->Leave();
        }
    }

    Measurements measurements;
    for (const Runner& runner : runners)
        measurements.push_back(
            {workload, mode.Name, runner.Name, GetMedian(runner.Samples), runner.Program->GetDevice()});
    return measurements;
}

/// Mesa reads these variables once, so they need a process of their own. Without the second, it crashes.
Result<std::string> RunSubmitProcess(const std::string& workload, const Settings& settings) {
    std::vector<std::string> command{"/proc/self/exe", "--submit-process", workload};
    if (settings.Count)
        command.push_back(fmt::format("--count={}", *settings.Count));
    return RunProcess(command, {"GALLIUM_NOOP=1", "GALLIUM_THREAD=0"});
}

} // namespace

Result<Measurements> Race(const std::string& workload, const Settings& settings, Scene& scene,
                          std::vector<Entrant> entrants) {
    // Rivals come last, so that one of them draws the reference picture.
    std::ranges::sort(entrants, {},
                      [](const Entrant& entrant) { return std::pair(IsRival(entrant.Name), entrant.Name); });
    std::vector<Runner> runners = Start(workload, settings.IsSubmitProcess ? SubmitMode : FrameMode, scene, entrants);
    if (settings.IsSubmitProcess) {
        Measurements submitted = TimeInTurns(workload, SubmitMode, scene, runners);
        Stop(runners);
        return submitted;
    }

    // The submit process has no pictures, so they are compared here whatever the mode.
    const Result<> compared = runners.empty() ? Result<>() : ComparePictures(workload, settings, scene, runners);
    Measurements measurements =
        compared && settings.Frame ? TimeInTurns(workload, FrameMode, scene, runners) : Measurements{};
    Stop(runners);
    if (!compared)
        return compared.GetError();

    if (settings.Submit) {
        const Result<std::string> output = RunSubmitProcess(workload, settings);
        if (!output)
            return Error{"the submit process failed: " + output.GetError().Message};
        std::ranges::move(Deserialize(*output), std::back_inserter(measurements));
    }
    return measurements;
}

} // namespace Bench
