#include "Assets/Formats/Inspection.h"
#include "Core/Format.h"

#include <array>
#include <bit>

namespace Facet {
namespace {

constexpr std::string_view Signature = "\x89PNG\r\n\x1A\n";
constexpr std::size_t ChunkOverhead = 12; // Length, type and checksum.

constexpr auto CrcTable = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; ++bit)
            table[byte] = (table[byte] >> 1) ^ (table[byte] & 1 ? 0xEDB88320u : 0u);
    }
    return table;
}();

std::uint32_t Crc32(std::string_view bytes) {
    std::uint32_t crc = ~0u;
    for (const char byte : bytes)
        crc = CrcTable[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFF] ^ (crc >> 8);
    return ~crc;
}

Result<> CheckPixelType(std::uint32_t colorType, std::uint32_t depth) {
    // For each colour type, the sum of the bit depths that it allows.
    constexpr std::array<std::uint32_t, 7> Depths{1 + 2 + 4 + 8 + 16, 0, 8 + 16, 1 + 2 + 4 + 8, 8 + 16, 0, 8 + 16};
    if (colorType >= Depths.size() || Depths[colorType] == 0)
        return MakeError("PNG has no colour type {}", colorType);
    if (!std::has_single_bit(depth) || !(Depths[colorType] & depth))
        return MakeError("PNG has no bit depth {} for colour type {}", depth, colorType);
    return {};
}

} // namespace

Result<Inspection> InspectPng(std::string_view file) {
    if (Signature.starts_with(file))
        return CutOff();
    if (!file.starts_with(Signature))
        return Error{"its PNG signature is damaged, as happens when a file is transferred as text"};

    bool hasPixels = false;
    std::string_view type;
    for (std::size_t offset = Signature.size(); type != "IEND";) {
        const std::size_t length = ReadBig(file, offset, 4);
        if (file.size() - offset < ChunkOverhead || file.size() - offset - ChunkOverhead < length)
            return CutOff();
        type = file.substr(offset + 4, 4);
        if (offset == Signature.size() && type != "IHDR")
            return Error{type == "CgBI" ? "Apple's CgBI variant of PNG is not supported" : "its PNG header is missing"};
        // Damage to any other chunk, such as a comment, leaves the picture whole.
        const bool shapesPicture = type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT";
        if (shapesPicture && Crc32(file.substr(offset + 4, length + 4)) != ReadBig(file, offset + 8 + length, 4))
            return MakeError("the checksum of its {} chunk is wrong, so the file is damaged", type);
        hasPixels = hasPixels || type == "IDAT";
        offset += ChunkOverhead + length;
    }

    if (const Result<> valid = CheckPixelType(ReadByte(file, 25), ReadByte(file, 24)); !valid)
        return valid.GetError();
    if (!hasPixels)
        return Error{"it has no pixel data (no IDAT chunk)"};
    return Inspection{.Size = {ReadBig(file, 16, 4), ReadBig(file, 20, 4)}};
}

} // namespace Facet
