// `labels`: short texts, each of which changes in every frame.
// `interleaved`: three sprites, a circle and a label, again and again.

#include "Harness/Race.h"
#include "Workloads/Scenes2D.h"

namespace Bench {
namespace {

Result<Measurements> RunLabels(const std::string& name, const Settings& settings) {
    return Race(name, settings, LabelScene({.Labels = settings.Count.value_or(2'000)}));
}

Result<Measurements> RunInterleaved(const std::string& name, const Settings& settings) {
    const std::size_t groups = (settings.Count.value_or(10'000) + 4) / 5;
    return Race(name, settings, LabelScene({3 * groups, 16, groups, groups, groups}));
}

const WorkloadRegistration Labels("labels", {RunLabels});
const WorkloadRegistration Interleaved("interleaved", {RunInterleaved});

} // namespace
} // namespace Bench
