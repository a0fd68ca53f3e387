#pragma once

#include "Demos/Game/Art.h"

#include <Facet/Renderer2D/TileMap.h>

namespace Sandbox {

/// A level, as it starts.
struct Island {
    static constexpr glm::ivec2 Size{96, 64};
    static constexpr glm::vec2 Middle = glm::vec2(Size.x * GameArt::TileSide / 2, Size.y* GameArt::TileSide / 2);

    explicit Island(const GameArt& art);

    bool CanStandAt(glm::vec2 place) const;

    Facet::TileMap Map;
    std::vector<glm::vec2> Trees;
    std::vector<glm::vec2> Gems;
    std::vector<glm::vec2> Slimes;
};

} // namespace Sandbox
