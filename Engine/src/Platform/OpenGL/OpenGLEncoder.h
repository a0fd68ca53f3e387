#pragma once

#include "Platform/OpenGL/OpenGLShader.h"

namespace Facet {

/// The one vertex array that all draws share. With one for each pipeline, idle ones would keep dropped buffers alive.
struct OpenGLVertexArray {
    GLuint Object = 0;
    std::uint32_t EnabledInputs = 0; ///< A bit for each location.
};

/// Turns the packets of one pass or dispatch into calls, and leaves out those that would change nothing. It starts out
/// knowing nothing of the context, so it never trusts state that a host, or a deleted object, has made stale.
class OpenGLEncoder {
public:
    OpenGLEncoder(const OpenGLApi& gl, OpenGLVertexArray& vertexArray) : m_Api(gl), m_VertexArray(vertexArray) {}

    /// The framebuffer and the viewport have been set, and the scissor is at `scissor`.
    void Draw(std::span<const DrawPacket> draws, const Rect& scissor);
    void Dispatch(const DispatchPacket& dispatch);

private:
    void Apply(const DrawSetup& setup);
    void ApplyPipeline(const OpenGLPipeline& pipeline);
    void EnableClipDistances(GLuint count);
    void ApplyInputs(const PipelineDesc& desc);
    void ApplyOutput(const PipelineDesc& desc, const PipelineDesc* previous);
    void BindGeometry(const GeometryBinding& geometry);
    void BindStream(std::uint32_t stream, const BufferSlice& slice);
    void BindResources(const OpenGLProgram& program, const ResourceBindings& resources);
    void BindBlock(GLenum target, GLuint unit, const BufferSlice& slice);

    const OpenGLApi& m_Api;
    OpenGLVertexArray& m_VertexArray;
    const OpenGLPipeline* m_Pipeline = nullptr;
    DrawSetup m_Setup;
    GLuint m_ClipDistances = 0;
    NativeHandle m_Indices = 0;
    std::array<BufferSlice, MaxStreams> m_Streams{};
    std::array<TextureBinding, BindingCounts::MaxEach> m_Textures{};
};

} // namespace Facet
