#include <Facet/Assets/Image.h>

#include "Assets/Formats/Inspection.h"
#include "Assets/Stb.h"
#include "Core/Format.h"

#include <Facet/Core/Files.h>

#include <array>
#include <cstring>

namespace Facet {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view Name;
    std::string_view Signature;
    std::size_t Offset = 0;
};

// What people mistake for a supported format, often because of its extension.
constexpr auto ForeignFormats = std::to_array<ForeignFormat>({
    {"GIF", "GIF8"},
    {"WebP", "WEBP", 8},
    {"HEIF or AVIF", "ftyp", 4},
    {"TIFF", "II*\0"sv},
    {"TIFF", "MM\0*"sv},
    {"Photoshop", "8BPS"},
    {"OpenEXR", "v/1\x01"},
    {"DDS", "DDS "},
    {"KTX", "KTX ", 1},
    {"Git LFS pointer", "version https://git-lfs"},
});

Result<Inspection> Inspect(std::string_view file) {
    const auto has = [&](std::string_view text, std::size_t offset) {
        return offset <= file.size() && file.substr(offset).starts_with(text);
    };
    if (file.empty())
        return Error{"the file is empty"};
    if (file.size() > MaxImageBytes)
        return MakeError("it is too large, at {} bytes; the limit is {}", file.size(), MaxImageBytes);
    if (has("PNG", 1) || has("IHDR", 12))
        return InspectPng(file);
    if (has("\xFF\xD8", 0))
        return InspectJpeg(file);
    if (has("BM", 0))
        return InspectBmp(file);
    if (has("#?RADIANCE\n", 0) || has("#?RGBE\n", 0))
        return InspectHdr(file);
    if (LooksLikeTga(file))
        return InspectTga(file);

    constexpr std::string_view Supported = "PNG, JPEG, BMP, TGA or Radiance HDR";
    for (const ForeignFormat& format : ForeignFormats) {
        if (has(format.Signature, format.Offset))
            return MakeError("it is a {} file, not {}", format.Name, Supported);
    }
    return MakeError("it is not a {} file", Supported);
}

void SettleAlpha(Image& image, AlphaUse use) {
    if (use == AlphaUse::Stored)
        return;
    for (std::size_t alpha = 3; use == AlphaUse::IgnoredIfAllZero && alpha < image.Pixels.size(); alpha += 4) {
        if (image.Pixels[alpha] != std::byte{0})
            return;
    }
    for (std::size_t alpha = 3; alpha < image.Pixels.size(); alpha += 4)
        image.Pixels[alpha] = std::byte{255};
}

/// Undoes an Exif orientation, for an RGBA8 image with its top row first.
Image Reorient(const Image& stored, int orientation) {
    const bool transposed = orientation >= 5;
    const bool mirrorX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image upright{.Size = transposed ? glm::ivec2(stored.Size.y, stored.Size.x) : stored.Size};
    upright.Pixels.resize(stored.Pixels.size());
    const std::byte* source = stored.Pixels.data();
    for (int y = 0; y < stored.Size.y; ++y) {
        const std::size_t row = mirrorY ? stored.Size.y - 1 - y : y;
        for (int x = 0; x < stored.Size.x; ++x, source += 4) {
            const std::size_t column = mirrorX ? stored.Size.x - 1 - x : x;
            const std::size_t place = transposed ? column * upright.Size.x + row : row * upright.Size.x + column;
            std::memcpy(&upright.Pixels[4 * place], source, 4);
        }
    }
    return upright;
}

Result<Image> Decode(std::string_view file) try {
    const Result<Inspection> inspection = Inspect(file);
    if (!inspection)
        return inspection.GetError();

    const glm::i64vec2 size = inspection->Size;
    const PixelFormat format = inspection->IsFloat ? PixelFormat::RGBA32F : PixelFormat::RGBA8;
    const auto maxPixels = static_cast<std::int64_t>(MaxImageBytes / Describe(format).PixelSize);
    if (size.x <= 0 || size.y <= 0)
        return MakeError("it has no pixels, at {}x{}", size.x, size.y);
    if (size.x > maxPixels / size.y)
        return MakeError("it is too large, at {}x{}; the limit is {} pixels", size.x, size.y, maxPixels);

    // Up to eight bytes a pixel and one a row, in buffers that double as they grow.
    const auto maxBufferSize = static_cast<std::size_t>(2 * (9 * size.x * size.y + std::ssize(file)) + 65536);
    Result<Image> image =
        DecodeWithStb(inspection->Rewritten.empty() ? file : inspection->Rewritten, format, maxBufferSize);
    if (!image)
        return image;
    SettleAlpha(*image, inspection->Alpha);
    if (inspection->Orientation != 1)
        *image = Reorient(*image, inspection->Orientation);
    image->FlipVertically();
    return image;
} catch (const std::bad_alloc&) {
    return Error{"out of memory"};
}

} // namespace

Result<Image> TryLoadImage(const std::filesystem::path& path) {
    const Result<std::string> file = ReadFile(path, MaxImageBytes);
    return file ? TryDecodeImage(*file, ToUtf8(path)) : file.GetError();
}

Result<Image> TryDecodeImage(ByteView file, std::string_view name) {
    Result<Image> image = Decode({reinterpret_cast<const char*>(file.data()), file.size()});
    if (!image)
        return MakeError("Cannot decode '{}': {}", name, image.GetError().Message);
    return image;
}

} // namespace Facet
