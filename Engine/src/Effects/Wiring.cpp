#include "Effects/Plan.h"

#include "Shaders/PassNames.h"

#include <algorithm>
#include <set>

namespace Facet {
namespace {

/// A Shadertoy channel that nothing has wired. Noise or the keyboard with a number is only a guess.
bool IsFree(const EffectSampler& sampler) {
    const TextureHint& hint = sampler.Hint;
    return hint.Input && hint.File.empty() && sampler.Type == TextureType::Texture2D &&
           hint.Source != TextureSource::Pass;
}

/// A channel that reads a buffer for want of anything better. It keeps its number until the inputs are counted.
bool IsGuess(const EffectSampler& sampler) {
    return sampler.Hint.Source == TextureSource::Pass && sampler.Hint.Input;
}

bool IsReadByAnother(std::span<const PlannedPass> passes, const PlannedPass& buffer) {
    return std::ranges::any_of(passes, [&](const PlannedPass& pass) {
        return &pass != &buffer && std::ranges::any_of(pass.Samplers, [&](const EffectSampler& sampler) {
            return sampler.Hint.Pass == buffer.Name;
        });
    });
}

void Wire(EffectSampler& sampler, std::string_view buffer) {
    sampler.Hint.Source = TextureSource::Pass;
    sampler.Hint.Pass = buffer;
}

/// Channels 0 to 3 read buffers A to D. A buffer that would then go unread feeds the pass after it, as in a chain.
void GuessBuffers(std::vector<PlannedPass>& passes) {
    for (PlannedPass& pass : passes) {
        for (EffectSampler& sampler : pass.Samplers) {
            if (!IsFree(sampler) || sampler.Hint.Source == TextureSource::Noise || *sampler.Hint.Input >= 4)
                continue;
            const std::string_view buffer = GetPassName(static_cast<PassRole>(*sampler.Hint.Input));
            if (std::ranges::count(passes, buffer, &PlannedPass::Name) > 0)
                Wire(sampler, buffer);
        }
    }
    for (std::size_t next = passes.size() - 1; next > 0; --next) {
        std::vector<EffectSampler>& samplers = passes[next].Samplers;
        auto sampler = std::ranges::find_if(samplers, IsGuess);
        sampler = sampler != samplers.end() ? sampler : std::ranges::find_if(samplers, IsFree);
        if (sampler != samplers.end() && !IsReadByAnother(passes, passes[next - 1]))
            Wire(*sampler, passes[next - 1].Name);
    }
}

/// Inputs pass over the channels that only ever read buffers.
void NumberChannels(std::vector<PlannedPass>& passes) {
    std::set<std::uint32_t> skipped;
    std::set<std::uint32_t> inputs;
    for (const PlannedPass& pass : passes)
        for (const EffectSampler& sampler : pass.Samplers)
            if (sampler.Hint.Input)
                (IsGuess(sampler) ? skipped : inputs).insert(*sampler.Hint.Input);
    std::erase_if(skipped, [&](std::uint32_t channel) { return inputs.contains(channel); });

    // With no channel to spare, a picture takes the place of the first guess: the first buffer's feedback.
    bool lacksInput = inputs.empty();
    for (PlannedPass& pass : passes) {
        for (EffectSampler& sampler : pass.Samplers) {
            std::optional<std::uint32_t>& input = sampler.Hint.Input;
            if (IsGuess(sampler))
                input = &pass == &passes.front() && std::exchange(lacksInput, false) ? std::optional(0u) : std::nullopt;
            else if (input)
                *input -= static_cast<std::uint32_t>(std::distance(skipped.begin(), skipped.lower_bound(*input)));
        }
    }
}

/// Passes that come from one file share their samplers' numbers, though each may declare only some.
void NumberSamplers(std::vector<PlannedPass>& passes) {
    ShaderLayout all;
    ShaderTraits traits = passes.back().Build.Compiled->Traits;
    for (const PassHint& buffer : traits.Passes)
        traits.Textures.push_back({.Name = buffer.Texture, .Source = TextureSource::Pass});
    for (const PlannedPass& pass : passes)
        for (const TextureInfo& texture : pass.Build.Compiled->Layout.Textures)
            if (std::ranges::count(all.Textures, texture.Name, &TextureInfo::Name) == 0)
                all.Textures.push_back(texture);

    const std::vector<std::string> names = ListTextureInputs(all, traits);
    for (PlannedPass& pass : passes)
        for (auto& [hint, type] : pass.Samplers)
            if (const auto found = std::ranges::find(names, hint.Name);
                found != names.end() && hint.Source == TextureSource::Given)
                hint.Input = static_cast<std::uint32_t>(found - names.begin());
}

} // namespace

void WireByDefault(std::vector<PlannedPass>& passes) {
    const ShaderTraits& traits = passes.back().Build.Compiled->Traits;
    const bool hasBuffers = passes.size() > 1 && traits.Passes.empty();
    NumberSamplers(passes);
    if (hasBuffers) {
        GuessBuffers(passes);
        NumberChannels(passes);
    }
}

} // namespace Facet
