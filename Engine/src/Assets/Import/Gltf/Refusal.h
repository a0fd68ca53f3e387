#pragma once

#include <spdlog/fmt/fmt.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace Facet::Gltf {

/// Why a file cannot be loaded. Nearly every field of a file can be at fault, so this is thrown; LoadGltf catches it.
struct Refusal {
    std::string Cause;
};

template <class... Arguments>
[[noreturn]] void Refuse(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    throw Refusal{fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// An index that the file gave into one of its lists, once it is known to be in range.
inline std::uint32_t CheckIndex(int index, std::size_t count, std::string_view kind) {
    if (index < 0)
        Refuse("no {} is given", kind);
    if (static_cast<std::size_t>(index) >= count)
        Refuse("{} {} is out of range, as there are {}", kind, index, count);
    return static_cast<std::uint32_t>(index);
}

template <class List>
auto& At(List& list, int index, std::string_view kind) {
    return list[CheckIndex(index, list.size(), kind)];
}

/// Runs `read`, and has its refusal say which object of the file it was about.
template <class Index, class Read>
auto Within(std::string_view kind, Index index, Read&& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        Refuse("{} {}: {}", kind, index, refusal.Cause);
    }
}

} // namespace Facet::Gltf
