#include "Platform/System/LocalDate.h"

#include <chrono>
#include <ctime>

namespace Facet {

glm::vec4 GetLocalDate() {
    const auto now = std::chrono::system_clock::now();
    const auto second = std::chrono::floor<std::chrono::seconds>(now);
    const std::time_t time = std::chrono::system_clock::to_time_t(second);
    std::tm date{};
#ifdef _WIN32
    localtime_s(&date, &time);
#else
    localtime_r(&time, &date);
#endif
    const double fraction = std::chrono::duration<double>(now - second).count();
    return {date.tm_year + 1900, date.tm_mon, date.tm_mday,
            (date.tm_hour * 60 + date.tm_min) * 60 + date.tm_sec + fraction};
}

} // namespace Facet
