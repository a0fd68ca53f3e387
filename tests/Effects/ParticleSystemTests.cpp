#include "Effects/ParticleFixture.h"

#include <glm/ext/matrix_transform.hpp>

#include <cmath>

namespace Facet::Testing {
namespace {

class ParticleSystems : public ParticleTest {
protected:
    /// One particle that stands still.
    ParticleSystem MakeOne(ParticleDesc desc, Color color = Color::White) {
        desc.Count = 1;
        ParticleSystem system = m_Particles->Create(desc, {.Speed = 0.0f, .ColorOverLife = {{0.0f, color}}});
        system.Burst(1);
        return system;
    }

    Image Show(ParticleSystem& system, const Camera& camera, Color background = Color::Black) {
        return Render([&](Pass& pass) { system.Draw(pass); }, {.Clear = background, .Camera = camera});
    }
};

const OrthographicCamera Pixels{.Height = Side};
constexpr Color Faint{1.0f, 1.0f, 1.0f, 0.4f};

TEST_P(ParticleSystems, PicturesAreUprightIn2DAndAsBillboards) {
    ParticleLook look{.Size = {8, 8}, .Picture = MakeTexture(LetterF)};
    ParticleSystem system = MakeOne({.Look = look});
    EXPECT_TRUE(LooksLike(Show(system, Pixels), LetterF));
    EXPECT_TRUE(LooksLike(Show(system, PerspectiveCamera{.Position = {-4, 0, 0}, .FovDegrees = 90.0f}), LetterF));

    look.Facing = ParticleFacing::Plane;
    look.Picture = MakeTexture({"RG", "BW"});
    system.SetLook(look);
    EXPECT_TRUE(LooksLike(Show(system, OrthographicCamera{.Height = Side, .RotationDegrees = 180.0f}), {"WB", "GR"}));
}

// A small one is cut out of one triangle, and a large one is two.
TEST_P(ParticleSystems, APictureCoversItsSquareAtAnySize) {
    for (const float size : {2.0f, 4.0f, 6.0f, 8.0f}) {
        ParticleSystem system = MakeOne({.Look = {.Size = glm::vec2(size), .Picture = MakeTexture({"W"})}}, Faint);
        EXPECT_TRUE(Shows(Show(system, Pixels), [&](int x, int y) {
            const glm::vec2 offset = glm::abs(glm::vec2(x, y) + 0.5f * (1.0f - Side));
            return glm::vec4(glm::vec3(std::max(offset.x, offset.y) < 0.5f * size ? Faint.A : 0.0f), 1.0f);
        })) << size;
    }
}

TEST_P(ParticleSystems, AStreakLeadsWithItsTopAndGrowsWithItsSpeed) {
    const ParticleLook look{
        .Size = {4, 2}, .Picture = MakeTexture({"R", "B"}), .Facing = ParticleFacing::Streak, .StreakSeconds = 0.5f};
    ParticleSystem system =
        m_Particles->Create({.Count = 1, .Look = look}, {.Direction = {1, 0, 0}, .SpreadDegrees = 0, .Speed = 12.0f});
    system.Burst(1);
    const Sketch rightwards{"....", "BBRR", "BBRR", "...."};
    EXPECT_TRUE(LooksLike(Show(system, Pixels), rightwards));
    EXPECT_TRUE(LooksLike(Show(system, PerspectiveCamera{.Position = {0, 0, 4}, .FovDegrees = 90.0f}), rightwards));
    EXPECT_TRUE(LooksLike(Show(system, PerspectiveCamera{.Position = {0, 4, 0}, .Up = {1, 0, 0}, .FovDegrees = 90.0f}),
                          {".RR.", ".RR.", ".BB.", ".BB."}));
}

// The count is more than one instance holds, and does not divide among them.
TEST_P(ParticleSystems, EachIsDrawnOnceAndTheNewestLast) {
    ParticleSystem system = MakeCustom({.Count = 4099, .Look = {.Size = {8, 8}, .Picture = MakeTexture({"W"})}}, R"(
        void start() {
            COLOR = NUMBER == 4098u ? vec4(1, 0, 0, 0.4) : NUMBER == 4099u ? vec4(0, 1, 0, 0.5) : vec4(0);
        })");
    system.Burst(4099);
    EXPECT_TRUE(IsAll(Show(system, Pixels), {0.4f, 0.0f, 0.0f, 1.0f}, 2.0f * OneStep));
    system.Burst(1);
    EXPECT_TRUE(IsAll(Show(system, Pixels), {0.2f, 0.5f, 0.0f, 1.0f}, 2.0f * OneStep));
}

TEST_P(ParticleSystems, ParticlesStayBehindUnlessTheyFollowTheEmitter) {
    for (const bool follows : {false, true}) {
        ParticleSystem system = MakeOne({.Transform = glm::translate(glm::mat4(1.0f), {-2, -2, 0}),
                                         .FollowsEmitter = follows,
                                         .Look = {.Size = {4, 4}, .Picture = MakeTexture({"W"})}});
        system.SetTransform(glm::translate(glm::mat4(1.0f), {2, 2, 0}));
        EXPECT_TRUE(LooksLike(Show(system, Pixels), follows ? Sketch{".W", ".."} : Sketch{"..", "W."}));
    }
}

TEST_P(ParticleSystems, BlendModesFadeWithAlpha) {
    const glm::vec3 below(0.6f, 0.4f, 0.2f), above(0.2f, 0.6f, 1.0f);
    for (const auto& [blend, expected] : {std::pair(ParticleBlend::Alpha, glm::mix(below, above, 0.25f)),
                                          {ParticleBlend::Additive, below + 0.25f * above},
                                          {ParticleBlend::Multiply, glm::mix(below, below * above, 0.25f)}}) {
        // The default dot is solid in the middle.
        ParticleSystem system = MakeOne({.Look = {.Size = {40, 40}, .Blend = blend}}, {0.2f, 0.6f, 1.0f, 0.25f});
        EXPECT_TRUE(IsAll(Show(system, Pixels, {0.6f, 0.4f, 0.2f}), {expected, 1.0f}, 2.0f * OneStep));
    }
}

TEST_P(ParticleSystems, ATinyDotIsSeenWhereverItFalls) {
    for (const float offset : {0.0f, 0.25f, 0.5f}) {
        ParticleSystem system = MakeOne({.Look = {.Size = {1, 1}}});
        const Image image = Show(system, OrthographicCamera{glm::vec2(offset), Side});
        float light = 0.0f;
        for (int i = 0; i < Side * Side; ++i)
            light += image.GetPixel(i % Side, i / Side).r;
        // The dot's profile sums to 0.6 of its disc.
        EXPECT_NEAR(light, 0.6f * glm::quarter_pi<float>(), 0.25f) << offset;
    }
}

TEST_P(ParticleSystems, AFrameIsOneDispatchAndOneDrawAtAnyCount) {
    std::vector<std::uint64_t> bytes;
    for (const std::uint32_t count : {10u, 20'000u}) {
        ParticleSystem system = m_Particles->Create({.Count = count, .Lifetime = 0.1f});
        for (int frame = 0; frame < 2; ++frame) {
            RunFrame([&] {
                system.Update(1.0f / 60.0f);
                Pass pass = m_Renderer->BeginPass({.Camera = Pixels});
                system.Draw(pass);
            });
        }
        EXPECT_EQ(m_Renderer->GetStatistics().Dispatches, 1u);
        EXPECT_EQ(m_Renderer->GetStatistics().DrawCalls, 1u);
        bytes.push_back(m_Renderer->GetStatistics().TransientBytes);
    }
    EXPECT_EQ(bytes[0], bytes[1]);
}

TEST_P(ParticleSystems, TheFirstBurstBuildsNothing) {
    ParticleSystem system = m_Particles->Create({.Rate = 0.0f, .Look = {.Size = {40, 40}}});
    EXPECT_TRUE(IsAll(Show(system, Pixels), Color::Black));
    system.Burst(1);
    EXPECT_TRUE(IsAll(Show(system, Pixels), Color::White));
    EXPECT_EQ(m_Renderer->GetStatistics().PipelinesCreated, 0u);
}

TEST_P(ParticleSystems, BadDescriptionsAreRefusedByName) {
    const std::uint32_t most = m_Particles->GetMaxCount();
    EXPECT_GT(most, 1'000'000u);
    for (const auto& [desc, word] : {std::pair(ParticleDesc{.Count = most + 1}, std::to_string(most)),
                                     {{.Count = 0}, "count"},
                                     {{.Rate = 1e11f}, "count"},
                                     {{.Lifetime = 0.0f}, "lifetime"},
                                     {{.Lifetime = -1.0f}, "lifetime"},
                                     {{.Lifetime = NAN}, "lifetime"},
                                     {{.Rate = -1.0f}, "rate"},
                                     {{.Bursts = {{1, 0.0f, 1e-9f}}}, "interval"},
                                     {{.WarmUp = INFINITY}, "warm-up"},
                                     {{.FixedStep = 1e-9f}, "fixed step"}})
        EXPECT_TRUE(Mentions(m_Particles->TryCreate(desc).GetError().Message, {word}));
    for (const auto& [emitter, word] : {std::pair(ParticleEmitter{.Gravity = {0, NAN, 0}}, "Gravity"),
                                        {{.Direction = {0, 0, 0}}, "Direction"},
                                        {{.Drag = -1.0f}, "Drag"},
                                        {{.SizeOverLife = {{0.5f, 1.0f}, {0.2f, 1.0f}}}, "SizeOverLife"}})
        EXPECT_TRUE(Mentions(m_Particles->TryCreate({}, emitter).GetError().Message, {word}));
    EXPECT_TRUE(
        Mentions(m_Particles->TryCreate({}, Solid().GetShader()).GetError().Message, {"shader_type particles"}));

    ParticleSystem empty = m_Particles->Create({.Lifetime = 0.0f, .Name = "sparks"});
    empty.Update(0.1f);
    EXPECT_TRUE(IsAll(Show(empty, Pixels), Color::Black));
    EXPECT_TRUE(LoggedOnce({"sparks", "lifetime"}));
}

TEST_P(ParticleSystems, BadStepsAreReportedOnceAndHarmNothing) {
    ParticleSystem system = m_Particles->Create({.Lifetime = 5.0f, .Bursts = {{1}}}, {.SpreadDegrees = 0.0f});
    system.Update(1e9f);
    system.Update(INFINITY);
    EXPECT_TRUE(LoggedOnce({"cut"}));
    system.Update(-1.0f);
    system.Update(NAN);
    EXPECT_TRUE(LoggedOnce({"ignored"}));
    EXPECT_TRUE(IsNear(GetPlace(system.Read().at(0)), {0, 2, 0}));
}

TEST_P(ParticleSystems, ABrokenShaderWaitsForAReloadWhileOthersRun) {
    const auto save = [&](const std::string& body) {
        m_Folder.Write("Sparks.gdshader", "shader_type particles;\nvoid process() { " + body + " }");
    };
    save("CUSTOM.x += missing;");
    const Ref<Shader> shader = m_Renderer->OpenShader("Sparks.gdshader");
    EXPECT_TRUE(LoggedOnce({"Sparks.gdshader:2", "missing"}));
    ParticleSystem system = m_Particles->Create({.Bursts = {{1}}}, shader);
    ParticleSystem other = m_Particles->Create({.Bursts = {{1}}});
    system.Update(0.1f);
    other.Update(0.1f);
    EXPECT_TRUE(system.Read().empty());
    EXPECT_EQ(other.Read().size(), 1u);

    save("CUSTOM.x += 1.0;");
    ASSERT_TRUE(shader->Reload());
    system.Update(0.1f);
    save("USERDATA1.x += 10.0; CUSTOM.x += USERDATA1.x;");
    ASSERT_TRUE(shader->Reload());
    system.Update(0.1f);
    save("broken again");
    EXPECT_FALSE(shader->Reload());
    m_Log.Take();
    system.Update(0.1f);
    EXPECT_EQ(system.Read().at(0).Custom.x, 1.0f + 10.0f + 20.0f);

    m_Folder.Write("Sparks.gdshader", "shader_type canvas_item;");
    ASSERT_TRUE(shader->Reload());
    system.Update(0.1f);
    system.Update(0.1f);
    EXPECT_TRUE(LoggedOnce({"has stopped"}));
}

FACET_CONFORMANCE_SUITE(ParticleSystems);

} // namespace
} // namespace Facet::Testing
