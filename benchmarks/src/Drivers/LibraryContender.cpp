#include "Drivers/LibraryContender.h"

#include <glad/gl.h>

#include <EGL/egl.h>

#include <cstdlib>

namespace Bench {

Facet::Result<> LibraryContender::MakeWay() {
    if (eglGetCurrentContext() != EGL_NO_CONTEXT)
        eglMakeCurrent(eglGetCurrentDisplay(), EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    if (!std::getenv("DISPLAY"))
        return Facet::Error{"there is no X display"};
    return {};
}

// EGL's entry points dispatch to whichever context is current, GLX's too.

void LibraryContender::Enter() {
    static_cast<void>(MakeWay());
    SetActive(true);
    const auto getString = reinterpret_cast<PFNGLGETSTRINGPROC>(eglGetProcAddress("glGetString"));
    if (const GLubyte* const name = getString(GL_RENDERER))
        m_Device = reinterpret_cast<const char*>(name);
}

void LibraryContender::Finish() {
    static const auto finish = reinterpret_cast<PFNGLFINISHPROC>(eglGetProcAddress("glFinish"));
    finish();
}

} // namespace Bench
