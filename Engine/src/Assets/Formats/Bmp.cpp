#include "Assets/Formats/Inspection.h"
#include "Core/Format.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

namespace Facet {
namespace {

constexpr std::uint32_t FileHeaderSize = 14;
constexpr std::uint32_t CoreHeaderSize = 12; // OS/2 1.x
constexpr std::uint32_t InfoHeaderSize = 40;
constexpr std::uint32_t V4HeaderSize = 108;

enum Compression : std::uint32_t { None = 0, Rle8 = 1, Rle4 = 2, BitFields = 3, AlphaBitFields = 6 };

struct Header {
    std::uint32_t PixelOffset = 0;
    std::uint32_t Size = 0;
    std::int32_t Width = 0;
    std::int32_t Height = 0; ///< Negative if the top row comes first.
    std::uint32_t Bits = 0;
    std::uint32_t Method = None;
    std::array<std::uint32_t, 4> Masks{};

    bool HasMasks() const { return Method == BitFields || Method == AlphaBitFields; }
    bool IsOs2() const {
        return Size > CoreHeaderSize && Size < V4HeaderSize && Size != 40 && Size != 52 && Size != 56;
    }
};

Header ReadHeader(std::string_view file) {
    Header header{.PixelOffset = ReadLittle(file, 10, 4), .Size = ReadLittle(file, 14, 4)};
    const std::size_t sideSize = header.Size == CoreHeaderSize ? 2 : 4;
    header.Width = static_cast<std::int32_t>(ReadLittle(file, 18, sideSize));
    header.Height = static_cast<std::int32_t>(ReadLittle(file, 18 + sideSize, sideSize));
    header.Bits = ReadLittle(file, 20 + 2 * sideSize, 2);
    header.Method = header.Size >= 20 ? ReadLittle(file, 30, 4) : None;
    if (header.HasMasks()) {
        // They follow the 40-byte header, or are the next fields of a longer one: the same place either way.
        const std::size_t count = header.Size >= 56 || header.Method == AlphaBitFields ? 4 : 3;
        for (std::size_t index = 0; index < count; ++index)
            header.Masks[index] = ReadLittle(file, FileHeaderSize + InfoHeaderSize + 4 * index, 4);
    }
    return header;
}

Result<> CheckSupported(const Header& header) {
    if (header.Size < CoreHeaderSize || header.Size > 124)
        return MakeError("BMP has no header of {} bytes", header.Size);
    if (header.Method == Rle8 || header.Method == Rle4 || (header.IsOs2() && header.Method == 4))
        return Error{"run-length encoded (RLE) BMP is not supported"};
    if (header.Method != None && (!header.HasMasks() || header.IsOs2()))
        return MakeError("BMP with compression method {} is not supported", header.Method);
    const std::array supported{1u, 4u, 8u, 16u, 24u, 32u};
    if (std::ranges::count(supported, header.Bits) == 0)
        return MakeError("BMP with {} bits a pixel is not supported", header.Bits);
    if (header.HasMasks() && header.Bits != 16 && header.Bits != 32)
        return MakeError("BMP has no bit fields for {} bits a pixel", header.Bits);
    if (std::ranges::any_of(header.Masks, [](std::uint32_t mask) { return std::popcount(mask) > 8; }))
        return Error{"BMP with more than 8 bits in a channel is not supported"};
    return {};
}

// stb misplaces the palette, the masks or the pixels of most other headers.
std::string WriteCanonicalHeader(const Header& header, std::string_view file) {
    const std::uint32_t size = header.HasMasks() ? V4HeaderSize : InfoHeaderSize;
    const std::uint32_t colors = header.Bits <= 8 ? 1u << header.Bits : 0;
    std::string bytes = "BM";
    const auto append = [&](std::initializer_list<std::uint32_t> words) {
        for (const std::uint32_t word : words) {
            for (int shift = 0; shift < 32; shift += 8)
                bytes.push_back(static_cast<char>(word >> shift));
        }
    };
    append({0, 0, FileHeaderSize + size + 4 * colors, size, static_cast<std::uint32_t>(header.Width),
            static_cast<std::uint32_t>(header.Height), header.Bits << 16 | 1, header.HasMasks() ? BitFields : None});
    append({0, 0, 0, 0, 0, header.Masks[0], header.Masks[1], header.Masks[2], header.Masks[3]});
    bytes.resize(FileHeaderSize + size);

    const std::size_t entrySize = header.Size == CoreHeaderSize ? 3 : 4;
    for (std::size_t index = 0; index < colors; ++index)
        append({ReadLittle(file.substr(0, header.PixelOffset), FileHeaderSize + header.Size + index * entrySize, 3)});
    return bytes;
}

} // namespace

Result<Inspection> InspectBmp(std::string_view file) {
    const Header header = ReadHeader(file);
    if (file.size() < FileHeaderSize + std::clamp(header.Size, CoreHeaderSize, V4HeaderSize))
        return CutOff();
    if (const Result<> supported = CheckSupported(header); !supported)
        return supported.GetError();
    if (header.PixelOffset < FileHeaderSize + header.Size)
        return Error{"its BMP pixels start inside its header, so the file is damaged"};

    Inspection inspection{.Size = {header.Width, std::abs(std::int64_t{header.Height})},
                          .Alpha = AlphaUse::IgnoredIfAllZero};
    if (inspection.Size.x <= 0 || inspection.Size.y == 0)
        return inspection;
    const std::int64_t rowBits = inspection.Size.x * header.Bits;
    const std::int64_t stride = (rowBits + 31) / 32 * 4;
    const std::int64_t lastPadding = stride - (rowBits + 7) / 8; // Some programs leave it out.
    if ((std::ssize(file) - header.PixelOffset + lastPadding) / stride < inspection.Size.y)
        return CutOff();
    inspection.Rewritten = WriteCanonicalHeader(header, file).append(file.substr(header.PixelOffset));
    return inspection;
}

} // namespace Facet
