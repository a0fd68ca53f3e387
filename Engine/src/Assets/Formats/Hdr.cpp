#include "Assets/Formats/Inspection.h"
#include "Core/Format.h"

#include <charconv>

namespace Facet {
namespace {

bool TakeSide(std::string_view& text, std::string_view label, std::int64_t& side) {
    if (!text.starts_with(label))
        return false;
    std::int32_t value = 0;
    const auto [end, error] = std::from_chars(text.data() + label.size(), text.data() + text.size(), value);
    text.remove_prefix(end - text.data());
    side = value;
    return error == std::errc();
}

// A run-length encoded row is a tag and its width, and then the runs of each of the four channels.
Result<> CheckEncodedRows(std::string_view rows, glm::i64vec2 size) {
    std::size_t offset = 0;
    for (std::int64_t row = 0; row < size.y; ++row) {
        bool valid = ReadBig(rows, offset, 4) == (0x02020000 | size.x);
        offset += 4;
        for (int channel = 0; channel < 4; ++channel) {
            for (std::int64_t left = size.x; valid && left > 0;) {
                const std::uint32_t code = ReadByte(rows, offset);
                const std::uint32_t count = code > 128 ? code - 128 : code;
                offset += code > 128 ? 2 : 1 + count;
                left -= count;
                valid = count > 0 && left >= 0;
            }
        }
        if (offset > rows.size())
            return CutOff();
        if (!valid)
            return MakeError("row {} of its HDR pixels is damaged", row);
    }
    return {};
}

} // namespace

Result<Inspection> InspectHdr(std::string_view file) {
    const std::size_t headerEnd = file.find("\n\n");
    const std::size_t sizeEnd = headerEnd == std::string_view::npos ? headerEnd : file.find('\n', headerEnd + 2);
    if (sizeEnd == std::string_view::npos)
        return CutOff();
    if (file.substr(0, headerEnd + 1).find("\nFORMAT=32-bit_rle_rgbe\n") == std::string_view::npos)
        return Error{"Radiance HDR in a format other than 32-bit_rle_rgbe is not supported"};

    Inspection inspection{.IsFloat = true};
    std::string_view sizeLine = file.substr(headerEnd + 2, sizeEnd - headerEnd - 2);
    if (!TakeSide(sizeLine, "-Y ", inspection.Size.y) || !TakeSide(sizeLine, " +X ", inspection.Size.x))
        return Error{"Radiance HDR in an orientation other than '-Y +X' is not supported"};

    const std::string_view rows = file.substr(sizeEnd + 1);
    const bool encoded = inspection.Size.x >= 8 && inspection.Size.x < 0x8000 && ReadBig(rows, 0, 3) >> 7 == 0x0404;
    if (!encoded && std::ssize(rows) / 4 < inspection.Size.x * inspection.Size.y)
        return CutOff();
    if (const Result<> valid = encoded ? CheckEncodedRows(rows, inspection.Size) : Result<>(); !valid)
        return valid.GetError();
    return inspection;
}

} // namespace Facet
