#pragma once

#include <Facet/Core/Result.h>

#include <glm/ext/vector_int2_sized.hpp>

#include <cstdint>
#include <string>
#include <string_view>

// stb_image trusts its input: it pads a short file with zeroes, skips checksums and misreads some headers. So each
// format has a function here that walks a file's structure first. Its error is a cause, to follow the file's name.
namespace Facet {

enum class AlphaUse : std::uint8_t { Stored, Ignored, IgnoredIfAllZero };

/// What to expect of stb, and what to do with its result.
struct Inspection {
    glm::i64vec2 Size{0};
    bool IsFloat = false;
    AlphaUse Alpha = AlphaUse::Stored;
    int Orientation = 1;     ///< Exif's code for how stb's rows and columns lie.
    std::string Rewritten{}; ///< If not empty, the same picture in a form that stb reads correctly.
};

Result<Inspection> InspectPng(std::string_view file);
Result<Inspection> InspectJpeg(std::string_view file);
Result<Inspection> InspectBmp(std::string_view file);
Result<Inspection> InspectHdr(std::string_view file);
Result<Inspection> InspectTga(std::string_view file);

/// TGA has no signature, so this is a guess from its header.
bool LooksLikeTga(std::string_view file);

inline Error CutOff() {
    return {"the file is cut off"};
}

/// An unsigned number of up to four bytes. Bytes past the end count as zero.
inline std::uint32_t ReadNumber(std::string_view bytes, std::size_t offset, std::size_t size, bool bigEndian) {
    std::uint32_t value = 0;
    for (std::size_t index = 0; index < size; ++index) {
        const std::size_t place = offset + (bigEndian ? index : size - 1 - index);
        value = value << 8 | (place < bytes.size() ? static_cast<std::uint8_t>(bytes[place]) : 0u);
    }
    return value;
}

inline std::uint32_t ReadByte(std::string_view bytes, std::size_t offset) {
    return ReadNumber(bytes, offset, 1, true);
}

inline std::uint32_t ReadBig(std::string_view bytes, std::size_t offset, std::size_t size) {
    return ReadNumber(bytes, offset, size, true);
}

inline std::uint32_t ReadLittle(std::string_view bytes, std::size_t offset, std::size_t size) {
    return ReadNumber(bytes, offset, size, false);
}

} // namespace Facet
