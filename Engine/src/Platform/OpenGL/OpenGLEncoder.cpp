#include "Platform/OpenGL/OpenGLEncoder.h"

#include "Platform/OpenGL/OpenGLEnums.h"
#include "Platform/OpenGL/OpenGLFramebuffer.h"
#include "Platform/OpenGL/OpenGLTexture.h"

#include <algorithm>
#include <bit>

namespace Facet {

void OpenGLEncoder::Draw(std::span<const DrawPacket> draws, const Rect& scissor) {
    const OpenGLApi& gl = m_Api;
    gl.BindVertexArray(m_VertexArray.Object);
    m_Setup.Scissor = scissor;

    const BufferSlice none;
    const BufferSlice* uniforms = &none;
    for (auto draw = draws.begin(); draw != draws.end();) {
        const DrawSetup* const setup = draw->Setup;
        Apply(*setup);
        const GeometryBinding& geometry = *setup->Geometry;
        const GLenum mode = m_Pipeline->Mode;
        const auto count = static_cast<GLsizei>(geometry.Count);
        const GLenum indexType = geometry.Format == IndexFormat::UInt16 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
        const auto* const firstIndex = reinterpret_cast<const void*>(
            geometry.Indices.Offset + std::uintptr_t{geometry.First} * GetIndexSize(geometry.Format));

        for (; draw != draws.end() && draw->Setup == setup; ++draw) {
            if (draw->Uniforms.Size != 0 && draw->Uniforms != *uniforms) {
                uniforms = &draw->Uniforms;
                BindBlock(GL_UNIFORM_BUFFER, 0, *uniforms);
            }
            const auto instances = static_cast<GLsizei>(draw->InstanceCount);
            if (geometry.Indices.Size != 0)
                gl.DrawElementsInstancedBaseVertexBaseInstance(mode, count, indexType, firstIndex, instances,
                                                               geometry.BaseVertex, draw->FirstInstance);
            else
                gl.DrawArraysInstancedBaseInstance(mode, static_cast<GLint>(geometry.First), count, instances,
                                                   draw->FirstInstance);
        }
    }
    EnableClipDistances(0);
}

void OpenGLEncoder::EnableClipDistances(GLuint count) {
    for (GLuint index = std::min(count, m_ClipDistances); index < std::max(count, m_ClipDistances); ++index)
        SetEnabled(m_Api, GL_CLIP_DISTANCE0 + index, index < count);
    m_ClipDistances = count;
}

void OpenGLEncoder::Dispatch(const DispatchPacket& dispatch) {
    const auto& program = static_cast<const OpenGLProgram&>(*dispatch.Compute);
    m_Api.UseProgram(program.Object);
    if (dispatch.Uniforms.Size != 0)
        BindBlock(GL_UNIFORM_BUFFER, 0, dispatch.Uniforms);
    BindResources(program, *dispatch.Resources);
    m_Api.DispatchCompute(dispatch.Groups.x, dispatch.Groups.y, dispatch.Groups.z);
}

void OpenGLEncoder::Apply(const DrawSetup& setup) {
    const bool isNewPipeline = setup.State != m_Setup.State;
    if (isNewPipeline)
        ApplyPipeline(static_cast<const OpenGLPipeline&>(*setup.State));
    if (isNewPipeline || setup.Geometry != m_Setup.Geometry)
        BindGeometry(*setup.Geometry);
    if (isNewPipeline || setup.Resources != m_Setup.Resources)
        BindResources(m_Pipeline->Linked, *setup.Resources);
    if (setup.PerDraw.Size != 0)
        BindStream(PerDrawStream, setup.PerDraw);
    if (setup.Scissor != m_Setup.Scissor)
        SetScissor(m_Api, setup.Scissor);
    m_Setup = setup;
}

void OpenGLEncoder::ApplyPipeline(const OpenGLPipeline& pipeline) {
    const OpenGLPipeline* const previous = std::exchange(m_Pipeline, &pipeline);
    const PipelineDesc& desc = pipeline.Desc;
    if (!previous || &previous->Linked != &pipeline.Linked)
        m_Api.UseProgram(pipeline.Linked.Object);
    EnableClipDistances(pipeline.Linked.ClipDistances);
    if (!previous || previous->Desc.Inputs != desc.Inputs || previous->Desc.Streams != desc.Streams)
        ApplyInputs(desc);
    ApplyOutput(desc, previous ? &previous->Desc : nullptr);
}

void OpenGLEncoder::ApplyInputs(const PipelineDesc& desc) {
    const OpenGLApi& gl = m_Api;
    std::uint32_t enabled = 0;
    for (const InputDesc& input : desc.Inputs) {
        const OpenGLVertexFormat format = ToOpenGL(input.Type);
        if (format.Integer)
            gl.VertexAttribIFormat(input.Location, format.Components, format.Type, input.Offset);
        else
            gl.VertexAttribFormat(input.Location, format.Components, format.Type, format.Normalized, input.Offset);
        gl.VertexAttribBinding(input.Location, input.Stream);
        enabled |= 1u << input.Location;
    }
    for (std::uint32_t flips = std::exchange(m_VertexArray.EnabledInputs, enabled) ^ enabled; flips != 0;
         flips &= flips - 1) {
        const GLuint location = std::countr_zero(flips);
        ((enabled >> location & 1) != 0 ? gl.EnableVertexAttribArray : gl.DisableVertexAttribArray)(location);
    }
    for (GLuint stream = 0; stream < desc.Streams.size(); ++stream)
        gl.VertexBindingDivisor(stream, desc.Streams[stream].Rate == VertexRate::PerInstance ? 1 : 0);
    m_Streams = {}; // Strides are part of the bindings.
}

void OpenGLEncoder::ApplyOutput(const PipelineDesc& desc, const PipelineDesc* previous) {
    const OpenGLApi& gl = m_Api;
    const auto differs = [&](auto member) { return !previous || previous->*member != desc.*member; };

    if (differs(&PipelineDesc::Colors)) {
        for (GLuint target = 0; target < desc.Colors.size(); ++target) {
            const auto& [blend, mask] = desc.Colors[target];
            const auto& [color, alpha] = blend;
            gl.ColorMaski(target, mask.R, mask.G, mask.B, mask.A);
            (blend == BlendMode::Opaque ? gl.Disablei : gl.Enablei)(GL_BLEND, target);
            gl.BlendEquationSeparatei(target, ToOpenGL(color.Op), ToOpenGL(alpha.Op));
            gl.BlendFuncSeparatei(target, ToOpenGL(color.Source), ToOpenGL(color.Target), ToOpenGL(alpha.Source),
                                  ToOpenGL(alpha.Target));
        }
    }
    if (differs(&PipelineDesc::Depth)) {
        SetEnabled(gl, GL_DEPTH_TEST, desc.Depth != DepthState::Off); // Disabling the test would stop writes too.
        gl.DepthFunc(ToOpenGL(desc.Depth.Test));
        gl.DepthMask(desc.Depth.Write);
    }
    if (differs(&PipelineDesc::Stencil)) {
        const StencilState& stencil = desc.Stencil;
        SetEnabled(gl, GL_STENCIL_TEST, stencil.IsEnabled());
        gl.StencilFunc(ToOpenGL(stencil.Test), stencil.Reference, stencil.ReadMask);
        gl.StencilOp(ToOpenGL(stencil.OnFail), ToOpenGL(stencil.OnDepthFail), ToOpenGL(stencil.OnPass));
        gl.StencilMask(stencil.WriteMask);
    }
    if (differs(&PipelineDesc::Cull)) {
        SetEnabled(gl, GL_CULL_FACE, desc.Cull != CullMode::None);
        gl.CullFace(desc.Cull == CullMode::Front ? GL_FRONT : GL_BACK);
    }
    if (differs(&PipelineDesc::Wireframe))
        gl.PolygonMode(GL_FRONT_AND_BACK, desc.Wireframe ? GL_LINE : GL_FILL);
}

void OpenGLEncoder::BindGeometry(const GeometryBinding& geometry) {
    for (std::uint32_t index = 0; index < geometry.VertexBufferCount; ++index)
        BindStream(PerDrawStream + 1 + index, geometry.Vertices[index]);
    if (geometry.Indices.Size != 0 && std::exchange(m_Indices, geometry.Indices.Buffer) != geometry.Indices.Buffer)
        m_Api.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLuint>(m_Indices));
}

void OpenGLEncoder::BindStream(std::uint32_t stream, const BufferSlice& slice) {
    if (std::exchange(m_Streams[stream], slice) != slice)
        m_Api.BindVertexBuffer(stream, static_cast<GLuint>(slice.Buffer), slice.Offset,
                               static_cast<GLsizei>(m_Pipeline->Desc.Streams[stream].Stride));
}

void OpenGLEncoder::BindResources(const OpenGLProgram& program, const ResourceBindings& resources) {
    for (std::size_t index = 0; index < resources.Blocks.size(); ++index)
        BindBlock(program.Blocks[index].Target, program.Blocks[index].Unit, resources.Blocks[index]);

    for (std::size_t index = 0; index < resources.Textures.size(); ++index) {
        const auto& [source, sampler] = resources.Textures[index];
        const GLuint unit = program.TextureUnits[index];
        const GLuint texture = static_cast<const OpenGLTexture*>(source)->GetObjectName();
        if (sampler == 0) {
            m_Api.BindImageTexture(unit, texture, 0, GL_TRUE, 0, GL_READ_WRITE, ToOpenGL(source->GetFormat()).Internal);
            continue;
        }
        if (std::exchange(m_Textures[unit].Source, source) != source)
            m_Api.BindTextureUnit(unit, texture);
        if (std::exchange(m_Textures[unit].Sampler, sampler) != sampler)
            m_Api.BindSampler(unit, static_cast<GLuint>(sampler));
    }
}

void OpenGLEncoder::BindBlock(GLenum target, GLuint unit, const BufferSlice& slice) {
    m_Api.BindBufferRange(target, unit, static_cast<GLuint>(slice.Buffer), slice.Offset, slice.Size);
}

} // namespace Facet
