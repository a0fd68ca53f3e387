#include "Renderer/BindingResolver.h"

#include "Renderer/Hash.h"

namespace Facet {

PassValues& BindingResolver::Begin(const Framebuffer* target) {
    m_Target = target;
    Forget();
    return m_Values = {};
}

void BindingResolver::AnnounceImageWrites() {
    // NOLINTNEXTLINE(modernize-loop-convert): an observer may send this work, which empties the list.
    for (std::size_t index = 0; index < m_Images.size(); ++index)
        m_Images[index]->AnnounceChange();
}

void BindingResolver::BeforeSending() {
    for (Texture* const texture : m_Sampled)
        texture->RefreshMipmaps();
}

void BindingResolver::AfterSending() {
    for (Texture* const image : m_Images)
        image->MarkWritten(0);
    for (Resource* const resource : m_Used)
        resource->m_UsedBy &= ~m_Bit;
    m_Used.clear();
    m_Written.clear();
    m_Sampled.clear();
    m_Images.clear();
    m_Arena.Reset();
    Forget();
}

void BindingResolver::Use(Resource& resource) {
    if ((resource.m_UsedBy & m_Bit) == 0)
        m_Used.push_back(&resource);
    resource.m_UsedBy |= m_Bit;
}

Result<> BindingResolver::UseBuffer(Buffer& buffer) {
    if (!m_Core.Owns(buffer))
        return MakeError("'{}' belongs to another renderer", buffer.GetName());
    Use(buffer);
    if (buffer.m_IsStandIn)
        return Error{}; // Its cause has been logged.
    if (!buffer.HasContentsIn(m_Core.GetFrame()))
        return MakeError("the per-frame buffer '{}' was not filled in this frame", buffer.GetName());
    return {};
}

bool BindingResolver::Admit(MaterialState& material) {
    const ShaderState& shader = material.GetShader();
    if (!m_Core.Owns(*material.GetOwner())) {
        m_Core.Misuse.Error("Cannot use '{}': it belongs to another renderer.", shader.GetName());
        return false;
    }
    material.Sync();
    const bool isDispatch = m_Target == nullptr;
    if (material.m_Interface->Layout.IsCompute() != isDispatch) {
        if (shader.IsValid())
            m_Core.Misuse.Error("Cannot {} '{}': it is {}a compute shader.", isDispatch ? "dispatch" : "draw with",
                                shader.GetName(), isDispatch ? "not " : "");
        return false;
    }
    Use(*material.GetOwner());
    material.m_Resolved = {.Recording = m_Recording};
    return true;
}

bool BindingResolver::FindPipeline(MaterialState& material, const Mesh& mesh, const PerDrawLayout* layout) {
    MaterialState::Resolved& resolved = material.m_Resolved;
    resolved.Pipeline = nullptr;
    if (!resolved.Plan || resolved.Plan->Layout != layout)
        resolved.Plan = &material.GetShader().GetPlan(layout);
    DrawPlan& plan = *resolved.Plan;
    if (!plan.Variant)
        return false;

    resolved.MeshFormat = mesh.m_Resolved.FormatHash;
    const std::uint64_t key =
        CombineHash(CombineHash(resolved.MeshFormat, material.m_StateHash), m_Target->m_FormatHash);
    const PipelineEntry& entry = material.GetShader().GetPipeline(
        plan, key, {material.m_State, mesh, *m_Target, plan.CanMerge && !mesh.m_Resolved.Instanced});
    resolved.Pipeline = entry.Built ? &entry : nullptr;
    return resolved.Pipeline != nullptr;
}

void BindingResolver::Supply(MaterialState& material) {
    // A dispatch has no camera to miss, and the magenta stand-in has had its message. A canvas item without a
    // camera is drawn in the viewport's pixels.
    bool shouldWarn = !m_Values.HasCamera && m_Target && material.GetShader().IsValid() &&
                      material.GetShader().GetTraits().Dialect != ShaderDialect::GodotCanvas;
    for (const std::uint32_t index : material.m_Interface->Supplied) {
        const UniformInfo& uniform = material.m_Interface->Layout.Uniforms[index];
        if (material.m_IsSet[index])
            continue;
        if (shouldWarn && NeedsCamera(uniform.Supplied) && !material.m_Buffers[uniform.Block] &&
            std::exchange(shouldWarn, false))
            m_Core.Misuse.Warning("'{}' reads '{}', but the pass has no camera and the material no such value, so it "
                                  "gets that of an identity camera.",
                                  material.GetShader().GetName(), uniform.Name);
        SuppliedValue supplied = uniform.Supplied;
        for (std::uint32_t element = 0; element < std::max(uniform.ArraySize, 1u); ++element, ++supplied.Index) {
            glm::mat4 value;
            ComputeSupplied(supplied, uniform.Type, m_Values, material.m_Model, &value);
            material.Write(uniform, element, &value, 1);
        }
    }
    SupplyFromTextures(material);
    material.m_Resolved.IsSupplied = true;
}

void BindingResolver::SupplyFromTextures(MaterialState& material) {
    const ShaderInterface& shader = *material.m_Interface;
    for (const TextureFollower& follower : shader.TextureFollowers) {
        if (material.m_IsSet[follower.Uniform])
            continue;
        const NamedSlot& sampler = follower.Sampler;
        const bool exists = sampler.Kind == SlotKind::Texture;
        const Texture* const texture = exists ? material.FindTexture(sampler.Index, sampler.Element) : nullptr;
        const UniformInfo& uniform = shader.Layout.Uniforms[follower.Uniform];
        glm::mat4 value;
        ComputeOfTexture(uniform.Supplied, uniform.Type, texture ? texture->GetLevelSize(0) : glm::ivec3(1),
                         exists && shader.Layout.Textures[sampler.Index].Rectangle, &value);
        material.Write(uniform, follower.Element, &value, 1);
    }
}

bool BindingResolver::ResolveWithSpills(MaterialState& material, const void* values, ResolvedDraw& draw) {
    // The values stand in the material just long enough to be copied for this draw.
    const DrawPlan& plan = *draw.Plan;
    const auto& uniforms = material.m_Interface->Layout.Uniforms;
    std::array<std::byte, DrawPlan::MaxRecordSize> record;
    plan.WriteRecord(record.data(), values, m_Values);
    if (!material.m_Resolved.IsSupplied)
        Supply(material);

    m_Displaced.resize(plan.Spills.size());
    for (auto displaced = m_Displaced.begin(); const DrawPlan::Spill& spill : plan.Spills) {
        const UniformInfo& uniform = uniforms[spill.Uniform];
        material.Read(uniform, 0, &*displaced++, 1);
        const void* value = record.data() + spill.Offset;
        glm::vec4 unpacked;
        if (spill.Type == DataType::UByte4Norm) {
            unpacked = glm::vec4(*static_cast<const glm::u8vec4*>(value)) / 255.0f;
            value = &unpacked;
        }
        material.Write(uniform, 0, value, 1);
    }
    const bool resolved = ResolveValues(material, draw.Resources, draw.Uniforms);
    for (auto displaced = m_Displaced.begin(); const DrawPlan::Spill& spill : plan.Spills)
        material.Write(uniforms[spill.Uniform], 0, &*displaced++, 1);
    return resolved;
}

bool BindingResolver::ResolveDispatch(MaterialState& material, DispatchPacket& dispatch) {
    if (!Admit(material))
        return false;
    const ShaderVariant* const variant = material.GetShader().GetPlan(nullptr).Variant;
    dispatch.Compute = variant ? variant->Built.get() : nullptr;
    return variant && ResolveValues(material, dispatch.Resources, dispatch.Uniforms);
}

void BindingResolver::WarmUp(MaterialState& material, const Mesh& mesh, const PerDrawLayout* layout) {
    HashFormat(mesh);
    if (Admit(material))
        FindPipeline(material, mesh, layout);
}

} // namespace Facet
