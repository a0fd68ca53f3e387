#include "Drivers/GlContext.h"

#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/core.h>

namespace Bench {
namespace {

Facet::Error MakeEglError(std::string_view what) {
    return {fmt::format("{} (EGL error {:#x})", what, eglGetError())};
}

void Attach(GLuint framebuffer, GLenum attachment, GLenum format, glm::ivec2 size) {
    GLuint storage = 0;
    glCreateRenderbuffers(1, &storage);
    glNamedRenderbufferStorage(storage, format, size.x, size.y);
    glNamedFramebufferRenderbuffer(framebuffer, attachment, GL_RENDERBUFFER, storage);
}

} // namespace

Facet::Result<Facet::Scope<GlContext>> GlContext::TryCreate(glm::ivec2 size, GlProfile profile) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API))
        return MakeEglError("there is no OpenGL without a surface");
    const EGLint mask =
        profile == GlProfile::Core ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK, mask, EGL_NONE};
    EGLContext handle = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (handle == EGL_NO_CONTEXT)
        return MakeEglError("there is no OpenGL 4.5 context");
    auto context = std::make_unique<GlContext>(display, handle, size);
    if (!context->MakeCurrent() || !gladLoadGL(eglGetProcAddress))
        return MakeEglError("the OpenGL context cannot be used");

    GLuint framebuffer = 0;
    glCreateFramebuffers(1, &framebuffer);
    Attach(framebuffer, GL_COLOR_ATTACHMENT0, GL_RGBA8, size);
    Attach(framebuffer, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    return context;
}

// The display is not terminated, because every context of the process shares it.
GlContext::~GlContext() {
    if (eglGetCurrentContext() == m_Context)
        eglMakeCurrent(m_Display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_Display, m_Context);
}

bool GlContext::MakeCurrent() const {
    return eglGetCurrentContext() == m_Context || eglMakeCurrent(m_Display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_Context);
}

std::string GlContext::GetDevice() const {
    MakeCurrent();
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

Facet::Image GlContext::ReadPicture() const {
    MakeCurrent();
    Facet::Image picture{.Size = m_Size, .Pixels = std::vector<std::byte>(m_Size.x * m_Size.y * 4)};
    glReadPixels(0, 0, m_Size.x, m_Size.y, GL_RGBA, GL_UNSIGNED_BYTE, picture.Pixels.data());
    return picture;
}

} // namespace Bench
