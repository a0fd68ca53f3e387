#pragma once

#include <Facet/Core/Result.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace Facet::Ply {

enum class Type : std::uint8_t { Int8, UInt8, Int16, UInt16, Int32, UInt32, Float, Double };
enum class Encoding : std::uint8_t { Text, LittleEndian, BigEndian };

struct Property {
    std::string Name{}; ///< In lower case.
    Type Value = Type::Float;
    std::optional<Type> Length{}; ///< Of a list.
};

struct Element {
    std::string Name{}; ///< In lower case.
    std::uint64_t Count = 0;
    std::vector<Property> Properties{};
};

struct Header {
    Encoding Stored = Encoding::Text;
    std::vector<Element> Elements{};
    std::string Texture{};
    std::string_view Body{};
};

/// Refuses counts that the body has no room for.
Result<Header> ReadHeader(std::string_view bytes);

} // namespace Facet::Ply
