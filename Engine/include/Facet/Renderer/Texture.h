#pragma once

#include <Facet/Assets/Image.h>
#include <Facet/Core/ByteView.h>
#include <Facet/Core/Sampler.h>
#include <Facet/Renderer/Resource.h>
#include <Facet/Shaders/ShaderLayout.h>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <memory>
#include <vector>

namespace Facet {

/// What a shader reads from a format, or writes to it.
ScalarKind GetSampledKind(PixelFormat format);

/// Whether a texture has smaller levels, and who fills them.
enum class Mipmaps : std::uint8_t {
    None,
    Automatic, ///< A full chain that follows level 0 whenever that is updated or drawn to.
    Manual,    ///< A full chain that the game fills.
};

/// How a texture is made.
struct TextureDesc {
    glm::ivec2 Size{1};
    /// The layers of an array, or the slices of a 3D texture. A cube always has six: +X, -X, +Y, -Y, +Z, -Z.
    int Depth = 1;
    TextureType Type = TextureType::Texture2D;
    PixelFormat Format = PixelFormat::RGBA8;
    Mipmaps Mips = Mipmaps::None;
    Sampler Sampling{};
    bool Storage = false;       ///< Allows `image2D` and its kin. Not for sRGB or depth.
    bool Premultiplied = false; ///< Says that its colour is multiplied by its alpha; see Texture::IsPremultiplied.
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

class Texture;

/// Hears of changes to textures, for whatever keeps a copy of one or holds back draws that read it.
class TextureObserver {
public:
    virtual ~TextureObserver() = default;

    /// Called on the renderer's thread before an update, a pass or a dispatch writes the texture, and when it is
    /// exported. It may record and flush draws, which still see the old pixels.
    virtual void OnTextureChanging(const Texture& texture) = 0;
};

/// Pixels on the GPU, zero at first. In memory they are rows without padding, the bottom one first, layer after layer.
class Texture : public Resource {
public:
    /// As it was made. The size is that of level 0.
    const TextureDesc& GetDesc() const { return m_Desc; }
    glm::ivec2 GetSize() const { return m_Desc.Size; }
    PixelFormat GetFormat() const { return m_Desc.Format; }
    /// One without mipmaps.
    int GetLevelCount() const { return m_LevelCount; }
    /// Z counts layers, slices or faces.
    glm::ivec3 GetLevelSize(int level) const;
    /// Whether it was made so, or a pass has drawn to it: blending leaves a target premultiplied.
    bool IsPremultiplied() const { return m_Desc.Premultiplied; }
    /// If so, the game may change it without any observer hearing.
    bool IsImported() const { return m_IsImported; }

    /// For as long as the observer lives. Adding one twice does no harm.
    void AddObserver(const std::weak_ptr<TextureObserver>& observer);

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
    friend class PassRecorder;
    friend class Renderer;
    friend class RendererCore;

    // Regions are whole and checked.
    virtual void WritePixels(const TextureRegion& region, ByteView pixels) = 0;
    virtual void ReadPixels(const TextureRegion& region, std::span<std::byte> destination) = 0;
    virtual void GenerateMipmaps() = 0;
    virtual NativeHandle ExportHandle() { return 0; }

    Result<TextureRegion> Complete(TextureRegion region) const;
    Result<> Write(RendererCore& core, ByteView pixels, const TextureRegion& region);
    void AnnounceChange() const;
    void MarkWritten(int level);
    void RefreshMipmaps();

    TextureDesc m_Desc;
    int m_LevelCount = 1;
    bool m_MipmapsAreStale = false;
    bool m_IsImported = false;
    std::vector<std::weak_ptr<TextureObserver>> m_Observers;
};

} // namespace Facet
