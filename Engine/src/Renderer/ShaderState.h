#pragma once

#include "Renderer/PipelineDescriber.h"
#include "Renderer/ShaderInterface.h"

#include <Facet/Renderer/Shader.h>

#include <map>

namespace Facet {

/// The program in which some plain uniforms have become vertex inputs.
struct ShaderVariant {
    Scope<Program> Built;
    std::vector<InputInfo> Inputs;
};

/// All of a Shader that no backend sees: its revisions, and the variants, plans and pipelines of the current one.
class ShaderState {
public:
    static ShaderState& Of(Shader& shader) { return *shader.m_State; }

    explicit ShaderState(Shader& owner) : m_Owner(owner) {}

    /// Makes a build the current revision. On an error the previous one stays.
    Result<> Load(ShaderBuild build);
    Result<> Reload();
    /// For a shader that has no revision: draws magenta until it gets one.
    void UseStandIn();
    void ReloadIfChanged();
    void Release();

    DrawPlan& GetPlan(const PerDrawLayout* layout);
    Result<ShaderVariant*> GetVariant(std::vector<std::string> perDrawUniforms);
    /// `key` is a hash of the request.
    const PipelineEntry& GetPipeline(DrawPlan& plan, std::uint64_t key, const PipelineRequest& request);

    const Ref<const ShaderInterface>& GetInterface() const { return m_Interface; }
    const ShaderTraits& GetTraits() const { return m_Compiled.Traits; }
    const std::string& GetName() const { return m_Owner.GetName(); }
    const std::string& GetErrors() const { return m_Errors; }
    std::uint32_t GetRevision() const { return m_Revision; }
    bool IsValid() const { return m_IsValid; }
    bool HasRenderer() const { return m_Owner.m_Core != nullptr; }
    RendererCore& GetCore() const { return *m_Owner.m_Core; }

private:
    Result<> Install(CompiledShader compiled);
    Result<ShaderVariant> Build(const CompiledShader& compiled);
    void DropPrograms();

    Shader& m_Owner;
    Ref<const ShaderInterface> m_Interface = std::make_shared<ShaderInterface>(ShaderLayout(), ShaderTraits());
    CompiledShader m_Compiled;
    std::map<std::vector<std::string>, ShaderVariant> m_Variants;
    std::vector<Scope<DrawPlan>> m_Plans;
    std::function<ShaderBuild()> m_Rebuild;
    FileWatcher::Flag m_Changed;
    std::string m_Errors;
    std::uint32_t m_Revision = 0;
    bool m_IsValid = false;
};

} // namespace Facet
