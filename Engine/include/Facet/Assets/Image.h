#pragma once

#include <Facet/Assets/PixelFormat.h>
#include <Facet/Core/ByteView.h>
#include <Facet/Core/Result.h>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <filesystem>
#include <string_view>
#include <vector>

// Nothing here needs a GPU, and all of it may run on any thread.
namespace Facet {

/// Pixels in memory: rows without padding, the bottom one first.
struct Image {
    glm::ivec2 Size{0};
    PixelFormat Format = PixelFormat::RGBA8;
    std::vector<std::byte> Pixels{};

    /// The stored values, with 8-bit ones scaled to 0..1 and missing channels as (0, 0, 0, 1). Zero outside the image.
    glm::vec4 GetPixel(int x, int y) const;

    void FlipVertically();

    /// Multiplies colour by alpha, in linear light for SRGBA8. Changes only formats that have alpha.
    void PremultiplyAlpha();
};

/// The limit on an image file, and on its decoded pixels: 16384x16384 of RGBA8.
inline constexpr std::size_t MaxImageBytes = std::size_t{1} << 30;

/// Decodes PNG, JPEG, BMP or TGA to RGBA8, and Radiance HDR to RGBA32F. The content tells the format, a photograph is
/// turned as its Exif orientation says, and colour profiles are ignored. Errors name the file and the cause.
Result<Image> TryLoadImage(const std::filesystem::path& path);
Result<Image> TryDecodeImage(ByteView file, std::string_view name);

/// Saves any format as 8-bit RGBA, upright.
Result<> SavePng(const Image& image, const std::filesystem::path& path);

} // namespace Facet
