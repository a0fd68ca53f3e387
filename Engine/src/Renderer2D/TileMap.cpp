#include <Facet/Renderer2D/TileMap.h>

#include "Core/Format.h"

#include <Facet/Core/Log.h>
#include <Facet/Renderer2D/Renderer2D.h>

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace Facet {
namespace {

constexpr int ChunkSide = 32;

glm::ivec2 CountChunks(glm::ivec2 size) {
    return (size + ChunkSide - 1) / ChunkSide;
}

std::size_t FindTile(glm::ivec2 cell) {
    return cell.y % ChunkSide * ChunkSide + cell.x % ChunkSide;
}

bool IsInside(glm::ivec2 cell, glm::ivec2 size) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
}

/// In units of one tile, where every corner is a whole number and so the same for all four tiles that share it.
SpriteOptions Place(glm::ivec2 cell, Tile tile) {
    SpriteOptions options{.Position = glm::vec2(cell) + 0.5f, .Size = glm::vec2(1.0f), .Pivot = glm::vec2(0.5f)};
    options.RotationDegrees = tile.FlipDiagonal ? 90.0f : 0.0f;
    options.FlipX = tile.FlipDiagonal ? !tile.FlipY : tile.FlipX;
    options.FlipY = tile.FlipDiagonal ? tile.FlipX : tile.FlipY;
    return options;
}

} // namespace

TileMap::TileMap(glm::ivec2 size, std::vector<Sprite> sprites, std::optional<glm::vec2> tileSize)
    : m_Size(glm::clamp(size, 0, MaxSide)),
      m_TileSize(tileSize.value_or(sprites.empty() ? glm::vec2(1.0f) : sprites.front().GetSize())),
      m_Sprites(std::move(sprites)), m_Chunks(CountChunks(m_Size).x * CountChunks(m_Size).y) {
    if (m_Size != size)
        Log::Error(fmt::format("A tile map cannot be {}x{}: each side must be from 0 to {}.", size.x, size.y, MaxSide));
}

std::size_t TileMap::FindChunk(glm::ivec2 cell) const {
    return cell.y / ChunkSide * CountChunks(m_Size).x + cell.x / ChunkSide;
}

Tile TileMap::Get(glm::ivec2 cell) const {
    if (!IsInside(cell, m_Size))
        return {};
    const Chunk& chunk = m_Chunks[FindChunk(cell)];
    return chunk.Tiles.empty() ? Tile() : chunk.Tiles[FindTile(cell)];
}

void TileMap::Set(glm::ivec2 cell, Tile tile) {
    if (!IsInside(cell, m_Size) || Get(cell) == tile)
        return;
    Chunk& chunk = m_Chunks[FindChunk(cell)];
    chunk.Tiles.resize(ChunkSide * ChunkSide);
    chunk.Tiles[FindTile(cell)] = tile;
    chunk.Recorded.reset();
}

void TileMap::Fill(const Rect& cells, Tile tile) {
    const Rect inside = Intersect(cells, {0, 0, m_Size.x, m_Size.y});
    for (int y = inside.Y; y < inside.Y + inside.Height; ++y)
        for (int x = inside.X; x < inside.X + inside.Width; ++x)
            Set({x, y}, tile);
}

void TileMap::SetSprite(std::uint16_t index, const Sprite& sprite) {
    if (index == Tile::Empty)
        return;
    m_Sprites.resize(std::max<std::size_t>(m_Sprites.size(), index + 1));
    if (m_Sprites[index].GetTexture() == sprite.GetTexture() && m_Sprites[index].GetRegion() == sprite.GetRegion())
        return;
    m_Sprites[index] = sprite;
    for (const std::size_t resident : m_Resident)
        if (std::ranges::binary_search(m_Chunks[resident].Indices, index))
            m_Chunks[resident].Recorded.reset();
}

glm::ivec2 TileMap::FindCell(glm::vec2 point) const {
    static constexpr float Farthest = 1e9f;
    const auto toCell = [](float tiles) {
        return tiles > -Farthest ? std::floor(std::min(tiles, Farthest)) : -Farthest;
    };
    return {toCell(point.x / m_TileSize.x), toCell(point.y / m_TileSize.y)};
}

void TileMap::Draw(Canvas& canvas, PackedColor tint) {
    const Rect2D visible = canvas.GetVisibleArea();
    const glm::ivec2 one = FindCell(visible.Position);
    const glm::ivec2 other = FindCell(visible.GetTopRight());
    const glm::ivec2 first = glm::max(glm::min(one, other), 0) / ChunkSide * ChunkSide;
    const glm::ivec2 last = glm::min(glm::max(one, other), m_Size - 1);

    ++m_Draws;
    std::size_t drawn = 0;
    canvas.PushTransform({.Scale = m_TileSize});
    for (glm::ivec2 cell = first; cell.y <= last.y; cell.y += ChunkSide) {
        for (cell.x = first.x; cell.x <= last.x; cell.x += ChunkSide) {
            Chunk& chunk = m_Chunks[FindChunk(cell)];
            if (chunk.Tiles.empty())
                continue;
            if (std::exchange(chunk.LastDraw, m_Draws) == 0)
                m_Resident.push_back(FindChunk(cell));
            if (!chunk.Recorded)
                Record(canvas, chunk, cell);
            canvas.Draw(*chunk.Recorded, tint);
            ++drawn;
        }
    }
    canvas.PopTransform();

    constexpr std::size_t SpareChunks = 256;
    if (m_Resident.size() > 2 * drawn + SpareChunks)
        ForgetDistantChunks();
}

void TileMap::Record(Canvas& canvas, Chunk& chunk, glm::ivec2 firstCell) {
    chunk.Indices.clear();
    chunk.Recorded = canvas.GetRenderer2D().Record([&](Canvas& recording) {
        for (int place = 0; const Tile tile : chunk.Tiles) {
            if (tile.Index < m_Sprites.size())
                recording.DrawSprite(m_Sprites[tile.Index],
                                     Place(firstCell + glm::ivec2(place % ChunkSide, place / ChunkSide), tile));
            if (const auto at = std::ranges::lower_bound(chunk.Indices, tile.Index);
                at == chunk.Indices.end() || *at != tile.Index)
                chunk.Indices.insert(at, tile.Index);
            ++place;
        }
    });
}

/// A map may be drawn for several views in turn, so the last few draws all count as near.
void TileMap::ForgetDistantChunks() {
    constexpr std::uint64_t RecentDraws = 8;
    std::erase_if(m_Resident, [&](std::size_t index) {
        Chunk& chunk = m_Chunks[index];
        if (chunk.LastDraw + RecentDraws > m_Draws)
            return false;
        chunk.Recorded.reset();
        chunk.LastDraw = 0;
        return true;
    });
}

} // namespace Facet
