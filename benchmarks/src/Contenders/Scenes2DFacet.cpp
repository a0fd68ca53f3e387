#include "Drivers/Facet2D.h"

#include <Facet/Renderer2D/TileMap.h>

namespace Bench {
namespace {

class TilePainter {
public:
    TilePainter(Facet::Renderer& renderer, const TileScene& scene)
        : m_2D(renderer), m_Map(glm::ivec2(scene.Side),
                                m_2D.CreateSprite(scene.Sheet).Split({.FrameSize = glm::ivec2(TileScene::TileSide)})) {
        for (int y = 0; y < scene.Side; ++y)
            for (int x = 0; x < scene.Side; ++x)
                m_Map.Set({x, y}, {static_cast<std::uint16_t>(scene.GetTile(x, y))});
    }

    void Draw(Facet::Renderer& /*renderer*/, const TileScene& scene) {
        Facet::Canvas canvas =
            m_2D.Begin({.Clear = Facet::Color::Black, .Camera = {glm::vec2(scene.Corner + ScreenSize / 2)}});
        m_Map.Draw(canvas);
    }

private:
    Facet::Renderer2D m_2D;
    Facet::TileMap m_Map;
};

const FacetRegistration<SpriteScene, Painter2D<false>> FacetSprites;
const FacetRegistration<CircleScene, Painter2D<false>> FacetCircles;
const FacetRegistration<TileScene, TilePainter> Tiles;

} // namespace
} // namespace Bench
