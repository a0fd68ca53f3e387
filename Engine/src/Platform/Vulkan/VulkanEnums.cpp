#include "Platform/Vulkan/VulkanEnums.h"

namespace Facet {

VkFormat ToVulkan(PixelFormat format) {
    switch (format) {
    case PixelFormat::R8: return VK_FORMAT_R8_UNORM;
    case PixelFormat::RG8: return VK_FORMAT_R8G8_UNORM;
    case PixelFormat::RGBA8: return VK_FORMAT_R8G8B8A8_UNORM;
    case PixelFormat::SRGBA8: return VK_FORMAT_R8G8B8A8_SRGB;
    case PixelFormat::R16F: return VK_FORMAT_R16_SFLOAT;
    case PixelFormat::RG16F: return VK_FORMAT_R16G16_SFLOAT;
    case PixelFormat::RGBA16F: return VK_FORMAT_R16G16B16A16_SFLOAT;
    case PixelFormat::R32F: return VK_FORMAT_R32_SFLOAT;
    case PixelFormat::RG32F: return VK_FORMAT_R32G32_SFLOAT;
    case PixelFormat::RGBA32F: return VK_FORMAT_R32G32B32A32_SFLOAT;
    case PixelFormat::R32I: return VK_FORMAT_R32_SINT;
    case PixelFormat::R32UI: return VK_FORMAT_R32_UINT;
    case PixelFormat::Depth32F: return VK_FORMAT_D32_SFLOAT;
    case PixelFormat::DepthStencil: break;
    }
    return VK_FORMAT_UNDEFINED;
}

VkFormat ToVulkan(DataType type) {
    switch (type) {
    case DataType::Float: return VK_FORMAT_R32_SFLOAT;
    case DataType::Float2: return VK_FORMAT_R32G32_SFLOAT;
    case DataType::Float3: return VK_FORMAT_R32G32B32_SFLOAT;
    case DataType::Float4: return VK_FORMAT_R32G32B32A32_SFLOAT;
    case DataType::Int: return VK_FORMAT_R32_SINT;
    case DataType::Int2: return VK_FORMAT_R32G32_SINT;
    case DataType::Int3: return VK_FORMAT_R32G32B32_SINT;
    case DataType::Int4: return VK_FORMAT_R32G32B32A32_SINT;
    case DataType::UInt: return VK_FORMAT_R32_UINT;
    case DataType::UInt2: return VK_FORMAT_R32G32_UINT;
    case DataType::UInt3: return VK_FORMAT_R32G32B32_UINT;
    case DataType::UInt4: return VK_FORMAT_R32G32B32A32_UINT;
    case DataType::Half2: return VK_FORMAT_R16G16_SFLOAT;
    case DataType::Half4: return VK_FORMAT_R16G16B16A16_SFLOAT;
    case DataType::UByte4Norm: return VK_FORMAT_R8G8B8A8_UNORM;
    case DataType::Byte4Norm: return VK_FORMAT_R8G8B8A8_SNORM;
    case DataType::UShort2Norm: return VK_FORMAT_R16G16_UNORM;
    case DataType::UShort4Norm: return VK_FORMAT_R16G16B16A16_UNORM;
    case DataType::Short2Norm: return VK_FORMAT_R16G16_SNORM;
    case DataType::Short4Norm: return VK_FORMAT_R16G16B16A16_SNORM;
    case DataType::UByte4: return VK_FORMAT_R8G8B8A8_UINT;
    case DataType::UShort2: return VK_FORMAT_R16G16_UINT;
    case DataType::UShort4: return VK_FORMAT_R16G16B16A16_UINT;
    default: return VK_FORMAT_UNDEFINED; // Bools and whole matrices are never inputs.
    }
}

VkImageViewType ToVulkan(TextureType type) {
    switch (type) {
    case TextureType::Array: return VK_IMAGE_VIEW_TYPE_2D_ARRAY;
    case TextureType::Texture3D: return VK_IMAGE_VIEW_TYPE_3D;
    case TextureType::Cube: return VK_IMAGE_VIEW_TYPE_CUBE;
    case TextureType::Texture2D: break;
    }
    return VK_IMAGE_VIEW_TYPE_2D;
}

VkSamplerAddressMode ToVulkan(Wrap wrap) {
    switch (wrap) {
    case Wrap::Repeat: return VK_SAMPLER_ADDRESS_MODE_REPEAT;
    case Wrap::Mirror: return VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
    case Wrap::Clamp: break;
    }
    return VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
}

VkShaderStageFlagBits ToVulkan(ShaderStage stage) {
    switch (stage) {
    case ShaderStage::Vertex: return VK_SHADER_STAGE_VERTEX_BIT;
    case ShaderStage::Geometry: return VK_SHADER_STAGE_GEOMETRY_BIT;
    case ShaderStage::Fragment: return VK_SHADER_STAGE_FRAGMENT_BIT;
    case ShaderStage::Compute: break;
    }
    return VK_SHADER_STAGE_COMPUTE_BIT;
}

VkPrimitiveTopology ToVulkan(Primitive primitive) {
    switch (primitive) {
    case Primitive::Points: return VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    case Primitive::Lines: return VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
    case Primitive::LineStrip: return VK_PRIMITIVE_TOPOLOGY_LINE_STRIP;
    case Primitive::TriangleStrip: return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
    case Primitive::LinesAdjacency: return VK_PRIMITIVE_TOPOLOGY_LINE_LIST_WITH_ADJACENCY;
    case Primitive::LineStripAdjacency: return VK_PRIMITIVE_TOPOLOGY_LINE_STRIP_WITH_ADJACENCY;
    case Primitive::TrianglesAdjacency: return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST_WITH_ADJACENCY;
    case Primitive::Triangles: break;
    }
    return VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
}

VkCullModeFlags ToVulkan(CullMode mode) {
    switch (mode) {
    case CullMode::Back: return VK_CULL_MODE_BACK_BIT;
    case CullMode::Front: return VK_CULL_MODE_FRONT_BIT;
    case CullMode::None: break;
    }
    return VK_CULL_MODE_NONE;
}

VkCompareOp ToVulkan(Compare compare) {
    switch (compare) {
    case Compare::Never: return VK_COMPARE_OP_NEVER;
    case Compare::Less: return VK_COMPARE_OP_LESS;
    case Compare::Equal: return VK_COMPARE_OP_EQUAL;
    case Compare::LessOrEqual: return VK_COMPARE_OP_LESS_OR_EQUAL;
    case Compare::Greater: return VK_COMPARE_OP_GREATER;
    case Compare::NotEqual: return VK_COMPARE_OP_NOT_EQUAL;
    case Compare::GreaterOrEqual: return VK_COMPARE_OP_GREATER_OR_EQUAL;
    case Compare::Always: break;
    }
    return VK_COMPARE_OP_ALWAYS;
}

VkStencilOp ToVulkan(StencilOp op) {
    switch (op) {
    case StencilOp::Zero: return VK_STENCIL_OP_ZERO;
    case StencilOp::Replace: return VK_STENCIL_OP_REPLACE;
    case StencilOp::Increment: return VK_STENCIL_OP_INCREMENT_AND_CLAMP;
    case StencilOp::Decrement: return VK_STENCIL_OP_DECREMENT_AND_CLAMP;
    case StencilOp::Invert: return VK_STENCIL_OP_INVERT;
    case StencilOp::IncrementWrap: return VK_STENCIL_OP_INCREMENT_AND_WRAP;
    case StencilOp::DecrementWrap: return VK_STENCIL_OP_DECREMENT_AND_WRAP;
    case StencilOp::Keep: break;
    }
    return VK_STENCIL_OP_KEEP;
}

VkBlendFactor ToVulkan(BlendFactor factor) {
    switch (factor) {
    case BlendFactor::One: return VK_BLEND_FACTOR_ONE;
    case BlendFactor::SourceColor: return VK_BLEND_FACTOR_SRC_COLOR;
    case BlendFactor::OneMinusSourceColor: return VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
    case BlendFactor::SourceAlpha: return VK_BLEND_FACTOR_SRC_ALPHA;
    case BlendFactor::OneMinusSourceAlpha: return VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
    case BlendFactor::TargetColor: return VK_BLEND_FACTOR_DST_COLOR;
    case BlendFactor::OneMinusTargetColor: return VK_BLEND_FACTOR_ONE_MINUS_DST_COLOR;
    case BlendFactor::TargetAlpha: return VK_BLEND_FACTOR_DST_ALPHA;
    case BlendFactor::OneMinusTargetAlpha: return VK_BLEND_FACTOR_ONE_MINUS_DST_ALPHA;
    case BlendFactor::Zero: break;
    }
    return VK_BLEND_FACTOR_ZERO;
}

VkBlendOp ToVulkan(BlendOp op) {
    switch (op) {
    case BlendOp::Subtract: return VK_BLEND_OP_SUBTRACT;
    case BlendOp::ReverseSubtract: return VK_BLEND_OP_REVERSE_SUBTRACT;
    case BlendOp::Min: return VK_BLEND_OP_MIN;
    case BlendOp::Max: return VK_BLEND_OP_MAX;
    case BlendOp::Add: break;
    }
    return VK_BLEND_OP_ADD;
}

VkFilter ToVulkan(Filter filter) {
    return filter == Filter::Linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
}

VkRect2D ToVulkan(const Rect& rect) {
    return {{rect.X, rect.Y}, {static_cast<std::uint32_t>(rect.Width), static_cast<std::uint32_t>(rect.Height)}};
}

VkImageAspectFlags GetAspects(PixelFormat format) {
    if (format == PixelFormat::DepthStencil)
        return VK_IMAGE_ASPECT_DEPTH_BIT | VK_IMAGE_ASPECT_STENCIL_BIT;
    return Describe(format).IsDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
}

VkImageUsageFlags GetAttachmentUsage(PixelFormat format) {
    return Describe(format).IsDepth() ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                      : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
}

} // namespace Facet
