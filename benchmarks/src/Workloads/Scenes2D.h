#pragma once

#include "Harness/Contender.h"

#include <Facet/Renderer2D/PackedColor.h>

#include <array>
#include <cmath>
#include <span>

namespace Bench {

// Places are in pixels from the bottom left, and colours are opaque.

struct SpriteItem {
    glm::vec2 Position;
    float Degrees;
    Facet::PackedColor Tint;
    std::uint32_t Texture;
};

struct CircleItem {
    glm::vec2 Position;
    Facet::PackedColor Color;
};

struct LabelItem {
    glm::vec2 Position; ///< Of the baseline.
    Facet::PackedColor Color;
    std::string Text;
};

/// Sprites, circles and labels all over the screen.
class Scene2D : public Scene {
public:
    static constexpr int SpriteSide = 8;
    static constexpr float CircleRadius = 6.0f;
    static constexpr int LabelSize = 14;

    struct Counts {
        std::size_t Sprites = 0;
        std::size_t Textures = 0;
        std::size_t Circles = 0;
        std::size_t Labels = 0;
        std::size_t Groups = 1; ///< Each has its share of all three kinds.
    };

    explicit Scene2D(const Counts& counts);

    void Update(int frame) override;
    Tolerance GetTolerance() const override;

    /// Calls `draw` with a span of each kind in turn, for each group.
    template <class Function>
    void ForEachRun(Function draw) const {
        const auto drawShare = [&](const auto& items, std::size_t group) {
            if (const std::size_t count = items.size() / m_Groups; count > 0)
                draw(std::span(items).subspan(group * count, count));
        };
        for (std::size_t group = 0; group < m_Groups; ++group) {
            drawShare(Sprites, group);
            drawShare(Circles, group);
            drawShare(Labels, group);
        }
    }

    std::vector<Facet::Image> Textures; ///< Premultiplied.
    std::vector<SpriteItem> Sprites;
    std::vector<CircleItem> Circles;
    std::vector<LabelItem> Labels;

private:
    std::size_t m_Groups;
    int m_Frame = 0;
};

// Contenders enter for the kinds of scene that they can draw.
struct SpriteScene : Scene2D {
    using Scene2D::Scene2D;
};
struct CircleScene : Scene2D {
    using Scene2D::Scene2D;
};
struct LabelScene : Scene2D {
    using Scene2D::Scene2D;
};

/// A large map, of which the screen shows a part that scrolls.
class TileScene : public Scene {
public:
    static constexpr int TileSide = 16;
    static constexpr int Kinds = 16; ///< In one row of the sheet.

    explicit TileScene(int side);

    void Update(int frame) override { Corner = {3 * frame, 2 * frame}; }
    int GetTile(int x, int y) const { return m_Tiles[y * Side + x]; }

    const int Side;
    Facet::Image Sheet;
    glm::ivec2 Corner{0}; ///< The map's pixel at the screen's bottom left.

private:
    std::vector<std::uint8_t> m_Tiles;
};

// For rivals that count rows from the top.

/// A sprite's corners, clockwise from its top left.
inline std::array<glm::vec2, 4> FindCornersFromTop(const SpriteItem& sprite) {
    const float radians = sprite.Degrees * 0.017453293f;
    const glm::vec2 right = 0.5f * Scene2D::SpriteSide * glm::vec2(std::cos(radians), -std::sin(radians));
    const glm::vec2 down(-right.y, right.x);
    const glm::vec2 centre(sprite.Position.x, ScreenSize.y - sprite.Position.y);
    return {centre - right - down, centre + right - down, centre + right + down, centre - right + down};
}

Facet::Image Flipped(Facet::Image image);

/// For rivals without anti-aliased circles: a white one, premultiplied, with a pixel to spare around it.
Facet::Image MakeDisc();

} // namespace Bench
