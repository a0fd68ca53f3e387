#include "Effects/ParticleFixture.h"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace Facet::Testing {
namespace {

class ParticleMotion : public ParticleTest {};

const ParticleEmitter Storm{.Shape = EmissionShape::Sphere,
                            .SpreadDegrees = 180.0f,
                            .Speed = {1.0f, 2.0f},
                            .Drag = 0.5f,
                            .Noise = 2.0f,
                            .SpinDegrees = {-90.0f, 90.0f},
                            .SizeRandomness = 0.5f};

TEST_P(ParticleMotion, PathsMatchTheClosedFormWhateverTheSteps) {
    const glm::vec3 origin(1, 2, 3), velocity(3, 4, 0), gravity(0.0f, -9.81f, 1.0f);
    for (const float drag : {0.0f, 0.7f, 20.0f}) {
        ParticleSystem system = m_Particles->Create(
            {.Lifetime = 4.0f, .Rate = 7.0f, .Transform = glm::translate(glm::mat4(1.0f), origin)},
            {.Direction = velocity, .SpreadDegrees = 0.0f, .Speed = 5.0f, .Gravity = gravity, .Drag = drag});
        for (const float step : {0.013f, 0.5f, 0.087f, 0.0f, 0.9f})
            system.Update(step);

        const std::vector<Particle> particles = system.Read();
        ASSERT_EQ(particles.size(), 11u);
        for (const Particle& particle : particles) {
            const float age = 1.5f - static_cast<float>(particle.Index) / 7.0f;
            glm::vec3 speed = velocity + gravity * age;
            glm::vec3 way = velocity * age + 0.5f * gravity * age * age;
            if (drag > 0.0f) {
                const glm::vec3 terminal = gravity / drag;
                speed = terminal + (velocity - terminal) * std::exp(-drag * age);
                way = terminal * age + (velocity - speed) / drag;
            }
            EXPECT_TRUE(IsNear(GetPlace(particle), origin + way)) << drag;
            EXPECT_TRUE(IsNear(particle.Velocity, speed)) << drag;
        }
    }
}

TEST_P(ParticleMotion, ASeedAndAFixedStepRepeatExactlyAndBackendsAgree) {
    const auto run = [](Particles& particles, std::uint32_t seed, float warmUp, float step) {
        ParticleSystem system = particles.Create(
            {.Count = 200, .Lifetime = 0.6f, .WarmUp = warmUp, .Seed = seed, .FixedStep = 1.0f / 32.0f}, Storm);
        system.Update(0.3f);
        system.Restart();
        for (int frame = 0; static_cast<float>(frame) * step < 1.0f - warmUp; ++frame)
            system.Update(step);
        return system.Read();
    };
    const std::vector<Particle> first = run(*m_Particles, 5, 0.0f, 1.0f / 128.0f);
    ASSERT_EQ(first.size(), 200u);
    EXPECT_EQ(run(*m_Particles, 5, 0.0f, 0.25f), first);
    EXPECT_EQ(run(*m_Particles, 5, 0.5f, 0.5f), first);
    EXPECT_NE(run(*m_Particles, 6, 0.0f, 0.25f), first);

    const Ref<Renderer> other = *Renderer::TryCreate(GetBackendsUnderTest().front(), GetOptions());
    Particles elsewhere(*other);
    const std::vector<Particle> second = run(elsewhere, 5, 0.0f, 0.25f);
    ASSERT_EQ(second.size(), first.size());
    for (std::size_t i = 0; i < first.size(); ++i)
        EXPECT_TRUE(IsNear(GetPlace(second[i]), GetPlace(first[i]), 1e-3f));
}

TEST_P(ParticleMotion, ShapesAndSpreadsAreFilledEvenly) {
    struct Case {
        EmissionShape Shape;
        bool Flat;
        glm::vec3 MeanSquare; // Of each coordinate, over a unit shape.
    };
    using enum EmissionShape;
    for (const auto& [shape, flat, meanSquare] : {Case{Point, false, glm::vec3(0.0f)},
                                                  {Box, false, glm::vec3(1.0f / 3.0f)},
                                                  {Sphere, false, glm::vec3(0.2f)},
                                                  {Shell, false, glm::vec3(1.0f / 3.0f)},
                                                  {Disc, false, {0.25f, 0.0f, 0.25f}},
                                                  {Ring, false, {0.5f, 0.0f, 0.5f}},
                                                  {Sphere, true, {0.25f, 0.25f, 0.0f}},
                                                  {Ring, true, {0.5f, 0.5f, 0.0f}}}) {
        const glm::vec3 extents(2, 3, 4);
        ParticleSystem system = m_Particles->Create(
            {.Count = 4000},
            {.Flat = flat, .Shape = shape, .Extents = extents, .Direction = {-2, 0, 0}, .SpreadDegrees = 60.0f});
        system.Burst(4000);
        glm::vec3 mean(0.0f), squares(0.0f), heading(0.0f);
        for (const Particle& particle : system.Read()) {
            const glm::vec3 unit = GetPlace(particle) / extents;
            mean += unit / 4000.0f;
            squares += unit * unit / 4000.0f;
            heading += particle.Velocity / 4000.0f;
            ASSERT_LE(particle.Velocity.x, -0.499f);
        }
        EXPECT_TRUE(IsNear(mean, glm::vec3(0.0f), 0.04f));
        EXPECT_TRUE(IsNear(squares, meanSquare, 0.02f));
        EXPECT_TRUE(IsNear(heading, glm::vec3(flat ? -0.827f : -0.75f, 0, 0), 0.03f));
    }
}

TEST_P(ParticleMotion, SizeColourAndAngleFollowTheLife) {
    ParticleSystem system =
        m_Particles->Create({.Lifetime = 1.0f, .Bursts = {{1}}},
                            {.AngleDegrees = 90.0f,
                             .SpinDegrees = 360.0f,
                             .SizeOverLife = {{0.5f, 2.0f}, {1.0f, 0.0f}},
                             .ColorOverLife = {{0.0f, Color::Red}, {0.5f, Color::Green}, {0.6f, Color::Transparent}}});
    system.Update(0.25f);
    EXPECT_TRUE(IsNear(system.Read().at(0).Color, {0.5f, 0.5f, 0.0f, 1.0f}));
    EXPECT_TRUE(IsNear(system.Read().at(0).Transform[0], {-2, 0, 0, 0}));
    system.Update(0.5f);
    EXPECT_TRUE(IsNear(system.Read().at(0).Color, glm::vec4(0.0f)));
    EXPECT_TRUE(IsNear(system.Read().at(0).Transform[0], {1, 0, 0, 0}));
}

TEST_P(ParticleMotion, RatesAndBurstsGiveTheirCountsAndThenRest) {
    ParticleSystem system =
        m_Particles->Create({.Lifetime = 1.0f, .Rate = 10.0f, .Bursts = {{100, 0.3f}, {1000, 0.5f, 0.75f}}});
    EXPECT_EQ(system.GetCount(), 2110u);
    for (const std::size_t expected : {3u, 105u, 1108u, 1110u, 1110u, 2010u, 1010u}) {
        system.Update(0.2499f);
        EXPECT_EQ(system.Read().size(), expected);
    }

    system.SetEmitting(false);
    EXPECT_FALSE(system.IsFinished());
    system.Update(1.0f);
    EXPECT_TRUE(system.Read().empty());
    EXPECT_TRUE(system.IsFinished());
    Render([&](Pass& pass) { system.Draw(pass); }, {.Camera = OrthographicCamera{}});
    Render([&](Pass& pass) {
        system.Update(0.1f);
        system.Draw(pass);
    });
    EXPECT_EQ(m_Renderer->GetStatistics().Dispatches + m_Renderer->GetStatistics().Draws, 0u);

    for (const float x : {1.0f, 2.0f}) {
        system.SetTransform(glm::translate(glm::mat4(1.0f), {x, 0, 0}));
        system.Burst(1);
    }
    const std::vector<Particle> hits = system.Read();
    ASSERT_EQ(hits.size(), 2u);
    EXPECT_EQ(GetPlace(hits[0]).x + GetPlace(hits[1]).x, 3.0f);
}

TEST_P(ParticleMotion, ShadersRunInGodotsOrder) {
    ParticleSystem system = MakeCustom({.Count = 4, .Lifetime = 0.25f, .Seed = 9}, R"(
        uniform float pull = 1.0;
        void start() {
            if (RESTART_POSITION) TRANSFORM = EMISSION_TRANSFORM;
            VELOCITY = vec3(1, 0, 0);
            USERDATA3.x += 1.0;
            COLOR.r = float(RANDOM_SEED) * LIFETIME * MASS * AMOUNT_RATIO;
        }
        void process() {
            VELOCITY.y += pull * DELTA;
            CUSTOM = vec4(float(NUMBER), USERDATA3.x, float(RESTART), TIME);
            if (NUMBER == 3u || COLLIDED) ACTIVE = false;
        })");
    system.GetBehaviour().Set("pull", 16.0f);
    for (int step = 0; step < 5; ++step)
        system.Update(0.0625f);

    // One is born each step. A particle moves by the velocity that the step before left it, and not when it is born.
    const std::vector<Particle> particles = system.Read();
    ASSERT_EQ(particles.size(), 3u);
    EXPECT_TRUE(IsNear(particles[0].Custom, {4, 2, 1, 0.3125f}));
    EXPECT_TRUE(IsNear(GetPlace(particles[0]), glm::vec3(0.0f)));
    EXPECT_TRUE(IsNear(particles[1].Custom, {1, 1, 0, 0.3125f}));
    EXPECT_TRUE(IsNear(GetPlace(particles[1]), glm::vec3(3, 1 + 2 + 3, 0) * 0.0625f));
    EXPECT_TRUE(IsNear(particles[1].Color, {2.25f, 1, 1, 1}));
}

TEST_P(ParticleMotion, RenderModesAndGodot3DecideWhatIsKept) {
    struct Case {
        const char* Code;
        float AfterRebirth, AfterRestart, Moved;
    };
    for (const Case& each :
         {Case{"void start() { CUSTOM.x += 1.0; VELOCITY.x = 16.0; }", 2, 1, 1},
          {"render_mode keep_data, disable_velocity; void start() { CUSTOM.x += 1.0; VELOCITY.x = 16.0; }", 2, 3, 0},
          {"void vertex() { if (RESTART) CUSTOM.x += 1.0; VELOCITY.x = float(32 + INDEX); }", 1, 1, 2}}) {
        ParticleSystem system = MakeCustom({.Count = 1, .Lifetime = 0.0625f}, each.Code);
        system.Update(0.0625f);
        system.Update(0.0625f);
        EXPECT_EQ(system.Read().at(0).Custom.x, each.AfterRebirth) << each.Code;
        EXPECT_EQ(GetPlace(system.Read().at(0)).x, each.Moved) << each.Code;
        system.Restart();
        EXPECT_TRUE(system.Read().empty());
        system.Update(0.0625f);
        EXPECT_EQ(system.Read().at(0).Custom.x, each.AfterRestart) << each.Code;
    }
}

FACET_CONFORMANCE_SUITE(ParticleMotion);

} // namespace
} // namespace Facet::Testing
