#include <Facet/Assets/Image.h>

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <cstring>

namespace Facet {
namespace {

template <class T>
T Load(const std::byte* source) {
    T value;
    std::memcpy(&value, source, sizeof value);
    return value;
}

float LoadChannel(const std::byte* source, ChannelKind kind) {
    switch (kind) {
    case ChannelKind::UNorm: return static_cast<float>(Load<std::uint8_t>(source)) / 255.0f;
    case ChannelKind::Half: return glm::unpackHalf1x16(Load<std::uint16_t>(source));
    case ChannelKind::Int: return static_cast<float>(Load<std::int32_t>(source));
    case ChannelKind::UInt: return static_cast<float>(Load<std::uint32_t>(source));
    case ChannelKind::Float:
    case ChannelKind::Depth: break;
    }
    return Load<float>(source);
}

template <class Pixel, class Function>
void TransformPixels(std::vector<std::byte>& bytes, Function transform) {
    for (std::size_t offset = 0; offset + sizeof(Pixel) <= bytes.size(); offset += sizeof(Pixel)) {
        const Pixel pixel = transform(Load<Pixel>(&bytes[offset]));
        std::memcpy(&bytes[offset], &pixel, sizeof pixel);
    }
}

glm::vec4 Premultiply(glm::vec4 color) {
    return {glm::vec3(color) * color.a, color.a};
}

glm::u8vec4 PremultiplyBytes(glm::u8vec4 pixel) {
    return {(glm::uvec3(pixel) * unsigned{pixel.a} + 127u) / 255u, pixel.a};
}

glm::u8vec4 PremultiplySrgb(glm::u8vec4 pixel) {
    if (pixel.a == 0 || pixel.a == 255) // Most pixels, and they need no curve.
        return PremultiplyBytes(pixel);
    const glm::vec4 linear = glm::convertSRGBToLinear(glm::vec4(pixel) / 255.0f);
    return glm::round(glm::convertLinearToSRGB(Premultiply(linear), 2.4f) * 255.0f);
}

std::uint64_t PremultiplyHalves(std::uint64_t pixel) {
    return glm::packHalf4x16(Premultiply(glm::unpackHalf4x16(pixel)));
}

} // namespace

glm::vec4 Image::GetPixel(int x, int y) const {
    if (x < 0 || y < 0 || x >= Size.x || y >= Size.y)
        return glm::vec4(0.0f);
    const PixelFormatInfo& info = Describe(Format);
    const std::size_t offset = (static_cast<std::size_t>(y) * Size.x + x) * info.PixelSize;
    if (offset + info.PixelSize > Pixels.size())
        return glm::vec4(0.0f);

    glm::vec4 pixel(0.0f, 0.0f, 0.0f, 1.0f);
    for (int channel = 0; channel < info.Channels; ++channel)
        pixel[channel] = LoadChannel(&Pixels[offset + channel * info.PixelSize / info.Channels], info.Kind);
    return pixel;
}

void Image::FlipVertically() {
    const std::ptrdiff_t rowSize = std::ptrdiff_t{Size.x} * Describe(Format).PixelSize;
    if (rowSize <= 0 || Size.y > std::ssize(Pixels) / rowSize)
        return;
    const auto row = [&](int y) { return Pixels.begin() + y * rowSize; };
    std::vector<std::byte> spare(rowSize);
    for (int low = 0, high = Size.y - 1; low < high; ++low, --high) {
        std::copy_n(row(low), rowSize, spare.begin());
        std::copy_n(row(high), rowSize, row(low));
        std::copy_n(spare.begin(), rowSize, row(high));
    }
}

void Image::PremultiplyAlpha() {
    switch (Format) {
    case PixelFormat::RGBA8: TransformPixels<glm::u8vec4>(Pixels, PremultiplyBytes); break;
    case PixelFormat::SRGBA8: TransformPixels<glm::u8vec4>(Pixels, PremultiplySrgb); break;
    case PixelFormat::RGBA16F: TransformPixels<std::uint64_t>(Pixels, PremultiplyHalves); break;
    case PixelFormat::RGBA32F: TransformPixels<glm::vec4>(Pixels, Premultiply); break;
    default: break;
    }
}

} // namespace Facet
