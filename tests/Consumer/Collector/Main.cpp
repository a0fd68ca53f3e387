// Plays the game on the backend that is named, without a window, and says what is missing from its picture.
// Given the lens's file as well, it then edits that and waits for the change to show.
#include "Collector.h"

#include <fstream>

namespace {

bool Expect(bool holds, const char* complaint) {
    if (!holds)
        Log::Error(complaint);
    return holds;
}

int CountPixels(const Image& picture, glm::ivec2 from, glm::ivec2 to, bool (*matches)(glm::vec4)) {
    int count = 0;
    for (int y = from.y; y < to.y; ++y)
        for (int x = from.x; x < to.x; ++x)
            count += matches(picture.GetPixel(x, y)) ? 1 : 0;
    return count;
}

bool Play(Application& app) {
    app.GetWindow().Post(KeyEvent{.Code = Key::Right});
    for (int frame = 0; frame < 4; ++frame)
        app.Step();
    app.GetWindow().Post(KeyEvent{.Code = Key::Right, .Down = false});
    for (int frame = 0; frame < 3; ++frame)
        app.Step();

    const Image picture = app.GetRenderer().GetScreen()->ReadColor();
    const auto countWarm = [&](glm::vec3 place, int reach) {
        const glm::ivec3 centre = WorldToScreen(Collector::View, place, picture.Size);
        return CountPixels(picture, glm::ivec2(centre) - reach, glm::ivec2(centre) + reach,
                           [](glm::vec4 color) { return color.r > color.b + 0.2f; });
    };
    return Expect(countWarm({1.5f, 0.5f, 0.0f}, 3) > 30, "The ball has not rolled to the right.") &&
           Expect(countWarm({-3.0f, 0.5f, 2.0f}, 2) > 10, "The gem is not there.") &&
           Expect(countWarm({0.0f, 1.5f, 0.0f}, 10) > 10, "There are no sparks.") &&
           Expect(glm::round(255.0f * picture.GetPixel(90, 14)) == glm::vec4(0x18, 0x20, 0x38, 0xFF),
                  "The panel is not in its own colour.") &&
           Expect(CountPixels(picture, {22, 24}, {170, 44}, [](glm::vec4 color) { return color.r > 0.9f; }) > 100,
                  "There is no text.");
}

bool EditLens(Application& app, const char* file) {
    std::ofstream(file) << "shader_type canvas_item; void fragment() { COLOR = vec4(0, 1, 0, 1); }";
    for (int frame = 0; frame < 3000 && app.Step(); ++frame)
        if (app.GetRenderer().GetScreen()->ReadColor().GetPixel(0, 0) == glm::vec4(Color::Green))
            return true;
    return Expect(false, "The edit never showed.");
}

} // namespace

int main(int count, char** arguments) {
    const bool isVulkan = count > 1 && std::string_view(arguments[1]) == "vulkan";
    Application app({.Backend = isVulkan ? VulkanBackend() : OpenGLBackend(),
                     .Size = {240, 160},
                     .Headless = true,
                     .FixedStep = 0.1,
                     .HotReload = true});
    app.PushLayer<Collector>(app.GetRenderer());
    return Play(app) && (count < 3 || EditLens(app, arguments[2])) ? 0 : 1;
}
