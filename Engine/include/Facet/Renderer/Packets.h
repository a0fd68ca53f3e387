#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Renderer/Framebuffer.h>
#include <Facet/Renderer/Mesh.h>
#include <Facet/Renderer/Rect.h>
#include <Facet/Renderer/RenderState.h>

#include <array>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

// What a backend receives. All of it has been checked, ordered and merged, and lives only during the call. Within one
// call, equal pointers mean equal contents, so a backend finds what changed by comparing pointers.
namespace Facet {

/// Frames take turns at this many slots, each with its own transient memory and timestamps.
inline constexpr std::uint32_t FramesInFlight = 2;
/// In one slot.
inline constexpr std::uint32_t MaxTimestamps = 256;

/// A backend's form of a CompiledShader. It may be destroyed while the GPU still runs it.
class Program {
public:
    virtual ~Program() = default;
};

/// A backend's form of a PipelineDesc. It may be destroyed while the GPU still runs it.
class Pipeline {
public:
    virtual ~Pipeline() = default;
};

/// Per-draw values come in this vertex stream, and a mesh's buffers in those after it. If the shader reads inputs that
/// the mesh lacks, their defaults follow as one more of its buffers.
inline constexpr std::uint32_t PerDrawStream = 0;
/// All of those together.
inline constexpr std::size_t MaxStreams = MaxVertexBuffers + 2;

/// How a vertex stream advances.
struct StreamDesc {
    std::uint32_t Stride = 0; ///< Zero repeats the first element.
    VertexRate Rate = VertexRate::PerVertex;

    bool operator==(const StreamDesc&) const = default;
};

/// One location of the vertex stage. Matrices have been split into columns.
struct InputDesc {
    std::uint32_t Location = 0;
    std::uint32_t Stream = 0;
    std::uint32_t Offset = 0;
    DataType Type = DataType::Float4;

    bool operator==(const InputDesc&) const = default;
};

/// How a draw writes one colour target.
struct ColorTargetState {
    BlendMode Blend;
    ColorMask Channels;

    bool operator==(const ColorTargetState&) const = default;
};

/// All the fixed state of a draw but its viewport and scissor.
struct PipelineDesc {
    std::vector<StreamDesc> Streams; ///< One that no input reads may have no buffer.
    std::vector<InputDesc> Inputs;
    Primitive Topology = Primitive::Triangles;
    TargetFormat Target;
    std::vector<ColorTargetState> Colors; ///< One for each colour target.
    DepthState Depth;                     ///< Off if the target has no depth.
    StencilState Stencil;                 ///< Disabled if the target has no stencil.
    CullMode Cull = CullMode::None;
    bool Wireframe = false;
};

/// A mesh's buffers, and the range of them that is drawn.
struct GeometryBinding {
    std::array<BufferSlice, MaxStreams - 1> Vertices;
    BufferSlice Indices; ///< Of size zero if the draw has none.
    IndexFormat Format = IndexFormat::UInt16;
    std::uint32_t VertexBufferCount = 0;
    std::uint32_t First = 0;
    std::uint32_t Count = 0;
    std::int32_t BaseVertex = 0;
};

/// A texture as one sampler or image of a program sees it.
struct TextureBinding {
    Texture* Source = nullptr;
    NativeHandle Sampler = 0; ///< Zero for an image, which binds level 0 with all its layers.
};

/// The resources of a program, but for the first block of its layout, which changes more often and travels apart.
struct ResourceBindings {
    std::span<const BufferSlice> Blocks;      ///< For each later block that is used, in the layout's order.
    std::span<const TextureBinding> Textures; ///< For each element of each used texture, in the layout's order.
};

/// What a run of draws has in common.
struct DrawSetup {
    const Pipeline* State = nullptr;
    const GeometryBinding* Geometry = nullptr;
    const ResourceBindings* Resources = nullptr;
    BufferSlice PerDraw; ///< Of size zero if there are no per-draw values.
    Rect Scissor;        ///< Inside the target, and not empty.
};

/// One draw call.
struct DrawPacket {
    const DrawSetup* Setup = nullptr;
    BufferSlice Uniforms;            ///< The first block, in transient memory; of size zero if it is not used.
    std::uint32_t FirstInstance = 0; ///< Zero whenever the shader reads `gl_InstanceID`.
    std::uint32_t InstanceCount = 0;
};

/// When it has run, the target's textures hold the picture, resolved if it is multisampled.
struct PassPacket {
    Framebuffer* Target = nullptr;
    Rect Viewport; ///< May reach outside the target.
    Rect Area;     ///< The part of the viewport inside the target: what is cleared. Not empty.
    std::optional<Color> ClearColor;
    std::optional<float> ClearDepth;
    std::optional<std::uint8_t> ClearStencil;
    std::span<const DrawPacket> Draws;
    bool WritesStorage = false; ///< Some draw may write a storage buffer or an image.
};

/// One run of a compute shader.
struct DispatchPacket {
    const Program* Compute = nullptr;
    BufferSlice Uniforms;
    const ResourceBindings* Resources = nullptr;
    glm::uvec3 Groups{1};
};

/// A buffer that stays mapped, that the GPU can read as vertices, indices, uniforms or storage, and whose writes the
/// GPU sees without a flush. It is destroyed only when the GPU is done with it.
class TransientPage {
public:
    virtual ~TransientPage() = default;

    /// Called while the GPU is idle. For a backend to replace if `Memory` may only be written.
    virtual void Read(std::size_t offset, std::span<std::byte> destination) const {
        std::memcpy(destination.data(), Memory + offset, destination.size());
    }

    NativeHandle Buffer = 0;
    std::byte* Memory = nullptr;
};

/// A page in ordinary memory, for a backend without a GPU.
class HeapPage final : public TransientPage {
public:
    explicit HeapPage(std::size_t size) : m_Bytes(std::make_unique_for_overwrite<std::byte[]>(size)) {
        Memory = m_Bytes.get();
        Buffer = reinterpret_cast<std::uintptr_t>(Memory);
    }

private:
    std::unique_ptr<std::byte[]> m_Bytes;
};

} // namespace Facet
