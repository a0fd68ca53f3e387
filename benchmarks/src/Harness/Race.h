#pragma once

#include "Harness/Contender.h"
#include "Harness/Workload.h"

namespace Bench {

/// Checks that the entrants draw the same picture, and times them in turns in each mode that is asked for.
Result<Measurements> Race(const std::string& workload, const Settings& settings, Scene& scene,
                          std::vector<Entrant> entrants);

template <class SceneType>
Result<Measurements> Race(const std::string& workload, const Settings& settings, SceneType scene) {
    return Race(workload, settings, scene, GetEntrants<SceneType>());
}

} // namespace Bench
