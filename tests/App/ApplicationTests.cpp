#include "App/RealBackends.h"

#include <glm/geometric.hpp>

#include <chrono>
#include <random>
#include <thread>

namespace Facet::Testing {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Backend BrokenBackend(const std::string& name, WindowKind kind = WindowKind::Plain) {
    return {name, kind, [=](const RendererOptions&) { return Error{name + " has no driver"}; }};
}

TEST(Application, GivesEachBackendItsOwnKindOfWindow) {
    CapturedLog log;
    std::vector<WindowKind> kinds;
    ApplicationOptions options = HeadlessOptions();
    options.Backend = {BrokenBackend("First", WindowKind::Vulkan), NullBackend()};
    options.MakeWindow = [&](const WindowDesc& desc) {
        kinds.push_back(desc.Kind);
        return CreateHeadlessWindow(desc.Size);
    };
    EXPECT_EQ(Application(options).GetRenderer().GetDevice().Backend, NullBackend().Name);
    EXPECT_THAT(kinds, ElementsAre(WindowKind::Vulkan, WindowKind::Plain));
    EXPECT_THAT(log.Take(), ElementsAre(HasSubstr("First has no driver")));
}

TEST(ApplicationDeathTest, SaysWhyNoBackendStarts) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const ApplicationOptions options{.Backend = {BrokenBackend("First"), BrokenBackend("Second")}, .Headless = true};
    EXPECT_EXIT(Application{options}, testing::ExitedWithCode(1), "Second has no driver");
    const CapturedLog log;
    EXPECT_THAT(Application::TryCreate(options).GetError().Message,
                AllOf(HasSubstr("First has no driver"), HasSubstr("Second has no driver"),
                      testing::Not(HasSubstr(": The First"))));
    EXPECT_THAT(Application::TryCreate({.Size = {0, 5}}).GetError().Message, HasSubstr("0x5"));
}

TEST(Application, RunsAnExactNumberOfFixedSteps) {
    constexpr double Week = 7 * 24 * 3600.0;
    std::vector<double> seconds;
    Application app(
        {.Backend = NullBackend(), .Headless = true, .FixedStep = 0.25, .StartTime = Week, .FrameLimit = 3});
    app.PushLayer<TestLayer>().Update = [&](const FrameTime& time) {
        EXPECT_EQ(time.Frame, seconds.size());
        EXPECT_EQ(app.GetRenderer().GetFrameInputs().Seconds, time.Seconds);
        EXPECT_EQ(time.Delta, time.Frame == 0 ? 0.0f : 0.25f);
        seconds.push_back(time.Seconds);
    };
    EXPECT_EQ(app.Run(), 0);
    EXPECT_FALSE(app.Step());
    EXPECT_THAT(seconds, ElementsAre(Week, Week + 0.25, Week + 0.5));
}

TEST(Application, ClampsAStallAndSkipsAPause) {
    Application app({.Backend = NullBackend(), .Headless = true, .MaxStep = 0.001});
    Send(app);
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    Send(app);
    EXPECT_EQ(app.GetTime().Delta, 0.001f);

    Send(app, {ResizeEvent{{0, 0}}});
    const auto start = std::chrono::steady_clock::now();
    Send(app);
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(10)) << "It spins";
    Send(app, {ResizeEvent{{4, 4}}});
    EXPECT_EQ(app.GetTime().Frame, 2u);
    EXPECT_EQ(app.GetTime().Seconds, 0.001);
}

TEST(Application, FinishesTheFrameThatClosesIt) {
    bool rendered = false;
    Application app(HeadlessOptions());
    auto& layer = app.PushLayer<TestLayer>();
    layer.Update = [&](const FrameTime&) { app.Close(3); };
    layer.Render = [&](Renderer&) { rendered = true; };
    EXPECT_EQ(app.Run(), 3);
    EXPECT_TRUE(rendered);
}

TEST(Application, EndsWithStatusOneWhenTheDeviceIsLost) {
    struct Saboteur : Renderer {
        using Renderer::Fail;
    };
    const CapturedLog log;
    Application app(HeadlessOptions());
    app.PushLayer<TestLayer>().Render = [](Renderer& renderer) { (renderer.*&Saboteur::Fail)(Error{"lost"}); };
    EXPECT_EQ(app.Run(), 1);
}

TEST(Application, ASteadyFrameAllocatesNothing) {
    Application app(HeadlessOptions());
    app.PushLayer<TestLayer>();
    app.PushOverlay<TestLayer>();
    EXPECT_EQ(CountSteadyAllocations(app), 0u);
}

class Polling : public testing::Test {
protected:
    /// Calls `check` in the update of a frame that has those events.
    void Frame(std::initializer_list<Event> events, const std::function<void(const Input&)>& check) {
        m_Layer.Update = [&](const FrameTime&) { check(App.GetInput()); };
        Send(App, events);
    }

    /// Drags by that many points from (50, 25), and scrolls there.
    void Drag(MouseButton button, glm::vec2 by, float scroll, const std::function<void(const Input&)>& update) {
        const glm::vec2 from(50, 25);
        Frame({MouseMoveEvent{from}}, update);
        Frame({MouseButtonEvent{button}, MouseMoveEvent{from + by}, ScrollEvent{{0, scroll}}}, update);
        Frame({MouseButtonEvent{button, false}}, update);
    }

    Application App{HeadlessOptions()};

private:
    TestLayer& m_Layer = App.PushLayer<TestLayer>();
};

auto IsKey(Key key, bool held, bool pressed, bool released) {
    return [=](const Input& input) {
        EXPECT_THAT((std::array{input.IsHeld(key), input.WasPressed(key), input.WasReleased(key)}),
                    ElementsAre(held, pressed, released));
    };
}

TEST_F(Polling, TellsHeldFromPressedAndReleased) {
    Frame({KeyEvent{Key::W}}, IsKey(Key::W, true, true, false));
    Frame({KeyEvent{Key::W}}, IsKey(Key::W, true, false, false));
    Frame({KeyEvent{Key::W, false}}, IsKey(Key::W, false, false, true));
    Frame({KeyEvent{Key::W, false}}, IsKey(Key::W, false, false, false));
    Frame({KeyEvent{Key::W}, KeyEvent{Key::W, false}}, IsKey(Key::W, false, true, true));
    Frame({KeyEvent{static_cast<Key>(9999)}}, IsKey(Key::Unknown, true, true, false));
}

TEST_F(Polling, NothingSticks) {
    Frame({KeyEvent{Key::W}, MouseButtonEvent{}}, IsKey(Key::W, true, true, false));
    Frame({FocusEvent{false}}, IsKey(Key::W, false, false, true));
    EXPECT_FALSE(App.GetInput().IsHeld(MouseButton::Left));

    Frame({KeyEvent{Key::W}}, IsKey(Key::W, true, true, false));
    App.PushOverlay<TestLayer>().Handle = [](const Event&) { return true; };
    Frame({KeyEvent{Key::W, false}}, IsKey(Key::W, false, false, true));
    Frame({KeyEvent{Key::W}}, IsKey(Key::W, false, false, false));
}

TEST_F(Polling, MovementAddsUpButNeverJumps) {
    EXPECT_EQ(App.GetInput().GetMousePixel(), glm::vec2(0));
    const auto hasMoved = [](glm::vec2 by) {
        return [=](const Input& input) { EXPECT_EQ(input.GetMouseDelta(), by); };
    };
    Frame({MouseMoveEvent{{10, 10}}, MouseMoveEvent{{12, 10}}, MouseMoveEvent{{13, 7}}}, hasMoved({3, -3}));
    Frame({MouseLeaveEvent{}, MouseMoveEvent{{90, 90}}}, hasMoved({0, 0}));
    App.GetWindow().SetCursorCaptured(true);
    Frame({MouseMoveEvent{{500, 500}}, MouseMoveEvent{{501, 500}}}, hasMoved({1, 0}));
}

TEST_F(Polling, OrbitTurnsPansAndZooms) {
    OrbitController orbit{.Radius = 2.0f, .DegreesPerPoint = 1.0f};
    const auto update = [&](const Input& input) { orbit.Update(input); };
    Drag(MouseButton::Left, {-90, 0}, 0, update);
    EXPECT_LT(glm::distance(orbit.GetCamera().Position, {2, 0, 0}), 1e-5f);
    Drag(MouseButton::Right, {20, 10}, 0, update);
    EXPECT_LT(glm::distance(glm::vec2(WorldToScreen(orbit.GetCamera(), {0, 0, 0}, {200, 100})), {120, 40}), 1e-3f);
    Drag(MouseButton::Left, {0, 500}, 1, update);
    EXPECT_EQ(orbit.PolarDegrees, 0.0f);
    EXPECT_LT(orbit.Radius, 2.0f);
}

TEST_F(Polling, FlyMovesWhereItLooks) {
    FlyController fly{.Position = {0, 0, 0}, .Speed = 2.0f, .DegreesPerPoint = 1.0f};
    const auto update = [&](const Input& input) { fly.Update(input, 0.5f); };
    Drag(MouseButton::Right, {90, -30}, 0, update);
    Frame({KeyEvent{Key::W}}, update);
    const glm::vec3 ahead(std::sqrt(0.75f), 0.5f, 0.0f);
    EXPECT_LT(glm::distance(fly.Position, ahead), 1e-5f);
    EXPECT_LT(glm::distance(ScreenToRay(fly.GetCamera(), {1, 1}, {2, 2}).Direction, ahead), 1e-5f);
}

TEST_F(Polling, PanZoomKeepsThePointUnderTheCursor) {
    PanZoomController view{.View = {.Position = {3, 4}, .RotationDegrees = 30.0f}};
    App.GetWindow().Post(ScaleEvent{2.0f});
    const glm::vec3 grabbed = ScreenToWorld(view.GetCamera(), {100, 50}, {200, 100});
    Drag(MouseButton::Middle, {10, 5}, 3, [&](const Input& input) { view.Update(input); });
    EXPECT_LT(view.View.Height, 1.5f);
    EXPECT_LT(glm::distance(ScreenToWorld(view.GetCamera(), {120, 40}, {200, 100}), grabbed), 1e-5f);
}

using Screen = OnRealBackend;
FACET_RUN_ON_REAL_BACKENDS(Screen);

// Lights the one pixel under the mouse.
constexpr const char* Marker = R"(#version 330 core
uniform vec2 u_Mouse;
out vec4 o_Color;
void main() { o_Color = floor(gl_FragCoord.xy) == floor(u_Mouse) ? vec4(1.0) : vec4(0.0, 0.0, 1.0, 1.0); })";

TEST_P(Screen, FollowsAStormOfSizesAndScales) {
    const Material material(App->GetRenderer().CreateShader({.Fragment = Marker}));
    const glm::vec2 corners[] = {{-1, -1}, {3, -1}, {-1, 3}};
    const Mesh mesh(App->GetRenderer().CreateVertexBuffer(corners, {{"a_Position", DataType::Float2}}));
    int frames = 0;
    App->PushLayer<TestLayer>().Render = [&](Renderer& renderer) {
        ++frames;
        renderer.BeginPass().Draw(material, mesh);
    };

    std::mt19937 random(3);
    const auto pick = [&](const auto& values) { return values[random() % values.size()]; };
    for (int round = 0; round < 80; ++round) {
        const std::array sides{0, 1, 1, 37, 64, 250};
        const glm::ivec2 size{pick(sides), pick(sides)};
        const float scale = pick(std::array{1.0f, 1.25f, 2.0f});
        const glm::ivec2 fromTop = size / 3;
        const int before = frames;
        Send(*App, {ResizeEvent{{999, 0}}, ScaleEvent{scale}, ResizeEvent{size},
                    MouseMoveEvent{(glm::vec2(fromTop) + 0.5f) / scale}});
        ASSERT_EQ(frames - before, size.x * size.y > 0 ? 1 : 0);
        if (frames == before)
            continue;

        const Image image = App->GetRenderer().GetScreen()->ReadColor();
        ASSERT_EQ(image.Size, size);
        EXPECT_EQ(App->GetWindow().GetSize(), glm::vec2(size) / scale);
        EXPECT_EQ(image.GetPixel(fromTop.x, size.y - 1 - fromTop.y), glm::vec4(1));
        EXPECT_EQ(image.GetPixel(size.x - 1, 0).b, 1.0f);
    }
}

TEST_P(Screen, TwoApplicationsDrawAtOnce) {
    Application second(HeadlessOptions(GetParam()()));
    App->PushLayer<TestLayer>().Render = [](Renderer& renderer) { renderer.BeginPass({.Clear = Color::Red}).End(); };
    second.PushLayer<TestLayer>().Render = [](Renderer& renderer) {
        renderer.BeginPass({.Clear = Color::Green}).End();
    };
    for (int frame = 0; frame < 3; ++frame)
        ASSERT_TRUE(App->Step() && second.Step());
    EXPECT_EQ(App->GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Red));
    EXPECT_EQ(second.GetRenderer().GetScreen()->ReadColor().GetPixel(5, 5), glm::vec4(Color::Green));
}

} // namespace
} // namespace Facet::Testing
