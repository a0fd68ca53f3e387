#include "Assets/Stb.h"

#include "Core/Format.h"

#include <cstdlib>
#include <memory>

namespace {

thread_local std::size_t s_MaxBufferSize = 0;
thread_local bool s_ExceededBufferSize = false;

// stb inflates a PNG's data to whatever size it has, even far past what the picture needs.
[[maybe_unused]] void* Grow(void* buffer, std::size_t size) {
    s_ExceededBufferSize = size > s_MaxBufferSize;
    return s_ExceededBufferSize ? nullptr : std::realloc(buffer, size);
}

} // namespace

#ifndef __clang_analyzer__ // Its findings inside stb are not ours to mend.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC // A host's own stb must not collide with this one.
#endif
#define STBI_NO_STDIO
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#define STBI_ONLY_HDR
#define STBI_ASSERT(condition) ((void)0)
#define STBI_MALLOC(size) std::calloc(size, 1) // What a damaged file leaves unwritten must not show the heap.
#define STBI_REALLOC Grow
#define STBI_FREE std::free
#include <stb_image.h>

namespace Facet {

Result<Image> DecodeWithStb(std::string_view file, PixelFormat format, std::size_t maxBufferSize) {
    s_MaxBufferSize = maxBufferSize;
    s_ExceededBufferSize = false;
    Image image{.Format = format};
    const auto decode = [&](auto load) -> void* {
        return load(reinterpret_cast<const stbi_uc*>(file.data()), static_cast<int>(file.size()), &image.Size.x,
                    &image.Size.y, nullptr, 4);
    };
    const std::unique_ptr<void, void (*)(void*)> pixels(format == PixelFormat::RGBA32F ? decode(stbi_loadf_from_memory)
                                                                                       : decode(stbi_load_from_memory),
                                                        stbi_image_free);
    if (!pixels) {
        const std::string_view reason = stbi_failure_reason() ? stbi_failure_reason() : "no detail";
        if (s_ExceededBufferSize)
            return Error{"it unpacks to far more data than its pixels need"};
        return reason == "outofmem" ? Error{"out of memory"} : MakeError("the file is damaged ({})", reason);
    }

    const ByteView bytes(pixels.get(), std::size_t{Describe(format).PixelSize} * image.Size.x * image.Size.y);
    image.Pixels.assign(bytes.begin(), bytes.end());
    return image;
}

} // namespace Facet
