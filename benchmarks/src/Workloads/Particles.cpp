// `particles`: one system of a million, beside a game that moves each on the CPU and draws it as a sprite.
// `particle-systems`: the same with 1,000 systems of 100. Moving the particles is part of every contender's time.

#include "Drivers/FacetContender.h"
#include "Harness/Race.h"

#include <Facet/Effects/Particles/Particles.h>
#include <Facet/Renderer2D/Renderer2D.h>

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace Bench {
namespace {

constexpr float Step = 1.0f / 64.0f;
constexpr float Lifetime = 2.0f;
constexpr int Side = 4;
constexpr glm::vec2 Gravity{0.0f, -40.0f};
constexpr Facet::ParticleRange Speed{10.0f, 40.0f};
constexpr Facet::Color Young{1.0f, 0.8f, 0.2f, 1.0f};
constexpr Facet::Color Old{0.2f, 0.3f, 1.0f, 0.0f};

/// Emitters on a grid, each filling its cell. All their particles are there from the first frame, and are born again
/// when their life ends.
struct ParticleScene final : Scene {
    ParticleScene(glm::ivec2 grid, std::size_t total)
        : Grid(grid), Count(static_cast<std::uint32_t>(std::max<std::size_t>(total / (grid.x * grid.y), 1))),
          Extents(glm::vec2(ScreenSize) / glm::vec2(2 * grid)) {}

    void Update(int /*frame*/) override {}
    int CountSystems() const { return Grid.x * Grid.y; }
    glm::vec2 GetCentre(int system) const {
        return (2.0f * glm::vec2(system % Grid.x, system / Grid.x) + 1.0f - glm::vec2(Grid)) * Extents;
    }

    glm::ivec2 Grid;
    std::uint32_t Count;
    glm::vec2 Extents;
};

/// White, fading to nothing at its edge.
Facet::Ref<Facet::Texture> MakeDot(Facet::Renderer& renderer) {
    std::vector<glm::u8vec4> pixels(Side * Side, {255, 255, 255, 0});
    for (const int pixel : {5, 6, 9, 10})
        pixels[pixel].a = 255;
    return renderer.CreateTexture({.Size = {Side, Side}}, pixels);
}

class Systems {
public:
    Systems(Facet::Renderer& renderer, const ParticleScene& scene) {
        Facet::Particles particles(renderer);
        const Facet::ParticleLook look{.Size = glm::vec2(Side), .Picture = MakeDot(renderer)};
        Facet::ParticleDesc desc{.Lifetime = Lifetime, .Bursts = {{scene.Count, 0.0f, Lifetime}}, .Look = look};
        for (int system = 0; system < scene.CountSystems(); ++system, ++desc.Seed) {
            desc.Transform = glm::translate(glm::mat4(1.0f), {scene.GetCentre(system), 0.0f});
            m_Systems.push_back(particles.Create(desc, {.Flat = true,
                                                        .Shape = Facet::EmissionShape::Box,
                                                        .Extents = {scene.Extents, 0.0f},
                                                        .SpreadDegrees = 180.0f,
                                                        .Speed = Speed,
                                                        .Gravity = {Gravity, 0.0f},
                                                        .ColorOverLife = {{0.0f, Young}, {1.0f, Old}}}));
        }
    }

    void Draw(Facet::Renderer& renderer, const ParticleScene& /*scene*/) {
        for (Facet::ParticleSystem& system : m_Systems)
            system.Update(Step);
        Facet::Pass pass = renderer.BeginPass(
            {.Clear = Facet::Color::Black, .Camera = Facet::OrthographicCamera{.Height = ScreenSize.y}});
        for (Facet::ParticleSystem& system : m_Systems)
            system.Draw(pass);
    }

private:
    std::vector<Facet::ParticleSystem> m_Systems;
};

class Sprites {
public:
    Sprites(Facet::Renderer& renderer, const ParticleScene& scene)
        : m_Renderer2D(renderer), m_Sprite(MakeDot(renderer)), m_Motes(scene.Count * scene.CountSystems()) {}

    void Draw(Facet::Renderer& /*renderer*/, const ParticleScene& scene) {
        Facet::Canvas canvas =
            m_Renderer2D.Begin({.Clear = Facet::Color::Black, .Camera = {.Position = glm::vec2(0.0f)}});
        for (std::uint32_t index = 0; Mote & mote : m_Motes) {
            if (mote.Age >= Lifetime)
                mote = Spawn(scene, index / scene.Count, m_Frame / FramesPerLife * scene.Count + index % scene.Count);
            mote.Position += (mote.Velocity + 0.5f * Step * Gravity) * Step;
            mote.Velocity += Step * Gravity;
            mote.Age += Step;
            const glm::vec4 tint = glm::mix(glm::vec4(Young), glm::vec4(Old), mote.Age / Lifetime);
            canvas.DrawSprite(m_Sprite,
                              {.Position = mote.Position, .Tint = Facet::Color{tint.r, tint.g, tint.b, tint.a}});
            ++index;
        }
        ++m_Frame;
    }

private:
    static constexpr auto FramesPerLife = static_cast<std::uint32_t>(Lifetime / Step);

    struct Mote {
        glm::vec2 Position{0.0f};
        glm::vec2 Velocity{0.0f};
        float Age = Lifetime;
    };

    /// FacetHash, so that both kinds of contender draw the same picture.
    static std::uint32_t Hash(std::uint32_t key) {
        key += 0xA54FF53Bu;
        key = (key ^ key >> 16) * 0x6A09E667u;
        key = (key ^ key >> 15) * 0xBB67AE85u;
        key = (key ^ key >> 14) * 0x3C6EF373u;
        return key ^ key >> 16;
    }

    static Mote Spawn(const ParticleScene& scene, std::uint32_t system, std::uint32_t number) {
        std::array<float, 6> random{};
        for (std::uint32_t state = Hash(number + Hash(system)); float& value : random)
            value = static_cast<float>((state = Hash(state)) >> 8) / 16777216.0f;
        const float angle = glm::radians(180.0f) * (2.0f * random[3] - 1.0f);
        return {scene.GetCentre(static_cast<int>(system)) +
                    scene.Extents * (2.0f * glm::vec2(random[0], random[1]) - 1.0f),
                glm::vec2(std::sin(angle), std::cos(angle)) * glm::mix(Speed.Lowest, Speed.Highest, random[5]), 0.0f};
    }

    Facet::Renderer2D m_Renderer2D;
    Facet::Sprite m_Sprite;
    std::vector<Mote> m_Motes;
    std::uint32_t m_Frame = 0;
};

template <int Columns, int Rows, std::size_t Total>
Result<Measurements> RunParticles(const std::string& name, const Settings& settings) {
    ParticleScene scene({Columns, Rows}, settings.Count.value_or(Total));
    std::vector<Entrant> entrants = GetEntrants<ParticleScene>();
    using AsSprites = FacetRegistration<ParticleScene, Sprites>;
    entrants.push_back({.Name = "sprites-opengl", .Start = AsSprites::StartOn<Facet::OpenGLBackend>});
    entrants.push_back(
        {.Name = "sprites-vulkan", .Start = AsSprites::StartOn<Facet::VulkanBackend>, .HasSubmitMode = false});
    return Race(name, settings, scene, std::move(entrants));
}

const WorkloadRegistration OneSystem("particles", {RunParticles<1, 1, 1'000'000>});
const WorkloadRegistration ManySystems("particle-systems", {RunParticles<40, 25, 100'000>});
const FacetRegistration<ParticleScene, Systems> ParticlesWithFacet;

} // namespace
} // namespace Bench
