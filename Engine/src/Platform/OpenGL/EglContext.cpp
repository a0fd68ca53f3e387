#include "Platform/OpenGL/EglContext.h"

#include "Core/Format.h"
#include "Platform/System/SharedLibrary.h"

#include <facet_glad/include/glad/egl.h>

#include <algorithm>
#include <array>

namespace Facet {
namespace {

/// The few functions that we need. EGL is loaded by hand, so that games which never go headless start without it.
class Egl {
public:
    Egl() : m_Library(LoadSharedLibrary("libEGL.so.1")) {}

    bool HasExtension(EGLDisplay display, std::string_view name) const {
        return Lists(QueryString(display, EGL_EXTENSIONS), name);
    }

    /// The displays to try, best first: each GPU, as NVIDIA's driver requires, and then whatever Mesa picks.
    std::vector<EGLDisplay> ListDisplays() const {
        std::vector<EGLDisplay> displays;
        if (HasExtension(EGL_NO_DISPLAY, "EGL_EXT_platform_device")) {
            const auto queryDevices = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(GetProcAddr("eglQueryDevicesEXT"));
            const auto queryString =
                reinterpret_cast<PFNEGLQUERYDEVICESTRINGEXTPROC>(GetProcAddr("eglQueryDeviceStringEXT"));
            std::array<EGLDeviceEXT, 16> devices{};
            EGLint count = 0;
            queryDevices(static_cast<EGLint>(devices.size()), devices.data(), &count);
            for (EGLDeviceEXT device : std::span(devices).first(count))
                if (!Lists(queryString(device, EGL_EXTENSIONS), "EGL_MESA_device_software"))
                    displays.push_back(GetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
        if (HasExtension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
            displays.push_back(GetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
        return displays;
    }

private:
    static bool Lists(const char* extensions, std::string_view name) {
        return extensions && fmt::format(" {} ", extensions).find(fmt::format(" {} ", name)) != std::string::npos;
    }

    template <class Function>
    Function Find(const char* name) const {
        return m_Library ? reinterpret_cast<Function>(FindSymbol(m_Library, name)) : nullptr;
    }

    void* m_Library;

public:
    const PFNEGLGETPROCADDRESSPROC GetProcAddr = Find<PFNEGLGETPROCADDRESSPROC>("eglGetProcAddress");
    const PFNEGLGETPLATFORMDISPLAYPROC GetPlatformDisplay = Find<PFNEGLGETPLATFORMDISPLAYPROC>("eglGetPlatformDisplay");
    const PFNEGLQUERYSTRINGPROC QueryString = Find<PFNEGLQUERYSTRINGPROC>("eglQueryString");
    const PFNEGLINITIALIZEPROC Initialize = Find<PFNEGLINITIALIZEPROC>("eglInitialize");
    const PFNEGLBINDAPIPROC BindApi = Find<PFNEGLBINDAPIPROC>("eglBindAPI");
    const PFNEGLCREATECONTEXTPROC CreateContext = Find<PFNEGLCREATECONTEXTPROC>("eglCreateContext");
    const PFNEGLDESTROYCONTEXTPROC DestroyContext = Find<PFNEGLDESTROYCONTEXTPROC>("eglDestroyContext");
    const PFNEGLMAKECURRENTPROC MakeCurrent = Find<PFNEGLMAKECURRENTPROC>("eglMakeCurrent");
    const PFNEGLGETCURRENTCONTEXTPROC GetCurrentContext = Find<PFNEGLGETCURRENTCONTEXTPROC>("eglGetCurrentContext");
};

EGLContext TryDisplay(const Egl& egl, EGLDisplay display, bool debug) {
    // A display is shared by the whole process and its initialisations are not counted, so it is never terminated.
    if (display == EGL_NO_DISPLAY || !egl.Initialize(display, nullptr, nullptr) || !egl.BindApi(EGL_OPENGL_API) ||
        !egl.HasExtension(display, "EGL_KHR_no_config_context") ||
        !egl.HasExtension(display, "EGL_KHR_surfaceless_context"))
        return EGL_NO_CONTEXT;
    // Only a robust context reports a reset of the device, and survives a shader that reaches outside a buffer.
    for (const bool robust : {true, false}) {
        // clang-format off
        const std::array<EGLint, 13> attributes{
            EGL_CONTEXT_MAJOR_VERSION, 4,
            EGL_CONTEXT_MINOR_VERSION, 5,
            EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_CONTEXT_OPENGL_DEBUG, debug ? EGL_TRUE : EGL_FALSE,
            robust ? EGL_CONTEXT_OPENGL_ROBUST_ACCESS : EGL_NONE, EGL_TRUE,
            EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, EGL_LOSE_CONTEXT_ON_RESET,
            EGL_NONE};
        // clang-format on
        if (EGLContext context = egl.CreateContext(display, nullptr, EGL_NO_CONTEXT, attributes.data()))
            return context;
    }
    return EGL_NO_CONTEXT;
}

} // namespace

Result<OpenGLWindow> CreateHeadlessContext(bool debug) {
    static const Egl Api;
    if (!Api.GetPlatformDisplay)
        return Error{"without a window it needs EGL 1.5 (libEGL.so.1), which is not installed"};

    for (EGLDisplay display : Api.ListDisplays()) {
        EGLContext handle = TryDisplay(Api, display, debug);
        if (handle == EGL_NO_CONTEXT)
            continue;
        const Ref<void> context(handle, [display](EGLContext dropped) { Api.DestroyContext(display, dropped); });
        const auto makeCurrent = [display, context](bool current) {
            if (current != (Api.GetCurrentContext() == context.get()))
                Api.MakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, current ? context.get() : EGL_NO_CONTEXT);
        };
        return OpenGLWindow{
            .GetProcAddress = [](const char* name) { return reinterpret_cast<void*>(Api.GetProcAddr(name)); },
            .MakeCurrent = makeCurrent};
    }
    return Error{"no EGL device offers OpenGL 4.5 without a window"};
}

} // namespace Facet
