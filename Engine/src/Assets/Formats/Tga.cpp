#include "Assets/Formats/Inspection.h"
#include "Core/Format.h"

namespace Facet {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t HeaderSize = 18;
constexpr std::uint32_t RunLengthBit = 8;
constexpr std::uint32_t RightToLeftBit = 0x10;

enum ImageType : std::uint8_t { Mapped = 1, TrueColor = 2, Grey = 3 };

bool IsPixelSize(std::uint32_t bits) {
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

AlphaUse FindAlphaUse(std::string_view file) {
    constexpr std::size_t FooterSize = 26;
    constexpr std::size_t AttributeTypeOffset = 494; // In the extension area; types below 3 are not opacity.
    if (file.size() >= HeaderSize + FooterSize && file.ends_with("TRUEVISION-XFILE.\0"sv)) {
        const std::size_t extension = ReadLittle(file, file.size() - FooterSize, 4);
        if (extension != 0 && extension + AttributeTypeOffset < file.size())
            return ReadByte(file, extension + AttributeTypeOffset) < 3 ? AlphaUse::Ignored : AlphaUse::Stored;
    }
    // Many programs store opacity without declaring its bits, and others pad with zeroes.
    return (ReadByte(file, 17) & 0xF) == 0 ? AlphaUse::IgnoredIfAllZero : AlphaUse::Stored;
}

} // namespace

bool LooksLikeTga(std::string_view file) {
    const std::uint32_t type = ReadByte(file, 2) & ~RunLengthBit;
    return ReadByte(file, 1) <= 1 && type >= Mapped && type <= Grey &&
           (file.size() < HeaderSize || IsPixelSize(ReadByte(file, 16)));
}

Result<Inspection> InspectTga(std::string_view file) {
    if (file.size() < HeaderSize)
        return CutOff();
    const bool hasMap = ReadByte(file, 1) != 0;
    if (hasMap != ((ReadByte(file, 2) & ~RunLengthBit) == Mapped))
        return Error{hasMap ? "TGA with an unused colour map is not supported" : "its TGA colour map is missing"};
    if (hasMap && ReadLittle(file, 3, 2) != 0)
        return Error{"TGA whose colour map does not start at index 0 is not supported"};

    const Inspection inspection{.Size = {ReadLittle(file, 12, 2), ReadLittle(file, 14, 2)},
                                .Alpha = FindAlphaUse(file),
                                .Orientation = ReadByte(file, 17) & RightToLeftBit ? 2 : 1};
    const std::int64_t pixelSize = (ReadByte(file, 16) + 7) / 8;
    const std::size_t mapSize = hasMap ? ReadLittle(file, 5, 2) * ((ReadByte(file, 7) + 7) / 8) : 0;
    std::uint64_t end = HeaderSize + ReadByte(file, 0) + mapSize;
    std::int64_t pixelsLeft = inspection.Size.x * inspection.Size.y;
    if (!(ReadByte(file, 2) & RunLengthBit))
        end += std::exchange(pixelsLeft, 0) * pixelSize;
    while (pixelsLeft > 0 && end <= file.size()) {
        const std::uint32_t packet = ReadByte(file, end);
        const std::int64_t count = std::min<std::int64_t>((packet & 0x7F) + 1, pixelsLeft);
        end += 1 + (packet & 0x80 ? 1 : count) * pixelSize;
        pixelsLeft -= count;
    }
    if (end > file.size())
        return CutOff();
    return inspection;
}

} // namespace Facet
