#include "Renderer/StandInResources.h"

#include "Renderer/RendererCore.h"

#include <bit>

namespace Facet {
namespace {

class HollowTexture final : public Texture {
public:
    explicit HollowTexture(const TextureDesc& desc) : Texture(desc) {}

private:
    void WritePixels(const TextureRegion&, ByteView) override {}
    void ReadPixels(const TextureRegion&, std::span<std::byte>) override {}
    void GenerateMipmaps() override {}
    void Release() override {}
};

class HollowFramebuffer final : public Framebuffer {
public:
    explicit HollowFramebuffer(const FramebufferDesc& desc) : Framebuffer(desc) {}

private:
    void Release() override {}
};

} // namespace

Ref<Texture> StandInResources::MakeTexture(TextureType type, PixelFormat format, std::uint32_t pixel) {
    const int faces = type == TextureType::Cube ? 6 : 1;
    const TextureDesc desc{.Depth = faces, .Type = type, .Format = format, .Name = "stand-in texture"};
    Result<Ref<Texture>> texture = m_Core.Backend.TryCreateTexture(desc, std::vector(faces, pixel));
    if (texture)
        return std::move(*texture);
    m_Core.Fail(texture.GetError());
    return m_Core.Adopt(std::make_unique<HollowTexture>(desc), desc.Name);
}

Ref<Texture> StandInResources::MakeMagentaTexture(TextureType type) {
    return MakeTexture(type, PixelFormat::RGBA8,
                       std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{255, 0, 255, 255}));
}

Texture& StandInResources::GetPlainTexture(const TextureInfo& sampler, TextureFallback color) {
    using Bytes = std::array<std::uint8_t, 4>;
    constexpr std::array Colors{Bytes{255, 255, 255, 255}, Bytes{0, 0, 0, 255}, Bytes{}, Bytes{128, 128, 255, 255}};
    const auto [format, pixel] = [&]() -> std::pair<PixelFormat, std::uint32_t> {
        if (sampler.Shadow)
            return {PixelFormat::Depth32F, std::bit_cast<std::uint32_t>(1.0f)};
        if (sampler.Kind == ScalarKind::Float)
            return {PixelFormat::RGBA8, std::bit_cast<std::uint32_t>(Colors[static_cast<std::size_t>(color)])};
        return {sampler.Kind == ScalarKind::Int ? PixelFormat::R32I : PixelFormat::R32UI,
                color == TextureFallback::White ? 1u : 0u};
    }();
    Ref<Texture>& texture = m_Plain[{sampler.Type, format, pixel}];
    if (!texture)
        texture = MakeTexture(sampler.Type, format, pixel);
    return *texture;
}

const Mesh& StandInResources::GetFullScreenMesh() {
    constexpr std::array<float, 6> Corners{-1, -1, 3, -1, -1, 3};
    if (!m_FullScreen)
        m_FullScreen.emplace(m_Core.Backend.CreateVertexBuffer(Corners, {DataType::Float2}));
    return *m_FullScreen;
}

Ref<Framebuffer> StandInResources::MakeFramebuffer() {
    FramebufferDesc desc{.Size = {1, 1}, .Name = "stand-in framebuffer"};
    Result<Ref<Framebuffer>> framebuffer = m_Core.Backend.TryCreateFramebuffer(desc);
    if (framebuffer)
        return std::move(*framebuffer);
    m_Core.Fail(framebuffer.GetError());
    desc.Colors = {MakeMagentaTexture(TextureType::Texture2D)};
    return m_Core.Adopt(std::make_unique<HollowFramebuffer>(desc), desc.Name);
}

} // namespace Facet
