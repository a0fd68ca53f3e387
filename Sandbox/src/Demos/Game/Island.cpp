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

bool IsLand(glm::ivec2 cell) {
    const glm::vec2 fromMiddle = cell - Island::Size / 2;
    const bool isPond = glm::length((fromMiddle - glm::vec2(-8.0f, -3.5f)) / glm::vec2(4.6f, 2.8f)) < 1.0f;
    return !isPond && glm::length(fromMiddle / glm::vec2(34.0f, 22.0f)) < 0.6f + 0.5f * Noise(glm::vec2(cell) / 6.0f);
}

std::uint16_t ChooseGround(glm::ivec2 cell) {
    if (!IsLand(cell))
        return Water;
    int shores = 0;
    for (int side = 0; const glm::ivec2 step : {glm::ivec2(0, 1), {1, 0}, {0, -1}, {-1, 0}})
        shores |= (IsLand(cell + step) ? 0 : 1) << side++;
    const float chance = Hash(cell, 1);
    return static_cast<std::uint16_t>(shores != 0      ? Sand + shores
                                      : chance > 0.92f ? Flowers
                                                       : Grass + static_cast<int>(3.0f * chance));
}

} // namespace

Island::Island(const GameArt& art) : Map(Size, art.Tiles) {
    for (int index = 0; index < Size.x * Size.y; ++index) {
        const glm::ivec2 cell(index % Size.x, index / Size.x);
        const std::uint16_t ground = ChooseGround(cell);
        Map.Set(cell, {.Index = ground, .FlipX = ground != Water && ground < Sand && Hash(cell, 2) > 0.5f});

        const glm::vec2 place = Map.GetCellArea(cell).GetCentre();
        const float chance = Hash(cell, 4);
        if (ground == Water || ground >= Sand || glm::distance(place, Middle) < 56.0f || cell.y == Size.y / 2)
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
    return ground != Water && ground < GroundCount &&
           std::ranges::none_of(Trees, [&](glm::vec2 tree) { return glm::distance(tree, place) < 6.0f; });
}

} // namespace Sandbox
