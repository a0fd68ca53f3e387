#include <Facet/Assets/Image.h>

#include "Core/Format.h"

#include <Facet/Core/Files.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <algorithm>
#include <cmath>

namespace Facet {
namespace {

// stb counts the bytes of its buffers in an int, and doubles them as they grow.
constexpr std::int64_t MaxSavedPixels = 1 << 27;

std::byte ToByte(float value) {
    return value > 0.0f ? static_cast<std::byte>(std::lround(std::min(value, 1.0f) * 255.0f)) : std::byte{0};
}

Image ToRgba8(const Image& image) {
    if (image.Format == PixelFormat::RGBA8 || image.Format == PixelFormat::SRGBA8)
        return image;
    Image converted{.Size = image.Size};
    converted.Pixels.reserve(std::size_t{4} * image.Size.x * image.Size.y);
    for (int y = 0; y < image.Size.y; ++y) {
        for (int x = 0; x < image.Size.x; ++x) {
            const glm::vec4 pixel = image.GetPixel(x, y);
            for (int channel = 0; channel < 4; ++channel)
                converted.Pixels.push_back(ToByte(pixel[channel]));
        }
    }
    return converted;
}

} // namespace

Result<> SavePng(const Image& image, const std::filesystem::path& path) {
    const std::int64_t pixels = std::int64_t{image.Size.x} * image.Size.y;
    if (image.Size.x <= 0 || image.Size.y <= 0 || pixels > MaxSavedPixels)
        return MakeError("Cannot write '{}': the image is {}x{}, and must have from 1 to {} pixels", ToUtf8(path),
                         image.Size.x, image.Size.y, MaxSavedPixels);
    const PixelFormatInfo& format = Describe(image.Format);
    if (std::ssize(image.Pixels) != pixels * format.PixelSize)
        return MakeError("Cannot write '{}': a {}x{} {} image is {} bytes, but this has {}", ToUtf8(path), image.Size.x,
                         image.Size.y, format.Name, pixels * format.PixelSize, image.Pixels.size());

    Image upright = ToRgba8(image);
    upright.FlipVertically();
    std::string file;
    const auto append = [](void* context, void* bytes, int count) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(bytes), count);
    };
    if (!stbi_write_png_to_func(append, &file, image.Size.x, image.Size.y, 4, upright.Pixels.data(), 0))
        return MakeError("Cannot write '{}': out of memory", ToUtf8(path));
    return WriteFile(path, file);
}

} // namespace Facet
