#include "Platform/OpenGL/OpenGLDevice.h"

#include "Core/Format.h"
#include "Platform/OpenGL/EglContext.h"
#include "Platform/System/CurrentContext.h"

#include <Facet/Core/Log.h>

#include <algorithm>
#include <bit>

namespace Facet {
namespace {

// A thread's context has to be released before one of another kind, GLX or EGL, can be made current.
thread_local OpenGLDevice* s_Current = nullptr;

void GLAD_API_PTR LogDebugMessage(GLenum source, GLenum type, GLuint, GLenum severity, GLsizei, const GLchar* message,
                                  const void*) {
    // A compiler's errors are reported with the shader's name when its status is checked.
    const bool isChatter = severity == GL_DEBUG_SEVERITY_NOTIFICATION || type == GL_DEBUG_TYPE_PERFORMANCE ||
                           type == GL_DEBUG_TYPE_OTHER || source == GL_DEBUG_SOURCE_SHADER_COMPILER;
    const Log::Level level = type == GL_DEBUG_TYPE_ERROR ? Log::Level::Error : Log::Level::Warning;
    Log::Write(isChatter ? Log::Level::Debug : level, fmt::format("OpenGL: {}", message));
}

const char* GetText(const OpenGLApi& gl, GLenum name) {
    return reinterpret_cast<const char*>(gl.GetString(name));
}

/// The counts that all the formats offer, as bits.
std::uint32_t FindSampleCounts(const OpenGLApi& gl, std::initializer_list<GLenum> formats) {
    std::uint32_t common = ~0u;
    for (const GLenum format : formats) {
        std::array<GLint, 16> counts{};
        gl.GetInternalformativ(GL_RENDERBUFFER, format, GL_SAMPLES, static_cast<GLsizei>(counts.size()), counts.data());
        std::uint32_t offered = 1;
        for (const GLint count : counts)
            offered |= std::has_single_bit(static_cast<std::uint32_t>(count)) ? count : 0;
        common &= offered;
    }
    return common;
}

} // namespace

OpenGLDevice::StateScope::StateScope(OpenGLDevice& device) : Api(device.Enter()) {
    if (!device.m_IsHosted)
        return;
    m_Host.emplace(Api, device.UsedBindings, device.m_IsCompatibility);
    ApplyBaseline(Api, device.m_IsCompatibility);
}

Result<Scope<OpenGLDevice>> OpenGLDevice::Create(const RendererOptions& options) {
    const auto* const host = std::get_if<OpenGLHost>(&options.Output);
    Result<OpenGLWindow> window = Error{"the surface that it was given is not for OpenGL"};
    if (host)
        window = OpenGLWindow{.GetProcAddress = host->GetProcAddress};
    else if (const auto* const own = std::get_if<OpenGLWindow>(&options.Output))
        window = *own;
    else if (std::holds_alternative<Headless>(options.Output))
        window = CreateHeadlessContext(options.Validation);
    if (!window)
        return window.GetError();
    if (!window->GetProcAddress)
        return Error{"its surface has no GetProcAddress"};

    auto device = std::make_unique<OpenGLDevice>(std::move(*window), host != nullptr);
    if (const Result<> loaded = device->Load(options.Validation); !loaded)
        return loaded.GetError();
    return device;
}

OpenGLDevice::~OpenGLDevice() {
    if (m_Window.MakeCurrent)
        m_Window.MakeCurrent(false);
    if (s_Current == this)
        s_Current = nullptr;
}

const OpenGLApi& OpenGLDevice::Enter() {
    if (!m_Window.MakeCurrent)
        return m_Api;
    if (OpenGLDevice* const previous = std::exchange(s_Current, this); previous && previous != this)
        previous->m_Window.MakeCurrent(false);
    m_Window.MakeCurrent(true);
    return m_Api;
}

Result<> OpenGLDevice::Load(bool validation) {
    ReleaseCurrentContext = +[] {
        if (OpenGLDevice* const device = std::exchange(s_Current, nullptr))
            device->m_Window.MakeCurrent(false);
    };
    const OpenGLApi& gl = Enter();
    const auto find = [](void* window, const char* name) {
        return reinterpret_cast<GLADapiproc>(static_cast<OpenGLWindow*>(window)->GetProcAddress(name));
    };
    gladLoadGLContextUserPtr(&m_Api, find, &m_Window);
    const char* const version = gl.GetString ? GetText(gl, GL_VERSION) : nullptr;
    if (!version)
        return Error{"no OpenGL context is current on this thread"};
    if (!gl.VERSION_4_5)
        return MakeError("it needs OpenGL 4.5, and the context is too old: {}", version);

    m_IsCompatibility = (GetInteger(gl, GL_CONTEXT_PROFILE_MASK) & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT) != 0;
    if (m_IsHosted)
        return {};
    ApplyBaseline(gl, m_IsCompatibility);
    if (validation || !IsDistBuild) {
        gl.Enable(GL_DEBUG_OUTPUT);
        gl.DebugMessageCallback(LogDebugMessage, nullptr);
    }
    if (validation)
        gl.Enable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    return {};
}

DeviceInfo OpenGLDevice::Describe() {
    const OpenGLApi& gl = Enter();
    const auto least = [&](std::initializer_list<GLenum> names) {
        GLint64 lowest = std::numeric_limits<GLint>::max();
        for (const GLenum name : names) {
            GLint64 value = 0;
            gl.GetInteger64v(name, &value);
            lowest = std::min(lowest, value);
        }
        return static_cast<GLint>(lowest);
    };

    DeviceInfo device;
    device.Name = GetText(gl, GL_RENDERER);
    device.MaxTextureSize = least({GL_MAX_TEXTURE_SIZE, GL_MAX_RENDERBUFFER_SIZE});
    device.MaxCubeSize = least({GL_MAX_CUBE_MAP_TEXTURE_SIZE});
    device.MaxTexture3DSize = least({GL_MAX_3D_TEXTURE_SIZE});
    device.MaxTextureLayers = least({GL_MAX_ARRAY_TEXTURE_LAYERS});
    device.MaxColorTargets = least({GL_MAX_COLOR_ATTACHMENTS, GL_MAX_DRAW_BUFFERS});
    if (gl.EXT_texture_filter_anisotropic)
        device.MaxAnisotropy = least({GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT});
    device.MaxVertexInputs = std::min(least({GL_MAX_VERTEX_ATTRIBS}), 32);
    device.MaxSamplers = std::min(least({GL_MAX_TEXTURE_IMAGE_UNITS}), BindingCounts::MaxEach);
    device.MaxImages = std::min(least({GL_MAX_IMAGE_UNITS, GL_MAX_COMPUTE_IMAGE_UNIFORMS}), BindingCounts::MaxEach);
    device.MaxUniformBlocks =
        std::min(least({GL_MAX_VERTEX_UNIFORM_BLOCKS, GL_MAX_FRAGMENT_UNIFORM_BLOCKS}), BindingCounts::MaxEach - 1);
    device.MaxStorageBlocks = std::min(least({GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS}), BindingCounts::MaxEach);
    device.MaxUniformBlockSize = least({GL_MAX_UNIFORM_BLOCK_SIZE});
    device.MaxStorageBlockSize = least({GL_MAX_SHADER_STORAGE_BLOCK_SIZE});
    device.MaxWorkGroupInvocations = least({GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS});
    for (int axis = 0; axis < 3; ++axis) {
        device.MaxWorkGroups[axis] = GetInteger(gl, GL_MAX_COMPUTE_WORK_GROUP_COUNT, axis);
        device.MaxWorkGroupSize[axis] = GetInteger(gl, GL_MAX_COMPUTE_WORK_GROUP_SIZE, axis);
    }
    device.BlockAlignment = std::bit_ceil<std::uint32_t>(
        std::max(least({GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT}), least({GL_SHADER_STORAGE_BUFFER_OFFSET_ALIGNMENT})));
    device.SampleCounts = FindSampleCounts(gl, {GL_RGBA8, GL_RGBA32F, GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT32F});
    device.IntegerSampleCounts = FindSampleCounts(gl, {GL_R32I, GL_R32UI});
    return device;
}

} // namespace Facet
