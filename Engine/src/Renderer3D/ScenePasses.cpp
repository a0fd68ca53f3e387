#include "Renderer3D/SceneRecorder.h"

// The passes of a SceneRecorder that draw meshes.
namespace Facet {

void SceneRecorder::DrawShadows() {
    for (const ShadowMaps::Layer& layer : m_Shadows.GetLayers()) {
        m_Draws.FindCasters(layer.Camera.Projection * layer.Camera.View, m_Casters);
        m_Sorter.Group(m_Casters, m_Draws.GetBatches());
        Pass pass = m_Renderer.BeginPass({.Target = layer.Target, .ClearDepth = 1.0f, .Camera = layer.Camera});
        // A roof that is one sheet shades the floor, whichever way it faces.
        DrawEntries(pass, m_Casters, Feature::DepthOnly, Faces::Both);
    }
}

void SceneRecorder::DrawOcclusion(ViewTargets& targets, ScreenPasses& screen) {
    if (m_Draws.Opaque.empty())
        return;
    const TargetSpec spec{.Size = (m_View.Size + 1) / 2, .Depth = PixelFormat::Depth32F};
    Pass pass = m_Renderer.BeginPass(
        {.Target = Ensure(m_Renderer, targets.HalfDepth, spec), .ClearDepth = 1.0f, .Camera = m_View.Matrices});
    m_Casters.clear();
    std::ranges::copy_if(m_Draws.Opaque, std::back_inserter(m_Casters),
                         [&](const DrawList::Entry& entry) { return !m_Draws.GetBatches()[entry.Batch].Glows; });
    DrawEntries(pass, m_Casters, Feature::DepthOnly, Faces::AsMaterial);
    pass.End();
    m_Bindings.Occlusion = screen.FindOcclusion(m_View, m_Bindings.Environment, m_WorldToEnvironment);
}

void SceneRecorder::DrawColor(const Ref<Framebuffer>& target, std::optional<Rect> viewport, Features features,
                              ScreenPasses& screen) {
    // The linear picture gets its background when it is tone-mapped.
    glm::vec4 clear = Premultiply(m_Desc.Background.value_or(Color::Black));
    if (m_Desc.Background && !(features & Feature::EarlyTone))
        clear = glm::vec4(0.0f);
    const bool showsSky = !m_Desc.Background && (features & Feature::Environment);
    PassDesc desc{.Target = target, .ClearDepth = 1.0f, .Camera = m_View.Matrices, .Viewport = viewport};
    if (!showsSky)
        desc.Clear = Color{clear.r, clear.g, clear.b, clear.a};

    Pass pass = m_Renderer.BeginPass(desc);
    DrawEntries(pass, m_Draws.Opaque, features, Faces::AsMaterial);
    if (showsSky)
        DrawSky(pass, features);
    if (m_Desc.Hooks.AfterOpaque)
        m_Desc.Hooks.AfterOpaque(pass);

    const auto transmits = [&](const DrawList::Entry& entry) {
        return (m_Draws.GetBatches()[entry.Batch].Needs & Feature::Transmission) != 0;
    };
    if (std::ranges::any_of(m_Draws.SeeThrough, transmits)) {
        pass.End();
        m_Bindings.Behind = screen.CopyBehind(target->GetColor());
        pass = m_Renderer.BeginPass({.Target = target, .Camera = m_View.Matrices});
    }
    DrawSeeThrough(pass, features);
    if (m_Desc.Hooks.AfterTransparent)
        m_Desc.Hooks.AfterTransparent(pass);
}

void SceneRecorder::DrawSky(Pass& pass, Features features) {
    Material& sky = m_Resources->Shaders.GetScreenMaterial({.File = "sky", .Output = features & Feature::Output});
    sky.SetState({.Depth = DepthState::ReadOnly});
    sky.Set("PbrScene", m_Uniforms);
    sky.Set("u_Sky", m_Desc.Environment.m_Sky);
    pass.Draw(sky, m_Resources->Shaders.GetScreenMesh());
}

void SceneRecorder::DrawSeeThrough(Pass& pass, Features features) {
    for (const DrawList::Entry& entry : m_Draws.SeeThrough) {
        const DrawList::Batch& batch = m_Draws.GetBatches()[entry.Batch];
        // The far side of a shell goes first.
        const bool isShell = batch.IsSolid && (batch.Needs & Feature::DoubleSided);
        if (isShell)
            DrawEntries(pass, {&entry, 1}, features, Faces::Back);
        DrawEntries(pass, {&entry, 1}, features, isShell ? Faces::Front : Faces::AsMaterial);
    }
}

void SceneRecorder::DrawEntries(Pass& pass, std::span<const DrawList::Entry> entries, Features features, Faces faces) {
    for (auto entry = entries.begin(); entry != entries.end();) {
        const std::uint32_t number = entry->Batch;
        const DrawList::Batch& batch = m_Draws.GetBatches()[number];
        if ((features & Feature::DepthOnly) && !batch.IsSolid) {
            ++entry;
            continue;
        }
        const Material& material = GetMaterial(batch, features, faces);
        const Mesh& mesh = batch.Mesh->Geometry;
        for (; entry != entries.end() && entry->Batch == number; ++entry)
            pass.Draw(material, mesh, m_Draws.GetInstance(*entry));
    }
}

const Material& SceneRecorder::GetMaterial(const DrawList::Batch& batch, Features features, Faces faces) {
    const bool isMirrored = faces != Faces::Both && batch.IsMirrored != m_View.IsMirrored;
    if (faces == Faces::AsMaterial)
        faces = batch.Needs & Feature::DoubleSided ? Faces::Both : Faces::Front;
    const CullMode cull = faces == Faces::Both                    ? CullMode::None
                          : (faces == Faces::Front) != isMirrored ? CullMode::Back
                                                                  : CullMode::Front;

    SurfaceState::Variant& variant =
        m_Resources->Shaders.GetVariant(*batch.Surface, features | batch.Needs, cull, isMirrored);
    Material& material = variant.Bound;
    const Features compiled = variant.Compiled;
    if (compiled & Feature::Morphs)
        material.Set("u_PbrMorphs", batch.Mesh->Morphs);
    if (std::exchange(variant.Scene, m_Number) == m_Number)
        return material;

    material.Set("PbrScene", m_Uniforms);
    material.Set("u_PbrData", m_Bindings.Data);
    if (!(compiled & Feature::DepthOnly))
        material.Set("u_PbrAlbedos", m_Bindings.Albedos);
    if (compiled & Feature::Environment)
        material.Set("u_PbrEnvironment", m_Bindings.Environment);
    if (compiled & Feature::Occlusion)
        material.Set("u_PbrOcclusion", m_Bindings.Occlusion);
    if (compiled & Feature::Shadows)
        material.Set("u_PbrShadows", m_Shadows.GetTexture());
    if (compiled & Feature::Transmission)
        material.Set("u_PbrBehind", m_Bindings.Behind);
    return material;
}

} // namespace Facet
