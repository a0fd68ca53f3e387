#pragma once

#include <Facet/Core/Ref.h>
#include <Facet/Core/Result.h>
#include <Facet/Renderer/Resource.h>
#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

class Pipeline;
class Program;
class ShaderState;
struct PipelineDesc;

/// A linked GLSL program. It holds no values: a Material does.
class Shader : public Resource {
public:
    ~Shader() override;

    /// False while it has never compiled, in which case it draws magenta.
    bool IsValid() const;
    /// What it declares; empty while it is not valid.
    const ShaderLayout& GetLayout() const;
    /// What its dialect says beyond the layout.
    const ShaderTraits& GetTraits() const;

    /// The errors of the latest attempt to compile it; empty if that worked.
    const std::string& GetErrors() const;
    /// Grows with each successful reload.
    std::uint32_t GetRevision() const;

    /// Reads and compiles it again, as hot reload does. Materials keep their values, and a failure keeps the last
    /// good program.
    Result<> Reload();

protected:
    Shader();

private:
    friend class ShaderState;

    /// Hands one compiled form of this shader to the driver. An error carries the driver's log.
    virtual Result<Scope<Program>> NewProgram(const CompiledShader& compiled) = 0;
    /// Each description is asked for once. The pipeline is destroyed before its program.
    virtual Result<Scope<Pipeline>> NewPipeline(Program& program, const PipelineDesc& desc) = 0;

    void Release() final;

    Scope<ShaderState> m_State;
};

} // namespace Facet
