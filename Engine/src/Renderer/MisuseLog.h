#pragma once

#include "Core/Format.h"

#include <Facet/Core/Log.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace Facet {

/// Logs each message once, because a mistake in a frame repeats sixty times a second.
class MisuseLog {
public:
    /// For a call that was ignored.
    template <class... Arguments>
    void Error(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        Write(Log::Level::Error, format, fmt::make_format_args(arguments...));
    }

    /// For a call that went on, probably not as was meant.
    template <class... Arguments>
    void Warning(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        Write(Log::Level::Warning, format, fmt::make_format_args(arguments...));
    }

private:
    void Write(Log::Level level, fmt::string_view format, fmt::format_args arguments);

    std::unordered_set<std::uint64_t> m_Seen;
};

/// " Did you mean 'x'?" for the candidate nearest to `name`, or nothing if there are none.
std::string SuggestName(std::string_view name, const std::vector<std::string_view>& candidates);

} // namespace Facet
