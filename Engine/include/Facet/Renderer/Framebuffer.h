#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Renderer/Texture.h>

#include <array>
#include <optional>
#include <vector>

namespace Facet {

/// On any device; DeviceInfo may allow fewer.
inline constexpr std::size_t MaxColorTargets = 8;

/// What a framebuffer draws to: a new texture of a format, or one level and layer of an existing texture.
struct Attachment {
    Attachment(PixelFormat format) : Format(format) {}
    Attachment(Ref<Texture> texture, int level = 0, int layer = 0)
        : Format(texture ? texture->GetFormat() : PixelFormat::RGBA8), Target(std::move(texture)), Level(level),
          Layer(layer) {}

    PixelFormat Format;
    Ref<Texture> Target;
    int Level = 0;
    int Layer = 0; ///< A layer, a slice or a face.
};

/// How a framebuffer is made.
struct FramebufferDesc {
    glm::ivec2 Size{0}; ///< May be left out if a texture is given.
    std::vector<Attachment> Colors{PixelFormat::RGBA8};
    /// A new depth texture starts at the far plane.
    std::optional<Attachment> Depth = PixelFormat::DepthStencil;
    /// Lowered to what the device offers. The samples belong to the framebuffer, start as zero, and are resolved into
    /// the textures after each pass: colour by averaging, depth and integers by taking one sample.
    int Samples = 1;
    std::string Name{};
};

/// All that a pipeline needs to know about a framebuffer.
struct TargetFormat {
    std::array<PixelFormat, MaxColorTargets> Colors{};
    std::uint8_t ColorCount = 0;
    std::optional<PixelFormat> Depth;
    std::uint8_t Samples = 1;
};

/// Textures to draw to.
class Framebuffer : public Resource {
public:
    /// With the size, the samples and every attachment's texture filled in.
    const FramebufferDesc& GetDesc() const { return m_Desc; }
    /// Framebuffers of one format share pipelines.
    const TargetFormat& GetFormat() const { return m_Format; }
    /// In pixels.
    glm::ivec2 GetSize() const { return m_Desc.Size; }

    /// Null if there is no such attachment.
    Ref<Texture> GetColor(std::size_t index = 0) const;
    Ref<Texture> GetDepth() const;

    /// These wait for the GPU, and see the passes that have ended.
    Image ReadColor(std::size_t index = 0);
    Image ReadDepth();

protected:
    explicit Framebuffer(FramebufferDesc desc);

private:
    friend class BindingResolver;

    /// Only for a host's own framebuffer, which has no textures to read from.
    virtual void ReadHostPixels(bool /*depth*/, std::span<std::byte> /*destination*/) {}

    bool DrawsTo(const Texture& texture) const;
    Image Read(const Attachment* attachment, std::string_view what);

    FramebufferDesc m_Desc;
    TargetFormat m_Format;
    std::uint64_t m_FormatHash = 0;
};

} // namespace Facet
