#include "Platform/GLFW/GlfwEvents.h"

#include <Facet/Core/Files.h>

#include <glm/common.hpp>

namespace Facet {
namespace {

// The first or last of each run of values.
static_assert(static_cast<int>(Key::Digit9) == GLFW_KEY_9 && static_cast<int>(Key::RightBracket) == ']' &&
              static_cast<int>(Key::World2) == GLFW_KEY_WORLD_2 && static_cast<int>(Key::End) == GLFW_KEY_END &&
              static_cast<int>(Key::Pause) == GLFW_KEY_PAUSE && static_cast<int>(Key::F12) == GLFW_KEY_F12 &&
              static_cast<int>(Key::KeypadEqual) == GLFW_KEY_KP_EQUAL && static_cast<int>(Key::Menu) == GLFW_KEY_LAST);

Modifiers ToModifiers(int bits) {
    return {.Shift = (bits & GLFW_MOD_SHIFT) != 0,
            .Control = (bits & GLFW_MOD_CONTROL) != 0,
            .Alt = (bits & GLFW_MOD_ALT) != 0,
            .Super = (bits & GLFW_MOD_SUPER) != 0};
}

char FindLetter(int key) {
    if (key < GLFW_KEY_APOSTROPHE || key > GLFW_KEY_WORLD_2)
        return 0;
    const GlfwErrorScope errors;
    const char* const name = glfwGetKeyName(key, 0);
    // Under a layout of another script, shortcuts are where a US keyboard has them.
    const int character = name && static_cast<unsigned char>(*name) < 0x80 ? *name : key;
    const int capital = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    return capital >= 'A' && capital <= 'Z' ? static_cast<char>(capital) : '\0';
}

} // namespace

GlfwEvents& GlfwEvents::Of(GLFWwindow* handle) {
    return *static_cast<GlfwEvents*>(glfwGetWindowUserPointer(handle));
}

void GlfwEvents::Post(GLFWwindow* handle, Event event) {
    Of(handle).m_Window.Post(std::move(event));
}

void GlfwEvents::OnKey(GLFWwindow* handle, int key, int /*scancode*/, int action, int modifiers) {
    // X11 reports the modifiers as they were before the event, so a modifier's own key has to be asked.
    if (key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER) {
        const int which = (key - GLFW_KEY_LEFT_SHIFT) % 4;
        const bool held = glfwGetKey(handle, GLFW_KEY_LEFT_SHIFT + which) == GLFW_PRESS ||
                          glfwGetKey(handle, GLFW_KEY_RIGHT_SHIFT + which) == GLFW_PRESS;
        modifiers = held ? modifiers | 1 << which : modifiers & ~(1 << which);
    }
    Post(handle, KeyEvent{.Code = key == GLFW_KEY_UNKNOWN ? Key::Unknown : static_cast<Key>(key),
                          .Down = action != GLFW_RELEASE,
                          .Held = ToModifiers(modifiers),
                          .Letter = FindLetter(key)});
}

void GlfwEvents::OnMouseButton(GLFWwindow* handle, int button, int action, int modifiers) {
    if (button < static_cast<int>(MouseButtonCount))
        Post(handle, MouseButtonEvent{.Button = static_cast<MouseButton>(button),
                                      .Down = action == GLFW_PRESS,
                                      .Held = ToModifiers(modifiers)});
}

void GlfwEvents::OnMouseMove(GLFWwindow* handle, double x, double y) {
    Window& window = Of(handle).m_Window;
    // The middle of the pixel, so that rounding down picks the same one from the top and from the bottom.
    const glm::vec2 pixel = glm::floor(glm::dvec2(x, y) * Of(handle).m_PixelsPerUnit) + 0.5;
    window.Post(MouseMoveEvent{.Position = pixel / window.GetScale()});
}

void GlfwEvents::OnMouseEnter(GLFWwindow* handle, int entered) {
    if (!entered) {
        Post(handle, MouseLeaveEvent{});
        return;
    }
    glm::dvec2 position;
    glfwGetCursorPos(handle, &position.x, &position.y);
    OnMouseMove(handle, position.x, position.y);
}

void GlfwEvents::OnDrop(GLFWwindow* handle, int count, const char** paths) {
    FileDropEvent event;
    for (const char* const path : std::span(paths, count))
        event.Paths.push_back(PathFromUtf8(path));
    Post(handle, std::move(event));
}

void GlfwEvents::OnResize(GLFWwindow* handle) {
    Post(handle, ResizeEvent{Of(handle).Measure()});
}

glm::ivec2 GlfwEvents::Measure() {
    glm::ivec2 pixels(0);
    if (!glfwGetWindowAttrib(m_Handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(m_Handle, &pixels.x, &pixels.y);
    int units = 0;
    glfwGetWindowSize(m_Handle, &units, nullptr);
    if (pixels.x > 0 && units > 0)
        m_PixelsPerUnit = static_cast<double>(pixels.x) / units;
    return pixels;
}

GlfwEvents::GlfwEvents(GLFWwindow* handle, Window& window) : m_Handle(handle), m_Window(window) {
    glfwSetWindowUserPointer(handle, this);
    glfwSetKeyCallback(handle, OnKey);
    glfwSetMouseButtonCallback(handle, OnMouseButton);
    glfwSetCursorPosCallback(handle, OnMouseMove);
    glfwSetCursorEnterCallback(handle, OnMouseEnter);
    glfwSetDropCallback(handle, OnDrop);
    glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* source, int, int) { OnResize(source); });
    glfwSetWindowIconifyCallback(handle, [](GLFWwindow* source, int) { OnResize(source); });
    glfwSetCharCallback(handle, [](GLFWwindow* source, unsigned code) { Post(source, TextEvent{code}); });
    glfwSetScrollCallback(handle,
                          [](GLFWwindow* source, double x, double y) { Post(source, ScrollEvent{glm::vec2(x, y)}); });
    glfwSetWindowContentScaleCallback(handle,
                                      [](GLFWwindow* source, float scale, float) { Post(source, ScaleEvent{scale}); });
    glfwSetWindowFocusCallback(handle,
                               [](GLFWwindow* source, int focused) { Post(source, FocusEvent{focused == GLFW_TRUE}); });
    glfwSetWindowCloseCallback(handle, [](GLFWwindow* source) { Post(source, CloseEvent{}); });
}

} // namespace Facet
