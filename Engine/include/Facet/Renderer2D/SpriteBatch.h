#pragma once

#include <Facet/Renderer2D/Drawing.h>
#include <Facet/Renderer2D/Sprite.h>

namespace Facet {

class Canvas;

/// Sprites that stay on the GPU, in the order of their numbers. Drawing them costs almost nothing, and a change sends
/// only the thousand or so around it again. For the renderer's thread.
class SpriteBatch {
public:
    /// Returns its number, which counts from zero.
    std::size_t Add(Sprite sprite, const SpriteOptions& options);
    /// A number that has not been given out is ignored. An empty sprite hides its place.
    void Set(std::size_t number, Sprite sprite, const SpriteOptions& options);
    void Clear() { m_Chunks.clear(); }

    std::size_t GetCount() const;

    void Draw(Canvas& canvas, PackedColor tint = {});

private:
    struct Item {
        Sprite Picture;
        SpriteOptions Options;
    };

    struct Chunk {
        std::vector<Item> Items;
        std::optional<Drawing> Recorded;
    };

    std::vector<Chunk> m_Chunks;
};

} // namespace Facet
