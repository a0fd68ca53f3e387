#include "Stress/RandomCalls.h"
#include "Support/Effort.h"

#include <Facet/Effects/EffectChain.h>
#include <Facet/Effects/Particles/Particles.h>

namespace Facet::Testing {
namespace {

/// Effects, chains of them, and particles.
class EffectCalls final : public RandomCalls {
public:
    EffectCalls(Renderer& renderer, const Dice& dice)
        : RandomCalls(renderer, dice), m_Chain(renderer), m_Particles(renderer) {
        m_Effects.Add(MakeEffect());
        m_Systems.Add(m_Particles.Create({.Count = 8}));

        Offer("Effect::Create", 1, [this] { m_Effects.Add(MakeEffect()); });
        Offer("Effect::Draw", 8, [this] { m_Effects.Any().Draw({AnyTarget(), !m_Dice.OneIn(4)}); });
        Offer("Effect::Apply", 6, [this] { m_Effects.Any().Apply(AnySource(), AnyTarget()); });
        Offer("Effect::Set", 10, [this] { ChangeEffect(m_Effects.Any()); });
        Offer("Effect::GetBuffer", 2, [this] {
            if (const Ref<Texture> buffer = m_Effects.Any().GetBuffer(m_Dice.OneOf({"Buffer A", "Image", ""})))
                Note(m_Textures.Add(buffer)->Read());
        });
        Offer("EffectChain::Add", 1,
              [this] { m_Dice.OneIn(3) ? m_Chain.Clear() : ChangeEffect(m_Chain.Add(MakeEffect())); });
        Offer("EffectChain::Apply", 3, [this] { m_Chain.Apply(AnySource(), AnyTarget()); });

        Offer("Particles::Create", 3, [this] { m_Systems.Add(m_Particles.Create(AnyDesc(), AnyEmitter())); });
        Offer("ParticleSystem::Update", 10, [this] { m_Systems.Any().Update(m_Dice.Float(-0.01f, 0.3f)); });
        Offer("ParticleSystem::Set", 8, [this] { ChangeSystem(m_Systems.Any()); });
        Offer("ParticleSystem::Draw", 6, [this] {
            Pass pass = m_Renderer.BeginPass({.Target = AnyTarget(), .Camera = AnyCamera()});
            m_Systems.Any().Draw(pass, m_Dice.Transform());
            MakeOneCall();
        });
        Offer("ParticleSystem::Read", 2, [this] {
            std::vector<glm::vec4> places;
            for (const Particle& particle : m_Systems.Any().Read())
                places.insert(places.end(), {particle.Transform[3], particle.Color});
            Note(places);
        });
    }

private:
    Ref<Texture> AnySource() { return m_Dice.OneIn(2) ? m_Textures.Any() : nullptr; }

    Effect MakeEffect() {
        const std::string toy = R"(uniform vec4 u_Gain = vec4(0.7);
            void mainImage(out vec4 color, vec2 pixel) {
                vec2 at = pixel / iResolution.xy;
                color = 0.5 * u_Gain * (texture(iChannel0, at.yx) + texture(iChannel1, at)) + 0.1 * float(iFrame % 3);
            })";
        const std::string godot = R"(shader_type canvas_item; render_mode blend_add;
            uniform vec4 u_Gain = vec4(0.3); uniform sampler2D screen : hint_screen_texture, filter_linear_mipmap;
            void fragment() { COLOR = u_Gain * textureLod(screen, SCREEN_UV, 1.0) * texture(TEXTURE, UV); })";
        const std::string processing = R"(#define PROCESSING_TEXTURE_SHADER
            uniform float u_Gain; uniform sampler2D texture, ppixels; varying vec4 vertTexCoord;
            void main() { gl_FragColor = mix(texture2D(texture, vertTexCoord.st), texture2D(ppixels, vec2(u_Gain)), 0.5); })";
        const EffectStrings strings = m_Dice.OneIn(2) ? EffectStrings{.Buffers = {toy}, .Image = toy}
                                                      : EffectStrings{.Image = m_Dice.OneOf({toy, godot, processing})};
        Result<Effect> effect = Effect::TryCreate(m_Renderer, strings, AnyWiring());
        return effect ? std::move(*effect) : Effect::Create(m_Renderer, strings);
    }

    EffectOptions AnyWiring() {
        const ChannelWiring wiring{
            m_Dice.OneOf({"Image", "Image", "Buffer A", "Buffer E"}), static_cast<std::uint32_t>(m_Dice.Int(0, 1)),
            m_Dice.OneOf({"Buffer A", "Buffer B", "self", "keyboard", "noise", "screen", "a.png"}),
            m_Dice.Maybe(AnySampler())};
        return {.Channels = std::vector(m_Dice.Below(3), wiring)};
    }

    void ChangeEffect(Effect& effect) {
        const char* const name = m_Dice.OneIn(4) ? m_Dice.OneOf({"iChannel1", "iTime", "screen", ""}) : "u_Gain";
        switch (m_Dice.Below(10)) {
        case 0: return effect.Set(name, m_Dice.Float());
        case 1: return effect.Set(name, m_Textures.AnyOrNone());
        case 2: return effect.SetKey(static_cast<std::uint8_t>(m_Dice.Below(256)), m_Dice.OneIn(2));
        case 3: return effect.SetFrameInputs(m_Dice.Maybe(FrameInputs{m_Dice.Float(0, 9)}));
        case 4: return m_Dice.OneIn(2) ? effect.Reset() : effect.ClearValues();
        case 5: return static_cast<void>(effect.Reload(AnyWiring()));
        case 6: return effect.Set(name, AnyColor());
        default: return effect.SetInput(m_Dice.Int(0, 1), m_Textures.AnyOrNone(), m_Dice.Maybe(AnySampler()));
        }
    }

    ParticleLook AnyLook() {
        return {m_Dice.Vector<2>(0.0f, 0.6f), AnySource(), m_Dice.OneIn(2), m_Dice.UpTo(ParticleBlend::Multiply),
                m_Dice.UpTo(ParticleFacing::Plane)};
    }

    ParticleDesc AnyDesc() {
        const ParticleBurst burst{static_cast<std::uint32_t>(m_Dice.Int(0, 9)), m_Dice.Float(), m_Dice.Float()};
        return {.Count = m_Dice.Maybe(static_cast<std::uint32_t>(m_Dice.Int(1, 70))),
                .Lifetime = m_Dice.Float(0, 2),
                .Rate = m_Dice.Maybe(m_Dice.Float(0, 40)),
                .Bursts = std::vector(m_Dice.Below(3), burst),
                .WarmUp = m_Dice.Float(0.0f, 0.5f),
                .FixedStep = m_Dice.OneIn(3) ? m_Dice.Float(0.0f, 0.2f) : 0.0f,
                .Transform = m_Dice.Transform(),
                .FollowsEmitter = m_Dice.OneIn(2),
                .Look = AnyLook()};
    }

    ParticleEmitter AnyEmitter() {
        return {.Flat = m_Dice.OneIn(2),
                .Shape = m_Dice.UpTo(EmissionShape::Ring),
                .Extents = m_Dice.Vector<3>(),
                .Direction = m_Dice.Vector<3>(-1.0f),
                .SpreadDegrees = m_Dice.Float(0, 180),
                .Speed = {m_Dice.Float(), m_Dice.Float(0.9f, 2.0f)},
                .Gravity = m_Dice.Vector<3>(-1.0f),
                .Drag = m_Dice.Float(),
                .Noise = m_Dice.Float(),
                .LifetimeRandomness = m_Dice.Float(),
                .SizeOverLife = std::vector<ParticleKey<float>>(m_Dice.OneOf({0, 0, 1, 8, 9}), {m_Dice.Float(), 1.0f}),
                .ColorOverLife = {{m_Dice.Float(0.0f, 0.5f), AnyColor()}, {m_Dice.Float(0.4f), AnyColor()}}};
    }

    void ChangeSystem(ParticleSystem& system) {
        switch (m_Dice.Below(8)) {
        case 0: return system.Burst(m_Dice.Int(0, 99));
        case 1: return system.SetEmitting(!m_Dice.OneIn(3));
        case 2: return system.SetRate(m_Dice.Float(-1, 40));
        case 3: return system.SetTransform(m_Dice.Transform());
        case 4: return system.SetLook(AnyLook());
        case 5: return system.SetEmitter(AnyEmitter());
        case 6: return system.Restart();
        default: return m_Dice.OneIn(4) ? void(system.GetBehaviour() = {}) : system.GetBehaviour().Set("none", 1.0f);
        }
    }

    Pool<Effect> m_Effects{m_Dice, 2};
    EffectChain m_Chain;
    Particles m_Particles;
    Pool<ParticleSystem> m_Systems{m_Dice, 2};
};

using RandomEffectCalls = RandomCallTest;
FACET_CONFORMANCE_SUITE(RandomEffectCalls);

TEST_P(RandomEffectCalls, DoTheSameOnEveryBackend) {
    ExpectAgreement<EffectCalls>(Effort(2, 12), Effort(50, 600));
}

} // namespace
} // namespace Facet::Testing
