#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/ByteView.h>
#include <Facet/Core/Sampler.h>
#include <Facet/Renderer/Resource.h>
#include <Facet/Shaders/ShaderLayout.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace Facet {

/// What a shader reads from a format, or writes to it.
ScalarKind GetSampledKind(PixelFormat format);

enum class Mipmaps : std::uint8_t {
    None,
    Automatic, ///< A full chain that follows level 0 whenever that is updated or drawn to.
    Manual,    ///< A full chain that the game fills.
};

struct TextureDesc {
    glm::ivec2 Size{1};
    /// The layers of an array, or the slices of a 3D texture. A cube always has six: +X, -X, +Y, -Y, +Z, -Z.
    int Depth = 1;
    TextureType Type = TextureType::Texture2D;
    PixelFormat Format = PixelFormat::RGBA8;
    Mipmaps Mips = Mipmaps::None;
    Sampler Sampling{};
    bool Storage = false; ///< Allows `image2D` and its kin. Not for sRGB or depth.
    std::string Name{};
};

/// How an image becomes a texture.
struct TextureOptions {
    bool SRGB = false;             ///< Sampling decodes 8-bit colour to linear light.
    bool PremultiplyAlpha = false; ///< For BlendMode::Premultiplied, which filters without dark fringes.
    Mipmaps Mips = Mipmaps::Automatic;
    Sampler Sampling = Sampler::Of(Filter::Linear, Wrap::Repeat);
    std::string Name{};
};

/// A box in one level, from the bottom left. Z counts layers, slices or faces. A size of zero reaches to the end.
struct TextureRegion {
    glm::ivec3 Offset{0};
    glm::ivec3 Size{0};
    int Level = 0;
};

/// Pixels on the GPU, zero at first. In memory they are rows without padding, the bottom one first, layer after layer.
class Texture : public Resource {
public:
    const TextureDesc& GetDesc() const { return m_Desc; }
    glm::ivec2 GetSize() const { return m_Desc.Size; }
    PixelFormat GetFormat() const { return m_Desc.Format; }
    int GetLevelCount() const { return m_LevelCount; }
    glm::ivec3 GetLevelSize(int level) const;

    /// Draws recorded earlier keep seeing the old pixels.
    void Update(ByteView pixels, const TextureRegion& region = {});

    /// Waits for the GPU. Layers are stacked upward in the image, and depth comes as R32F.
    Image Read(const TextureRegion& region = {});

    /// The backend's own name for it, for a game that also calls the graphics API: see docs/Embedding.md. Its mipmaps
    /// are brought up to date first. Zero if the backend has no such thing.
    NativeHandle Export();

protected:
    explicit Texture(TextureDesc desc);

private:
    friend class BindingResolver;
    friend class Renderer;
    friend class RendererCore;

    // Regions are whole and checked.
    virtual void WritePixels(const TextureRegion& region, ByteView pixels) = 0;
    virtual void ReadPixels(const TextureRegion& region, std::span<std::byte> destination) = 0;
    virtual void GenerateMipmaps() = 0;
    virtual NativeHandle ExportHandle() { return 0; }

    Result<TextureRegion> Complete(TextureRegion region) const;
    Result<> Write(RendererCore& core, ByteView pixels, const TextureRegion& region);
    void MarkWritten(int level);
    void RefreshMipmaps();

    TextureDesc m_Desc;
    int m_LevelCount = 1;
    bool m_MipmapsAreStale = false;
};

} // namespace Facet
