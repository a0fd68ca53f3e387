#include "Assets/Formats/Inspection.h"
#include "Core/Format.h"

namespace Facet {
namespace {

using namespace std::string_view_literals;

// Each scan visits the whole picture, however few bytes it has. Encoders write about ten.
constexpr int MaxScans = 256;

// From table B.1 of ITU-T T.81.
enum Marker : std::uint8_t {
    BaselineFrame = 0xC0,
    ProgressiveFrame = 0xC2,
    HuffmanTables = 0xC4,
    FirstArithmetic = 0xC9,
    LastFrame = 0xCF,
    FirstRestart = 0xD0,
    StartOfImage = 0xD8,
    EndOfImage = 0xD9,
    StartOfScan = 0xDA,
    Exif = 0xE1,
};

int FindOrientation(std::string_view tiff) {
    constexpr std::uint32_t OrientationTag = 0x112;
    const auto read = [&](std::size_t offset, std::size_t size) {
        return ReadNumber(tiff, offset, size, tiff.starts_with("MM"));
    };
    const std::size_t directory = read(4, 4);
    for (std::size_t index = 0; index < read(directory, 2) && index * 12 < tiff.size(); ++index) {
        const std::size_t entry = directory + 2 + index * 12;
        if (const std::uint32_t value = read(entry + 8, 2); read(entry, 2) == OrientationTag && value - 1 < 8)
            return static_cast<int>(value);
    }
    return 1;
}

// Some versions of stb write past their table when it claims more than 256 codes.
bool AreHuffmanTablesValid(std::string_view segment) {
    while (!segment.empty()) {
        std::size_t codes = 0;
        for (std::size_t length = 1; length <= 16; ++length)
            codes += ReadByte(segment, length);
        if (codes > 256 || 17 + codes > segment.size())
            return false;
        segment.remove_prefix(17 + codes);
    }
    return true;
}

Result<> ReadFrame(std::uint32_t marker, std::string_view segment, Inspection& inspection) {
    if (marker >= FirstArithmetic)
        return Error{"JPEG with arithmetic coding is not supported"};
    if (marker > ProgressiveFrame)
        return Error{"lossless and hierarchical JPEG are not supported"};
    if (ReadByte(segment, 0) != 8)
        return MakeError("{}-bit JPEG is not supported", ReadByte(segment, 0));
    if (inspection.Size.y != 0)
        return Error{"it has two JPEG frame headers, so the file is damaged"};
    inspection.Size = {ReadBig(segment, 3, 2), ReadBig(segment, 1, 2)};
    if (inspection.Size.y == 0)
        return Error{"JPEG that gives its height after the pixels (DNL) is not supported"};
    return {};
}

} // namespace

Result<Inspection> InspectJpeg(std::string_view file) {
    Inspection inspection;
    int scans = 0;
    for (std::size_t offset = 2;;) {
        offset = file.find('\xFF', offset);
        if (offset >= file.size() - 1)
            return CutOff();
        const std::uint32_t marker = ReadByte(file, ++offset);
        if (marker == EndOfImage)
            break;
        // An escaped 0xFF among the pixels, padding, or a marker without a segment.
        if (marker == 0 || marker == 0xFF || (marker >= FirstRestart && marker <= StartOfImage))
            continue;

        const std::size_t length = ReadBig(file, ++offset, 2);
        if (offset + std::max<std::size_t>(length, 2) > file.size())
            return CutOff();
        const std::string_view segment = file.substr(offset + 2, length - 2);
        offset += length;
        if (length < 2 || (marker == HuffmanTables && !AreHuffmanTablesValid(segment)))
            return Error{"one of its JPEG segments is damaged"};
        if (marker == StartOfScan && ++scans > MaxScans)
            return MakeError("it has too many JPEG scans; the limit is {}", MaxScans);
        if (marker == Exif && segment.starts_with("Exif\0\0"sv))
            inspection.Orientation = FindOrientation(segment.substr(6));
        if (marker >= BaselineFrame && marker <= LastFrame && marker != HuffmanTables) {
            if (const Result<> frame = ReadFrame(marker, segment, inspection); !frame)
                return frame.GetError();
        }
    }

    // Even a blank picture takes a bit for each block of 8x8 pixels.
    if (scans == 0 || inspection.Size.x * inspection.Size.y / 64 > std::ssize(file) * 8)
        return Error{"its JPEG pixel data is missing"};
    return inspection;
}

} // namespace Facet
