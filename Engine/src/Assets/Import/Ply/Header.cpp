#include "Assets/Import/Ply/Header.h"

#include "Assets/Import/Words.h"
#include "Core/Format.h"

#include <array>

namespace Facet::Ply {
namespace {

struct TypeInfo {
    std::string_view Name;
    std::string_view SizedName;
    std::uint64_t Size;
};

constexpr std::array<TypeInfo, 8> Types{{{"char", "int8", 1},
                                         {"uchar", "uint8", 1},
                                         {"short", "int16", 2},
                                         {"ushort", "uint16", 2},
                                         {"int", "int32", 4},
                                         {"uint", "uint32", 4},
                                         {"float", "float32", 4},
                                         {"double", "float64", 8}}};

Result<Type> ToType(std::string_view word) {
    const auto found =
        std::ranges::find_if(Types, [&](const TypeInfo& type) { return word == type.Name || word == type.SizedName; });
    if (found == Types.end())
        return MakeError("{} is not a type", Quote(word));
    return static_cast<Type>(found - Types.begin());
}

Result<> ReadProperty(std::string_view rest, Element& element) {
    Property property;
    std::string_view word = TakeWord(rest);
    if (word == "list") {
        const Result<Type> length = ToType(TakeWord(rest));
        if (!length)
            return length.GetError();
        property.Length = *length;
        word = TakeWord(rest);
    }
    const Result<Type> value = ToType(word);
    if (!value)
        return value.GetError();
    property.Value = *value;
    property.Name = TakeWord(rest);
    element.Properties.push_back(std::move(property));
    return {};
}

Result<> ReadLine(std::string_view line, Header& header) {
    const std::string lower = ToLowerCase(line);
    std::string_view rest = lower;
    const std::string_view keyword = TakeWord(rest);
    if (keyword == "property")
        return header.Elements.empty() ? Error{"a property comes before any element"}
                                       : ReadProperty(rest, header.Elements.back());
    const std::string_view name = TakeWord(rest);
    if (keyword == "format") {
        constexpr std::array<std::string_view, 3> Names{"ascii", "binary_little_endian", "binary_big_endian"};
        const auto found = std::ranges::find(Names, name);
        if (found == Names.end())
            return MakeError("{} is not a format of PLY", Quote(name));
        header.Stored = static_cast<Encoding>(found - Names.begin());
    } else if (keyword == "element") {
        const std::optional<std::uint64_t> count = ToNumber<std::uint64_t>(Trim(rest));
        if (!count)
            return MakeError("{} is not a count", Quote(Trim(rest)));
        header.Elements.push_back({std::string(name), *count});
    } else if (keyword == "comment" && name == "texturefile" && header.Texture.empty()) {
        header.Texture = Trim(line.substr(line.size() - rest.size()));
    }
    return {};
}

Result<> CheckCounts(const Header& header) {
    // In a text, a value is at least a digit and a space, which the last may lack.
    std::uint64_t room = header.Body.size() + (header.Stored == Encoding::Text);
    for (const Element& element : header.Elements) {
        std::uint64_t least = 0;
        for (const Property& property : element.Properties) {
            const auto type = static_cast<std::size_t>(property.Length.value_or(property.Value));
            least += header.Stored == Encoding::Text ? 2 : Types[type].Size;
        }
        if (least > 0 && element.Count > room / least)
            return MakeError("it declares {} of {}, but the file has room for at most {}", element.Count,
                             Quote(element.Name), room / least);
        room -= element.Count * least;
    }
    return {};
}

} // namespace

Result<Header> ReadHeader(std::string_view bytes) {
    Lines lines(bytes);
    std::string_view line;
    while (lines.Next(line) && Trim(line).empty()) {
    }
    if (ToLowerCase(Trim(line)) != "ply")
        return Error{"it does not start with 'ply'"};

    Header header;
    for (std::string_view ending = lines.GetEnding(); lines.Next(line); ending = lines.GetEnding()) {
        if (ToLowerCase(Trim(line)) == "end_header") {
            // Where lines end in CR alone, an LF after the last is the first byte of the body.
            const std::size_t taken = ending == "\r" && lines.GetEnding() == "\r\n" ? 1 : 0;
            header.Body = bytes.substr(bytes.size() - lines.GetRest().size() - taken);
            const Result<> checked = CheckCounts(header);
            return checked ? Result<Header>(std::move(header)) : checked.GetError();
        }
        if (const Result<> read = ReadLine(line, header); !read)
            return MakeError("line {}: {}", lines.GetNumber(), read.GetError().Message);
    }
    return Error{"it is cut off: it has no 'end_header'"};
}

} // namespace Facet::Ply
