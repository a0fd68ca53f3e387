#include <Facet/Assets/Image.h>

#include "Core/Format.h"

#include <Facet/Core/Files.h>

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#include <stb_image.h>

namespace Facet {

Result<Image> TryLoadImage(const std::filesystem::path& path) {
    const Result<std::string> file = ReadFile(path, 1 << 30);
    return file ? TryDecodeImage(*file, ToUtf8(path)) : file.GetError();
}

Result<Image> TryDecodeImage(ByteView file, std::string_view name) {
    Image image;
    stbi_uc* const pixels =
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()),
                              &image.Size.x, &image.Size.y, nullptr, 4);
    if (!pixels)
        return MakeError("Cannot decode '{}': {}", name, stbi_failure_reason());
    const ByteView bytes(pixels, std::size_t{4} * image.Size.x * image.Size.y);
    image.Pixels.assign(bytes.begin(), bytes.end());
    stbi_image_free(pixels);
    image.FlipVertically();
    return image;
}

} // namespace Facet
