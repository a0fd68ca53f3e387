#pragma once

#include "Drivers/FacetContender.h"
#include "Workloads/Scenes2D.h"

#include <Facet/Renderer2D/Renderer2D.h>

namespace Bench {

/// Draws a Scene2D with one call an object. Only a scene with labels needs the text component.
template <bool HasText>
class Painter2D {
public:
    Painter2D(Facet::Renderer& renderer, const Scene2D& scene) : m_2D(renderer) {
        for (const Facet::Image& image : scene.Textures)
            m_Sprites.emplace_back(renderer.CreateTexture({.Size = image.Size, .Premultiplied = true}, image.Pixels));
    }

    void Draw(Facet::Renderer& /*renderer*/, const Scene2D& scene) {
        Facet::Canvas canvas = m_2D.Begin({.Clear = Facet::Color::Black});
        scene.ForEachRun([&](auto items) { Draw(canvas, items); });
    }

private:
    void Draw(Facet::Canvas& canvas, std::span<const SpriteItem> sprites) const {
        for (const SpriteItem& sprite : sprites)
            canvas.DrawSprite(m_Sprites[sprite.Texture],
                              {.Position = sprite.Position, .RotationDegrees = sprite.Degrees, .Tint = sprite.Tint});
    }

    void Draw(Facet::Canvas& canvas, std::span<const CircleItem> circles) const {
        for (const CircleItem& circle : circles)
            canvas.DrawCircle(circle.Position, Scene2D::CircleRadius, {circle.Color});
    }

    void Draw([[maybe_unused]] Facet::Canvas& canvas, [[maybe_unused]] std::span<const LabelItem> labels) const {
        if constexpr (HasText)
            for (const LabelItem& label : labels)
                canvas.DrawString(label.Text, label.Position, {.Size = Scene2D::LabelSize, .Color = label.Color});
    }

    Facet::Renderer2D m_2D;
    std::vector<Facet::Sprite> m_Sprites;
};

} // namespace Bench
