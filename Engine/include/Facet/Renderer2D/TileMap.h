#pragma once

#include <Facet/Renderer2D/Drawing.h>
#include <Facet/Renderer2D/Rect2D.h>
#include <Facet/Renderer2D/Sprite.h>

namespace Facet {

class Canvas;

struct Tile {
    static constexpr std::uint16_t Empty = 0xFFFF;

    std::uint16_t Index = Empty; ///< Among the map's sprites. One past their end draws nothing.
    bool FlipX = false;
    bool FlipY = false;
    bool FlipDiagonal = false; ///< Swaps the top right and bottom left corners, before the other two, as in Tiled.

    bool IsEmpty() const { return Index == Empty; }
    bool operator==(const Tile&) const = default;
};

/// A grid of sprites, with cell (0, 0) at the origin and rows counting upwards. It is drawn in chunks that stay on the
/// GPU, so its cost follows what can be seen and what has changed. For the renderer's thread.
class TileMap {
public:
    static constexpr int MaxSide = 16384;

    TileMap() = default;
    /// Empty at first. A side outside 0 to MaxSide is logged and clamped. By default a tile has its first sprite's
    /// size.
    TileMap(glm::ivec2 size, std::vector<Sprite> sprites, std::optional<glm::vec2> tileSize = {});

    glm::ivec2 GetSize() const { return m_Size; }
    glm::vec2 GetTileSize() const { return m_TileSize; }

    /// Outside the map, cells are empty and stay so.
    Tile Get(glm::ivec2 cell) const;
    void Set(glm::ivec2 cell, Tile tile);
    void Fill(const Rect& cells, Tile tile);

    /// Changes the picture of all the tiles with that index: to animate them, say.
    void SetSprite(std::uint16_t index, const Sprite& sprite);

    /// The cell under a point, which may be outside the map.
    glm::ivec2 FindCell(glm::vec2 point) const;
    Rect2D GetCellArea(glm::ivec2 cell) const { return {glm::vec2(cell) * m_TileSize, m_TileSize}; }

    /// Under the canvas's current transform.
    void Draw(Canvas& canvas, PackedColor tint = {});

private:
    struct Chunk {
        std::vector<Tile> Tiles; ///< None while all are empty.
        std::optional<Drawing> Recorded;
        std::vector<std::uint16_t> Indices; ///< Those that the recording uses, in order.
        std::uint64_t LastDraw = 0;         ///< Zero unless it is among m_Resident.
    };

    std::size_t FindChunk(glm::ivec2 cell) const;
    void Record(Canvas& canvas, Chunk& chunk, glm::ivec2 firstCell);
    void ForgetDistantChunks();

    glm::ivec2 m_Size{0};
    glm::vec2 m_TileSize{1.0f};
    std::vector<Sprite> m_Sprites;
    std::vector<Chunk> m_Chunks;
    std::vector<std::size_t> m_Resident; ///< The chunks that may have a recording.
    std::uint64_t m_Draws = 0;
};

} // namespace Facet
