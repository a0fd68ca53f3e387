// The least that shows a frame with OpenGL.

#include "FirstFrame.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

int main() {
    glfwSetErrorCallback([](int, const char* message) { std::fprintf(stderr, "%s\n", message); });
    if (!glfwInit())
        return 1;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 5);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* const window = glfwCreateWindow(1280, 720, "Bare window", nullptr, nullptr);
    if (!window)
        return 1;
    glfwMakeContextCurrent(window);
    if (!gladLoadGL(glfwGetProcAddress))
        return 1;

    glfwPollEvents();
    glClear(GL_COLOR_BUFFER_BIT);
    glfwSwapBuffers(window);
    glFinish();
    ReportFirstFrame(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    glfwTerminate();
}
