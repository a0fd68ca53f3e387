#include "Platform/Vulkan/VulkanEncoder.h"

#include "Platform/Vulkan/VulkanContext.h"
#include "Platform/Vulkan/VulkanEnums.h"
#include "Platform/Vulkan/VulkanFramebuffer.h"
#include "Platform/Vulkan/VulkanPipeline.h"

#include <algorithm>

namespace Facet {
namespace {

/// Keeps a program's descriptor sets bound, for one pass or dispatch.
class SetBinder {
public:
    SetBinder(VulkanContext& context, VkCommandBuffer commands, VkPipelineBindPoint point)
        : m_Context(context), m_Commands(commands), m_Point(point) {
        context.Descriptors.ForgetSets();
    }

    /// False if the device has failed.
    bool Bind(const VulkanProgram& program, const ResourceBindings* resources, const BufferSlice& uniforms) {
        if (&program != m_Program) {
            m_Program = &program;
            m_Resources = nullptr;
            m_Uniforms = {};
        }
        return (resources == m_Resources || BindResources(*resources)) &&
               (uniforms == m_Uniforms || BindUniforms(uniforms));
    }

private:
    bool BindResources(const ResourceBindings& resources) {
        m_Resources = &resources;
        if (m_Program->GetResourceLayout().IsEmpty())
            return true;
        return BindSet(VulkanProgram::ResourceSet,
                       m_Context.Descriptors.GetResourceSet(m_Program->GetResourceLayout(), resources), nullptr);
    }

    bool BindUniforms(const BufferSlice& uniforms) {
        if (m_Program->GetUniformLayout().IsEmpty())
            return true;
        if (uniforms.Buffer != m_Uniforms.Buffer)
            m_UniformSet = m_Context.Descriptors.GetUniformSet(m_Program->GetUniformLayout(), uniforms);
        m_Uniforms = uniforms;
        return BindSet(VulkanProgram::UniformSet, m_UniformSet, &uniforms.Offset);
    }

    bool BindSet(std::uint32_t index, VkDescriptorSet set, const std::uint32_t* offset) const {
        if (set)
            m_Context.Device.vkCmdBindDescriptorSets(m_Commands, m_Point, m_Program->GetLayout(), index, 1, &set,
                                                     offset ? 1 : 0, offset);
        return set != VK_NULL_HANDLE;
    }

    VulkanContext& m_Context;
    VkCommandBuffer m_Commands;
    VkPipelineBindPoint m_Point;
    const VulkanProgram* m_Program = nullptr;
    const ResourceBindings* m_Resources = nullptr;
    BufferSlice m_Uniforms;
    VkDescriptorSet m_UniformSet = VK_NULL_HANDLE;
};

/// Records the draws of one pass, and of their state only what changes.
class DrawEncoder {
public:
    DrawEncoder(VulkanContext& context, VkCommandBuffer commands, const PassPacket& pass)
        : m_Device(context.Device), m_Commands(commands), m_Pass(pass),
          m_Sets(context, commands, VK_PIPELINE_BIND_POINT_GRAPHICS) {}

    void Run() {
        SetViewport();
        const DrawSetup* setup = nullptr;
        for (const DrawPacket& draw : m_Pass.Draws) {
            if (draw.Setup != setup) {
                setup = draw.Setup;
                Apply(*setup);
            }
            if (!m_Sets.Bind(*m_Pipeline->Source, setup->Resources, draw.Uniforms))
                return;
            const GeometryBinding& geometry = *setup->Geometry;
            if (geometry.Indices.Size > 0)
                m_Device.vkCmdDrawIndexed(m_Commands, geometry.Count, draw.InstanceCount, geometry.First,
                                          geometry.BaseVertex, draw.FirstInstance);
            else
                m_Device.vkCmdDraw(m_Commands, geometry.Count, draw.InstanceCount, geometry.First, draw.FirstInstance);
        }
    }

private:
    /// OpenGL clamps a viewport to the device's limits, where Vulkan forbids one that passes them.
    void SetViewport() const {
        const VkPhysicalDeviceLimits& limits = m_Device.Adapter.Properties.limits;
        const auto fitLength = [&](int length, int axis) {
            return std::min(static_cast<float>(length), static_cast<float>(limits.maxViewportDimensions[axis]));
        };
        const auto fitStart = [&](int start, float length) {
            return std::clamp(static_cast<float>(start), limits.viewportBoundsRange[0],
                              limits.viewportBoundsRange[1] - length);
        };
        const float width = fitLength(m_Pass.Viewport.Width, 0);
        const float height = fitLength(m_Pass.Viewport.Height, 1);
        const VkViewport viewport{
            fitStart(m_Pass.Viewport.X, width), fitStart(m_Pass.Viewport.Y, height), width, height, 0.0f, 1.0f};
        m_Device.vkCmdSetViewport(m_Commands, 0, 1, &viewport);
    }

    void Apply(const DrawSetup& setup) {
        if (setup.State != m_Pipeline) {
            m_Pipeline = static_cast<const VulkanPipeline*>(setup.State);
            m_Device.vkCmdBindPipeline(m_Commands, VK_PIPELINE_BIND_POINT_GRAPHICS, m_Pipeline->Handle);
        }
        if (setup.Scissor != m_Scissor) {
            m_Scissor = setup.Scissor;
            // Nothing may be drawn outside the render area.
            const Rect inside = Intersect(m_Scissor, m_Pass.Area);
            const VkRect2D scissor = inside.IsEmpty() ? VkRect2D{} : ToVulkan(inside);
            m_Device.vkCmdSetScissor(m_Commands, 0, 1, &scissor);
        }

        const GeometryBinding& geometry = *setup.Geometry;
        for (std::uint32_t bits = m_Pipeline->StreamMask; bits != 0; bits &= bits - 1) {
            const auto stream = static_cast<std::uint32_t>(std::countr_zero(bits));
            BindStream(stream, stream == PerDrawStream ? setup.PerDraw : geometry.Vertices[stream - PerDrawStream - 1]);
        }
        if (geometry.Indices.Size > 0 && (geometry.Indices != m_Indices || geometry.Format != m_IndexFormat)) {
            m_Indices = geometry.Indices;
            m_IndexFormat = geometry.Format;
            m_Device.vkCmdBindIndexBuffer(m_Commands, FromNative<VkBuffer>(m_Indices.Buffer), m_Indices.Offset,
                                          m_IndexFormat == IndexFormat::UInt16 ? VK_INDEX_TYPE_UINT16
                                                                               : VK_INDEX_TYPE_UINT32);
        }
    }

    void BindStream(std::uint32_t stream, const BufferSlice& slice) {
        if (slice.Buffer == m_Streams[stream].Buffer && slice.Offset == m_Streams[stream].Offset)
            return;
        m_Streams[stream] = slice;
        const auto buffer = FromNative<VkBuffer>(slice.Buffer);
        const VkDeviceSize offset = slice.Offset;
        m_Device.vkCmdBindVertexBuffers(m_Commands, stream, 1, &buffer, &offset);
    }

    const VulkanDevice& m_Device;
    VkCommandBuffer m_Commands;
    const PassPacket& m_Pass;
    SetBinder m_Sets;

    const VulkanPipeline* m_Pipeline = nullptr;
    Rect m_Scissor;
    std::array<BufferSlice, MaxStreams> m_Streams;
    BufferSlice m_Indices;
    IndexFormat m_IndexFormat = IndexFormat::UInt16;
};

/// On both sides of shaders that write: they wait for earlier readers, and later work waits for them.
void SeparateShaderWrites(VulkanContext& context) {
    context.Commands.Barrier(Accesses::General, Accesses::General);
}

} // namespace

void EncodePass(VulkanContext& context, const PassPacket& pass) {
    auto& target = static_cast<VulkanFramebuffer&>(*pass.Target);
    if (pass.WritesStorage)
        SeparateShaderWrites(context);
    target.BeginRendering(pass);
    if (VkCommandBuffer commands = context.Commands.Get())
        DrawEncoder(context, commands, pass).Run();
    target.EndRendering();
    if (pass.WritesStorage)
        SeparateShaderWrites(context);
}

void EncodeDispatch(VulkanContext& context, const DispatchPacket& dispatch) {
    const auto& program = static_cast<const VulkanProgram&>(*dispatch.Compute);
    SeparateShaderWrites(context);
    VkCommandBuffer commands = context.Commands.Get();
    if (!commands)
        return;
    SetBinder sets(context, commands, VK_PIPELINE_BIND_POINT_COMPUTE);
    context.Device.vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, program.GetComputePipeline());
    if (sets.Bind(program, dispatch.Resources, dispatch.Uniforms))
        context.Device.vkCmdDispatch(commands, dispatch.Groups.x, dispatch.Groups.y, dispatch.Groups.z);
    SeparateShaderWrites(context);
}

} // namespace Facet
