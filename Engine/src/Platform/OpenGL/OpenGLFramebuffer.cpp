#include "Platform/OpenGL/OpenGLFramebuffer.h"

#include "Core/Format.h"
#include "Core/Saturate.h"
#include "Platform/OpenGL/OpenGLEnums.h"
#include "Platform/OpenGL/OpenGLTexture.h"

#include <numeric>

namespace Facet {
namespace {

/// Integer formats have one channel.
void ClearColorTarget(const OpenGLApi& gl, GLint index, PixelFormat format, const glm::vec4& color) {
    const std::array<GLint, 4> whole{Saturate<GLint>(color.r)};
    const std::array<GLuint, 4> natural{Saturate<GLuint>(color.r)};
    gl.ColorMaski(index, GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    switch (Describe(format).Kind) {
    case ChannelKind::Int: return gl.ClearBufferiv(GL_COLOR, index, whole.data());
    case ChannelKind::UInt: return gl.ClearBufferuiv(GL_COLOR, index, natural.data());
    default: return gl.ClearBufferfv(GL_COLOR, index, &color.x);
    }
}

} // namespace

void SetScissor(const OpenGLApi& gl, const Rect& area) {
    gl.ScissorIndexed(0, area.X, area.Y, area.Width, area.Height);
}

Result<Scope<Framebuffer>> OpenGLFramebuffer::Create(OpenGLDevice& device, const FramebufferDesc& desc) {
    auto framebuffer = std::make_unique<OpenGLFramebuffer>(device, desc);
    if (!framebuffer->GetColor() && !framebuffer->GetDepth())
        return framebuffer;

    const OpenGLApi& gl = device.Enter();
    gl.CreateFramebuffers(1, &framebuffer->m_Textures);
    if (desc.Samples > 1)
        gl.CreateFramebuffers(1, &framebuffer->m_Samples);
    for (GLenum point = GL_COLOR_ATTACHMENT0; const Attachment& color : desc.Colors)
        framebuffer->Attach(gl, point++, color);
    if (desc.Depth) {
        const bool hasStencil = desc.Depth->Format == PixelFormat::DepthStencil;
        framebuffer->Attach(gl, hasStencil ? GL_DEPTH_STENCIL_ATTACHMENT : GL_DEPTH_ATTACHMENT, *desc.Depth);
    }

    for (const GLuint name : {framebuffer->m_Textures, framebuffer->m_Samples}) {
        if (name == 0)
            continue;
        framebuffer->EnableColorTargets(gl, name);
        if (const GLenum status = gl.CheckNamedFramebufferStatus(name, GL_DRAW_FRAMEBUFFER);
            status != GL_FRAMEBUFFER_COMPLETE) {
            framebuffer->Release();
            return MakeError("the driver refuses these attachments, or has no memory left for them (status {:#x})",
                             status);
        }
    }
    return framebuffer;
}

void OpenGLFramebuffer::Attach(const OpenGLApi& gl, GLenum point, const Attachment& attachment) {
    const auto& texture = static_cast<const OpenGLTexture&>(*attachment.Target);
    if (texture.GetDesc().Type == TextureType::Texture2D)
        gl.NamedFramebufferTexture(m_Textures, point, texture.GetObjectName(), attachment.Level);
    else
        gl.NamedFramebufferTextureLayer(m_Textures, point, texture.GetObjectName(), attachment.Level, attachment.Layer);
    if (m_Samples == 0)
        return;
    GLuint& renderbuffer = m_Renderbuffers.emplace_back();
    gl.CreateRenderbuffers(1, &renderbuffer);
    gl.NamedRenderbufferStorageMultisample(renderbuffer, GetDesc().Samples, ToOpenGL(attachment.Format).Internal,
                                           GetSize().x, GetSize().y);
    gl.NamedFramebufferRenderbuffer(m_Samples, point, GL_RENDERBUFFER, renderbuffer);
}

void OpenGLFramebuffer::EnableColorTargets(const OpenGLApi& gl, GLuint framebuffer) const {
    std::array<GLenum, MaxColorTargets> points{};
    std::iota(points.begin(), points.end(), GL_COLOR_ATTACHMENT0);
    gl.NamedFramebufferDrawBuffers(framebuffer, GetFormat().ColorCount, points.data());
}

void OpenGLFramebuffer::BeginPass(const OpenGLDevice::StateScope& scope, const PassPacket& pass) const {
    const OpenGLApi& gl = scope.Api;
    if (m_Textures != 0)
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, m_Samples != 0 ? m_Samples : m_Textures);
    else
        gl.Disable(GL_FRAMEBUFFER_SRGB); // A shader's output reaches the screen as it is, whoever made the screen.
    const Rect& view = pass.Viewport;
    const glm::vec4 box(view.X, view.Y, view.Width, view.Height);
    gl.ViewportIndexedfv(0, &box.x);
    SetScissor(gl, pass.Area);

    for (GLint index = 0; pass.ClearColor && index < GetFormat().ColorCount; ++index)
        ClearColorTarget(gl, index, GetFormat().Colors[index], *pass.ClearColor);

    gl.DepthMask(GL_TRUE);
    gl.StencilMask(0xFF);
    const GLint stencil = pass.ClearStencil.value_or(0);
    if (pass.ClearDepth && pass.ClearStencil)
        gl.ClearBufferfi(GL_DEPTH_STENCIL, 0, *pass.ClearDepth, stencil);
    else if (pass.ClearDepth)
        gl.ClearBufferfv(GL_DEPTH, 0, &*pass.ClearDepth);
    else if (pass.ClearStencil)
        gl.ClearBufferiv(GL_STENCIL, 0, &stencil);
}

void OpenGLFramebuffer::EndPass(const OpenGLApi& gl, const PassPacket& pass) const {
    if (m_Samples == 0)
        return;
    SetScissor(gl, pass.Area);
    const glm::ivec2 size = GetSize();
    const auto resolve = [&](GLbitfield buffers) {
        gl.BlitNamedFramebuffer(m_Samples, m_Textures, 0, 0, size.x, size.y, 0, 0, size.x, size.y, buffers, GL_NEAREST);
    };
    for (GLenum index = 0; index < GetFormat().ColorCount; ++index) {
        gl.NamedFramebufferReadBuffer(m_Samples, GL_COLOR_ATTACHMENT0 + index);
        gl.NamedFramebufferDrawBuffer(m_Textures, GL_COLOR_ATTACHMENT0 + index);
        resolve(GL_COLOR_BUFFER_BIT);
    }
    if (GetFormat().Depth)
        resolve(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void OpenGLFramebuffer::ReadHostPixels(bool depth, std::span<std::byte> destination) {
    const OpenGLDevice::StateScope scope(m_Device);
    const OpenGLPixelFormat format = ToOpenGL(depth ? PixelFormat::Depth32F : PixelFormat::RGBA8);
    scope.Api.Disable(GL_FRAMEBUFFER_SRGB);
    scope.Api.BindFramebuffer(GL_READ_FRAMEBUFFER, scope.GetHostFramebuffer());
    scope.Api.ReadnPixels(0, 0, GetSize().x, GetSize().y, format.Channels, format.Type,
                          static_cast<GLsizei>(destination.size()), destination.data());
}

void OpenGLFramebuffer::Release() {
    const OpenGLApi& gl = m_Device.Enter();
    gl.DeleteFramebuffers(1, &m_Textures);
    gl.DeleteFramebuffers(1, &m_Samples);
    gl.DeleteRenderbuffers(static_cast<GLsizei>(m_Renderbuffers.size()), m_Renderbuffers.data());
}

} // namespace Facet
