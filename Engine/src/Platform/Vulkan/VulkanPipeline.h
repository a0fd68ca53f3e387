#pragma once

#include "Platform/Vulkan/VulkanProgram.h"

namespace Facet {

/// A graphics pipeline with OpenGL's rules. Only the viewport and the scissor are dynamic.
class VulkanPipeline final : public Pipeline {
public:
    static Result<Scope<Pipeline>> Create(VulkanContext& context, const VulkanProgram& program,
                                          const PipelineDesc& desc);

    OwnedPipeline Handle;
    const VulkanProgram* Source = nullptr;
    std::uint32_t StreamMask = 0; ///< A bit for each vertex stream that an input reads.
};

} // namespace Facet
