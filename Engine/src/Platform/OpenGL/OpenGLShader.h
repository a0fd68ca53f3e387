#pragma once

#include "Platform/OpenGL/OpenGLDevice.h"

#include <Facet/Renderer/Packets.h>
#include <Facet/Renderer/Shader.h>

namespace Facet {

class OpenGLProgram final : public Program {
public:
    struct BlockUnit {
        GLenum Target;
        GLuint Unit;
    };

    static Result<Scope<OpenGLProgram>> Link(OpenGLDevice& device, const CompiledShader& compiled);

    OpenGLProgram(OpenGLDevice& device, const ShaderLayout& layout);
    ~OpenGLProgram() override;

    const GLuint Object;
    const GLuint ClipDistances;
    // Parallel to ResourceBindings.
    std::vector<BlockUnit> Blocks;
    std::vector<GLuint> TextureUnits;

private:
    OpenGLDevice& m_Device;
};

/// OpenGL has no such object, so this only remembers what to set.
class OpenGLPipeline final : public Pipeline {
public:
    OpenGLPipeline(const OpenGLProgram& program, PipelineDesc desc);

    const OpenGLProgram& Linked;
    const PipelineDesc Desc;
    const GLenum Mode;
};

class OpenGLShader final : public Shader {
public:
    explicit OpenGLShader(OpenGLDevice& device) : m_Device(device) {}

private:
    Result<Scope<Program>> NewProgram(const CompiledShader& compiled) override;
    Result<Scope<Pipeline>> NewPipeline(Program& program, const PipelineDesc& desc) override;

    OpenGLDevice& m_Device;
};

} // namespace Facet
