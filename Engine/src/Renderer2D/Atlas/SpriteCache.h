#pragma once

#include "Renderer2D/Atlas/Atlas.h"

#include <Facet/Renderer2D/Sprite.h>

#include <map>
#include <unordered_map>

namespace Facet {

class SpriteCache;

enum class CellUse : std::uint8_t {
    Sprite,
    Tiling, ///< It continues from its opposite edge.
    // A copy of a whole texture, for a material that expects the other kind of alpha.
    Premultiplied,
    Straight,
};

/// A rectangle of a texture, as a batch can read it: premultiplied, and with edges and smaller levels of its own.
/// That is a slot of the atlas, or else a copy of the rectangle, or the texture itself if it is all of that already.
struct SpriteCell : Detail::CellView {
    const SpriteCache* Owner = nullptr; ///< Null once the cell has been given up.
    std::weak_ptr<Texture> Source;
    Rect Region;
    CellUse Use = CellUse::Sprite;
    bool IsInAtlas = false;
    AtlasSlot Slot; ///< Without a page if it could not be made.
    std::uint32_t Features = 0;
    /// At a scale of one over this, it needs the shader for minified images.
    float MinifiedAt = 1.0f;
    std::uint64_t LastKeeper = 0; ///< The last recording that took a reference to it.
    std::uint32_t IdleSweeps = 0;
};

/// Makes the cells for sprites, keeps them up to date, and gives them up with their textures.
class SpriteCache {
public:
    using Complain = std::function<void(const std::string&)>;

    SpriteCache(Renderer& renderer, Copier& copier, int maxAtlasSize, Complain complain);
    SpriteCache(const SpriteCache&) = delete;
    SpriteCache& operator=(const SpriteCache&) = delete;
    ~SpriteCache();

    /// It must call MarkChanged.
    void SetObserver(std::weak_ptr<TextureObserver> observer) { m_Observer = std::move(observer); }

    /// The sprite must not be empty.
    const Ref<SpriteCell>& Find(const Ref<Texture>& texture, const Rect& region, CellUse use);
    SpriteCell& Find(const Ref<Texture>& texture, CellUse use);
    SpriteCell& Find(const Sprite& sprite);
    /// The cell of all of a texture, if it was asked for lately. The texture must not be null.
    const SpriteCell* Recall(const Texture* texture) const {
        const Recent& recent = m_Recent[HashAddress(texture)];
        return recent.Source == texture && !recent.Cell->Source.expired() ? recent.Cell : nullptr;
    }

    /// The texture, or an up-to-date copy of it, with that kind of alpha.
    Ref<Texture> Convert(const Ref<Texture>& texture, bool premultiplied);

    /// Copies its pixels if they are out of date.
    void Refresh(SpriteCell& cell);
    /// Returns whether any draw may have read the texture since it last changed.
    bool MarkChanged(const Texture& texture);

    /// Gives up what is no longer used. No draw may be waiting.
    void Sweep();

    const Atlas& GetAtlas() const { return m_Atlas; }

private:
    using CellKey = std::tuple<int, int, int, int, CellUse>;

    struct Entry {
        std::weak_ptr<Texture> Source;
        const Texture* Address = nullptr;
        bool IsImported = false;
        std::map<CellKey, Ref<SpriteCell>> Cells;
    };

    struct Recent {
        const Texture* Source = nullptr;
        const SpriteCell* Cell = nullptr;
    };

    static std::size_t HashAddress(const Texture* texture) {
        return std::uint64_t{reinterpret_cast<std::uintptr_t>(texture)} * 0x9E3779B97F4A7C15u >> 54;
    }

    Result<> Place(SpriteCell& cell, const Ref<Texture>& texture);
    void FillSlot(const SpriteCell& cell, const Ref<Texture>& texture);
    void FillCopy(const SpriteCell& cell, const Ref<Texture>& texture);
    void GiveUp(SpriteCell& cell);
    void GiveUp(Entry& entry);

    Renderer& m_Renderer;
    Copier& m_Copier;
    Atlas m_Atlas;
    Complain m_Complain;
    std::weak_ptr<TextureObserver> m_Observer;
    std::unordered_map<const Texture*, Entry> m_Entries;
    std::array<Recent, 1024> m_Recent;
    Ref<Framebuffer> m_Thumbnail;
    std::uint32_t m_Sweeps = 0;
};

} // namespace Facet
