#pragma once

#include "Renderer/Arena.h"
#include "Renderer/MaterialState.h"
#include "Renderer/RendererCore.h"

#include <vector>

namespace Facet {

/// A checked draw, in the backend's terms.
struct ResolvedDraw {
    const DrawPlan* Plan;
    const PipelineEntry* Pipeline;
    const GeometryBinding* Geometry;
    const ResourceBindings* Resources;
    BufferSlice Uniforms;
    BufferSlice PerDraw; ///< Filled in by the recorder.
    std::uint32_t InstanceCount;
    bool Merges;
};

/// Checks materials and meshes, and turns them into bindings for one pass or dispatch. What it works out is cached in
/// them for one "recording": the time until the draws are sent, or a buffer that they use is refilled.
/// Whatever it refuses, it logs.
class BindingResolver {
public:
    /// `bit` marks the resources that this resolver's unsent work uses.
    BindingResolver(RendererCore& core, std::uint32_t bit) : m_Core(core), m_Bit(bit) {}

    /// A dispatch has no target. Returns the values, at their defaults, for the caller to fill in.
    PassValues& Begin(const Framebuffer* target);
    /// Makes materials and meshes resolve afresh.
    void Forget() { m_Recording = m_Core.NewStamp(); }
    /// Tells the observers of the images that the unsent work may write.
    void AnnounceImageWrites();
    /// Brings the sampled mipmaps up to date.
    void BeforeSending();
    /// Lets go of the resources and the arena.
    void AfterSending();

    bool ResolveDraw(MaterialState& material, const Mesh& mesh, const PerDrawLayout* layout, const void* values,
                     ResolvedDraw& draw) {
        const Mesh::Resolved& geometry = mesh.m_Resolved;
        if (geometry.Recording != m_Recording)
            ResolveMesh(mesh);
        const MaterialState::Resolved& resolved = material.m_Resolved;
        if (!geometry.Geometry || (resolved.Recording != m_Recording && !Admit(material)))
            return false;
        if (!resolved.Pipeline || resolved.Plan->Layout != layout || resolved.MeshFormat != geometry.FormatHash)
            if (!FindPipeline(material, mesh, layout))
                return false;

        draw.Plan = resolved.Plan;
        draw.Pipeline = resolved.Pipeline;
        draw.Geometry = resolved.Pipeline->ReadsDefaults ? BindDefaults(mesh) : geometry.Geometry;
        draw.InstanceCount = geometry.InstanceCount;
        draw.Merges = resolved.Plan->CanMerge && !geometry.Instanced;
        return resolved.Plan->Spills.empty() ? ResolveValues(material, draw.Resources, draw.Uniforms)
                                             : ResolveWithSpills(material, values, draw);
    }

    /// Whether a draw without per-draw values would resolve to `setup`, which has none either.
    bool Repeats(const MaterialState& material, const Mesh& mesh, const DrawSetup& setup) const {
        const MaterialState::Resolved& resolved = material.m_Resolved;
        const Mesh::Resolved& geometry = mesh.m_Resolved;
        return resolved.Recording == m_Recording && geometry.Recording == m_Recording &&
               geometry.Geometry == setup.Geometry && resolved.Resources == setup.Resources && resolved.IsSupplied &&
               resolved.Pipeline && resolved.Pipeline->Built.get() == setup.State && !resolved.Plan->Layout;
    }

    BufferSlice SnapshotUniforms(MaterialState& material) {
        const std::uint32_t size = material.m_Interface->FirstBlockSize;
        return size == 0 ? BufferSlice() : Snapshot(material, 0, size);
    }

    bool ResolveDispatch(MaterialState& material, DispatchPacket& dispatch);
    void WarmUp(MaterialState& material, const Mesh& mesh, const PerDrawLayout* layout);

    Arena& GetArena() { return m_Arena; }
    PassValues& GetValues() { return m_Values; }
    /// The buffers and images that the unsent work may write.
    const std::vector<Resource*>& GetWritten() const { return m_Written; }

private:
    bool ResolveValues(MaterialState& material, const ResourceBindings*& resources, BufferSlice& uniforms) {
        if (!material.m_Resolved.IsSupplied)
            Supply(material);
        if (!material.m_Resolved.Resources && !ResolveResources(material))
            return false;
        resources = material.m_Resolved.Resources;
        uniforms = SnapshotUniforms(material);
        return true;
    }

    BufferSlice Snapshot(MaterialState& material, std::size_t block, std::uint32_t size) {
        MaterialState::Snapshot& snapshot = material.m_Snapshots[block];
        if (snapshot.Frame == m_Core.GetFrame())
            return snapshot.Slice;
        const TransientMemory copy = m_Core.Transient.Allocate(size);
        snapshot = {copy.Slice, m_Core.GetFrame()};
        CopyVectors(copy.Memory, material.m_Bytes.data() + material.m_Interface->BlockStarts[block], size);
        return copy.Slice;
    }

    // In BindingResolver.cpp
    void Use(Resource& resource);
    bool Admit(MaterialState& material);
    bool FindPipeline(MaterialState& material, const Mesh& mesh, const PerDrawLayout* layout);
    void Supply(MaterialState& material);
    static void SupplyFromTextures(MaterialState& material);
    bool ResolveWithSpills(MaterialState& material, const void* values, ResolvedDraw& draw);
    Result<> UseBuffer(Buffer& buffer);

    // In ResolveResources.cpp
    bool ResolveResources(MaterialState& material);
    Result<BufferSlice> ResolveBlock(MaterialState& material, std::size_t index);
    Result<TextureBinding> ResolveTexture(const MaterialState& material, std::size_t index, std::uint32_t element);
    Texture& FindStandIn(const MaterialState& material, std::size_t index, std::uint32_t element);

    // In ResolveMesh.cpp
    static void HashFormat(const Mesh& mesh);
    void ResolveMesh(const Mesh& mesh);
    const GeometryBinding* BindDefaults(const Mesh& mesh);
    Result<GeometryBinding> BindGeometry(const Mesh& mesh);
    static Result<> CheckIndices(const IndexBuffer& indices, const GeometryBinding& geometry,
                                 const VertexBuffer& vertices);

    RendererCore& m_Core;
    std::uint32_t m_Bit;
    std::uint64_t m_Recording = 0;
    const Framebuffer* m_Target = nullptr;
    Arena m_Arena;
    PassValues m_Values;
    std::vector<Resource*> m_Used;
    std::vector<Resource*> m_Written;
    std::vector<Texture*> m_Sampled;
    std::vector<Texture*> m_Images;
    std::vector<glm::mat4> m_Displaced; ///< Scratch: a mat4 holds a value of any type.
};

} // namespace Facet
