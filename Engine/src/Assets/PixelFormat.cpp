#include <Facet/Assets/PixelFormat.h>

#include <array>

namespace Facet {

const PixelFormatInfo& Describe(PixelFormat format) {
    using enum ChannelKind;
    static constexpr auto Formats = std::to_array<PixelFormatInfo>({
        {"R8", UNorm, 1, 1},
        {"RG8", UNorm, 2, 2},
        {"RGBA8", UNorm, 4, 4},
        {"SRGBA8", UNorm, 4, 4},
        {"R16F", Half, 1, 2},
        {"RG16F", Half, 2, 4},
        {"RGBA16F", Half, 4, 8},
        {"R32F", Float, 1, 4},
        {"RG32F", Float, 2, 8},
        {"RGBA32F", Float, 4, 16},
        {"R32I", Int, 1, 4},
        {"R32UI", UInt, 1, 4},
        {"Depth32F", Depth, 1, 4},
        {"DepthStencil", Depth, 1, 4},
    });
    static_assert(Formats.size() == static_cast<std::size_t>(PixelFormat::DepthStencil) + 1);
    return Formats[static_cast<std::size_t>(format)];
}

} // namespace Facet
