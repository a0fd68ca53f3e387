#include "Assets/Import/Gltf/Uri.h"

#include "Assets/Import/Gltf/Refusal.h"
#include "Assets/Import/Gltf/TinyGltf.h"

#include <algorithm>
#include <charconv>

namespace Facet::Gltf {
namespace {

/// A percent sign that starts no escape stands for itself, as in "100%.png" from an exporter that encodes nothing.
std::string DecodePercents(std::string_view text) {
    std::string decoded;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char* digits = text.data() + place + 1;
        unsigned char byte = 0;
        const bool isEscape = text[place] == '%' && place + 2 < text.size() &&
                              std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        decoded += isEscape ? static_cast<char>(byte) : text[place];
        place += isEscape ? 2 : 0;
    }
    return decoded;
}

} // namespace

bool IsDataUri(std::string_view uri) {
    return uri.starts_with("data:");
}

std::string DecodeDataUri(std::string_view uri) {
    const std::size_t comma = uri.find(',');
    if (comma == std::string_view::npos || !uri.substr(0, comma).ends_with(";base64"))
        Refuse("its data URI is not in base64");
    // tinygltf knows only a few media types, and the content tells the type anyway.
    std::string known = "data:application/octet-stream;base64";
    known += uri.substr(comma);
    std::vector<unsigned char> bytes;
    std::string type;
    if (!tinygltf::DecodeDataURI(&bytes, type, known, 0, false))
        Refuse("its data URI holds no data");
    return {bytes.begin(), bytes.end()};
}

std::string GetRelativePath(std::string_view uri) {
    std::string path = DecodePercents(uri);
    std::ranges::replace(path, '\\', '/');
    const bool hasScheme = path.substr(0, path.find('/')).find(':') != std::string::npos;
    if (hasScheme || path.starts_with('/') || path.find('\0') != std::string::npos)
        Refuse("'{:.200}' is not a relative path, and no other kind of URI is followed", uri);
    return path;
}

} // namespace Facet::Gltf
