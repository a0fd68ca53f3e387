#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

class VulkanContext;

/// A shader's stages and its one descriptor set. The first block is a dynamic uniform buffer there, so that new
/// uniforms cost a new offset and not a new set.
class VulkanProgram final : public Program {
public:
    static Result<Scope<Program>> Create(VulkanContext& context, const CompiledShader& compiled);

    std::span<const VkPipelineShaderStageCreateInfo> GetStages() const { return m_Stages; }
    VkPipelineLayout GetLayout() const { return m_Layout; }
    VkDescriptorSetLayout GetSetLayout() const { return m_SetLayout; }
    /// Reads a Descriptor for the first block if that is used, then one for each of the ResourceBindings.
    VkDescriptorUpdateTemplate GetUpdateTemplate() const { return m_UpdateTemplate; }
    bool HasDescriptors() const { return m_UpdateTemplate; }
    bool UsesFirstBlock() const { return m_UsesFirstBlock; }
    /// Null unless it is a compute shader.
    VkPipeline GetComputePipeline() const { return m_ComputePipeline; }

private:
    Result<> MakeStages(VulkanDevice& device, const CompiledShader& compiled);
    Result<> MakeLayout(VulkanDevice& device, const ShaderLayout& layout);
    Result<> MakeComputePipeline(VulkanContext& context);

    std::vector<OwnedShaderModule> m_Modules;
    std::vector<VkPipelineShaderStageCreateInfo> m_Stages;
    OwnedSetLayout m_SetLayout;
    OwnedUpdateTemplate m_UpdateTemplate;
    OwnedPipelineLayout m_Layout;
    OwnedPipeline m_ComputePipeline;
    bool m_UsesFirstBlock = false;
};

} // namespace Facet
