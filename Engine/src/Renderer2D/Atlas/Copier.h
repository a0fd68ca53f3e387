#pragma once

#include <Facet/Renderer/Renderer.h>

namespace Facet {

/// Where a copy reads: a box of one level of a texture, which need not be whole texels.
struct CopySource {
    Ref<Texture> Pixels;
    glm::vec4 Box; ///< Corner and size.
    int Level = 0;
    bool Premultiplies = false;
    /// Above zero, divides by alpha instead, and spreads colour this many texels into what is clear.
    int StraightenReach = 0;
};

enum class CopyBorder : std::uint8_t { None, Clamped, Repeated };

/// Copies and shrinks textures on the GPU, so that nothing waits for it.
class Copier {
public:
    explicit Copier(Renderer& renderer) : m_Renderer(renderer) {}

    /// With a texture and nothing else.
    Result<Ref<Framebuffer>> TryCreateTarget(const TextureDesc& desc);

    /// A pass of its own, for one box of the same size in both.
    void Copy(const Ref<Texture>& source, const Ref<Framebuffer>& target, const Rect& box);

    Pass Begin(const Ref<Framebuffer>& target, const Rect& area);
    /// A border is one texel around the box.
    void Copy(Pass& pass, const CopySource& source, const Rect& box, CopyBorder border = CopyBorder::None);

private:
    Renderer& m_Renderer;
    std::optional<Material> m_Material;
};

inline glm::vec4 ToBox(const Rect& rect) {
    return {rect.X, rect.Y, rect.Width, rect.Height};
}

} // namespace Facet
