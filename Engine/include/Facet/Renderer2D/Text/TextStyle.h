#pragma once

#include <Facet/Assets/Text/TextLayout.h>
#include <Facet/Renderer2D/PackedColor.h>
#include <Facet/Renderer2D/Rect2D.h>

namespace Facet {

/// The fields of a TextFormat, and how to paint the glyphs.
struct TextStyle {
    const Facet::Font* Font = nullptr;
    float Size = 16.0f;
    PackedColor Color{};
    TextAlign Align = TextAlign::Left;
    TextAnchor Anchor = TextAnchor::Baseline;
    float WrapWidth = 0.0f;
    float LineSpacing = 1.0f;

    PackedColor Outline = Facet::Color::Black;
    float OutlineWidth = 0.0f; ///< It lies outside the glyphs. With half the shadow's softness, up to `Size`.
    PackedColor Shadow = Facet::Color::Transparent;
    glm::vec2 ShadowOffset{1.0f, -1.0f};
    float ShadowSoftness = 0.0f; ///< Pixel fonts have none.

    TextFormat GetFormat() const { return {Font, Size, Align, Anchor, WrapWidth, LineSpacing}; }
};

/// The box around the lines that Canvas::DrawString would draw at the origin. For any thread.
Rect2D MeasureString(std::string_view text, const TextStyle& style = {});

} // namespace Facet
