#include "Shaders/Source/XmlText.h"

#include <pugixml.hpp>

#include <algorithm>
#include <string_view>

namespace Facet::Glsl {

bool DecodeIfXml(std::string& text) {
    using namespace std::string_view_literals;
    const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF\xFE\xFF\0 \t\r\n"sv);
    if (first == text.npos || text[first] != '<' || text[first + 1] == '<')
        return false;

    // pugixml would convert the text too, but out of sight, and messages quote its lines.
    constexpr std::size_t DeclarationSize = 128;
    const pugi::xml_encoding encoding =
        pugi::xml_document().load_buffer(text.data(), std::min(text.size(), DeclarationSize)).encoding;
    const bool isLittle = encoding == pugi::encoding_utf16_le;
    const std::size_t width = isLittle || encoding == pugi::encoding_utf16_be ? 2 : 1;
    if (width == 1 && encoding != pugi::encoding_latin1)
        return true;
    std::wstring wide(text.size() / width, L'\0');
    for (std::size_t i = 0; i < wide.size() * width; ++i) {
        const std::size_t shift = 8 * (isLittle ? i % 2 : width - 1 - i % width);
        wide[i / width] = static_cast<wchar_t>(wide[i / width] | static_cast<unsigned char>(text[i]) << shift);
    }
    text = pugi::as_utf8(wide);
    return true;
}

} // namespace Facet::Glsl
