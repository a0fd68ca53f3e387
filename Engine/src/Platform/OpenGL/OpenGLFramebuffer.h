#pragma once

#include "Platform/OpenGL/OpenGLDevice.h"

#include <Facet/Renderer/Packets.h>

namespace Facet {

/// Draws to its textures, or to multisampled renderbuffers that are resolved into them. Without textures it stands
/// for whichever framebuffer the host has bound.
class OpenGLFramebuffer final : public Framebuffer {
public:
    static Result<Scope<Framebuffer>> Create(OpenGLDevice& device, const FramebufferDesc& desc);

    OpenGLFramebuffer(OpenGLDevice& device, const FramebufferDesc& desc) : Framebuffer(desc), m_Device(device) {}

    /// Binds and clears it. Leaves the scissor at the pass's area, and the write masks undefined.
    void BeginPass(const OpenGLDevice::StateScope& scope, const PassPacket& pass) const;
    void EndPass(const OpenGLApi& gl, const PassPacket& pass) const;

private:
    void ReadHostPixels(bool depth, std::span<std::byte> destination) override;
    void Release() override;

    void Attach(const OpenGLApi& gl, GLenum point, const Attachment& attachment);
    void EnableColorTargets(const OpenGLApi& gl, GLuint framebuffer) const;

    OpenGLDevice& m_Device;
    GLuint m_Textures = 0;
    GLuint m_Samples = 0;
    std::vector<GLuint> m_Renderbuffers;
};

void SetScissor(const OpenGLApi& gl, const Rect& area);

} // namespace Facet
