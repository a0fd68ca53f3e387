#include <Facet/Platform/Backends.h>

#include "Platform/OpenGL/OpenGLBuffer.h"
#include "Platform/OpenGL/OpenGLEncoder.h"
#include "Platform/OpenGL/OpenGLFramebuffer.h"
#include "Platform/OpenGL/OpenGLPresenter.h"
#include "Platform/OpenGL/OpenGLTexture.h"

#include <Facet/Renderer/Renderer.h>

namespace Facet {
namespace {

/// A shader's stores are ordered against nothing. These make them wait for earlier reads, and later work for them.
constexpr GLbitfield BeforeStores = GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT;
constexpr GLbitfield AfterStores = GL_ALL_BARRIER_BITS;

class OpenGLRenderer final : public Renderer {
public:
    OpenGLRenderer(Scope<OpenGLDevice> device, Scope<OpenGLPresenter> presenter)
        : m_Device(std::move(device)), m_Presenter(std::move(presenter)) {
        const OpenGLApi& gl = m_Device->Enter();
        gl.CreateVertexArrays(1, &m_VertexArray.Object);
        m_Samplers.push_back(CreateSamplerObject(gl, {}, false)); // The presenter's.
        for (Slot& slot : m_Slots)
            gl.GenQueries(MaxTimestamps, slot.Timestamps.data());
    }

    ~OpenGLRenderer() override {
        const OpenGLApi& gl = m_Device->Enter();
        gl.DeleteVertexArrays(1, &m_VertexArray.Object);
        gl.DeleteSamplers(static_cast<GLsizei>(m_Samplers.size()), m_Samplers.data());
        for (const Slot& slot : m_Slots) {
            gl.DeleteQueries(MaxTimestamps, slot.Timestamps.data());
            gl.DeleteSync(slot.Done);
        }
    }

private:
    struct Slot {
        GLsync Done = nullptr;
        std::array<GLuint, MaxTimestamps> Timestamps{};
    };

    DeviceInfo DescribeDevice() const override { return m_Device->Describe(); }

    std::optional<FramebufferDesc> DescribeHostScreen() const override {
        if (!m_Device->IsHosted())
            return std::nullopt;
        const OpenGLApi& gl = m_Device->Enter();
        const bool isWindow = GetInteger(gl, GL_DRAW_FRAMEBUFFER_BINDING) == 0;
        const auto has = [&](GLenum ofWindow, GLenum ofObject) {
            GLint type = GL_NONE;
            gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, isWindow ? ofWindow : ofObject,
                                                   GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
            return type != GL_NONE;
        };
        FramebufferDesc screen{.Depth = std::nullopt};
        if (has(GL_DEPTH, GL_DEPTH_ATTACHMENT))
            screen.Depth = has(GL_STENCIL, GL_STENCIL_ATTACHMENT) ? PixelFormat::DepthStencil : PixelFormat::Depth32F;
        return screen;
    }

    Scope<Shader> NewShader() override { return std::make_unique<OpenGLShader>(*m_Device); }

    Result<Scope<Buffer>> NewBuffer(BufferKind kind, BufferUsage usage, std::size_t size, ByteView contents) override {
        const Result<GLuint> name = CreateBufferObject(*m_Device, usage, size, contents);
        if (!name)
            return name.GetError();
        return NewBufferOfKind<OpenGLBuffer>(kind, *m_Device, *name);
    }

    Result<Scope<Texture>> NewTexture(const TextureDesc& desc) override {
        return OpenGLTexture::Create(*m_Device, desc);
    }

    Result<Scope<Texture>> NewImportedTexture(const TextureDesc& desc, NativeHandle handle) override {
        return OpenGLTexture::Import(*m_Device, desc, handle);
    }

    Result<Scope<Framebuffer>> NewFramebuffer(const FramebufferDesc& desc) override {
        return OpenGLFramebuffer::Create(*m_Device, desc);
    }

    NativeHandle NewSampler(const Sampler& sampler, bool compare) override {
        return m_Samplers.emplace_back(CreateSamplerObject(m_Device->Enter(), sampler, compare));
    }

    Result<Scope<TransientPage>> NewTransientPage(std::size_t size) override {
        return CreateMappedPage(*m_Device, size);
    }

    void RunPass(const PassPacket& pass) override {
        const OpenGLDevice::StateScope scope(*m_Device);
        const auto& target = static_cast<const OpenGLFramebuffer&>(*pass.Target);
        if (pass.WritesStorage)
            scope.Api.MemoryBarrier(BeforeStores);
        target.BeginPass(scope, pass);
        OpenGLEncoder(scope.Api, m_VertexArray).Draw(pass.Draws, pass.Area);
        target.EndPass(scope.Api, pass);
        if (pass.WritesStorage)
            scope.Api.MemoryBarrier(AfterStores);
    }

    void RunDispatch(const DispatchPacket& dispatch) override {
        const OpenGLDevice::StateScope scope(*m_Device);
        scope.Api.MemoryBarrier(BeforeStores);
        OpenGLEncoder(scope.Api, m_VertexArray).Dispatch(dispatch);
        scope.Api.MemoryBarrier(AfterStores);
    }

    void WriteTimestamp(std::uint32_t index) override {
        m_Device->Enter().QueryCounter(m_Slot->Timestamps[index], GL_TIMESTAMP);
    }

    void ReadTimestamps(std::span<std::uint64_t> nanoseconds) override {
        const OpenGLApi& gl = m_Device->Enter();
        // With a query buffer bound, as a host may have, the results would go there.
        const GLuint queryBuffer = GetInteger(gl, GL_QUERY_BUFFER_BINDING);
        gl.BindBuffer(GL_QUERY_BUFFER, 0);
        for (std::size_t index = 0; index < nanoseconds.size(); ++index)
            gl.GetQueryObjectui64v(m_Slot->Timestamps[index], GL_QUERY_RESULT, &nanoseconds[index]);
        gl.BindBuffer(GL_QUERY_BUFFER, queryBuffer);
    }

    void SubmitSlot(Framebuffer* picture, bool vsync) override {
        const OpenGLApi& gl = m_Device->Enter();
        const OpenGLWindow& window = m_Device->GetWindow();
        const bool presents = picture && m_Presenter;
        if (presents)
            m_Presenter->CopyToWindow(gl, m_VertexArray, *picture->GetColor(), m_Samplers.front());
        m_Slot->Done = gl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
        if (!presents)
            return gl.Flush();
        if (window.SetSwapInterval && std::exchange(m_VSync, vsync) != vsync)
            window.SetSwapInterval(vsync ? 1 : 0);
        window.SwapBuffers();
    }

    void EnterSlot(std::uint32_t slot) override {
        m_Slot = &m_Slots[slot];
        if (!m_Slot->Done)
            return;
        const OpenGLApi& gl = m_Device->Enter();
        constexpr GLuint64 Second = 1'000'000'000;
        GLenum status = GL_TIMEOUT_EXPIRED;
        while (status == GL_TIMEOUT_EXPIRED)
            status = gl.ClientWaitSync(m_Slot->Done, GL_SYNC_FLUSH_COMMANDS_BIT, Second);
        gl.DeleteSync(std::exchange(m_Slot->Done, nullptr));
        if (status == GL_WAIT_FAILED || gl.GetGraphicsResetStatus() != GL_NO_ERROR)
            Fail({"the device was lost"});
        else if (status != GL_ALREADY_SIGNALED && status != GL_CONDITION_SATISFIED)
            Fail({"its context is no longer current"});
    }

    void WaitForGpu() override { m_Device->Enter().Finish(); }

    Scope<OpenGLDevice> m_Device;
    Scope<OpenGLPresenter> m_Presenter; ///< Null without a window of our own.
    OpenGLVertexArray m_VertexArray;
    std::vector<GLuint> m_Samplers;
    std::array<Slot, FramesInFlight> m_Slots;
    Slot* m_Slot = m_Slots.data();
    std::optional<bool> m_VSync;
};

Result<Scope<Renderer>> CreateRenderer(const RendererOptions& options) {
    Result<Scope<OpenGLDevice>> device = OpenGLDevice::Create(options);
    if (!device)
        return device.GetError();
    Result<Scope<OpenGLPresenter>> presenter = nullptr;
    if ((*device)->GetWindow().SwapBuffers)
        presenter = OpenGLPresenter::Create(**device);
    if (!presenter)
        return presenter.GetError();
    return std::make_unique<OpenGLRenderer>(std::move(*device), std::move(*presenter));
}

} // namespace

Backend OpenGLBackend() {
    return {"OpenGL", WindowKind::OpenGL, CreateRenderer};
}

} // namespace Facet
