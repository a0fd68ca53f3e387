#include "App/RealBackends.h"

#include <Facet/ImGui/ImGuiLayer.h>

namespace Facet::Testing {
namespace {

constexpr glm::vec2 OverField(30, 25);
constexpr glm::vec2 OverGame(170, 80);
const Event Press = MouseButtonEvent{};
const Event Release = MouseButtonEvent{.Down = false};

void BeginPanel() {
    ImGui::SetNextWindowPos({10, 10});
    ImGui::SetNextWindowSize({100, 60});
    ImGui::Begin("Panel", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
}

/// A game under a panel with a text field and a button.
class ImGuiCapture : public testing::Test {
protected:
    ImGuiCapture() {
        auto& game = App.PushLayer<TestLayer>();
        game.Handle = [this](const Event&) { return ++GameEvents == 0; };
        game.Gui = [this] {
            BeginPanel();
            ImGui::InputText("##field", Text.data(), Text.size());
            Clicks += ImGui::Button("Button");
            ImGui::End();
        };
        App.PushOverlay<ImGuiLayer>();
        Settle({});
    }

    /// Posts the events all at once, and returns how many reached the game.
    int Settle(std::initializer_list<Event> events) {
        GameEvents = 0;
        Send(App, events);
        for (std::size_t frame = 0; frame < events.size() + 2; ++frame)
            App.Step();
        return GameEvents;
    }

    Application App{HeadlessOptions()};
    const Input& Polled = App.GetInput();
    std::array<char, 32> Text{};
    int Clicks = 0;
    int GameEvents = 0;
};

TEST_F(ImGuiCapture, AClickWithinOneFrameGoesToOneSide) {
    EXPECT_EQ(Settle({MouseMoveEvent{{30, 50}}, Press, Release, ScrollEvent{{0, 1}}}), 0);
    EXPECT_EQ(Clicks, 1);
    EXPECT_EQ(Polled.GetMousePosition(), glm::vec2(0));
    EXPECT_EQ(Settle({MouseMoveEvent{OverGame}, Press, Release, ScrollEvent{{0, 1}}}), 4);
    EXPECT_EQ(Clicks, 1);
}

TEST_F(ImGuiCapture, ADragStaysWhereItBegan) {
    EXPECT_EQ(Settle({MouseMoveEvent{OverGame}, Press, MouseMoveEvent{{30, 50}}}), 3);
    EXPECT_TRUE(Polled.IsHeld(MouseButton::Left));
    EXPECT_EQ(Settle({Release}), 1);
    EXPECT_FALSE(Polled.IsHeld(MouseButton::Left));
    EXPECT_EQ(Clicks, 0);

    EXPECT_EQ(Settle({Press, MouseMoveEvent{OverGame}}), 0);
    EXPECT_FALSE(Polled.IsHeld(MouseButton::Left));
    EXPECT_EQ(Settle({Release}), 0);
}

TEST_F(ImGuiCapture, TypingStaysFromTheGameAndNoKeySticks) {
    EXPECT_EQ(Settle({KeyEvent{Key::W}}), 1);
    Settle({MouseMoveEvent{OverField}, Press, Release});
    EXPECT_EQ(Settle({KeyEvent{Key::A}, TextEvent{U'a'}, TextEvent{U'b'}, KeyEvent{Key::Backspace},
                      KeyEvent{Key::Backspace, false}, TextEvent{U'é'}}),
              0);
    EXPECT_STREQ(Text.data(), "aé");
    EXPECT_FALSE(Polled.IsHeld(Key::A));

    EXPECT_EQ(Settle({KeyEvent{Key::W, false}}), 1);
    EXPECT_FALSE(Polled.IsHeld(Key::W));

    // Enter ends the editing, but its repeats and the releases still belong to the field.
    EXPECT_EQ(Settle({KeyEvent{Key::Enter}}), 0);
    EXPECT_EQ(Settle({KeyEvent{Key::Enter}, KeyEvent{Key::Enter, false}, KeyEvent{Key::A, false}}), 0);
    EXPECT_EQ(Settle({KeyEvent{Key::A}}), 1);
    EXPECT_TRUE(Polled.IsHeld(Key::A));
}

TEST_F(ImGuiCapture, ShortcutsUseTheClipboardAndTheLayout) {
    const auto shortcut = [&](Key key, char letter) {
        Settle({KeyEvent{.Code = key, .Held = {.Control = true}, .Letter = letter}, KeyEvent{key, false}});
    };
    App.GetWindow().SetClipboard("100% déjà");
    Settle({MouseMoveEvent{OverField}, Press, Release});
    shortcut(Key::V, 'V');
    EXPECT_STREQ(Text.data(), "100% déjà");

    App.GetWindow().SetClipboard("");
    shortcut(Key::Q, 'A'); // As on a French keyboard.
    shortcut(Key::X, 'X');
    EXPECT_STREQ(Text.data(), "");
    EXPECT_EQ(App.GetWindow().GetClipboard(), "100% déjà");
}

TEST_F(ImGuiCapture, ACapturedCursorBelongsToTheGame) {
    Settle({MouseMoveEvent{{30, 50}}});
    App.GetWindow().SetCursorCaptured(true);
    EXPECT_EQ(Settle({Press, Release, MouseMoveEvent{{31, 50}}}), 3);
    EXPECT_EQ(Clicks, 0);
}

TEST_F(ImGuiCapture, ASteadyFrameAllocatesNothing) {
    EXPECT_EQ(CountSteadyAllocations(App), 0u);
}

TEST(ImGuiLayer, LeavesTheHostsContextCurrent) {
    ImGuiContext* const own = ImGui::CreateContext();
    {
        Application app(HeadlessOptions());
        auto& game = app.PushLayer<TestLayer>();
        const Layer& layer = app.PushOverlay<ImGuiLayer>();
        int calls = 0;
        game.Update = [&](const FrameTime&) { EXPECT_EQ(ImGui::GetCurrentContext(), own); };
        game.Gui = [&] {
            EXPECT_NE(ImGui::GetCurrentContext(), own);
            EXPECT_EQ(ImGui::GetIO().IniFilename, nullptr);
            if (++calls == 2)
                app.PopLayer(layer);
        };
        for (int frame = 0; frame < 3; ++frame)
            Send(app, {MouseMoveEvent{}});
        EXPECT_EQ(calls, 2);
    }
    EXPECT_EQ(ImGui::GetCurrentContext(), own);
    ImGui::DestroyContext(own);
}

using ImGuiPixels = OnRealBackend;
FACET_RUN_ON_REAL_BACKENDS(ImGuiPixels);

TEST_P(ImGuiPixels, AreUprightAndClippedAtEveryScale) {
    // The bottom row comes first.
    const glm::u8vec4 quarters[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {128, 128, 128, 255}};
    const Ref<Texture> texture = App->GetRenderer().CreateTexture(
        {.Size = {2, 2}, .Format = PixelFormat::SRGBA8, .Sampling = Sampler::Of(Filter::Nearest, Wrap::Clamp)},
        quarters);
    App->PushLayer<TestLayer>().Gui = [&] {
        ImDrawList& list = *ImGui::GetBackgroundDrawList();
        list.AddImage(ImGuiLayer::GetTextureId(texture), {8, 4}, {24, 20});
        list.PushClipRect({40, 8}, {60, 16});
        list.AddRectFilled({0, 0}, {100, 50}, IM_COL32(255, 255, 0, 51));
        list.PopClipRect();
        ImGui::GetForegroundDrawList()->AddText({8, 28}, IM_COL32_WHITE, "L");
    };
    App->PushOverlay<ImGuiLayer>();

    for (const float scale : {1.0f, 2.0f, 1.25f}) {
        SCOPED_TRACE(scale);
        Send(*App, {ScaleEvent{scale}, ResizeEvent{glm::vec2(100, 48) * scale}});
        const Image image = App->GetRenderer().GetScreen()->ReadColor();
        const auto at = [&](glm::ivec2 pixel) {
            return glm::ivec4(image.GetPixel(pixel.x, image.Size.y - 1 - pixel.y) * 255.0f + 0.5f);
        };
        const auto toPixel = [&](float x, float y) { return glm::ivec2(glm::vec2(x, y) * scale); };
        EXPECT_EQ(at(toPixel(8, 19)), glm::ivec4(quarters[0]));
        EXPECT_EQ(at(toPixel(23, 19)), glm::ivec4(quarters[1]));
        EXPECT_EQ(at(toPixel(8, 4)), glm::ivec4(quarters[2]));
        EXPECT_NEAR(at(toPixel(23, 4)).r, 128, 1);

        EXPECT_EQ(at(toPixel(40, 8)), glm::ivec4(51, 51, 0, 255));
        EXPECT_EQ(at(toPixel(60, 16) - 1), glm::ivec4(51, 51, 0, 255));
        for (const glm::ivec2 outside : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
            EXPECT_EQ(at(toPixel(40, 8) - outside), glm::ivec4(0, 0, 0, 255));
            EXPECT_EQ(at(toPixel(60, 16) - outside), glm::ivec4(0, 0, 0, 255));
        }

        // An L has its foot at the bottom, and its ink grows with the scale.
        std::vector<int> rows;
        for (int y = toPixel(0, 26).y; y < image.Size.y; ++y) {
            int ink = 0;
            for (int x = 0; x < image.Size.x; ++x)
                ink += at({x, y}).r;
            if (ink > 0)
                rows.push_back(ink);
        }
        ASSERT_NEAR(static_cast<float>(rows.size()), 8.0f * scale, 2.0f);
        EXPECT_GE(std::ranges::max_element(rows) - rows.begin(), std::ssize(rows) - 3);
    }
}

TEST_P(ImGuiPixels, MayHaveMoreVerticesThanAnIndexCounts) {
    App->PushLayer<TestLayer>().Gui = [] {
        for (int index = 0; index < 20000; ++index) {
            const glm::vec2 corner(index % 200, index / 200);
            ImGui::GetBackgroundDrawList()->AddRectFilled({corner.x, corner.y}, {corner.x + 1, corner.y + 1},
                                                          IM_COL32_WHITE);
        }
    };
    App->PushOverlay<ImGuiLayer>();
    App->Step();
    EXPECT_EQ(std::ranges::count(App->GetRenderer().GetScreen()->ReadColor().Pixels, std::byte{255}), 4 * 20000);
}

} // namespace
} // namespace Facet::Testing
