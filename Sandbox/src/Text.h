#pragma once

#include <string>

namespace Sandbox {

/// Changes ASCII letters alone, whatever the locale.
inline std::string ToLower(std::string text) {
    for (char& letter : text)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

} // namespace Sandbox
