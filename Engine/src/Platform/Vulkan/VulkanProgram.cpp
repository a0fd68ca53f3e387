#include "Platform/Vulkan/VulkanProgram.h"

#include "Core/Format.h"
#include "Platform/Vulkan/SpirV.h"
#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"

namespace Facet {
namespace {

constexpr std::string_view MakingLayout = "making a pipeline layout";

/// The stages that read each binding. A driver need not update the others when it changes.
std::map<std::uint32_t, VkShaderStageFlags> FindReaders(const CompiledShader& compiled) {
    std::map<std::uint32_t, VkShaderStageFlags> readers;
    for (const CompiledStage& stage : compiled.Stages)
        for (const std::uint32_t binding : FindReferencedBindings(stage.SpirV))
            readers[binding] |= ToVulkan(stage.Stage);
    return readers;
}

/// In the order of ResourceBindings, and without their stages.
std::vector<VkDescriptorSetLayoutBinding> ListResources(const ShaderLayout& layout) {
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const BlockInfo& block : std::span(layout.Blocks).subspan(1)) {
        if (!block.Used)
            continue;
        if (!bindings.empty() && bindings.back().binding == block.Binding)
            ++bindings.back().descriptorCount;
        else if (block.Kind == BlockKind::Storage)
            bindings.push_back({block.Binding, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1});
        else
            bindings.push_back({block.Binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1});
    }
    for (const TextureInfo& texture : layout.Textures) {
        const auto type = texture.Image ? VK_DESCRIPTOR_TYPE_STORAGE_IMAGE : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        if (texture.Used)
            bindings.push_back({texture.Binding, type, texture.GetCount()});
    }
    return bindings;
}

} // namespace

Result<> VulkanSetLayout::Make(VulkanDevice& device, std::span<const VkDescriptorSetLayoutBinding> bindings) {
    const VkDescriptorSetLayoutCreateInfo set{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                              .bindingCount = CountOf(bindings),
                                              .pBindings = bindings.data()};
    if (Result<> made = Handle.Make(device, set, MakingLayout); !made || bindings.empty())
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
                                                      .descriptorSetLayout = Handle};
    return UpdateTemplate.Make(device, update, MakingLayout);
}

Result<Scope<Program>> VulkanProgram::Create(VulkanContext& context, const CompiledShader& compiled) {
    // OpenGL refuses to link such a shader, where Vulkan leaves the result undefined.
    const std::uint32_t mostShared = context.Device.Adapter.Properties.limits.maxComputeSharedMemorySize;
    if (const std::uint64_t shared = CountSharedBytes(compiled.Stages.front().SpirV); shared > mostShared)
        return MakeError("it needs {} bytes of shared memory, and this device allows {}", shared, mostShared);

    auto program = std::make_unique<VulkanProgram>();
    Result<> made = program->MakeStages(context.Device, compiled);
    if (made)
        made = program->MakeLayout(context.Device, compiled);
    if (made && compiled.Layout.IsCompute())
        made = program->MakeComputePipeline(context);
    if (!made)
        return made.GetError();
    return program;
}

Result<> VulkanProgram::MakeStages(VulkanDevice& device, const CompiledShader& compiled) {
    for (const CompiledStage& stage : compiled.Stages) {
        std::vector<std::uint32_t> code = stage.SpirV;
        MoveBindingToSet(code, compiled.Layout.Blocks.front().Binding, UniformSet);
        const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = std::span(code).size_bytes(),
                                            .pCode = code.data()};
        if (Result<> made = m_Modules.emplace_back().Make(device, info, "making a shader module"); !made)
            return made;
        m_Stages.push_back({.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                            .stage = ToVulkan(stage.Stage),
                            .module = m_Modules.back(),
                            .pName = "main"});
    }
    return {};
}

Result<> VulkanProgram::MakeLayout(VulkanDevice& device, const CompiledShader& compiled) {
    std::map<std::uint32_t, VkShaderStageFlags> readers = FindReaders(compiled);
    std::vector<VkDescriptorSetLayoutBinding> resources = ListResources(compiled.Layout);
    for (VkDescriptorSetLayoutBinding& resource : resources)
        resource.stageFlags = readers[resource.binding];
    if (Result<> made = m_ResourceLayout.Make(device, resources); !made)
        return made;

    std::vector<VkDescriptorSetLayoutBinding> uniforms;
    if (const BlockInfo& first = compiled.Layout.Blocks.front(); first.Used && readers.contains(first.Binding))
        uniforms.push_back({first.Binding, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1, readers[first.Binding]});
    if (Result<> made = m_UniformLayout.Make(device, uniforms); !made)
        return made;

    std::array<VkDescriptorSetLayout, 2> sets{};
    sets[ResourceSet] = m_ResourceLayout.Handle;
    sets[UniformSet] = m_UniformLayout.Handle;
    const VkPipelineLayoutCreateInfo info{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                          .setLayoutCount = CountOf(sets),
                                          .pSetLayouts = sets.data()};
    return m_Layout.Make(device, info, MakingLayout);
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
