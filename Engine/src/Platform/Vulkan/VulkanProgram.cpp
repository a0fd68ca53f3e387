#include "Platform/Vulkan/VulkanProgram.h"

#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"

namespace Facet {
namespace {

/// In the order of the first block and then ResourceBindings.
std::vector<VkDescriptorSetLayoutBinding> ListBindings(const ShaderLayout& layout, VkShaderStageFlags stages) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const BlockInfo& block : layout.Blocks) {
        if (!block.Used)
            continue;
        if (!bindings.empty() && bindings.back().binding == block.Binding)
            ++bindings.back().descriptorCount;
        else if (&block == &layout.Blocks.front())
            bindings.push_back({block.Binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, stages});
        else if (block.Kind == BlockKind::Storage)
            bindings.push_back({block.Binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, stages});
        else
            bindings.push_back({block.Binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1, stages});
    }
    for (const TextureInfo& texture : layout.Textures) {
        const auto type = texture.Image ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        if (texture.Used)
            bindings.push_back({texture.Binding, type, texture.GetCount(), stages});
    }
    return bindings;
}

} // namespace

Result<Scope<Program>> VulkanProgram::Create(VulkanContext& context, const CompiledShader& compiled) {
    auto program = std::make_unique<VulkanProgram>();
    Result<> made = program->MakeStages(context.Device, compiled);
    if (made)
        made = program->MakeLayout(context.Device, compiled.Layout);
    if (made && compiled.Layout.IsCompute())
        made = program->MakeComputePipeline(context);
    if (!made)
        return made.GetError();
    return program;
}

Result<> VulkanProgram::MakeStages(VulkanDevice& device, const CompiledShader& compiled) {
    for (const CompiledStage& stage : compiled.Stages) {
        const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = std::span(stage.SpirV).size_bytes(),
                                            .pCode = stage.SpirV.data()};
        if (Result<> made = m_Modules.emplace_back().Make(device, info, "making a shader module"); !made)
            return made;
        m_Stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                            .stage = ToVulkan(stage.Stage),
                            .module = m_Modules.back(),
                            .pName = "main"});
    }
    return {};
}

Result<> VulkanProgram::MakeLayout(VulkanDevice& device, const ShaderLayout& layout) {
    constexpr std::string_view Activity = "making a pipeline layout";
    m_UsesFirstBlock = layout.Blocks.front().Used;
    VkShaderStageFlags stages = 0;
    for (const VkPipelineShaderStageCreateInfo& stage : m_Stages)
        stages |= stage.stage;

    const std::vector<VkDescriptorSetLayoutBinding> bindings = ListBindings(layout, stages);
    const VkDescriptorSetLayoutCreateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                              .bindingCount = CountOf(bindings),
                                              .pBindings = bindings.data()};
    if (Result<> made = m_SetLayout.Make(device, set, Activity); !made)
        return made;
    const VkPipelineLayoutCreateInfo whole{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                           .setLayoutCount = bindings.empty() ? 0u : 1u,
                                           .pSetLayouts = m_SetLayout.GetAddress()};
    if (Result<> made = m_Layout.Make(device, whole, Activity); !made || bindings.empty())
        return made;

    std::vector<VkDescriptorUpdateTemplateEntry> entries;
    for (std::size_t offset = 0; const VkDescriptorSetLayoutBinding& binding : bindings) {
        entries.push_back(
            {binding.binding, 0, binding.descriptorCount, binding.descriptorType, offset, sizeof(Descriptor)});
        offset += binding.descriptorCount * sizeof(Descriptor);
    }
    const VkDescriptorUpdateTemplateCreateInfo update{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_UPDATE_TEMPLATE_CREATE_INFO,
                                                      .descriptorUpdateEntryCount = CountOf(entries),
                                                      .pDescriptorUpdateEntries = entries.data(),
                                                      .templateType = VK_DESCRIPTOR_UPDATE_TEMPLATE_TYPE_DESCRIPTOR_SET,
                                                      .descriptorSetLayout = m_SetLayout};
    return m_UpdateTemplate.Make(device, update, Activity);
}

Result<> VulkanProgram::MakeComputePipeline(VulkanContext& context) {
    VulkanDevice& device = context.Device;
    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = m_Stages.front(), .layout = m_Layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    const VkResult result =
        device.vkCreateComputePipelines(device.Handle, context.Pipelines.Get(), 1, &info, nullptr, &pipeline);
    m_ComputePipeline = OwnedPipeline(device, pipeline);
    return CheckVulkan(result, "compiling a compute shader");
}

} // namespace Facet
