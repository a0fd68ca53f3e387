#pragma once

#include "Platform/OpenGL/OpenGLState.h"

#include <Facet/Renderer/Backend.h>
#include <Facet/Renderer/Device.h>

#include <optional>

namespace Facet {

/// One OpenGL context: ours alone, or shared with a host.
class OpenGLDevice {
public:
    /// While it lives, the context has the state that ApplyBaseline sets. A host's comes back afterwards.
    class [[nodiscard]] StateScope {
    public:
        explicit StateScope(OpenGLDevice& device);

        /// The framebuffer that the host had bound for drawing.
        GLuint GetHostFramebuffer() const { return m_Host ? m_Host->GetDrawFramebuffer() : 0; }

        const OpenGLApi& Api;

    private:
        std::optional<SavedHostState> m_Host;
    };

    static Result<Scope<OpenGLDevice>> Create(const RendererOptions& options);

    OpenGLDevice(OpenGLWindow window, bool isHosted) : m_Window(std::move(window)), m_IsHosted(isHosted) {}
    OpenGLDevice(const OpenGLDevice&) = delete;
    OpenGLDevice& operator=(const OpenGLDevice&) = delete;
    ~OpenGLDevice();

    /// Makes the context current. Enough for calls that neither read nor change its state, as most direct access does
    /// not.
    const OpenGLApi& Enter();

    DeviceInfo Describe();
    bool IsHosted() const { return m_IsHosted; }
    const OpenGLWindow& GetWindow() const { return m_Window; }

    /// Raised by each program, so that no more of a host's bindings are saved than we can disturb.
    BindingCounts UsedBindings;

private:
    Result<> Load(bool validation);

    OpenGLApi m_Api{};
    OpenGLWindow m_Window;
    bool m_IsHosted;
    bool m_IsCompatibility = false;
};

} // namespace Facet
