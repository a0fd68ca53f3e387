#include "Platform/Vulkan/VulkanPipeline.h"

#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"

namespace Facet {
namespace {

/// Vulkan's structures point into one another, so each of these parts stays where it was made.
struct Pinned {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
};

struct StageState : Pinned {
    StageState(const VulkanProgram& program, const VulkanAdapter& adapter)
        : Stages(program.GetStages().begin(), program.GetStages().end()) {
        Values[0] = adapter.HasDepthClipControl ? VK_FALSE : VK_TRUE;
        Values[1] = VK_TRUE; // Pictures lie bottom row first, and OpenGL's point coordinates start at the top.
        for (VkPipelineShaderStageCreateInfo& stage : Stages)
            stage.pSpecializationInfo = &Constants;
    }

    static constexpr std::array<VkSpecializationMapEntry, 2> Entries{
        {{static_cast<std::uint32_t>(SpecializationId::RemapClipDepth), 0, sizeof(VkBool32)},
         {static_cast<std::uint32_t>(SpecializationId::FlipPointCoord), sizeof(VkBool32), sizeof(VkBool32)}}};
    std::array<VkBool32, 2> Values{};
    VkSpecializationInfo Constants{CountOf(Entries), Entries.data(), sizeof Values, Values.data()};
    std::vector<VkPipelineShaderStageCreateInfo> Stages;
};

struct VertexState : Pinned {
    explicit VertexState(const PipelineDesc& desc) {
        for (const InputDesc& input : desc.Inputs) {
            Attributes.push_back({input.Location, input.Stream, ToVulkan(input.Type), input.Offset});
            StreamMask |= 1u << input.Stream;
        }
        for (std::uint32_t stream = 0; stream < desc.Streams.size(); ++stream) {
            const bool perInstance = desc.Streams[stream].Rate == VertexRate::PerInstance;
            if (StreamMask >> stream & 1)
                Bindings.push_back({stream, desc.Streams[stream].Stride,
                                    perInstance ? VK_VERTEX_INPUT_RATE_INSTANCE : VK_VERTEX_INPUT_RATE_VERTEX});
        }
        Input.vertexBindingDescriptionCount = CountOf(Bindings);
        Input.pVertexBindingDescriptions = Bindings.data();
        Input.vertexAttributeDescriptionCount = CountOf(Attributes);
        Input.pVertexAttributeDescriptions = Attributes.data();
        Assembly.topology = ToVulkan(desc.Topology);
    }

    std::vector<VkVertexInputBindingDescription> Bindings;
    std::vector<VkVertexInputAttributeDescription> Attributes;
    std::uint32_t StreamMask = 0;
    VkPipelineVertexInputStateCreateInfo Input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    VkPipelineInputAssemblyStateCreateInfo Assembly{.sType =
                                                        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO};
};

struct RasterState : Pinned {
    RasterState(const PipelineDesc& desc, const VulkanAdapter& adapter) {
        Raster.polygonMode = desc.Wireframe ? VK_POLYGON_MODE_LINE : VK_POLYGON_MODE_FILL;
        Raster.cullMode = ToVulkan(desc.Cull);
        Samples.rasterizationSamples = static_cast<VkSampleCountFlagBits>(desc.Target.Samples);
        if (adapter.HasDepthClipControl)
            Chain(Viewport, Clip);
        if (adapter.HasLastProvokingVertex)
            Chain(Raster, Provoking);
        if (adapter.HasBresenhamLines && desc.Target.Samples == 1) // OpenGL's multisampled lines are rectangles.
            Chain(Raster, Lines);
    }

    VkPipelineViewportStateCreateInfo Viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    // Vulkan takes row 0 for the top and Facet for the bottom, so our counter-clockwise is its clockwise.
    VkPipelineRasterizationStateCreateInfo Raster{.sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                                                  .frontFace = VK_FRONT_FACE_CLOCKWISE,
                                                  .lineWidth = 1.0f};
    VkPipelineMultisampleStateCreateInfo Samples{.sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO};
    VkPipelineViewportDepthClipControlCreateInfoEXT Clip{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_DEPTH_CLIP_CONTROL_CREATE_INFO_EXT, .negativeOneToOne = VK_TRUE};
    VkPipelineRasterizationProvokingVertexStateCreateInfoEXT Provoking{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_PROVOKING_VERTEX_STATE_CREATE_INFO_EXT,
        .provokingVertexMode = VK_PROVOKING_VERTEX_MODE_LAST_VERTEX_EXT};
    VkPipelineRasterizationLineStateCreateInfoEXT Lines{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_LINE_STATE_CREATE_INFO_EXT,
        .lineRasterizationMode = VK_LINE_RASTERIZATION_MODE_BRESENHAM_EXT};
};

VkPipelineColorBlendAttachmentState DescribeBlend(const ColorTargetState& state) {
    const BlendEquation& color = state.Blend.ColorEquation;
    const BlendEquation& alpha = state.Blend.AlphaEquation;
    const auto bitIf = [](bool written, VkColorComponentFlags bit) { return written ? bit : 0; };
    return {.blendEnable = state.Blend != BlendMode::Opaque,
            .srcColorBlendFactor = ToVulkan(color.Source),
            .dstColorBlendFactor = ToVulkan(color.Target),
            .colorBlendOp = ToVulkan(color.Op),
            .srcAlphaBlendFactor = ToVulkan(alpha.Source),
            .dstAlphaBlendFactor = ToVulkan(alpha.Target),
            .alphaBlendOp = ToVulkan(alpha.Op),
            .colorWriteMask =
                bitIf(state.Channels.R, VK_COLOR_COMPONENT_R_BIT) | bitIf(state.Channels.G, VK_COLOR_COMPONENT_G_BIT) |
                bitIf(state.Channels.B, VK_COLOR_COMPONENT_B_BIT) | bitIf(state.Channels.A, VK_COLOR_COMPONENT_A_BIT)};
}

VkPipelineDepthStencilStateCreateInfo DescribeDepthStencil(const DepthState& depth, const StencilState& stencil) {
    const VkStencilOpState face{.failOp = ToVulkan(stencil.OnFail),
                                .passOp = ToVulkan(stencil.OnPass),
                                .depthFailOp = ToVulkan(stencil.OnDepthFail),
                                .compareOp = ToVulkan(stencil.Test),
                                .compareMask = stencil.ReadMask,
                                .writeMask = stencil.WriteMask,
                                .reference = stencil.Reference};
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
            .depthTestEnable = depth != DepthState::Off,
            .depthWriteEnable = depth.Write,
            .depthCompareOp = ToVulkan(depth.Test),
            .stencilTestEnable = stencil.IsEnabled(),
            .front = face,
            .back = face};
}

struct TargetState : Pinned {
    TargetState(const PipelineDesc& desc, const VulkanAdapter& adapter)
        : DepthStencil(DescribeDepthStencil(desc.Depth, desc.Stencil)) {
        const TargetFormat& target = desc.Target;
        for (std::size_t index = 0; index < target.ColorCount; ++index) {
            ColorFormats[index] = adapter.GetFormat(target.Colors[index]);
            Blends[index] = DescribeBlend(desc.Colors[index]);
        }
        Formats.colorAttachmentCount = Blend.attachmentCount = target.ColorCount;
        if (target.Depth)
            Formats.depthAttachmentFormat = adapter.GetFormat(*target.Depth);
        if (target.Depth == PixelFormat::DepthStencil)
            Formats.stencilAttachmentFormat = Formats.depthAttachmentFormat;
    }

    std::array<VkFormat, MaxColorTargets> ColorFormats{};
    std::array<VkPipelineColorBlendAttachmentState, MaxColorTargets> Blends{};
    VkPipelineRenderingCreateInfo Formats{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                          .pColorAttachmentFormats = ColorFormats.data()};
    VkPipelineColorBlendStateCreateInfo Blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                              .pAttachments = Blends.data()};
    VkPipelineDepthStencilStateCreateInfo DepthStencil;
};

} // namespace

Result<Scope<Pipeline>> VulkanPipeline::Create(VulkanContext& context, const VulkanProgram& program,
                                               const PipelineDesc& desc) {
    VulkanDevice& device = context.Device;
    const StageState stages(program, device.Adapter);
    const VertexState vertices(desc);
    const RasterState raster(desc, device.Adapter);
    const TargetState target(desc, device.Adapter);
    constexpr std::array Dynamic{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = CountOf(Dynamic),
                                                   .pDynamicStates = Dynamic.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &target.Formats,
                                            .stageCount = CountOf(stages.Stages),
                                            .pStages = stages.Stages.data(),
                                            .pVertexInputState = &vertices.Input,
                                            .pInputAssemblyState = &vertices.Assembly,
                                            .pViewportState = &raster.Viewport,
                                            .pRasterizationState = &raster.Raster,
                                            .pMultisampleState = &raster.Samples,
                                            .pDepthStencilState = &target.DepthStencil,
                                            .pColorBlendState = &target.Blend,
                                            .pDynamicState = &dynamic,
                                            .layout = program.GetLayout()};
    VkPipeline handle = VK_NULL_HANDLE;
    const VkResult result =
        device.vkCreateGraphicsPipelines(device.Handle, context.Pipelines.Get(), 1, &info, nullptr, &handle);
    if (const Result<> made = CheckVulkan(result, "compiling a pipeline"); !made)
        return made.GetError();

    auto pipeline = std::make_unique<VulkanPipeline>();
    pipeline->Handle = OwnedPipeline(device, handle);
    pipeline->Source = &program;
    pipeline->StreamMask = vertices.StreamMask;
    return pipeline;
}

} // namespace Facet
