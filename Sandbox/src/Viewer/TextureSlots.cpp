#include "Viewer/TextureSlots.h"

#include "Viewer/Widgets.h"

#include <Facet/Core/Log.h>
#include <Facet/Effects/EffectChain.h>
#include <Facet/ImGui/ImGuiLayer.h>
#include <Facet/Renderer/Renderer.h>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

using namespace Facet;

namespace Sandbox {
namespace {

/// Blue above, pale at the horizon and brown below.
Ref<Texture> MakeSky(Renderer& renderer) {
    constexpr int Side = 32;
    std::vector<glm::vec4> pixels;
    for (int index = 0; index < 6 * Side * Side; ++index) {
        const int face = index / (Side * Side);
        const glm::vec2 place = (glm::vec2(index % Side, index / Side % Side) + 0.5f) * (2.0f / Side) - 1.0f;
        const float up = (face == 2 ? 1.0f : face == 3 ? -1.0f : -place.y) / glm::length(glm::vec3(place, 1.0f));
        const glm::vec3 pole = up > 0.0f ? glm::vec3(0.2f, 0.4f, 0.8f) : glm::vec3(0.25f, 0.2f, 0.16f);
        pixels.emplace_back(glm::mix(glm::vec3(0.95f, 0.9f, 0.85f), pole, std::sqrt(std::abs(up))), 1.0f);
    }
    return renderer.CreateTexture(
        {.Size = {Side, Side}, .Type = TextureType::Cube, .Format = PixelFormat::RGBA32F, .Name = "sky"}, pixels);
}

std::string GetTitle(const Texture& texture) {
    return ToUtf8(PathFromUtf8(texture.GetName()).filename());
}

std::string DescribeSource(const TextureHint& hint) {
    switch (hint.Source) {
    case TextureSource::Screen: return "screen";
    case TextureSource::Keyboard: return "keyboard";
    case TextureSource::Noise: return "noise";
    case TextureSource::PreviousFrame: return "self";
    case TextureSource::Pass: return hint.Pass;
    case TextureSource::Given: break;
    }
    return hint.File.empty() ? fmt::format("input {}", hint.Input.value_or(0)) : ToUtf8(hint.File.filename());
}

ShaderDialect GetDialect(const EffectPass& pass) {
    return pass.Shader ? pass.Shader->GetTraits().Dialect : ShaderDialect::Glsl;
}

bool IsShadertoy(const EffectPass& pass) {
    return GetDialect(pass) == ShaderDialect::Shadertoy;
}

/// Pictures repeat when they are loaded, but these hosts clamp them unless the shader says otherwise.
bool IsClampedByItsHost(const EffectPass& pass, const TextureHint& hint) {
    const ShaderDialect dialect = GetDialect(pass);
    return !hint.Sampling && (dialect == ShaderDialect::Processing || dialect == ShaderDialect::Jitter ||
                              (dialect == ShaderDialect::GodotCanvas && hint.Name == "TEXTURE"));
}

} // namespace

TextureSlots::TextureSlots(std::vector<Ref<Texture>> pictures)
    : m_Opened(std::move(pictures)), m_Given(m_Opened.size()) {
    for (std::uint32_t number = 0; number < m_Opened.size(); ++number)
        m_Chosen[number] = m_Opened[number];
}

const Ref<Texture>& TextureSlots::GetTestCard(Renderer& renderer) {
    if (!m_TestCard) {
        m_TestCard = renderer.CreateTexture({.Size = {960, 540},
                                             .Mips = Mipmaps::Automatic,
                                             .Sampling = Sampler::Of(Filter::Linear, Wrap::Repeat),
                                             .Name = "test card"});
        const Ref<Framebuffer> target = renderer.CreateFramebuffer({.Colors = {m_TestCard}, .Depth = std::nullopt});
        Effect::Load(renderer, "TestCard.glsl").Draw({.Target = target});
    }
    return m_TestCard;
}

const Ref<Texture>& TextureSlots::DropMipmaps(Renderer& renderer, const Ref<Texture>& picture) {
    Ref<Texture>& copy = m_WithoutMipmaps[picture];
    if (!copy) {
        TextureDesc desc = picture->GetDesc();
        desc.Mips = Mipmaps::None;
        copy = renderer.CreateTexture(desc);
        EffectChain(renderer).Apply(picture, renderer.CreateFramebuffer({.Colors = {copy}, .Depth = std::nullopt}));
    }
    return copy;
}

Ref<Texture> TextureSlots::FindStandIn(Renderer& renderer, const EffectPass& pass, const EffectSampler& sampler) {
    const TextureHint& hint = sampler.Hint;
    // A pasted Shadertoy shader has lost its pictures, which makes its channels' black useless.
    if (hint.Source != TextureSource::Given || !hint.File.empty() || (hint.Fallback && !IsShadertoy(pass)))
        return nullptr;
    if (sampler.Type == TextureType::Cube)
        return m_Sky ? m_Sky : m_Sky = MakeSky(renderer);
    if (sampler.Type != TextureType::Texture2D || !hint.Input)
        return nullptr;
    if (!m_TestCard)
        Log::Info(fmt::format("'{}' shows a test card; --texture gives it a picture", hint.Name));
    return GetTestCard(renderer);
}

// It takes the first number that no sampler reads. A Godot shader reads TEXTURE whether it cares or not, so a lone
// picture goes to the screen too.
void TextureSlots::AddScreenSlot() {
    std::uint32_t number = 0;
    while (m_Slots.contains(number))
        ++number;
    const auto chosen = m_Chosen.find(m_Chosen.contains(number) ? number : 0);
    m_Slots[number] = {"screen", chosen != m_Chosen.end() ? chosen->second : nullptr, true};
    if (chosen == m_Chosen.end() && !std::exchange(m_ExplainedScreen, true))
        Log::Info("The shader reads the screen, which is blank; --texture puts a picture there");
}

void TextureSlots::Fit(Renderer& renderer, Effect& effect) {
    m_Slots.clear();
    bool readsScreen = false;
    for (const EffectPass& pass : effect.GetPasses()) {
        for (const EffectSampler& sampler : pass.Samplers) {
            const TextureHint& hint = sampler.Hint;
            readsScreen |= hint.Source == TextureSource::Screen;
            if (!hint.Input) {
                effect.Set(hint.Name,
                           hint.Name.starts_with("iChannel") ? nullptr : FindStandIn(renderer, pass, sampler));
                continue;
            }
            Slot& slot = m_Slots.try_emplace(*hint.Input, Slot{hint.Name}).first->second;
            slot.TakesPictures = sampler.Type == TextureType::Texture2D;
            slot.IsWhite = hint.Fallback == TextureFallback::White;
            const auto chosen = slot.TakesPictures ? m_Chosen.find(*hint.Input) : m_Chosen.end();
            slot.Shown = chosen != m_Chosen.end() ? chosen->second : FindStandIn(renderer, pass, sampler);
            const bool isFlat = slot.Shown && slot.TakesPictures && !hint.Mipmaps.value_or(true);
            effect.SetInput(*hint.Input, isFlat ? DropMipmaps(renderer, slot.Shown) : slot.Shown,
                            IsClampedByItsHost(pass, hint) ? std::optional(Sampler()) : std::nullopt);
        }
    }
    if (readsScreen)
        AddScreenSlot();
    std::erase_if(m_Slots, [](const auto& entry) { return !entry.second.TakesPictures; });
    for (std::size_t number = 0; number < m_Given && effect.IsValid(); ++number)
        if (!m_Slots.contains(static_cast<std::uint32_t>(number)))
            Log::Warning(fmt::format("The shader reads no sampler2D as input {}, for '{}'", number,
                                     m_Opened[number]->GetName()));
    m_Given = effect.IsValid() ? 0 : m_Given;
    if (!m_Slots.contains(m_Selected))
        m_Selected = m_Slots.empty() ? 0 : m_Slots.begin()->first;
}

Result<> TextureSlots::Open(Renderer& renderer, Effect& effect, std::span<const std::filesystem::path> files) {
    std::vector<Ref<Texture>> pictures;
    for (const std::filesystem::path& file : files) {
        const Result<Ref<Texture>> picture = renderer.TryLoadTexture(file);
        if (!picture)
            return picture.GetError();
        pictures.push_back(*picture);
    }
    m_WithoutMipmaps.clear();
    auto slot = m_Slots.lower_bound(m_Selected);
    for (const Ref<Texture>& picture : pictures) {
        std::erase_if(m_Opened, [&](const Ref<Texture>& old) { return old->GetName() == picture->GetName(); });
        m_Opened.push_back(picture);
        if (slot != m_Slots.end())
            m_Chosen[slot++->first] = picture;
    }
    Fit(renderer, effect);
    return {};
}

Ref<Texture> TextureSlots::GetBackdrop() const {
    const auto screen = std::ranges::find_if(m_Slots, [](const auto& entry) { return entry.second.IsScreen; });
    return screen == m_Slots.end() ? nullptr : screen->second.Shown;
}

bool TextureSlots::ShowSlot(Renderer& renderer, std::uint32_t number, const Slot& slot) {
    const float side = ImGui::GetFrameHeight() * 2.0f + ImGui::GetStyle().ItemSpacing.y;
    const float grey = slot.IsWhite ? 1.0f : 0.0f;
    if (slot.Shown)
        ImGui::Image(ImGuiLayer::GetTextureId(slot.Shown), {side, side});
    else
        ImGui::ColorButton("##none", {grey, grey, grey, 1.0f}, ImGuiColorEditFlags_NoTooltip, {side, side});
    ImGui::SameLine();
    ImGui::BeginGroup();
    if (ImGui::RadioButton(slot.Label.c_str(), m_Selected == number))
        m_Selected = number;
    std::vector<std::string> choices{"default", "test card"};
    for (const Ref<Texture>& picture : m_Opened)
        choices.push_back(GetTitle(*picture));
    const auto picked = Choose("##picture", slot.Shown ? GetTitle(*slot.Shown) : choices.front(), choices);
    ImGui::EndGroup();

    if (picked == 0u)
        m_Chosen.erase(number);
    else if (picked)
        m_Chosen[number] = picked == 1u ? GetTestCard(renderer) : m_Opened[*picked - 2];
    return picked.has_value();
}

std::optional<Result<>> TextureSlots::ShowControls(Renderer& renderer, Effect& effect) {
    if (m_Slots.empty() || !BeginSection("Textures"))
        return std::nullopt;
    bool changed = false;
    for (const auto& [number, slot] : m_Slots) {
        ImGui::PushID(static_cast<int>(number));
        changed |= ShowSlot(renderer, number, slot);
        ImGui::PopID();
    }
    if (changed)
        Fit(renderer, effect);
    const std::optional<std::string> path = AskForPath("##picture", "Drop a picture, or type a path");
    if (!path)
        return std::nullopt;
    std::error_code error;
    return Open(renderer, effect, std::array{std::filesystem::absolute(PathFromUtf8(*path), error)});
}

bool TextureSlots::EditChannels(const Effect& effect, std::vector<ChannelWiring>& channels) const {
    const auto passes = effect.GetPasses();
    const auto hasChannels = [](const EffectPass& pass) { return IsShadertoy(pass) && !pass.Samplers.empty(); };
    if (std::ranges::none_of(passes, hasChannels) || !BeginSection("Channels", false))
        return false;

    std::vector<std::string> sources{"default", "self", "keyboard", "noise", "screen"};
    for (const EffectPass& pass : passes)
        if (pass.Name.starts_with("Buffer "))
            sources.push_back(pass.Name);
    std::vector<std::string> labels = sources;
    for (const Ref<Texture>& picture : m_Opened) {
        sources.push_back(picture->GetName());
        labels.push_back(GetTitle(*picture));
    }

    bool changed = false;
    for (const EffectPass& pass : passes) {
        for (const auto& [hint, type] : pass.Samplers) {
            if (!IsShadertoy(pass) || !hint.Name.starts_with("iChannel") || type != TextureType::Texture2D ||
                pass.Name == "Output")
                continue;
            const std::string label = fmt::format("{}: {}", pass.Name, hint.Name);
            ShowLabel(label);
            const auto picked = Choose(("##" + label).c_str(), DescribeSource(hint), labels);
            if (!picked)
                continue;
            const auto number = static_cast<std::uint32_t>(hint.Name.back() - '0');
            std::erase_if(channels,
                          [&](const ChannelWiring& old) { return old.Pass == pass.Name && old.Channel == number; });
            if (*picked > 0)
                channels.push_back({pass.Name, number, sources[*picked]});
            changed = true;
        }
    }
    return changed;
}

} // namespace Sandbox
