#include "Harness/Report.h"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>

namespace Bench {
namespace {

bool IsLimit(std::string_view contender) {
    return contender == "limit";
}

bool AreComparable(const Measurement& first, const Measurement& second) {
    return first.Workload == second.Workload && first.Mode == second.Mode;
}

std::optional<double> FindFastest(const Measurements& all, const Measurement& beside,
                                  bool (*counts)(std::string_view)) {
    std::optional<double> fastest;
    for (const Measurement& other : all)
        if (AreComparable(other, beside) && counts(other.Contender) && (!fastest || other.Milliseconds < *fastest))
            fastest = other.Milliseconds;
    return fastest;
}

std::string FormatRatio(std::optional<double> numerator, std::optional<double> denominator) {
    return numerator && denominator ? fmt::format("{:.2f}x", *numerator / *denominator) : "-";
}

} // namespace

bool IsRival(std::string_view contender) {
    return !contender.starts_with("facet-") && !IsLimit(contender);
}

void ReportSkipped(std::string_view workload, std::string_view what, std::string_view reason) {
    fmt::print(stderr, "{}: skipped {}: {}\n", workload, what, reason);
}

std::string FormatTable(const Measurements& measurements) {
    constexpr std::string_view Row = "{:<20} {:<7} {:<16} {:>9} {:>15} {:>14}  {}\n";
    std::string table =
        fmt::format(Row, "workload", "mode", "contender", "ms", "speed vs rival", "time vs limit", "device");
    const Measurement* previous = nullptr;
    for (const Measurement& row : measurements) {
        if (!previous || !AreComparable(*previous, row))
            table += '\n';
        table += fmt::format(Row, row.Workload, row.Mode, row.Contender, fmt::format("{:.3f}", row.Milliseconds),
                             FormatRatio(FindFastest(measurements, row, IsRival), row.Milliseconds),
                             FormatRatio(row.Milliseconds, FindFastest(measurements, row, IsLimit)), row.Device);
        previous = &row;
    }
    return table;
}

std::string FormatJson(const Measurements& measurements) {
    std::vector<std::string> rows;
    for (const Measurement& row : measurements)
        rows.push_back(fmt::format(R"(  {{"workload": "{}", "mode": "{}", "contender": "{}", "ms": {:.6g}}})",
                                   row.Workload, row.Mode, row.Contender, row.Milliseconds));
    return fmt::format("[\n{}\n]\n", fmt::join(rows, ",\n"));
}

std::string Serialize(const Measurements& measurements) {
    std::ostringstream stream;
    for (const Measurement& row : measurements)
        stream << row.Workload << ' ' << row.Mode << ' ' << row.Contender << ' ' << row.Milliseconds << ' '
               << std::quoted(row.Device) << '\n';
    return stream.str();
}

Measurements Deserialize(const std::string& text) {
    Measurements measurements;
    std::istringstream stream(text);
    for (Measurement row;
         stream >> row.Workload >> row.Mode >> row.Contender >> row.Milliseconds >> std::quoted(row.Device);)
        measurements.push_back(row);
    return measurements;
}

} // namespace Bench
