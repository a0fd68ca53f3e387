#include "Demos/Demo.h"
#include "Demos/Game/Island.h"

#include <fmt/core.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr glm::ivec2 Resolution{426, 240};
constexpr int Lives = 3;
constexpr int PointsPerGem = 10;
constexpr Color Gold = Color::FromHex(0xFFD25E);
constexpr Color Night = Color::FromHex(0x0E1030);

enum DrawLayer { Terrain, Shadows, Figures };

/// What is left where a gem was.
struct Sparkle {
    glm::vec2 Position;
    float Age = 0.0f;
};

class Game final : public Demo {
public:
    explicit Game(Renderer& renderer) : Demo(renderer, {}), m_2D(renderer), m_Art(m_2D), m_Island(m_Art) {}

    void OnUpdate(const FrameTime& time) override {
        m_Seconds += time.Delta;
        if (GetInput().WasPressed(Key::R))
            Restart();
        if (m_Lives > 0 && !m_Island.Gems.empty()) {
            MoveHero(time.Delta);
            MoveSlimes(time.Delta);
            CollectGems();
        }
        std::erase_if(m_Sparkles, [&](Sparkle& sparkle) { return (sparkle.Age += 1.5f * time.Delta) > 1.0f; });
        m_Camera.Position = glm::mix(m_Hero, *m_Camera.Position, std::exp(-5.0f * time.Delta));
        m_Island.Map.SetSprite(Water, m_Art.Waves.GetFrame(m_Seconds));
    }

    void OnRender(Renderer& /*renderer*/) override {
        DrawWorld(m_2D.Begin({.Clear = Night, .Camera = m_Camera, .Order = Order2D::ByLayerAndY}));
        DrawDusk(m_2D.Begin({.Camera = m_Camera}));
        DrawSparkles(m_2D.Begin({.Camera = m_Camera}));
        DrawHud(m_2D.Begin({.Camera = {.Resolution = Resolution}}));
    }

private:
    void Restart() {
        m_Island = Island(m_Art);
        m_Hero = Island::Middle;
        m_Lives = Lives;
        m_Score = 0;
    }

    /// Each axis by itself, so that it slides along what is in the way.
    void Walk(glm::vec2& place, glm::vec2 step) const {
        for (const glm::vec2 part : {glm::vec2(step.x, 0.0f), glm::vec2(0.0f, step.y)})
            if (m_Island.CanStandAt(place + part))
                place += part;
    }

    void MoveHero(float delta) {
        const Input& input = GetInput();
        glm::vec2 way(input.IsHeld(Key::D) - input.IsHeld(Key::A), input.IsHeld(Key::W) - input.IsHeld(Key::S));
        if (input.IsHeld(MouseButton::Left))
            way = m_Camera.ScreenToWorld(input.GetMousePixel(), GetWindow().GetPixelSize()) - m_Hero;
        const bool walks = glm::length(way) >= 1.0f;
        m_WalkSeconds = walks ? m_WalkSeconds + delta : 0.0f;
        if (walks)
            Walk(m_Hero, glm::normalize(way) * 80.0f * delta);
        if (way.x != 0.0f)
            m_FacesLeft = way.x < 0.0f;
    }

    void MoveSlimes(float delta) {
        for (int index = 0; glm::vec2 & slime : m_Island.Slimes) {
            const float gap = glm::distance(slime, m_Hero);
            const float angle = 6.3f * Hash({index++, static_cast<int>(m_Seconds / 2.0)});
            const glm::vec2 way =
                gap < 64.0f && gap > 1.0f ? (m_Hero - slime) / gap : glm::vec2(std::cos(angle), std::sin(angle));
            Walk(slime, way * 24.0f * delta);
            if (gap < 9.0f && m_Seconds > m_SafeUntil) {
                --m_Lives;
                m_SafeUntil = m_Seconds + 1.5;
            }
        }
    }

    void CollectGems() {
        std::erase_if(m_Island.Gems, [&](glm::vec2 gem) {
            if (glm::distance(gem, m_Hero) > 11.0f)
                return false;
            m_Score += PointsPerGem;
            m_Sparkles.push_back({gem});
            return true;
        });
    }

    static void DrawFigure(Canvas& canvas, const Sprite& sprite, const SpriteOptions& options) {
        canvas.SetLayer(Shadows);
        canvas.DrawRect(Rect2D::Around(options.Position, sprite.GetSize().x * glm::vec2(0.8f, 0.3f)),
                        {.Fill = {0.0f, 0.02f, 0.1f, 0.28f}, .Softness = 3.0f, .CornerRadius = 16.0f});
        canvas.SetLayer(Figures);
        canvas.DrawSprite(sprite, options);
    }

    void DrawWorld(Canvas canvas) {
        canvas.SetLayer(Terrain);
        m_Island.Map.Draw(canvas);
        for (const glm::vec2 tree : m_Island.Trees)
            DrawFigure(canvas, m_Art.Tree, {.Position = tree});
        for (const glm::vec2 gem : m_Island.Gems)
            DrawFigure(canvas, m_Art.Gem.GetFrame(m_Seconds + Hash(gem)), {.Position = gem});
        for (const glm::vec2 slime : m_Island.Slimes)
            DrawFigure(canvas, m_Art.Slime.GetFrame(m_Seconds), {.Position = slime, .FlipX = slime.x > m_Hero.x});
        const bool blinks = m_Seconds < m_SafeUntil && glm::fract(8.0 * m_Seconds) < 0.5;
        DrawFigure(canvas, m_Art.Hero.GetFrame(m_WalkSeconds),
                   {.Position = m_Hero, .Tint = blinks ? Color::Red : Color::White, .FlipX = m_FacesLeft});
    }

    /// With a clearing around the hero, and gems that shine through it.
    void DrawDusk(Canvas canvas) const {
        canvas.DrawCircle(m_Hero, 900.0f,
                          {.Fill = Color::Transparent,
                           .Outline = PackedColor(Night).Faded(0.62f),
                           .OutlineWidth = 740.0f,
                           .Softness = 260.0f});
        canvas.SetBlend(Blend2D::Add);
        for (const glm::vec2 gem : m_Island.Gems)
            canvas.DrawCircle(gem + glm::vec2(0.0f, 4.0f), 10.0f,
                              {.Fill = {0.2f, 0.6f, 1.0f, 0.32f}, .Softness = 18.0f});
    }

    void DrawSparkles(Canvas canvas) const {
        for (const auto& [position, age] : m_Sparkles) {
            const PackedColor color = PackedColor(Gold).Faded(1.0f - age * age);
            canvas.DrawRing(position + glm::vec2(0.0f, 4.0f), 4.0f + 16.0f * age, 2.0f - 2.0f * age, {color});
            canvas.DrawString(fmt::format("+{}", PointsPerGem), position + glm::vec2(0.0f, 16.0f + 14.0f * age),
                              {.Size = 9.0f,
                               .Color = color,
                               .Align = TextAlign::Centre,
                               .Outline = PackedColor(Night).Faded(1.0f - age * age),
                               .OutlineWidth = 1.0f});
        }
    }

    void DrawPanel(Canvas& canvas, const Rect2D& area) const {
        canvas.DrawNineSlice(m_Art.Panel, {3, 3, 3, 3}, {.Position = area.GetCentre(), .Size = area.Size});
    }

    void DrawHud(Canvas canvas) const {
        const glm::vec2 size = Resolution;
        DrawPanel(canvas, {{size.x - 136.0f, size.y - 28.0f}, {130.0f, 22.0f}});
        for (int life = 0; life < Lives; ++life)
            canvas.DrawSprite(m_Art.Heart,
                              {.Position = size + glm::vec2(-125.5f + 9.0f * static_cast<float>(life), -17.0f),
                               .Tint = life < m_Lives ? Color::White : Color::Black});
        canvas.DrawSprite(m_Art.Gem.Frames[0], {.Position = size - glm::vec2(90.5f, 21.0f)});
        canvas.DrawString(std::to_string(m_Island.Gems.size()), size - glm::vec2(83.0f, 20.0f), {.Size = 9.0f});
        canvas.DrawString(fmt::format("Score {}", m_Score), size - glm::vec2(13.0f, 20.0f),
                          {.Size = 9.0f, .Color = Gold, .Align = TextAlign::Right});
        canvas.DrawString("Walk with W A S D or the mouse. Gather every gem, and mind the slimes.",
                          {size.x / 2.0f, 8.0f},
                          {.Size = 7.0f, .Align = TextAlign::Centre, .Outline = Night, .OutlineWidth = 1.0f});

        if (m_Lives > 0 && !m_Island.Gems.empty())
            return;
        DrawPanel(canvas, Rect2D::Around(size / 2.0f, {170.0f, 60.0f}));
        canvas.DrawString(m_Lives > 0 ? "All gathered!" : "Slimed!", size / 2.0f,
                          {.Size = 20.0f, .Color = Gold, .Align = TextAlign::Centre, .Shadow = Color::Black});
        canvas.DrawString("Press R to play again", size / 2.0f - glm::vec2(0.0f, 17.0f),
                          {.Size = 8.0f, .Align = TextAlign::Centre});
    }

    Renderer2D m_2D;
    GameArt m_Art;
    Island m_Island;
    Camera2D m_Camera{.Position = Island::Middle, .Resolution = Resolution, .SnapToPixels = true};
    glm::vec2 m_Hero = Island::Middle;
    std::vector<Sparkle> m_Sparkles;
    double m_Seconds = 0.0;
    double m_SafeUntil = 0.0;
    float m_WalkSeconds = 0.0f;
    bool m_FacesLeft = false;
    int m_Lives = Lives;
    int m_Score = 0;
};

const DemoEntry GameEntry({72, "game", "A small game", "A tile map, a scrolling camera, animated sprites and a score.",
                           Demo::Make<Game>});

} // namespace
} // namespace Sandbox
