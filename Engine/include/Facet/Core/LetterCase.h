#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace Facet {

/// Changes ASCII letters alone, whatever the locale.
inline std::string ToLowerCase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

/// The file on disk whose path differs from this one in letter case alone, as one written on Windows or macOS may.
/// An exact match comes first, and a path that matches nothing is returned as it is.
std::filesystem::path MatchLetterCase(const std::filesystem::path& path);

} // namespace Facet
