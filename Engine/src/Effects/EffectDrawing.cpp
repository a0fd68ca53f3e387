#include "Effects/EffectState.h"
#include "Effects/Pictures.h"

#include <Facet/Core/Log.h>

#include <glm/common.hpp>

namespace Facet {

void Effect::State::Run(const EffectDraw& draw, const Ref<Texture>& source, bool applies) {
    const Ref<Framebuffer> target = draw.Target ? draw.Target : Owner.GetDefaultTarget();
    FitBuffers(*target);
    const bool advances = draw.Advance || FrameCount == 0;
    if (advances)
        BeginFrame();
    FrameInputs inputs = Clock.value_or(Owner.GetFrameInputs());
    inputs.Frame = FrameCount - 1;
    const Pictures pictures = PreparePictures(source, applies, target);

    for (std::size_t index = 0; index + 1 < Passes.size(); ++index) {
        if (!Passes[index].Shader)
            continue;
        Feed(index, pictures);
        Owner.BeginPass({.Target = Stages[index].Output.Current, .Camera = CameraMatrices(), .Inputs = inputs})
            .Draw(Stages[index].Values, m_Quad);
    }

    Stage& last = Stages.back();
    Feed(Passes.size() - 1, pictures);
    last.Values.SetState({.Blend = last.Values.GetState().Blend, .Depth = draw.Mesh ? DepthState() : DepthState::Off});
    Owner.BeginPass({.Target = target, .Camera = draw.Camera, .Inputs = inputs})
        .Draw(last.Values, draw.Mesh ? *draw.Mesh : m_Quad);
    if (last.Output.KeepsPrevious && target->GetColor())
        CopyPicture(Owner, m_Copy, target->GetColor(), last.Output.Current);
    if (advances)
        Keyboard.EndFrame();
}

void Effect::State::FitBuffers(const Framebuffer& target) {
    const auto longest = static_cast<float>(Owner.GetDevice().MaxTextureSize);
    for (Stage& stage : Stages) {
        History& output = stage.Output;
        const bool isLast = &stage == &Stages.back();
        if (isLast && !output.KeepsPrevious)
            continue;
        const glm::vec2 size = stage.Size.Width > 0 ? glm::vec2(stage.Size.Width, stage.Size.Height)
                                                    : glm::vec2(target.GetSize()) * stage.Size.Scale;
        const TextureDesc desc{.Size = glm::clamp(size, 1.0f, longest),
                               .Format = isLast ? target.GetFormat().Colors[0] : PixelFormat::RGBA32F,
                               .Mips = output.Mips};
        // Shaders set themselves up in frame 0, so a new buffer needs that frame again.
        if (FitPicture(Owner, output.Current, desc))
            FrameCount = 0;
        if (!output.KeepsPrevious)
            output.Previous = nullptr;
        else if (FitPicture(Owner, output.Previous, desc))
            FrameCount = 0;
    }
}

void Effect::State::BeginFrame() {
    for (Stage& stage : Stages) {
        History& output = stage.Output;
        if (output.KeepsPrevious)
            std::swap(output.Current, output.Previous);
        for (const Ref<Framebuffer>& picture : {output.Current, output.Previous})
            if (FrameCount == 0 && picture)
                Owner.BeginPass({.Target = picture, .Clear = Color::Transparent}).End();
    }
    ++FrameCount;
}

Effect::State::Pictures Effect::State::PreparePictures(const Ref<Texture>& source, bool applies,
                                                       const Ref<Framebuffer>& target) {
    const Ref<Texture> own = target->GetColor();
    Ref<Texture> picture = source ? source : own;
    if (!applies && !m_ScreenMips)
        return {};
    if (!picture) {
        if (!std::exchange(m_ReportedHostScreen, true))
            Log::Error("The effect '" + Last->GetName() + "' cannot read its target, which has no colour texture. " +
                       "Draw to a framebuffer first, and apply the effect to that.");
        return {};
    }
    if (picture != own && m_ShowsTarget)
        CopyPicture(Owner, m_Copy, picture, target);

    const Mipmaps mips = m_ScreenMips.value_or(Mipmaps::None);
    if (picture == own || (mips != Mipmaps::None && picture->GetDesc().Mips == Mipmaps::None)) {
        FitPicture(Owner, m_ScreenCopy, {.Size = picture->GetSize(), .Format = picture->GetFormat(), .Mips = mips});
        CopyPicture(Owner, m_Copy, picture, m_ScreenCopy);
        picture = m_ScreenCopy->GetColor();
    }
    return m_ScreenMips ? Pictures{picture, nullptr} : Pictures{nullptr, picture};
}

void Effect::State::Feed(std::size_t pass, const Pictures& pictures) {
    for (const EffectSampler& sampler : Passes[pass].Samplers) {
        const TextureHint& hint = sampler.Hint;
        const auto set = [&](const Ref<Texture>& texture, const std::optional<Sampler>& sampling) {
            Stages[pass].Values.Set(hint.Name, texture, sampling ? sampling : hint.Sampling);
        };
        const auto fits = [&](const Ref<Texture>& texture) {
            return texture && texture->GetDesc().Type == sampler.Type;
        };

        const auto named = std::ranges::find(Textures, hint.Name, &GivenTexture::Name);
        const auto input = hint.Input ? Inputs.find(*hint.Input) : Inputs.end();
        if (named != Textures.end() && named->Picture)
            set(named->Picture, named->Sampling);
        else if (hint.Input == 0u && fits(pictures.FirstInput))
            set(pictures.FirstInput, {});
        else if (input != Inputs.end() && fits(input->second.Picture))
            set(input->second.Picture, input->second.Sampling);
        else
            set(FindDefault(pass, sampler, pictures), {});
    }
}

/// Null leaves the sampler to its file or its fallback.
Ref<Texture> Effect::State::FindDefault(std::size_t pass, const EffectSampler& sampler, const Pictures& pictures) {
    switch (sampler.Hint.Source) {
    case TextureSource::Given: return nullptr;
    case TextureSource::Screen: return pictures.Screen;
    case TextureSource::Keyboard: return Keyboard.Get(Owner, sampler.Hint.Name == "iKeyboard");
    case TextureSource::Noise: {
        Ref<Texture>& noise = m_Noise[sampler.Type == TextureType::Texture3D ? 1 : 0];
        return noise ? noise : noise = MakeNoise(Owner, sampler.Type);
    }
    case TextureSource::PreviousFrame:
    case TextureSource::Pass: break;
    }
    const std::size_t writer = FindPass(sampler.Hint.Pass);
    const History& output = Stages[writer].Output;
    return (writer < pass ? output.Current : output.Previous)->GetColor();
}

} // namespace Facet
