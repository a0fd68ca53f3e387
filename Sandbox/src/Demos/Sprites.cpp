#include "Demos/Demo.h"

#include <Facet/Renderer2D/Renderer2D.h>

#include <fmt/core.h>

using namespace Facet;

namespace Sandbox {
namespace {

constexpr int ConfettiKinds = 16;
constexpr int MostSprites = 500'000;

/// A star or a polygon, drawn to a texture of its own.
Sprite MakeConfetti(Renderer2D& renderer, int kind) {
    const Ref<Texture> texture = renderer.GetRenderer().CreateTexture({.Size = {32, 32}, .Mips = Mipmaps::Automatic});
    Canvas canvas = renderer.Begin({.Target = renderer.GetRenderer().CreateFramebuffer({.Colors = {texture}})});
    canvas.DrawStar({16.0f, 16.0f}, 15.0f, kind % 2 == 0 ? 7.0f : 11.0f, 3 + kind / 2,
                    {.Outline = {0.35f, 0.35f, 0.45f}, .OutlineWidth = 2.0f});
    return Sprite(texture);
}

class Sprites final : public Demo {
public:
    explicit Sprites(Renderer& renderer) : Demo(renderer, {}), m_2D(renderer) {
        while (m_Sprites.size() < ConfettiKinds)
            m_Sprites.push_back(MakeConfetti(m_2D, static_cast<int>(m_Sprites.size())));
        AddParameter("count", m_Count, 1.0f, MostSprites);
    }

    void OnRender(Renderer& renderer) override {
        // The seeds of a sunflower, with a wave running through them.
        const auto count = static_cast<int>(m_Count);
        const glm::ivec2 size = renderer.GetDefaultTarget()->GetSize();
        const float zoom = static_cast<float>(std::min(size.x, size.y)) / 720.0f;
        const float turn = GetAngle(60.0);
        const float wave = GetAngle(5.0);
        Canvas canvas =
            m_2D.Begin({.Clear = Background.value_or(Color::FromHex(0x0B0D1A)), .Camera = {glm::vec2(0.0f), zoom}});
        for (int index = count; index > 0; --index) {
            const float out = std::sqrt(static_cast<float>(index) / m_Count);
            const auto angle = static_cast<float>(glm::fract(index * 0.3819660112501) * glm::two_pi<double>()) + turn;
            const float swell = std::sin(14.0f * out + 3.0f * angle - wave);
            const glm::vec3 hue = 0.6f + 0.4f * glm::cos(4.5f * out + 0.5f * swell + glm::vec3(0.0f, -1.6f, 3.0f));
            canvas.DrawSprite(m_Sprites[index % ConfettiKinds],
                              {.Position = (770.0f + 26.0f * swell) * out * glm::vec2(std::cos(angle), std::sin(angle)),
                               .Scale = glm::vec2((48.0f + 30.0f * swell) / std::sqrt(m_Count)),
                               .RotationDegrees = glm::degrees(angle + wave),
                               .Tint = {hue.r, hue.g, hue.b}});
        }

        const std::string text = fmt::format("{} sprites from {} textures{}", count, ConfettiKinds, DescribeBatches());
        const TextStyle style{.Size = 22.0f, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle};
        canvas.PushTransform({{0.0f, canvas.GetVisibleArea().Position.y + 44.0f}});
        canvas.DrawRect(MeasureString(text, style).Grown({24.0f, 9.0f}),
                        {.Fill = {0.03f, 0.04f, 0.09f, 0.9f}, .CornerRadius = 22.0f});
        canvas.DrawString(text, {}, style);
    }

private:
    /// Statistics are those of the last frame, so the first has none.
    std::string DescribeBatches() const {
        const std::size_t batches = m_2D.GetStatistics().Batches.size();
        return batches == 0 ? "" : fmt::format(", in {} {}", batches, batches == 1 ? "batch" : "batches");
    }

    Renderer2D m_2D;
    std::vector<Sprite> m_Sprites;
    float m_Count = 20'000;
};

const DemoEntry SpritesEntry({70, "sprites", "Sprites",
                              "One call a sprite, from separate textures that batch by themselves.",
                              Demo::Make<Sprites>});

} // namespace
} // namespace Sandbox
