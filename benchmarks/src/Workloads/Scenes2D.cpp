// `sprites`: small turned, tinted and blended sprites of one texture.
// `sprites-mixed`: the same from 16 separate textures, in random order.
// `circles`: small anti-aliased circles.
// `tiles` and `tiles-small`: a screenful of a scrolling map, of 1024 and of 128 tiles a side.

#include "Workloads/Scenes2D.h"

#include "Harness/Race.h"

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <random>

namespace Bench {
namespace {

template <class Function>
Facet::Image Paint(glm::ivec2 size, Function colorAt) {
    Facet::Image image{.Size = size};
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 color = glm::clamp(colorAt(glm::vec2(x, y) + 0.5f), 0.0f, 1.0f);
            for (int channel = 0; channel < 4; ++channel)
                image.Pixels.push_back(static_cast<std::byte>(std::lround(255.0f * color[channel])));
        }
    }
    image.PremultiplyAlpha();
    return image;
}

template <std::size_t Textures>
Result<Measurements> RunSprites(const std::string& name, const Settings& settings) {
    return Race(name, settings, SpriteScene({.Sprites = settings.Count.value_or(100'000), .Textures = Textures}));
}

Result<Measurements> RunCircles(const std::string& name, const Settings& settings) {
    return Race(name, settings, CircleScene({.Circles = settings.Count.value_or(20'000)}));
}

template <int Side>
Result<Measurements> RunTiles(const std::string& name, const Settings& settings) {
    return Race(name, settings, TileScene(Side));
}

const WorkloadRegistration PlainSprites("sprites", {RunSprites<1>});
const WorkloadRegistration MixedSprites("sprites-mixed", {RunSprites<16>});
const WorkloadRegistration Round("circles", {RunCircles});
const WorkloadRegistration LargeMap("tiles", {RunTiles<1024>});
const WorkloadRegistration SmallMap("tiles-small", {RunTiles<128>});

} // namespace

Scene2D::Scene2D(const Counts& counts) : m_Groups(counts.Groups) {
    std::minstd_rand engine;
    const auto random = [&] { return static_cast<float>(engine() % 65536) / 65535.0f; };
    const auto place = [&] { return glm::vec2{random(), random()} * glm::vec2(ScreenSize); };
    const auto color = [&] {
        return Facet::PackedColor{0.3f + 0.7f * random(), 0.3f + 0.7f * random(), 0.3f + 0.7f * random()};
    };

    while (Textures.size() < counts.Textures) {
        const float blue = random();
        Textures.push_back(Paint(glm::ivec2(SpriteSide), [&](glm::vec2 at) {
            return glm::vec4(0.3f + at / 10.0f, blue, 0.5f * (3.5f - glm::distance(at, glm::vec2(4.0f))));
        }));
    }
    while (Sprites.size() < counts.Sprites)
        Sprites.push_back(
            {place(), 360.0f * random(), color(), static_cast<std::uint32_t>(engine() / 7 % counts.Textures)});
    while (Circles.size() < counts.Circles)
        Circles.push_back({place(), color()});
    while (Labels.size() < counts.Labels)
        Labels.push_back({glm::floor(place()), color(), ""});
}

void Scene2D::Update(int frame) {
    const auto steps = static_cast<float>(frame - m_Frame);
    m_Frame = frame;
    for (SpriteItem& sprite : Sprites)
        sprite.Degrees += steps;
    for (CircleItem& circle : Circles)
        circle.Position.x += steps / 16.0f;
    // No label comes twice, so nobody gains by remembering whole strings.
    constexpr std::array Words{"Score", "Shield", "Gold", "Traffic", "Level", "Wave"};
    for (std::size_t index = 0; index < Labels.size(); ++index)
        Labels[index].Text = fmt::format("{}: {}", Words[index % Words.size()], frame * Labels.size() + index);
}

Scene::Tolerance Scene2D::GetTolerance() const {
    // Rivals hint their glyphs and round their advances, and some draw a circle from a texture.
    if (!Labels.empty())
        return {.Difference = 0.06f, .Block = 80};
    return Circles.empty() ? Tolerance{.Difference = 4.5f / 255.0f} : Tolerance{.Difference = 0.12f, .Block = 2};
}

TileScene::TileScene(int side) : Side(side), m_Tiles(side * side) {
    Sheet = Paint({Kinds * TileSide, TileSide}, [](glm::vec2 at) {
        return glm::vec4(std::floor(at.x / TileSide) / Kinds, glm::fract(at / static_cast<float>(TileSide)), 1.0f);
    });
    std::minstd_rand engine;
    for (std::uint8_t& tile : m_Tiles)
        tile = static_cast<std::uint8_t>(engine() / 7 % Kinds);
}

Facet::Image Flipped(Facet::Image image) {
    image.FlipVertically();
    return image;
}

Facet::Image MakeDisc() {
    constexpr float Half = Scene2D::CircleRadius + 1.0f;
    return Paint(glm::ivec2(static_cast<int>(2.0f * Half)), [&](glm::vec2 at) {
        return glm::vec4(1.0f, 1.0f, 1.0f, Scene2D::CircleRadius + 0.5f - glm::distance(at, glm::vec2(Half)));
    });
}

} // namespace Bench
