#include "Renderer3D/ScreenPasses.h"

#include <algorithm>

namespace Facet {
namespace {

/// The glow's pyramid ends at about this many pixels, so that it is as wide at any resolution.
constexpr int SmallestGlow = 6;

PixelFormat GetShownFormat(const SceneDesc& desc) {
    return desc.ToneMapping == ToneMapping::Linear ? PixelFormat::RGBA16F : PixelFormat::RGBA8;
}

bool NeedsDecoding(const SceneDesc& desc) {
    return desc.Target->GetFormat().Colors[0] == PixelFormat::SRGBA8 && desc.ToneMapping != ToneMapping::Linear;
}

} // namespace

Ref<Texture> ScreenPasses::FindOcclusion(const SceneView& view, const Ref<Texture>& environment,
                                         const glm::mat3& worldToEnvironment) {
    const TargetSpec spec{m_Targets.HalfDepth->GetSize(), PixelFormat::RGBA32F};
    const Ref<Framebuffer>& result = Ensure(m_Renderer, m_Targets.Occlusion, spec);
    const Ref<Framebuffer>& scratch = Ensure(m_Renderer, m_Targets.OcclusionScratch, spec);

    Material& search = m_Shaders.GetScreenMaterial({"occlusion"});
    search.Set("u_Environment", environment);
    search.Set("u_ClipToView", view.ClipToView);
    search.Set("u_ViewToEnvironment", worldToEnvironment * glm::mat3(view.ViewToWorld));
    search.Set("u_Radius", m_Desc.Occlusion.Radius.value_or(0.0f) / view.Scale);
    Draw(search, m_Targets.HalfDepth->GetDepth(), result);

    Material& blur = m_Shaders.GetScreenMaterial({"occlusion_blur"});
    blur.Set("u_Axis", glm::ivec2(1, 0));
    Draw(blur, result->GetColor(), scratch);
    blur.Set("u_Axis", glm::ivec2(0, 1));
    Draw(blur, scratch->GetColor(), result);
    return result->GetColor();
}

Ref<Texture> ScreenPasses::CopyBehind(const Ref<Texture>& picture) {
    const Ref<Framebuffer>& behind =
        Ensure(m_Renderer, m_Targets.Behind,
               {.Size = m_Targets.Size, .Color = PixelFormat::RGBA16F, .Mips = Mipmaps::Automatic});
    Draw(m_Shaders.GetScreenMaterial({"copy"}), picture, behind);
    return behind->GetColor();
}

bool ScreenPasses::IsPlainCopy() const {
    return !m_Desc.Hooks.AfterToneMapping && !NeedsDecoding(m_Desc) &&
           m_Targets.Size == glm::ivec2(m_Desc.Viewport->Width, m_Desc.Viewport->Height);
}

void ScreenPasses::FinishLinear(Ref<Texture> picture) {
    if (m_Desc.Hooks.BeforeToneMapping) {
        m_Desc.Hooks.BeforeToneMapping(picture, EnsureWhole(m_Targets.Hooked, PixelFormat::RGBA16F));
        picture = m_Targets.Hooked->GetColor();
    }
    const bool glows = m_Desc.Bloom > 0.0f;
    const bool isLast = IsPlainCopy();
    Material& finish = m_Shaders.GetScreenMaterial(
        {"finish", {glows ? "BLOOM" : "", m_Desc.Background ? "BACKGROUND" : ""}, GetToneFeatures(m_Desc.ToneMapping)});
    if (glows) {
        finish.Set("u_Glow", MakeGlow(picture));
        finish.Set("u_Bloom", std::min(m_Desc.Bloom, 1.0f));
    }
    finish.Set("u_Background", Premultiply(m_Desc.Background.value_or(Color::Black)));

    if (isLast)
        return Draw(finish, picture, m_Desc.Target, m_Desc.Viewport);
    Draw(finish, picture, EnsureWhole(m_Targets.Mapped, GetShownFormat(m_Desc)));
    FinishShown(m_Targets.Mapped->GetColor());
}

void ScreenPasses::FinishShown(Ref<Texture> picture) {
    if (m_Desc.Hooks.AfterToneMapping) {
        m_Desc.Hooks.AfterToneMapping(picture, EnsureWhole(m_Targets.MappedAndHooked, GetShownFormat(m_Desc)));
        picture = m_Targets.MappedAndHooked->GetColor();
    }
    Draw(m_Shaders.GetScreenMaterial({"copy", {NeedsDecoding(m_Desc) ? "DECODE" : ""}}), picture, m_Desc.Target,
         m_Desc.Viewport);
}

/// Each level is blended half and half with the wider ones, so the glow holds as much light as the picture.
Ref<Texture> ScreenPasses::MakeGlow(const Ref<Texture>& picture) {
    std::vector<Ref<Framebuffer>>& levels = m_Targets.Glow;
    if (levels.empty())
        for (glm::ivec2 size = m_Targets.Size; levels.size() < 2 || size.y >= 2 * SmallestGlow;)
            Ensure(m_Renderer, levels.emplace_back(), {size = (size + 1) / 2, PixelFormat::RGBA16F});

    Material& step = m_Shaders.GetScreenMaterial({"bloom"});
    const auto draw = [&](const Ref<Texture>& source, const Ref<Framebuffer>& target, float texels) {
        step.Set("u_Offset", texels / glm::vec2(source->GetSize()));
        Draw(step, source, target);
    };
    step.SetState({.Depth = DepthState::Off});
    for (std::size_t level = 0; level < levels.size(); ++level)
        draw(level == 0 ? picture : levels[level - 1]->GetColor(), levels[level], 0.75f);
    step.SetState({.Blend = BlendMode::Alpha, .Depth = DepthState::Off});
    for (std::size_t level = levels.size() - 1; level > 0; --level)
        draw(levels[level]->GetColor(), levels[level - 1], 0.6f);
    return levels.front()->GetColor();
}

void ScreenPasses::Draw(Material& material, const Ref<Texture>& source, const Ref<Framebuffer>& target,
                        std::optional<Rect> viewport) {
    material.Set("u_Source", source);
    m_Shaders.DrawScreen(material, target, viewport);
}

const Ref<Framebuffer>& ScreenPasses::EnsureWhole(Ref<Framebuffer>& slot, PixelFormat format) {
    return Ensure(m_Renderer, slot, {m_Targets.Size, format});
}

} // namespace Facet
