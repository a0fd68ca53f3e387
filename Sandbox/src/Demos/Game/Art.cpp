#include "Demos/Game/Art.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <string_view>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr glm::vec2 Feet{0.5f, 0.0f};

Color FindColor(char letter) {
    constexpr std::string_view Letters = "#wsrRbygGcCp";
    constexpr std::uint32_t Colors[] = {0x1B1527, 0xFFF6E0, 0xF5C296, 0xE84A5F, 0xA32E4B, 0x3F66C4,
                                        0xFFD25E, 0xC77DFF, 0x8345C9, 0x7DF3FF, 0x2BA8E0, 0x2A2440};
    const std::size_t index = Letters.find(letter);
    return index == Letters.npos ? Color::Transparent : Color::FromHex(Colors[index]);
}

Sprite Paint(Renderer2D& renderer, glm::ivec2 size, const std::function<Color(glm::ivec2)>& colorAt) {
    Image image{.Size = size};
    for (int index = 0; index < size.x * size.y; ++index) {
        const PackedColor color = colorAt({index % size.x, index / size.x});
        for (const std::uint8_t channel : {color.R, color.G, color.B, color.A})
            image.Pixels.push_back(std::byte{channel});
    }
    return renderer.CreateSprite(image, Filter::Nearest);
}

Sprite Sketch(Renderer2D& renderer, const std::vector<std::string_view>& rows) {
    return Paint(renderer, {rows[0].size(), rows.size()},
                 [&](glm::ivec2 at) { return FindColor(rows[rows.size() - 1 - at.y][at.x]); });
}

Color PaintWater(glm::ivec2 at, int frame) {
    const glm::ivec2 ripple((at.x + frame * (at.y % 2 * 2 - 1) + 16) % 16 / 4, at.y);
    return Color::FromHex(Hash(ripple, 3) > 0.955f ? 0x3A7DB5 : 0x24568C);
}

Color PaintGrass(glm::ivec2 at, int kind) {
    if (kind == Flowers) {
        for (const glm::ivec2 flower : {glm::ivec2(4, 11), glm::ivec2(11, 5)})
            if (const int steps = std::abs(at.x - flower.x) + std::abs(at.y - flower.y); steps < 2)
                return Color::FromHex(steps == 0 ? 0xFFD25E : flower.x == 4 ? 0xFFF6E0 : 0xFF9EB5);
    }
    if (kind == Stones) {
        for (const glm::vec3 stone : {glm::vec3(6, 8, 3.8f), glm::vec3(11, 6, 2.2f)})
            if (const glm::vec2 from = (glm::vec2(at) - glm::vec2(stone)) / stone.z;
                glm::length(from) < 1.0f && from.y > -0.6f)
                return Color::FromHex(from.y - from.x > 0.4f ? 0xB9C2C9 : from.y > -0.25f ? 0x8793A3 : 0x56627A);
    }
    const float blade = Hash({at.x, (at.y + at.x % 2) / 2}, kind);
    return Color::FromHex(blade > 0.96f ? 0x62A85A : blade < 0.05f ? 0x39784A : 0x468C50);
}

Color PaintShore(glm::ivec2 at, int wetCorners) {
    struct Band {
        float Above;
        std::uint32_t Hex;
    };
    constexpr Band Bands[] = {{0.84f, 0x39784A}, {0.56f, 0xE8CF94}, {0.46f, 0xC4A46E},
                              {0.39f, 0xD8F3F5}, {0.24f, 0x4BA3C7}, {0.08f, 0x3178AE}};
    const float height =
        MeasureShore(wetCorners, (glm::vec2(at) + 0.5f) / float{GameArt::TileSide}) + 0.06f * (Hash(at / 2, 5) - 0.5f);
    if (height > 0.91f)
        return PaintGrass(at, Grass);
    const Band* const band = std::ranges::find_if(Bands, [&](const Band& one) { return height > one.Above; });
    return band == std::end(Bands) ? PaintWater(at, 0) : Color::FromHex(band->Hex);
}

Color PaintTree(glm::ivec2 at) {
    const glm::vec2 point = glm::vec2(at) + 0.5f;
    // Clumps of leaves, from front to back, each lit from the top left.
    for (const glm::vec3 clump : {glm::vec3(9, 17, 7.5f), glm::vec3(21, 17, 7.5f), glm::vec3(15, 25, 10)}) {
        const glm::vec2 from = (point - glm::vec2(clump)) / clump.z;
        const float light = 0.6f * from.y - 0.5f * from.x + 0.35f * Hash(at / 2, 9);
        if (glm::length(from) < 1.0f)
            return Color::FromHex(light > 0.55f   ? 0x6DBE5C
                                  : light > 0.05f ? 0x359150
                                  : light > -0.4f ? 0x216B47
                                                  : 0x164A3B);
    }
    const bool isTrunk = std::abs(point.x - 15.0f) < (at.y < 2 ? 4.0f : 2.6f) && at.y < 18;
    return isTrunk ? Color::FromHex(at.x < 15 ? 0x7A5238 : 0x52362B) : Color::Transparent;
}

} // namespace

float Hash(glm::ivec2 at, int seed) {
    std::uint32_t bits = at.x * 0x9E3779B1u + at.y * 0x85EBCA77u + seed * 0xC2B2AE3Du;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 12) * 0x297A2D39u;
    return static_cast<float>(bits >> 16) / 65535.0f;
}

float MeasureShore(int wetCorners, glm::vec2 share) {
    const auto corner = [&](int bit) { return (wetCorners >> bit & 1) != 0 ? 0.0f : 1.0f; };
    return glm::mix(glm::mix(corner(0), corner(1), share.x), glm::mix(corner(2), corner(3), share.x), share.y);
}

GameArt::GameArt(Renderer2D& renderer) {
    const SheetLayout tiles{.FrameSize = glm::ivec2(TileSide)};
    const auto paintTile = [](glm::ivec2 at) {
        const int tile = at.x / TileSide;
        at.x %= TileSide;
        return tile == Water ? PaintWater(at, 0) : tile < Shore ? PaintGrass(at, tile) : PaintShore(at, tile - Shore);
    };
    Tiles = Paint(renderer, {GroundCount * TileSide, TileSide}, paintTile).Split(tiles);
    const auto paintWaves = [](glm::ivec2 at) { return PaintWater(at % TileSide, 2 - std::abs(at.x / TileSide - 2)); };
    Waves = {Paint(renderer, {4 * TileSide, TileSide}, paintWaves).Split(tiles), 3.0f};
    Tree = Paint(renderer, {30, 36}, PaintTree).WithPivot(Feet);

    // clang-format off
    const Sprite hero = Sketch(renderer, {
        "    ####                    ####                ",
        "   #rrrr#       ####       #rrrr#       ####    ",
        "  #rrrrrr#     #rrrr#     #rrrrrr#     #rrrr#   ",
        " #Rrrrrrrr#   #rrrrrr#   #Rrrrrrrr#   #rrrrrr#  ",
        " #RRssssss#  #Rrrrrrrr#  #RRssssss#  #Rrrrrrrr# ",
        " #Rss#ss#s#  #RRssssss#  #Rss#ss#s#  #RRssssss# ",
        " #Rss#ss#s#  #Rss#ss#s#  #Rss#ss#s#  #Rss#ss#s# ",
        "  #Rsssss#   #Rss#ss#s#   #Rsssss#   #Rss#ss#s# ",
        "  #yyyyyy#    #Rsssss#    #yyyyyy#    #Rsssss#  ",
        " #sbbbbbbs#   #yyyyyy#   #sbbbbbbs#   #yyyyyy#  ",
        " #sbbbbbbs#  #sbbbbbb#   #sbbbbbbs#   #bbbbbbs# ",
        "  #bbbbbb#    #bbbbbbs#   #bbbbbb#   #sbbbbbb#  ",
        "  #pp##pp#    #pp##pp#    #pp##pp#    #pp##pp#  ",
        "   ##  ##     #pp# ##      ##  ##      ## #pp#  "});
    Hero = {hero.WithPivot(Feet).Split({.FrameSize = {12, 14}}), 9.0f};

    const Sprite slime = Sketch(renderer, {
        "                   ####     ",
        "                  #gggg#    ",
        "    ######       #gwgggg#   ",
        "  ##gggggg##    #gwgggggg#  ",
        " #gwwggggggg#   #ggg#gg#g#  ",
        "#ggwg#ggg#ggg#  #ggg#gg#g#  ",
        "#gggg#ggg#ggg#  #gggggggg#  ",
        "#GggggggggggG#  #GggggggG#  ",
        "#GGGGGGGGGGGG#   #GGGGGG#   ",
        " ############     ######    "});
    Slime = {slime.WithPivot(Feet).Split({.FrameSize = {14, 10}}), 3.0f};

    const Sprite gem = Sketch(renderer, {
        "  #####     ###       #       ###   ",
        " #cwccC#   #wcC#     #w#     #Ccw#  ",
        "#cwcccCC# #cwccC#    #w#    #Cccwc# ",
        "#CCCCCCb# #CCCCb#    #c#    #bCCCC# ",
        " #cccCb#   #ccb#     #c#     #bcc#  ",
        "  #cCb#    #cCb#     #C#     #bCc#  ",
        "   #C#      #C#      #C#      #C#   ",
        "    #        #        #        #    "});
    Gem = {gem.WithPivot(Feet).Split({.FrameSize = {9, 8}}), 6.0f};

    // clang-format on
    Heart = Sketch(renderer, {" rr rr ", "rwrrrrr", "rrrrrrR", " rrrrR ", "  rrR  ", "   R   "});
    Panel = Sketch(renderer, {" ##### ", "#yyyyy#", "#ypppy#", "#ypppy#", "#ypppy#", "#yyyyy#", " ##### "});
}

} // namespace Sandbox
