#pragma once

#include "Platform/Vulkan/VulkanObjects.h"

#include <Facet/Shaders/ShaderCompiler.h>

namespace Facet {

class VulkanContext;

/// The shape of one of a program's descriptor sets.
struct VulkanSetLayout {
    Result<> Make(VulkanDevice& device, std::span<const VkDescriptorSetLayoutBinding> bindings);
    bool IsEmpty() const { return !UpdateTemplate; }

    OwnedSetLayout Handle;
    OwnedUpdateTemplate UpdateTemplate; ///< Reads a Descriptor for each element of each binding.
};

/// A shader's stages and its two descriptor sets. One holds the ResourceBindings. The other holds the first block as a
/// dynamic uniform buffer, so that new uniforms cost one new offset and leave the textures alone.
class VulkanProgram final : public Program {
public:
    static constexpr std::uint32_t ResourceSet = 0;
    static constexpr std::uint32_t UniformSet = 1;

    static Result<Scope<Program>> Create(VulkanContext& context, const CompiledShader& compiled);

    std::span<const VkPipelineShaderStageCreateInfo> GetStages() const { return m_Stages; }
    VkPipelineLayout GetLayout() const { return m_Layout; }
    const VulkanSetLayout& GetResourceLayout() const { return m_ResourceLayout; }
    const VulkanSetLayout& GetUniformLayout() const { return m_UniformLayout; }
    /// Null unless it is a compute shader.
    VkPipeline GetComputePipeline() const { return m_ComputePipeline; }

private:
    Result<> MakeStages(VulkanDevice& device, const CompiledShader& compiled);
    Result<> MakeLayout(VulkanDevice& device, const CompiledShader& compiled);
    Result<> MakeComputePipeline(VulkanContext& context);

    std::vector<OwnedShaderModule> m_Modules;
    std::vector<VkPipelineShaderStageCreateInfo> m_Stages;
    VulkanSetLayout m_ResourceLayout;
    VulkanSetLayout m_UniformLayout;
    OwnedPipelineLayout m_Layout;
    OwnedPipeline m_ComputePipeline;
};

} // namespace Facet
