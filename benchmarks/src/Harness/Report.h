#pragma once

#include "Harness/Workload.h"

#include <string_view>

namespace Bench {

/// Whether a contender is neither Facet nor `limit`.
bool IsRival(std::string_view contender);

void ReportSkipped(std::string_view workload, std::string_view what, std::string_view reason);

/// With each contender's speed over the fastest rival, and its time over that of `limit`.
std::string FormatTable(const Measurements& measurements);
std::string FormatJson(const Measurements& measurements);

/// The form in which a child process hands its measurements back.
std::string Serialize(const Measurements& measurements);
Measurements Deserialize(const std::string& text);

} // namespace Bench
