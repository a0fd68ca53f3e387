// A game with its own glad, stb_image, spdlog loggers, GLFW and ImGui, all of which work as before around Facet.
#include <glad/gl.h>

#include <Facet/Facet.h>
#include <Facet/ImGui/ImGuiLayer.h>

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>
#include <stb/stb_image.h>

#include <array>
#include <iostream>
#include <sstream>

namespace {

int s_Failures = 0;

void Expect(bool holds, const char* claim) {
    if (!holds) {
        std::cerr << "Not true: " << claim << '\n';
        ++s_Failures;
    }
}

void OnGlfwError(int, const char*) {}

/// Covers the left half of the screen in green.
class Panel final : public Facet::Layer {
    void OnGui() override { ImGui::GetForegroundDrawList()->AddRectFilled({0, 0}, {32, 64}, IM_COL32(0, 255, 0, 255)); }
};

void UseFacet() {
    Facet::Application app({.Size = {64, 64}, .FrameLimit = 3});
    app.PushLayer<Panel>();
    app.PushOverlay<Facet::ImGuiLayer>();
    Expect(app.Run() == 0, "Facet runs");
    Expect(static_cast<bool>(Facet::SavePng(app.GetRenderer().GetScreen()->ReadColor(), "Screen.png")), "Facet saves");
    const Facet::Image screen = *Facet::TryLoadImage("Screen.png");
    Expect(screen.GetPixel(8, 8) == glm::vec4(Facet::Color::Green), "Facet draws its ImGui");
    Expect(screen.GetPixel(56, 8) == glm::vec4(Facet::Color::Black), "Facet draws nothing else");
    Facet::Log::Warning("A message of Facet's");
}

/// The red of the first pixel that the game's stb_image gives for a BMP whose bottom row is red and top row black.
int DecodeFirstRed() {
    constexpr std::array<stbi_uc, 34> File{'B', 'M', 34, 0, 0, 0, 0, 0,  0, 0, 26, 0,   0, 0, 12, 0, 0,
                                           0,   1,   0,  2, 0, 1, 0, 24, 0, 0, 0,  255, 0, 0, 0,  0, 0};
    int width = 0;
    int height = 0;
    stbi_uc* const pixels = stbi_load_from_memory(File.data(), File.size(), &width, &height, nullptr, 3);
    const int red = pixels ? pixels[0] : -1;
    stbi_image_free(pixels);
    return red;
}

} // namespace

int main() {
    std::ostringstream log;
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("Facet", std::make_shared<spdlog::sinks::ostream_sink_st>(log)));
    spdlog::set_pattern("game: %v;");
    stbi_set_flip_vertically_on_load(1);
    const ImGuiContext* const gui = ImGui::CreateContext();

    glfwSetErrorCallback(OnGlfwError);
    glfwInit();
    GLFWwindow* const window = glfwCreateWindow(32, 32, "Game", nullptr, nullptr);
    glfwMakeContextCurrent(window);
    if (gladLoadGL(glfwGetProcAddress) == 0)
        return 1;
    glClearColor(1, 0, 1, 1);
    // The game's own wrapper, which a loader that shared its variables would overwrite.
    const PFNGLFLUSHPROC ownFlush = [] {};
    glad_glFlush = ownFlush;

    UseFacet();

    spdlog::info("hello");
    Expect(log.str() == "game: hello;\n", "the game's log holds its own messages alone");
    Expect(DecodeFirstRed() == 255, "the game's stb_image still flips");
    Expect(ImGui::GetCurrentContext() == gui && ImGui::GetFrameCount() == 0, "the game's ImGui is untouched");
    Expect(glfwSetErrorCallback(nullptr) == OnGlfwError, "the game's GLFW callback is in place");
    Expect(glad_glFlush == ownFlush, "the game's glad is untouched");

    glfwMakeContextCurrent(window);
    glClear(GL_COLOR_BUFFER_BIT);
    std::array<GLubyte, 4> pixel{};
    glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    Expect(pixel == std::array<GLubyte, 4>{255, 0, 255, 255}, "the game's window still draws");

    ImGui::DestroyContext();
    glfwTerminate();
    return s_Failures;
}
