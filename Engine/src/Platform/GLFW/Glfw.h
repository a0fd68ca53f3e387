#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <string>

namespace Facet {

/// Keeps the errors of our own GLFW calls from a host's error callback, while it lives.
class GlfwErrorScope {
public:
    GlfwErrorScope() : m_HostCallback(glfwSetErrorCallback(nullptr)) { glfwGetError(nullptr); }
    GlfwErrorScope(const GlfwErrorScope&) = delete;
    GlfwErrorScope& operator=(const GlfwErrorScope&) = delete;
    ~GlfwErrorScope() {
        glfwGetError(nullptr);
        glfwSetErrorCallback(m_HostCallback);
    }

    std::string GetReason() const {
        const char* description = nullptr;
        glfwGetError(&description);
        return description ? description : "GLFW gave no reason";
    }

private:
    GLFWerrorfun m_HostCallback;
};

} // namespace Facet
