#include "Renderer/MisuseLog.h"

#include <Facet/Core/Name.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace Facet {
namespace {

std::size_t EditDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

void MisuseLog::Write(Log::Level level, fmt::string_view format, fmt::format_args arguments) {
    fmt::memory_buffer buffer;
    fmt::vformat_to(std::back_inserter(buffer), format, arguments);
    const std::string_view message(buffer.data(), buffer.size());

    constexpr std::size_t MostRemembered = 10'000;
    if (m_Seen.size() == MostRemembered)
        m_Seen.clear();
    if (m_Seen.insert(Name(message).GetHash()).second)
        Log::Write(level, message);
}

std::string SuggestName(std::string_view name, const std::vector<std::string_view>& candidates) {
    std::string_view nearest;
    std::size_t least = std::string_view::npos;
    for (const std::string_view candidate : candidates) {
        if (const std::size_t distance = EditDistance(name, candidate); distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest.empty() ? std::string() : fmt::format(" Did you mean '{}'?", nearest);
}

} // namespace Facet
