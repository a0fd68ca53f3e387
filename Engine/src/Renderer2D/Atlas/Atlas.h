#pragma once

#include "Renderer2D/Atlas/Copier.h"
#include "Renderer2D/Atlas/ShelfPacker.h"

#include <Facet/Renderer2D/Statistics2D.h>

namespace Facet {

/// What a batch samples: a page of an atlas, whose texture is replaced as it grows, or one large texture.
struct TexturePage {
    TexturePage();

    Ref<Texture> GetTexture() const { return Target ? Target->GetColor() : Borrowed.lock(); }

    const std::uint64_t Id; ///< Never zero, and never the same twice.
    Ref<Framebuffer> Target;
    std::weak_ptr<Texture> Borrowed; ///< A game's own, which must stay free to be dropped.
    Sampler Sampling;
};

struct AtlasSlot {
    Ref<TexturePage> Page;
    Rect Area;
};

/// Textures to share out. A page grows until it is as large as allowed, and then another is started.
class Atlas {
public:
    Atlas(Copier& copier, PixelFormat format, int maxSize) : m_Copier(copier), m_Format(format), m_MaxSize(maxSize) {}

    /// No side may be more than 1,024.
    Result<AtlasSlot> Allocate(glm::ivec2 size);
    /// A page goes with its last slot.
    void Free(const AtlasSlot& slot);

    void AddTo(Statistics2D& statistics) const;

private:
    struct Sheet {
        Ref<TexturePage> Page;
        ShelfPacker Packer;
        std::uint64_t UsedTexels = 0;
    };

    Result<Ref<Framebuffer>> CreateTarget(glm::ivec2 size);
    Result<> MakeRoom();

    Copier& m_Copier;
    PixelFormat m_Format;
    int m_MaxSize;
    std::vector<Sheet> m_Sheets;
};

} // namespace Facet
