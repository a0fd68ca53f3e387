#pragma once

#include "Platform/Vulkan/VulkanPipeline.h"

#include <Facet/Renderer/Shader.h>

namespace Facet {

class VulkanShader final : public Shader {
public:
    explicit VulkanShader(VulkanContext& context) : m_Context(context) {}

private:
    Result<Scope<Program>> NewProgram(const CompiledShader& compiled) override {
        return VulkanProgram::Create(m_Context, compiled);
    }
    Result<Scope<Pipeline>> NewPipeline(Program& program, const PipelineDesc& desc) override {
        return VulkanPipeline::Create(m_Context, static_cast<const VulkanProgram&>(program), desc);
    }

    VulkanContext& m_Context;
};

} // namespace Facet
