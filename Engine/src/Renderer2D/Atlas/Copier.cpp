#include "Renderer2D/Atlas/Copier.h"

namespace Facet {
namespace {

constexpr const char* CopyText =
#include "Embedded/Renderer2D/Copy.glsl.inc"
    ;

} // namespace

Result<Ref<Framebuffer>> Copier::TryCreateTarget(const TextureDesc& desc) {
    const Result<Ref<Texture>> texture = m_Renderer.TryCreateTexture(desc);
    if (!texture)
        return texture.GetError();
    return m_Renderer.TryCreateFramebuffer({.Colors = {*texture}, .Depth = std::nullopt, .Name = desc.Name});
}

void Copier::Copy(const Ref<Texture>& source, const Ref<Framebuffer>& target, const Rect& box) {
    Pass pass = Begin(target, box);
    Copy(pass, {source, ToBox(box)}, box);
}

Pass Copier::Begin(const Ref<Framebuffer>& target, const Rect& area) {
    if (!m_Material)
        m_Material.emplace(m_Renderer.CreateShader({.Name = "Renderer2D copy", .Text = CopyText}));
    m_Material->Set("u_Viewport", ToBox(area));
    return m_Renderer.BeginPass({.Target = target, .Viewport = area});
}

void Copier::Copy(Pass& pass, const CopySource& source, const Rect& box, CopyBorder border) {
    Material& material = *m_Material;
    material.Set("u_Source", source.Pixels);
    material.Set("u_Level", source.Level);
    material.Set("u_From", source.Box);
    material.Set("u_Premultiplies", source.Premultiplies);
    material.Set("u_StraightenReach", source.StraightenReach);
    material.Set("u_To", ToBox(box));
    material.Set("u_Border", border == CopyBorder::None ? 0.0f : 1.0f);
    material.Set("u_Repeats", border == CopyBorder::Repeated);
    pass.Draw(material, Mesh::WithoutBuffers(4, Primitive::TriangleStrip));
    material.Set("u_Source", Ref<Texture>());
}

} // namespace Facet
