#include "Stress/CanvasCalls.h"

#include "Support/Effort.h"

namespace Facet::Testing {

CanvasCalls::CanvasCalls(Renderer& renderer, const Dice& dice)
    : RandomCalls(renderer, dice), m_2D(renderer, {.BatchCapacity = m_Dice.OneOf({8192, 8192, 5, 1, -1})}),
      m_Material(m_2D.CreateMaterial(R"(
          in vec4 v_Color; uniform vec4 u_Color = vec4(1); uniform sampler2D u_Mask; out vec4 o_Color;
          void main() { o_Color = v_Color * u_Color * texture(u_Mask, vec2(0.3)); })")) {
    m_Sprites.Add(Sprite(m_Textures.Any()));
    BeginCanvas();
    Offer("Begin", 6, [this] { BeginCanvas(); });
    Offer("End, Begin", 4, [this] {
        for (Canvas& canvas : m_Canvases)
            canvas.End();
        Note(m_Renderer.GetScreen()->ReadColor());
        for (int left = m_Dice.OneOf({0, 2, 3, 3}); left > 0; --left)
            BeginCanvas();
    });
    OfferSpriteCalls();
    OfferShapeCalls();
    OfferStateCalls();
    OfferRetainedCalls();
}

void CanvasCalls::OfferOnCanvas(const std::string& name, int weight, const std::function<void(Canvas&)>& call) {
    Offer(name, weight, [this, call] { call(m_Recording && !m_Dice.OneIn(10) ? *m_Recording : m_Canvases.Any()); });
}

void CanvasCalls::BeginCanvas() {
    CanvasDesc desc{.Target = AnyTarget(), .Order = m_Dice.UpTo(Order2D::ByLayerAndY)};
    if (m_Dice.OneIn(5))
        desc.Clear = AnyColor();
    if (m_Dice.OneIn(3))
        desc.Camera = {m_Dice.Maybe(AnyPoint()),
                       m_Dice.Float(0.2f, 3.0f),
                       m_Dice.OneIn(2) ? 0.0f : m_Dice.Float(0, 360),
                       m_Dice.Maybe(m_Dice.Size(Extent)),
                       m_Dice.UpTo(Scaling::Fit),
                       m_Dice.OneIn(2),
                       m_Dice.Maybe(AnyRect())};
    m_Canvases.Add(m_2D.Begin(desc));
}

void CanvasCalls::MakeSprite() {
    const Sprite other = m_Sprites.AnyOrNone();
    switch (m_Dice.Below(7)) {
    case 0: m_Sprites.Add(other.Crop(AnyRect())); break;
    case 1: m_Sprites.Add(other.CropFromTop(AnyRect()).WithPivot(m_Dice.Vector<2>())); break;
    case 2: {
        const SpriteAnimation frames{other.Split({m_Dice.Size(6), m_Dice.Size(2), m_Dice.Size(2)}), m_Dice.Float(0, 9)};
        m_Sprites.Add(frames.GetFrame(m_Dice.Float(-9, 9)));
        break;
    }
    case 3: m_Sprites.Add(m_2D.CreateSprite(AnyImage(), m_Dice.UpTo(Filter::Linear))); break;
    default: m_Sprites.Add(Sprite(m_Textures.AnyOrNone())); break;
    }
}

SpriteOptions CanvasCalls::AnyPlace() {
    return {AnyPoint(),
            m_Dice.Maybe(m_Dice.Vector<2>(0, Extent)),
            m_Dice.OneIn(2) ? glm::vec2(1.0f) : m_Dice.Vector<2>(-1, 2),
            m_Dice.OneIn(2) ? 0.0f : m_Dice.Float(-360, 360),
            m_Dice.Maybe(m_Dice.Vector<2>()),
            AnyColor(),
            m_Dice.OneIn(3),
            m_Dice.OneIn(3)};
}

ShapeStyle CanvasCalls::AnyShapeStyle() {
    if (m_Dice.OneIn(2))
        return {AnyColor()};
    return {AnyColor(), AnyColor(), m_Dice.Float(-1, 3), m_Dice.Float(-1, 3), m_Dice.Float(-1, 9), m_Dice.Float(0, 99)};
}

LineStyle CanvasCalls::AnyLineStyle() {
    return {AnyColor(),
            m_Dice.Float(-1, 6),
            m_Dice.UpTo(LineCap::Round),
            m_Dice.UpTo(LineJoin::Round),
            m_Dice.Float(-1, 6),
            m_Dice.OneIn(2),
            AnyColor(),
            m_Dice.Float(-1, 2),
            m_Dice.Float(-1, 2)};
}

void CanvasCalls::OfferSpriteCalls() {
    Offer("Sprite", 6, [this] { MakeSprite(); });
    Offer("WarmUp", 1, [this] { m_2D.WarmUp(m_Sprites.AnyOrNone()); });
    OfferOnCanvas("DrawSprite", 16, [this](Canvas& canvas) { canvas.DrawSprite(m_Sprites.Any(), AnyPlace()); });
    OfferOnCanvas("DrawTexture", 4, [this](Canvas& canvas) { canvas.DrawSprite(m_Textures.AnyOrNone(), AnyPlace()); });
    OfferOnCanvas("DrawSpritePart", 2,
                  [this](Canvas& canvas) { canvas.DrawSpritePart(m_Sprites.AnyOrNone(), AnyArea(), AnyPlace()); });
    OfferOnCanvas("DrawTiled", 2,
                  [this](Canvas& canvas) { canvas.DrawTiled(m_Sprites.AnyOrNone(), AnyPlace(), AnyPoint()); });
    OfferOnCanvas("DrawNineSlice", 2, [this](Canvas& canvas) {
        const glm::vec4 edges = m_Dice.Vector<4>(-1, 5);
        canvas.DrawNineSlice(m_Sprites.AnyOrNone(), {edges.x, edges.y, edges.z, edges.w}, AnyPlace());
    });
    OfferOnCanvas("DrawSprite with a material", 4, [this](Canvas& canvas) {
        canvas.DrawSprite(m_Sprites.AnyOrNone(), AnyPlace(), m_Dice.OneIn(10) ? SpriteMaterial() : m_Material);
    });
    Offer("SpriteMaterial::Set", 2, [this] {
        m_Material.Set("u_Color", AnyColor());
        m_Material.Set("u_Mask", m_Textures.AnyOrNone());
        m_Material.SetBlend(m_Dice.Maybe(BlendMode::Additive));
    });
}

void CanvasCalls::OfferShapeCalls() {
    OfferOnCanvas("DrawShape", 16, [this](Canvas& canvas) {
        const glm::vec2 at = AnyPoint();
        const glm::vec2 radii = m_Dice.Vector<2>(-1, 12);
        const glm::vec2 angles = m_Dice.Vector<2>(-400, 400);
        const int corners = m_Dice.Int(1, 9);
        const ShapeStyle style = AnyShapeStyle();
        switch (m_Dice.Below(7)) {
        case 0: return canvas.DrawRect({at, radii}, style);
        case 1: return canvas.DrawCircle(at, radii.x, style);
        case 2: return canvas.DrawRing(at, radii.x, radii.y, style);
        case 3: return canvas.DrawArc(at, radii.x, radii.y, angles.x, angles.y, style, m_Dice.UpTo(LineCap::Round));
        case 4: return canvas.DrawRegularPolygon(at, radii.x, corners, style);
        case 5: return canvas.DrawStar(at, radii.x, radii.y, corners, style);
        default: return canvas.DrawTriangle(at, radii, AnyPoint(), style);
        }
    });
    OfferOnCanvas("DrawLine", 2, [this](Canvas& canvas) { canvas.DrawLine(AnyPoint(), AnyPoint(), AnyLineStyle()); });
    OfferOnCanvas("DrawPolyline", 4, [this](Canvas& canvas) {
        std::vector<glm::vec2> points(m_Dice.Below(7));
        for (glm::vec2& point : points)
            point = m_Dice.OneIn(4) ? points.front() : AnyPoint();
        canvas.DrawPolyline(points, AnyLineStyle());
    });
}

void CanvasCalls::OfferStateCalls() {
    OfferOnCanvas("PushTransform", 3, [this](Canvas& canvas) {
        if (m_Dice.OneIn(4))
            return canvas.PushMatrix(m_Dice.Transform());
        canvas.PushTransform({m_Dice.Vector<2>(-4, 4), m_Dice.Vector<2>(0, 2), m_Dice.Float(-20, 20)});
    });
    OfferOnCanvas("PopTransform", 2, &Canvas::PopTransform);
    OfferOnCanvas("PushClip", 3, [this](Canvas& canvas) { canvas.PushClip(AnyArea().Grown(glm::vec2(6.0f))); });
    OfferOnCanvas("PopClip", 2, &Canvas::PopClip);
    OfferOnCanvas("SetBlend", 2, [this](Canvas& canvas) { canvas.SetBlend(m_Dice.UpTo(Blend2D::Erase)); });
    OfferOnCanvas("SetLayer", 2, [this](Canvas& canvas) { canvas.SetLayer(m_Dice.Int(-2, 2)); });
    OfferOnCanvas("SetSortY", 1, [this](Canvas& canvas) { canvas.SetSortY(m_Dice.Maybe(m_Dice.Float(0, 9))); });
    OfferOnCanvas("Flush", 1, &Canvas::Flush);
    OfferOnCanvas("End", 1, &Canvas::End);
    OfferOnCanvas("DrawRaw", 1, [this](Canvas& canvas) {
        canvas.DrawRaw([area = AnyRect()](Pass& pass, const glm::mat4&) { pass.SetScissor(area); });
    });
}

void CanvasCalls::OfferRetainedCalls() {
    Offer("Record", 3, [this] {
        const auto draw = [this](Canvas& canvas) {
            Canvas* const outer = std::exchange(m_Recording, &canvas);
            for (int calls = m_Dice.Below(12); calls > 0; --calls)
                MakeOneCall();
            m_Recording = outer;
        };
        m_Drawings.Add(m_2D.Record(draw, {m_Dice.UpTo(Order2D::ByLayerAndY), m_Dice.Float(0, 4)}));
    });
    OfferOnCanvas("Draw", 5, [this](Canvas& canvas) { canvas.Draw(m_Drawings.AnyOrNone(), AnyColor()); });
    Offer("SpriteBatch::Set", 2, [this] {
        m_Batch.Add(m_Sprites.AnyOrNone(), AnyPlace());
        m_Batch.Set(m_Dice.Int(0, 9), m_Sprites.AnyOrNone(), AnyPlace());
    });
    OfferOnCanvas("SpriteBatch::Draw", 2, [this](Canvas& canvas) { m_Batch.Draw(canvas); });
    Offer("TileMap", 1, [this] {
        m_Map = TileMap(m_Dice.Size(40), {m_Sprites.begin(), m_Sprites.end()}, m_Dice.Maybe(m_Dice.Vector<2>(0, 9)));
    });
    Offer("TileMap::Set", 3, [this] {
        const Tile tile{static_cast<std::uint16_t>(m_Dice.Int(0, 6)), m_Dice.OneIn(2), m_Dice.OneIn(2),
                        m_Dice.OneIn(2)};
        m_Map.Fill(AnyRect(), tile);
        m_Map.Set(m_Map.FindCell(AnyPoint()), m_Map.Get(m_Dice.Size(9)));
        m_Map.SetSprite(tile.Index, m_Sprites.AnyOrNone());
    });
    OfferOnCanvas("TileMap::Draw", 2, [this](Canvas& canvas) { m_Map.Draw(canvas); });
}

namespace {

using RandomCanvasCalls = RandomCallTest;
FACET_CONFORMANCE_SUITE(RandomCanvasCalls);

TEST_P(RandomCanvasCalls, DoTheSameOnEveryBackend) {
    ExpectAgreement<CanvasCalls>(Effort(2, 10), Effort(100, 1000));
}

} // namespace
} // namespace Facet::Testing
