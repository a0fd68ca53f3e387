#pragma once

#include <Facet/Renderer/Framebuffer.h>
#include <Facet/Renderer/Mesh.h>
#include <Facet/Shaders/ShaderTraits.h>

#include <map>
#include <optional>
#include <tuple>

namespace Facet {

/// What takes the place of a resource that is missing or could not be made.
class StandInResources {
public:
    explicit StandInResources(RendererCore& core) : m_Core(core) {}

    /// One pixel, of the type and kind that the sampler takes.
    Texture& GetPlainTexture(const TextureInfo& sampler, TextureFallback color);
    /// For the magenta shader, when the real one would have made up its vertices.
    const Mesh& GetFullScreenMesh();

    // These fail the renderer if the device cannot make even one pixel, and return an object with nothing behind it.
    Ref<Texture> MakeMagentaTexture(TextureType type);
    Ref<Framebuffer> MakeFramebuffer();

private:
    Ref<Texture> MakeTexture(TextureType type, PixelFormat format, std::uint32_t pixel);

    RendererCore& m_Core;
    std::map<std::tuple<TextureType, PixelFormat, std::uint32_t>, Ref<Texture>> m_Plain;
    std::optional<Mesh> m_FullScreen;
};

} // namespace Facet
