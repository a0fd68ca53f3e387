#include "Platform/OpenGL/OpenGLShader.h"

#include "Core/Format.h"
#include "Platform/OpenGL/OpenGLEnums.h"

#include <algorithm>

namespace Facet {
namespace {

/// Checks the status of a shader or a program, whose queries have one signature.
Result<> CheckStatus(GLuint object, GLenum status, PFNGLGETSHADERIVPROC get, PFNGLGETSHADERINFOLOGPROC getLog) {
    GLint value = GL_FALSE;
    get(object, status, &value);
    if (value == GL_TRUE)
        return {};
    get(object, GL_INFO_LOG_LENGTH, &value);
    std::string log(value, '\0');
    getLog(object, value, &value, log.data());
    log.resize(value);
    return MakeError("the driver failed to {} it: {}", status == GL_LINK_STATUS ? "link" : "compile", log);
}

} // namespace

OpenGLProgram::OpenGLProgram(OpenGLDevice& device, const ShaderLayout& layout)
    : Object(device.Enter().CreateProgram()), ClipDistances(layout.ClipDistances), m_Device(device) {
    BindingCounts& counts = device.UsedBindings;
    const auto reach = [](GLuint& count, GLuint unit) { count = std::max(count, unit + 1); };
    reach(counts.UniformBlocks, 0);
    for (const BlockInfo& block : std::span(layout.Blocks).subspan(1)) {
        if (!block.Used)
            continue;
        const bool isStorage = block.Kind == BlockKind::Storage;
        Blocks.push_back({static_cast<GLenum>(isStorage ? GL_SHADER_STORAGE_BUFFER : GL_UNIFORM_BUFFER), block.Unit});
        reach(isStorage ? counts.StorageBlocks : counts.UniformBlocks, block.Unit);
    }
    for (const TextureInfo& texture : layout.Textures) {
        for (GLuint element = 0; texture.Used && element < texture.GetCount(); ++element) {
            TextureUnits.push_back(texture.Unit + element);
            reach(texture.Image ? counts.Images : counts.Samplers, TextureUnits.back());
        }
    }
}

OpenGLProgram::~OpenGLProgram() {
    m_Device.Enter().DeleteProgram(Object);
}

OpenGLPipeline::OpenGLPipeline(const OpenGLProgram& program, PipelineDesc desc)
    : Linked(program), Desc(std::move(desc)), Mode(ToOpenGL(Desc.Topology)) {}

Result<Scope<OpenGLProgram>> OpenGLProgram::Link(OpenGLDevice& device, const CompiledShader& compiled) {
    const OpenGLApi& gl = device.Enter();
    auto program = std::make_unique<OpenGLProgram>(device, compiled.Layout);
    // Text, not SPIR-V: drivers' SPIR-V paths for OpenGL are little used, and have crashed.
    for (const CompiledStage& stage : compiled.Stages) {
        const GLuint shader = gl.CreateShader(ToOpenGL(stage.Stage));
        const GLchar* const text = stage.Glsl.c_str();
        gl.ShaderSource(shader, 1, &text, nullptr);
        gl.CompileShader(shader);
        gl.AttachShader(program->Object, shader);
        gl.DeleteShader(shader); // It lives on while it is attached.
        if (const Result<> built = CheckStatus(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); !built)
            return built.GetError();
    }
    gl.LinkProgram(program->Object);
    if (const Result<> linked = CheckStatus(program->Object, GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog);
        !linked)
        return linked.GetError();
    return program;
}

Result<Scope<Program>> OpenGLShader::NewProgram(const CompiledShader& compiled) {
    Result<Scope<OpenGLProgram>> program = OpenGLProgram::Link(m_Device, compiled);
    if (!program)
        return program.GetError();
    return std::move(*program);
}

Result<Scope<Pipeline>> OpenGLShader::NewPipeline(Program& program, const PipelineDesc& desc) {
    return std::make_unique<OpenGLPipeline>(static_cast<OpenGLProgram&>(program), desc);
}

} // namespace Facet
