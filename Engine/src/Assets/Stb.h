#pragma once

#include <Facet/Assets/Image.h>

namespace Facet {

/// Decodes to RGBA8 or RGBA32F, with the top row first. No buffer may grow past `maxBufferSize`. The error is a cause.
Result<Image> DecodeWithStb(std::string_view file, PixelFormat format, std::size_t maxBufferSize);

} // namespace Facet
