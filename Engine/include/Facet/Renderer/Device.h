#pragma once

#include <Facet/Assets/PixelFormat.h>

#include <glm/vec3.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace Facet {

/// For a game that calls the graphics API too: with Vulkan, the `VkInstance`, `VkPhysicalDevice`, `VkDevice` and
/// `VkQueue`. Null for an API without such objects.
struct NativeDevice {
    void* Instance = nullptr;
    void* Adapter = nullptr;
    void* Device = nullptr;
    void* Queue = nullptr;
    std::uint32_t QueueFamily = 0;
};

/// What a backend runs on, and its limits. The defaults are the least that OpenGL 4.5 and Vulkan 1.3 both promise.
struct DeviceInfo {
    std::string Backend;
    std::string Name;
    NativeDevice Native;

    int MaxTextureSize = 4096;
    int MaxCubeSize = 4096;
    int MaxTexture3DSize = 256;
    int MaxTextureLayers = 256;
    int MaxColorTargets = 4;
    int MaxAnisotropy = 1;
    std::uint32_t MaxVertexInputs = 16;
    std::uint32_t MaxSamplers = 16;
    std::uint32_t MaxImages = 4;
    std::uint32_t MaxUniformBlocks = 12;
    std::uint32_t MaxStorageBlocks = 4;
    std::uint32_t MaxUniformBlockSize = 16384;
    std::uint32_t MaxStorageBlockSize = 1u << 27;
    glm::uvec3 MaxWorkGroups{65535};
    glm::uvec3 MaxWorkGroupSize{128, 128, 64};
    std::uint32_t MaxWorkGroupInvocations = 128;
    /// A power of two that suits the offsets of both uniform and storage blocks.
    std::uint32_t BlockAlignment = 256;
    /// Each bit that is set is a sample count that colour, depth and stencil all offer; likewise for integer targets.
    std::uint32_t SampleCounts = 1 | 4;
    std::uint32_t IntegerSampleCounts = 1;
    /// Formats other than integers that the device cannot filter, or cannot blend.
    std::vector<PixelFormat> Unfilterable;
    std::vector<PixelFormat> Unblendable;

    /// Whether it can be sampled with Filter::Linear.
    bool CanFilter(PixelFormat format) const;
    /// Whether draws can blend into it.
    bool CanBlend(PixelFormat format) const;
};

} // namespace Facet
