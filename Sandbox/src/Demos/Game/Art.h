#pragma once

#include <Facet/Renderer2D/Renderer2D.h>

namespace Sandbox {

/// The places of the tiles in GameArt::Tiles. A coast is Shore plus a bit for each corner that is under water, row
/// by row from the bottom left.
enum Ground : std::uint16_t { Water, Grass, Flowers = Grass + 3, Stones, Shore, GroundCount = Shore + 16 };

/// The game's pictures, which a real one would load from files.
struct GameArt {
    static constexpr int TileSide = 16;

    explicit GameArt(Facet::Renderer2D& renderer);

    std::vector<Facet::Sprite> Tiles;
    Facet::SpriteAnimation Waves;
    Facet::SpriteAnimation Hero;
    Facet::SpriteAnimation Slime;
    Facet::SpriteAnimation Gem;
    Facet::Sprite Tree;
    Facet::Sprite Heart;
    Facet::Sprite Panel;
};

/// The height of a point of such a tile: 0 in deep water, 1 on grass, and a half where the beach starts.
float MeasureShore(int wetCorners, glm::vec2 share);

/// From 0 to 1, and the same on every machine.
float Hash(glm::ivec2 at, int seed = 0);

} // namespace Sandbox
