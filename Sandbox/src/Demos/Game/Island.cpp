#include "Demos/Game/Island.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace Sandbox {
namespace {

float Noise(glm::vec2 point) {
    const glm::ivec2 cell = glm::floor(point);
    const glm::vec2 share = glm::smoothstep(0.0f, 1.0f, glm::fract(point));
    const auto row = [&](int y) {
        return glm::mix(Hash(cell + glm::ivec2(0, y)), Hash(cell + glm::ivec2(1, y)), share.x);
    };
    return glm::mix(row(0), row(1), share.y);
}

bool IsLand(glm::ivec2 corner) {
    const glm::vec2 fromMiddle = corner - Island::Size / 2;
    const float ragged = Noise(glm::vec2(corner) / 2.5f);
    const bool isPond =
        glm::length((fromMiddle - glm::vec2(-8.0f, -3.0f)) / glm::vec2(4.8f, 2.6f)) < 0.7f + 0.6f * ragged;
    return !isPond && glm::length(fromMiddle / glm::vec2(34.0f, 22.0f)) < 0.6f + 0.5f * Noise(glm::vec2(corner) / 6.0f);
}

int ChooseGround(glm::ivec2 cell) {
    int wetCorners = 0;
    for (int bit = 0; bit < 4; ++bit)
        wetCorners |= (IsLand(cell + glm::ivec2(bit % 2, bit / 2)) ? 0 : 1) << bit;
    if (wetCorners != 0)
        return wetCorners == 15 ? Water : Shore + wetCorners;
    const float chance = Hash(cell, 1);
    return chance > 0.98f ? Stones : chance > 0.9f ? Flowers : Grass + static_cast<int>(3.0f * chance);
}

} // namespace

Island::Island(const GameArt& art) : Map(Size, art.Tiles) {
    for (int index = 0; index < Size.x * Size.y; ++index) {
        const glm::ivec2 cell(index % Size.x, index / Size.x);
        const auto ground = static_cast<std::uint16_t>(ChooseGround(cell));
        Map.Set(cell, {.Index = ground,
                       .FlipX = ground < Stones && Hash(cell, 2) > 0.5f,
                       .FlipY = ground == Water && Hash(cell, 3) > 0.5f});

        const glm::vec2 place =
            Map.GetCellArea(cell).Position + glm::round(4.0f + 8.0f * glm::vec2(Hash(cell, 6), Hash(cell, 7)));
        const float chance = Hash(cell, 4);
        if (ground == Water || ground >= Stones || glm::distance(place, Middle) < 56.0f ||
            std::abs(place.y - Middle.y) < 12.0f)
            continue;
        if (chance < 0.5f * Noise(glm::vec2(cell) / 4.0f + 50.0f) - 0.22f)
            Trees.push_back(place);
        else if (chance > 0.972f)
            Gems.push_back(place);
        else if (chance > 0.958f && glm::distance(place, Middle) > 90.0f)
            Slimes.push_back(place);
    }
    // A trail shows what the game is about.
    for (const float x : {32.0f, 56.0f, 80.0f})
        Gems.push_back(Middle + glm::vec2(x, 0.0f));
}

bool Island::CanStandAt(glm::vec2 place) const {
    const std::uint16_t ground = Map.Get(Map.FindCell(place)).Index;
    const bool isDry = ground < Shore ? ground != Water
                                      : ground < GroundCount &&
                                            MeasureShore(ground - Shore, glm::fract(place / Map.GetTileSize())) > 0.5f;
    return isDry && std::ranges::none_of(Trees, [&](glm::vec2 tree) { return glm::distance(tree, place) < 6.0f; });
}

} // namespace Sandbox
