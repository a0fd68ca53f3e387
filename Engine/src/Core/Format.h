#pragma once

#include <Facet/Core/Result.h>

#include <spdlog/fmt/fmt.h>

namespace Facet {

template <class... Arguments>
Error MakeError(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return {fmt::format(format, std::forward<Arguments>(arguments)...)};
}

} // namespace Facet
