#include "Platform/OpenGL/OpenGLPresenter.h"

#include "Platform/OpenGL/OpenGLFramebuffer.h"

namespace Facet {
namespace {

constexpr const char* Vertex =
#include "Embedded/PresentVertex.glsl.inc"
    ;
constexpr const char* Fragment =
#include "Embedded/PresentFragment.glsl.inc"
    ;

PipelineDesc DescribeCopy() {
    PipelineDesc desc;
    desc.Colors.resize(1);
    desc.Depth = DepthState::Off;
    return desc;
}

} // namespace

Result<Scope<OpenGLPresenter>> OpenGLPresenter::Create(OpenGLDevice& device) {
    CompiledShader shader;
    shader.Stages = {{ShaderStage::Vertex, {}, Vertex}, {ShaderStage::Fragment, {}, Fragment}};
    shader.Layout.Blocks.resize(1);
    shader.Layout.Textures.emplace_back().Used = true;
    Result<Scope<OpenGLProgram>> program = OpenGLProgram::Link(device, shader);
    if (!program)
        return program.GetError();
    return std::make_unique<OpenGLPresenter>(std::move(*program));
}

OpenGLPresenter::OpenGLPresenter(Scope<OpenGLProgram> program)
    : m_Program(std::move(program)), m_Pipeline(*m_Program, DescribeCopy()) {}

void OpenGLPresenter::CopyToWindow(const OpenGLApi& gl, OpenGLVertexArray& vertexArray, Texture& screen,
                                   NativeHandle sampler) const {
    const Rect whole{0, 0, screen.GetSize().x, screen.GetSize().y};
    GeometryBinding triangle;
    triangle.Count = 3;
    const TextureBinding texture{&screen, sampler};
    const ResourceBindings resources{{}, {&texture, 1}};
    const DrawSetup setup{&m_Pipeline, &triangle, &resources, {}, whole};
    const DrawPacket draw{&setup, {}, 0, 1};

    gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    gl.Viewport(0, 0, whole.Width, whole.Height);
    SetScissor(gl, whole);
    gl.Disable(GL_FRAMEBUFFER_SRGB);
    OpenGLEncoder(gl, vertexArray).Draw({&draw, 1}, whole);
    gl.Enable(GL_FRAMEBUFFER_SRGB);
}

} // namespace Facet
