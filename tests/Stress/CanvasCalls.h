#pragma once

#include "Stress/RandomCalls.h"

#include <Facet/Renderer2D/Renderer2D.h>
#include <Facet/Renderer2D/SpriteBatch.h>
#include <Facet/Renderer2D/TileMap.h>

namespace Facet::Testing {

/// All of Renderer2D but its text.
class CanvasCalls : public RandomCalls {
public:
    CanvasCalls(Renderer& renderer, const Dice& dice);

protected:
    /// Offers a call on one of the canvases, which may have ended, or be a recording.
    void OfferOnCanvas(const std::string& name, int weight, const std::function<void(Canvas&)>& call);
    glm::vec2 AnyPoint() { return m_Dice.Vector<2>(-2.0f, Extent); }

private:
    void OfferSpriteCalls();
    void OfferShapeCalls();
    void OfferStateCalls();
    void OfferRetainedCalls();
    void BeginCanvas();
    void MakeSprite();
    Rect2D AnyArea() { return {AnyPoint(), m_Dice.Vector<2>(-1.0f, Extent)}; }
    SpriteOptions AnyPlace();
    ShapeStyle AnyShapeStyle();
    LineStyle AnyLineStyle();

    Renderer2D m_2D;
    Pool<Sprite> m_Sprites{m_Dice, 6};
    Pool<Drawing> m_Drawings{m_Dice, 3};
    SpriteMaterial m_Material;
    SpriteBatch m_Batch;
    TileMap m_Map;
    Pool<Canvas> m_Canvases{m_Dice, 2};
    Canvas* m_Recording = nullptr;
};

} // namespace Facet::Testing
