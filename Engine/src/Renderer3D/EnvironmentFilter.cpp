#include "Renderer3D/EnvironmentFilter.h"

#include <glm/common.hpp>

#include <algorithm>

namespace Facet {
namespace {

// As in atlas.glsl.
constexpr glm::ivec2 AtlasSize{1120, 512};
constexpr int TileCount = 9;
constexpr int TableSize = 32;

/// For levels 1 to 3, whose lobes are too narrow for the small mipmap.
constexpr std::array SampleCounts{16, 48, 192};
constexpr glm::ivec2 WorkingSize{512, 256};
constexpr int SmallMipmap = 3;
constexpr glm::ivec2 LargestSky{4096, 2048};

constexpr Sampler AroundTheHorizon{.WrapU = Wrap::Repeat};

Rect GetTile(int level) {
    const int side = AtlasSize.y >> std::min(level, 4);
    return {2 * (AtlasSize.y - side) + side * std::max(level - 4, 0), 0, side, side};
}

} // namespace

Result<Environment> EnvironmentFilter::Filter(const Image& panorama, const std::string& name) {
    const bool isEncoded = panorama.Format == PixelFormat::RGBA8;
    const Result<Ref<Texture>> source =
        m_Renderer.TryCreateTextureFromImage(panorama, {.SRGB = isEncoded, .Mips = Mipmaps::None, .Name = name});
    return source ? Filter(*source) : source.GetError();
}

Result<Environment> EnvironmentFilter::Filter(const Ref<Texture>& panorama) {
    // The sun can be brighter than a half holds, and most of a picture's light.
    const bool hasFloats = m_Renderer.GetDevice().CanFilter(PixelFormat::RGBA32F);
    const Result<Ref<Texture>> working = Resample(panorama,
                                                  {.Size = WorkingSize,
                                                   .Format = hasFloats ? PixelFormat::RGBA32F : PixelFormat::RGBA16F,
                                                   .Mips = Mipmaps::Automatic,
                                                   .Sampling = AroundTheHorizon},
                                                  true);
    const Result<Ref<Texture>> sky = Resample(panorama,
                                              {.Size = glm::min(panorama->GetSize(), LargestSky),
                                               .Format = PixelFormat::RGBA16F,
                                               .Sampling = AroundTheHorizon},
                                              false);
    const Result<Ref<Texture>> atlas = m_Renderer.TryCreateTexture({.Size = AtlasSize, .Format = PixelFormat::RGBA16F});
    for (const Result<Ref<Texture>>* const made : {&working, &sky, &atlas})
        if (!*made)
            return made->GetError();

    const Ref<Framebuffer> target = MakeTarget(*atlas);
    for (int level = 0; level < TileCount; ++level) {
        const bool isNarrow = level > 0 && level <= static_cast<int>(SampleCounts.size());
        Material material = m_Shaders.GetScreenMaterial({"prefilter",
                                                         {level == 0 ? "MIRROR"
                                                          : isNarrow ? "NARROW"
                                                                     : ""}});
        material.Set("u_Source", level == 0 ? *sky : *working);
        material.Set("u_Level", static_cast<float>(level));
        if (isNarrow)
            material.Set("u_Count", SampleCounts[level - 1]);
        else if (level > 0)
            material.Set("u_SourceLevel", SmallMipmap);
        m_Shaders.DrawScreen(material, target, GetTile(level));
    }

    Environment environment;
    environment.m_Sky = *sky;
    environment.m_Filtered = *atlas;
    return environment;
}

Result<Ref<Texture>> EnvironmentFilter::Resample(const Ref<Texture>& source, const TextureDesc& desc,
                                                 bool weighsByArea) {
    Result<Ref<Texture>> texture = m_Renderer.TryCreateTexture(desc);
    if (texture) {
        Material material = m_Shaders.GetScreenMaterial({"panorama"});
        material.Set("u_Source", source);
        material.Set("u_Footprint", glm::vec2(source->GetSize()) / glm::vec2(desc.Size));
        material.Set("u_Brightest", desc.Format == PixelFormat::RGBA32F ? 1e9f : 65000.0f);
        material.Set("u_WeighsByArea", weighsByArea);
        m_Shaders.DrawScreen(material, MakeTarget(*texture));
    }
    return texture;
}

Environment EnvironmentFilter::MakeUniform(glm::vec3 radiance) {
    // One texel answers every look-up, in the sky and in the atlas alike.
    const glm::vec4 texel(radiance, 1.0f);
    const Ref<Texture> source = m_Renderer.CreateTexture({.Format = PixelFormat::RGBA32F}, {&texel, sizeof texel});
    Environment environment;
    if (const Result<Ref<Texture>> clean = Resample(source, {.Format = PixelFormat::RGBA16F}, false))
        environment.m_Sky = environment.m_Filtered = *clean;
    return environment;
}

const Environment& EnvironmentFilter::GetDaylight() {
    if (m_Daylight.IsEmpty()) {
        const Ref<Texture> picture =
            m_Renderer.CreateTexture({.Size = 2 * WorkingSize, .Format = PixelFormat::RGBA16F});
        m_Shaders.DrawScreen(m_Shaders.GetScreenMaterial({"daylight"}), MakeTarget(picture));
        if (const Result<Environment> filtered = Filter(picture))
            m_Daylight = *filtered;
        else
            m_Daylight.m_Sky = m_Daylight.m_Filtered = picture; // Without memory, any light is better than none.
    }
    return m_Daylight;
}

const Ref<Texture>& EnvironmentFilter::GetAlbedoTable() {
    if (!m_AlbedoTable) {
        m_AlbedoTable = m_Renderer.CreateTexture({.Size = glm::ivec2(TableSize), .Format = PixelFormat::RGBA16F});
        m_Shaders.DrawScreen(m_Shaders.GetScreenMaterial({"albedo_table"}), MakeTarget(m_AlbedoTable));
    }
    return m_AlbedoTable;
}

Ref<Framebuffer> EnvironmentFilter::MakeTarget(const Ref<Texture>& texture) {
    return m_Renderer.CreateFramebuffer({.Colors = {texture}, .Depth = std::nullopt});
}

} // namespace Facet
