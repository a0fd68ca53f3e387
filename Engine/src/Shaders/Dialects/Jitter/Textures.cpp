#include "Shaders/Dialects/Jitter/Textures.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Dialects/Jitter/SearchPath.h"
#include "Shaders/Limits.h"
#include "Shaders/Source/Outline.h"

#include <charconv>
#include <set>

namespace Facet::Glsl::Jitter {
namespace {

/// The `<texture>` of each unit.
using Textures = std::map<std::uint32_t, pugi::xml_node>;

/// The N of `stemN`, which is 0 if it is left out.
std::optional<std::uint32_t> FindNumberAfter(std::string_view stem, std::string_view word) {
    if (!word.starts_with(stem) || word.find_first_not_of("0123456789", stem.size()) != word.npos)
        return std::nullopt;
    std::uint32_t number = 0;
    std::from_chars(word.data() + stem.size(), word.data() + word.size(), number);
    return number;
}

void SpellOutNames(StageSource& stage, const Textures& textures) {
    std::set<std::string_view> own;
    for (const DeclaredName& name : FindNames(stage.Code))
        own.insert(name.GetName().Text);
    for (Token& token : stage.Code) {
        if (const std::optional<std::uint32_t> unit = FindNumberAfter("samplerJit", token.Text)) {
            const auto found = textures.find(*unit);
            const bool isRectangle = found == textures.end() || found->second.attribute("rectangle").as_bool(true);
            token.Text = isRectangle ? "sampler2DRect" : "sampler2D";
        } else if (FindNumberAfter("textureJit", token.Text) && !own.contains(token.Text)) {
            token.Text = "texture";
        } else if (FindNumberAfter("gl_MultiTexCoord", token.Text) > 0u) {
            token.Text = "gl_MultiTexCoord0"; // Max gives every unit the same coordinates.
        }
    }
}

/// Word `index` of an attribute in lower case, or its last word if it has fewer.
std::string GetWord(pugi::xml_node node, const char* attribute, std::size_t index) {
    const std::vector<std::string_view> words = SplitWords(node.attribute(attribute).value());
    return words.empty() ? "" : ToLowerCase(words[std::min(index, words.size() - 1)]);
}

Sampler ReadSampling(pugi::xml_node texture) {
    const auto filter = [&](const char* attribute, std::size_t index) {
        return IsOneOf(GetWord(texture, attribute, index), {"none", "nearest"}) ? Filter::Nearest : Filter::Linear;
    };
    const auto wrap = [&](std::size_t axis) {
        const std::string word = GetWord(texture, "wrap", axis);
        return word == "repeat" ? Wrap::Repeat : word.starts_with("mirror") ? Wrap::Mirror : Wrap::Clamp;
    };
    return {.Magnify = filter("filter", 1),
            .Minify = filter("filter", 0),
            .BetweenLevels = filter("mipmap", 0),
            .WrapU = wrap(0),
            .WrapV = wrap(1),
            .WrapW = wrap(2),
            .Anisotropy = static_cast<std::uint8_t>(std::clamp(texture.attribute("anisotropy").as_int(), 1, 16))};
}

std::optional<std::uint32_t> FindUnit(const Parameters& parameters, std::string_view sampler) {
    const auto found = parameters.find(sampler);
    if (found == parameters.end())
        return std::nullopt;
    const Parameter& parameter = found->second;
    if (parameter.Source && parameter.Source->Unit)
        return parameter.Source->Unit;
    const double unit = parameter.Defaults.empty() ? 0.0 : parameter.Defaults[0];
    return static_cast<std::uint32_t>(std::clamp<double>(unit, 0, Limits::Resources));
}

/// A sampler without a param takes the lowest unit that is free.
std::vector<TextureHint> ListSamplers(const Parameters& parameters, std::span<const StageSource> stages) {
    std::vector<TextureHint> samplers;
    std::set<std::string_view> seen;
    std::set<std::optional<std::uint32_t>> taken;
    for (const StageSource& stage : stages) {
        for (const DeclaredName& name : FindNames(stage.Code)) {
            const std::string_view text = name.GetName().Text;
            if (name.Kind != NameKind::Global || !IsTextureType(name.GetTypeName()) || !seen.insert(text).second)
                continue;
            samplers.push_back({.Name = std::string(text), .Input = FindUnit(parameters, text)});
            taken.insert(samplers.back().Input);
        }
    }
    for (std::uint32_t unit = 0; TextureHint & sampler : samplers) {
        while (taken.contains(unit))
            ++unit;
        if (!sampler.Input)
            sampler.Input = unit++;
    }
    return samplers;
}

/// A slab's output has the size of its input, so a shader that draws a pattern asks for that size without sampling
/// anything. It gets the viewport's, in the texture's matrix too.
void SizeMissingInputs(std::span<const TextureHint> samplers, std::span<UniformBinding> bindings) {
    std::set<std::uint32_t> missing;
    for (const UniformBinding& binding : bindings)
        if (binding.Value.Meaning == Semantic::TextureSize)
            missing.insert(binding.Value.Index);
    for (const TextureHint& sampler : samplers)
        missing.erase(*sampler.Input);
    for (UniformBinding& binding : bindings)
        if (binding.Value.IsOfTexture() && missing.contains(binding.Value.Index))
            binding.Value = {Semantic::Resolution, 0, binding.Value.Form};
}

} // namespace

void ApplyTextures(const Xml& xml, const Parameters& parameters, std::span<StageSource> stages, Reading& reading) {
    Textures textures;
    for (const pugi::xml_node node : xml.GetRoot().children("texture"))
        textures.insert_or_assign(node.attribute("unit").as_uint(static_cast<unsigned>(textures.size())), node);
    for (StageSource& stage : stages)
        SpellOutNames(stage, textures);

    std::vector<TextureHint> samplers = ListSamplers(parameters, stages);
    samplers.resize(std::min(samplers.size(), Limits::Resources)); // Linking refuses more.
    for (TextureHint& sampler : samplers) {
        const auto found = textures.find(*sampler.Input);
        if (found == textures.end())
            continue;
        const pugi::xml_node texture = found->second;
        sampler.Sampling = ReadSampling(texture);
        sampler.Mipmaps = !IsOneOf(GetWord(texture, "mipmap", 0), {"", "none", "0"});
        if (const std::string_view file = texture.attribute("file").value(); !file.empty())
            sampler.File = FindPicture(file, xml.GetFile(), reading);
    }
    SizeMissingInputs(samplers, stages.front().Uniforms);
    reading.Traits.Textures = std::move(samplers);
}

} // namespace Facet::Glsl::Jitter
