#include "Renderer2D/MaterialPainter.h"

#include "Renderer2D/Painter.h"

#include <glm/common.hpp>

#include <utility>

namespace Facet {
namespace {

/// The sampler that takes the sprite's texture; null if the shader has none.
const std::string* FindPictureSampler(const Shader& shader) {
    for (const TextureInfo& sampler : shader.GetLayout().Textures)
        for (const std::string_view name : {"u_Texture", "TEXTURE", "u_tex0", "iChannel0"})
            if (sampler.Name == name)
                return &sampler.Name;
    return nullptr;
}

/// What the game or the shader's dialect asks for, in place of the canvas's blend.
std::optional<BlendMode> FindOwnBlend(SpriteMaterialState& look) {
    if (look.Blend || look.Program->GetTraits().Blend.value_or(ShaderBlend::Mix) == ShaderBlend::Mix)
        return look.Blend;
    if (std::exchange(look.ShaderRevision, look.Program->GetRevision()) != look.Program->GetRevision())
        look.ShadersBlend = Material(look.Program).GetState().Blend;
    return look.ShadersBlend;
}

/// The blend's form for a source with straight alpha. Multiply and Screen have none.
std::optional<BlendMode> FindStraightBlend(Blend2D blend) {
    if (blend == Blend2D::Multiply || blend == Blend2D::Screen)
        return std::nullopt;
    BlendMode mode = GetRenderState(blend).Blend;
    if (mode.ColorEquation.Source == BlendFactor::One)
        mode.ColorEquation.Source = BlendFactor::SourceAlpha;
    return mode;
}

Detail::MaterialInstance Place(Detail::MaterialInstance sprite, const MaterialContext& context, bool premultiplies) {
    const glm::vec4 axes = sprite.a_SpriteAxes;
    const Affine toWorld = context.ToWorld * Affine{{axes.x, axes.y, axes.z, axes.w}, sprite.a_SpriteOrigin};
    sprite.a_SpriteAxes = toWorld.GetAxes();
    sprite.a_SpriteOrigin = toWorld.Offset;
    const glm::vec4 tint = glm::vec4(sprite.a_SpriteColor) * context.Tint;
    sprite.a_SpriteColor = glm::vec4(glm::vec3(tint) * (premultiplies ? tint.a / 255.0f : 1.0f), tint.a) + 0.5f;
    return sprite;
}

} // namespace

std::optional<BatchEnd> MaterialPainter::Compare(const Run& next) const {
    if (next.Look != m_Run.Look || next.Look->HasChanged || next.ValueType != m_Run.ValueType)
        return BatchEnd::Material;
    if (next.Picture != m_Run.Picture)
        return BatchEnd::Texture;
    if (next.Blend != m_Run.Blend)
        return BatchEnd::Blend;
    return next.Scissor != m_Run.Scissor ? std::optional(BatchEnd::Clip) : std::nullopt;
}

std::optional<BatchEnd> MaterialPainter::Draw(const MaterialDraw& draw, const MaterialContext& context,
                                              bool followsAnother) {
    SpriteMaterialState& look = *draw.Look;
    const Run run{&look, draw.Picture.get(), draw.Values.Draw, context.Blend, context.Scissor};
    const std::optional<BatchEnd> reason = followsAnother ? Compare(run) : BatchEnd::Material;
    if (reason == BatchEnd::Material)
        SupplyScreen(look, context);
    if (reason || look.LastPainter != this)
        SetUp(look, draw.Picture, context);
    m_Run = run;

    const Detail::MaterialInstance sprite = Place(draw.Sprite, context, m_Premultiplies);
    const glm::vec4 all = sprite.a_SpriteAxes + sprite.a_SpriteBounds + glm::vec4(sprite.a_SpriteOrigin, 0.0f, 0.0f);
    if (!std::isfinite(all.x + all.y + all.z + all.w))
        return reason;
    if (draw.Values.Draw)
        draw.Values.Draw(context.Into, look.Values, m_Quad, sprite, draw.Values.Bytes.data());
    else
        context.Into.Draw(look.Values, m_Quad, sprite);
    return reason;
}

void MaterialPainter::SetUp(SpriteMaterialState& look, const Ref<Texture>& picture, const MaterialContext& context) {
    look.HasChanged = false;
    if (std::exchange(look.LastPainter, this) != this)
        m_Used.push_back(look.weak_from_this());

    std::optional<BlendMode> blend = FindOwnBlend(look);
    if (!blend)
        blend = FindStraightBlend(context.Blend);
    m_Premultiplies = !blend || look.Blend == BlendMode::Premultiplied;
    look.Values.SetState({.Blend = blend.value_or(GetRenderState(context.Blend).Blend), .Depth = DepthState::Off});

    // Godot's host straightens what it samples, and so needs no copy.
    const bool isGodot = look.Program->GetTraits().Dialect == ShaderDialect::GodotCanvas;
    if (const std::string* const name = FindPictureSampler(*look.Program)) {
        Sampler sampling = picture->GetDesc().Sampling;
        sampling.WrapU = sampling.WrapV = Wrap::Clamp;
        if (isGodot)
            look.Values.Set("facet_Straightens", !m_Premultiplies && picture->IsPremultiplied());
        look.Values.Set(*name, isGodot && !m_Premultiplies ? picture : m_Core.Sprites.Convert(picture, m_Premultiplies),
                        sampling);
    }
    context.Into.SetScissor(context.Scissor);
}

/// A pass cannot read its own target, so a shader that asks for the screen gets a copy of what is there now.
void MaterialPainter::SupplyScreen(SpriteMaterialState& look, const MaterialContext& context) {
    const Ref<Texture> target = context.Target.GetColor();
    bool isCopied = false;
    for (const TextureHint& hint : look.Program->GetTraits().Textures) {
        if (hint.Source != TextureSource::Screen || !target)
            continue;
        const Rect area = Intersect(context.Viewport, {0, 0, target->GetSize().x, target->GetSize().y});
        const glm::ivec2 size(context.Viewport.Width, context.Viewport.Height);
        if (!m_Screen || m_Screen->GetSize() != size || m_Screen->GetColor()->GetFormat() != target->GetFormat()) {
            const Ref<Texture> copy = m_Core.Backend.CreateTexture(
                {.Size = size, .Format = target->GetFormat(), .Mips = Mipmaps::Automatic, .Name = "screen copy"});
            m_Screen = m_Core.Backend.CreateFramebuffer({.Colors = {copy}, .Depth = std::nullopt});
        }
        if (!std::exchange(isCopied, true)) {
            context.Into.Flush();
            const Rect box{area.X - context.Viewport.X, area.Y - context.Viewport.Y, area.Width, area.Height};
            Pass pass = m_Core.Copies.Begin(m_Screen, box);
            m_Core.Copies.Copy(pass, {target, ToBox(area)}, box);
        }
        look.Values.Set(hint.Name, m_Screen->GetColor());
    }
}

void MaterialPainter::ForgetResources() {
    for (const std::weak_ptr<SpriteMaterialState>& used : m_Used) {
        if (const Ref<SpriteMaterialState> look = used.lock()) {
            look->LastPainter = nullptr;
            if (const std::string* const name = FindPictureSampler(*look->Program))
                look->Values.Set(*name, Ref<Texture>());
        }
    }
    m_Used.clear();
}

} // namespace Facet
