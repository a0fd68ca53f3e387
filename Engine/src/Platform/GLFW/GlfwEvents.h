#pragma once

#include "Platform/GLFW/Glfw.h"

#include <Facet/App/Window.h>

namespace Facet {

/// Posts all that happens to a GLFW window to a Window.
class GlfwEvents {
public:
    GlfwEvents(GLFWwindow* handle, Window& window);
    GlfwEvents(const GlfwEvents&) = delete;
    GlfwEvents& operator=(const GlfwEvents&) = delete;

    /// The size in pixels; zero while the window is minimised, which only some systems report as a size.
    glm::ivec2 Measure();

private:
    static GlfwEvents& Of(GLFWwindow* handle);
    static void Post(GLFWwindow* handle, Event event);
    static void OnKey(GLFWwindow* handle, int key, int scancode, int action, int modifiers);
    static void OnMouseButton(GLFWwindow* handle, int button, int action, int modifiers);
    static void OnMouseMove(GLFWwindow* handle, double x, double y);
    static void OnMouseEnter(GLFWwindow* handle, int entered);
    static void OnDrop(GLFWwindow* handle, int count, const char** paths);
    static void OnResize(GLFWwindow* handle);

    GLFWwindow* m_Handle;
    Window& m_Window;
    double m_PixelsPerUnit = 1.0; ///< GLFW's coordinates are pixels on X11 and Windows, and points on Wayland.
};

} // namespace Facet
