#include "Shaders/Dialects/Jitter/Xml.h"

#include <Facet/Core/LetterCase.h>

namespace Facet::Glsl::Jitter {

Xml::Xml(std::uint32_t file, Reading& reading) : m_File(file), m_Reading(reading) {
    const std::string& text = reading.Sources.Get(file).Text;
    for (std::size_t i = 0; i < text.size(); ++i)
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
            m_LineStarts.push_back(static_cast<std::ptrdiff_t>(i + 1));

    // Line ends stay as they are, so that offsets are those of the file.
    constexpr unsigned Options = (pugi::parse_default | pugi::parse_comments) & ~pugi::parse_eol;
    const pugi::xml_parse_result parsed =
        m_Document.load_buffer(text.data(), text.size(), Options, pugi::encoding_utf8);
    if (!parsed)
        Fail(LocateOffset(parsed.offset), "the XML is broken: {}", ToLowerCase(parsed.description()));
}

Origin Xml::LocateOffset(std::ptrdiff_t offset) const {
    return {m_File, static_cast<std::uint32_t>(std::ranges::upper_bound(m_LineStarts, offset) - m_LineStarts.begin())};
}

Origin Xml::Locate(pugi::xml_node node, const char* attribute) const {
    // Names are parsed in place, so their distance in memory is their distance in the file.
    const pugi::xml_attribute found = node.attribute(attribute);
    return LocateOffset(node.offset_debug() + (found ? found.name() - node.name() : 0));
}

std::string Xml::Require(pugi::xml_node node, const char* attribute) const {
    std::string value = node.attribute(attribute).value();
    if (value.empty())
        Fail(Locate(node), "this <{}> has no '{}'", node.name(), attribute);
    return value;
}

void Xml::ExpectOnly(pugi::xml_node parent, std::initializer_list<std::string_view> tags) const {
    for (const pugi::xml_node child : parent.children())
        if (child.type() == pugi::node_element && !IsOneOf(child.name(), tags))
            Warn(Locate(child),
                 fmt::format("<{}> is not a tag of <{}>, so it is ignored", child.name(), parent.name()));
}

void Xml::Warn(Origin where, std::string text) const {
    m_Reading.Warnings.push_back({false, where, std::move(text)});
}

std::string Xml::GetCode(pugi::xml_node element) const {
    std::string code;
    std::uint32_t line = 1;
    for (const pugi::xml_node_type type : {pugi::node_cdata, pugi::node_pcdata, pugi::node_comment}) {
        for (const pugi::xml_node part : element.children()) {
            const std::string_view text = part.value();
            if (part.type() != type || (type == pugi::node_comment && text.find("main") == text.npos))
                continue;
            // A space keeps a part's last carriage return from pairing with the line feed after it.
            if (const std::uint32_t start = Locate(part).Line; start > line)
                code.append(" ").append(start - line, '\n');
            code += text;
            line = LocateOffset(part.offset_debug() + std::ssize(text)).Line;
        }
        if (!code.empty())
            break;
    }
    return code;
}

std::vector<std::string_view> SplitWords(std::string_view value) {
    constexpr std::string_view Separators = " ,\t\r\n";
    std::vector<std::string_view> words;
    for (std::size_t start = 0; (start = value.find_first_not_of(Separators, start)) != value.npos;)
        start += words.emplace_back(value.substr(start, value.find_first_of(Separators, start) - start)).size();
    return words;
}

} // namespace Facet::Glsl::Jitter
