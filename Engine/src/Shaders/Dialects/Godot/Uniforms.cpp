#include "Shaders/Dialects/Godot/Script.h"

#include <array>
#include <charconv>

namespace Facet::Glsl::Godot {
namespace {

struct FallbackHint {
    std::string_view Name;
    TextureFallback Fallback;
    bool IsGodot3 = false;
};

constexpr auto FallbackHints = std::to_array<FallbackHint>({
    {"hint_default_white", TextureFallback::White},
    {"hint_default_black", TextureFallback::Black},
    {"hint_default_transparent", TextureFallback::Transparent},
    {"hint_normal", TextureFallback::FlatNormal},
    {"hint_roughness_normal", TextureFallback::FlatNormal},
    {"hint_anisotropy", TextureFallback::White},
    {"hint_white", TextureFallback::White, true},
    {"hint_albedo", TextureFallback::White, true},
    {"hint_aniso", TextureFallback::White, true},
    {"hint_black", TextureFallback::Black, true},
    {"hint_black_albedo", TextureFallback::Black, true},
    {"hint_transparent", TextureFallback::Transparent, true},
});

/// Reads a signed literal; anything else gives nothing.
std::optional<float> ReadNumber(TokenSpan tokens) {
    const bool negative = Peek(tokens, 0) == "-";
    const Token& digits = Peek(tokens, tokens.size() - 1);
    float value = 0.0f;
    if (tokens.size() != (negative || Peek(tokens, 0) == "+" ? 2 : 1) || digits.Kind != TokenKind::Number ||
        std::from_chars(digits.Text.data(), digits.Text.data() + digits.Text.size(), value).ec != std::errc())
        return std::nullopt;
    return negative ? -value : value;
}

/// A bound may also be a constant, whose value is not known here. The uniform then has no range.
std::optional<UniformHint::Range> ReadRange(const Token& hint, std::span<const TokenSpan> arguments) {
    if (arguments.size() < 2 || arguments.size() > 3)
        Fail(hint.Where, "hint_range needs a lowest and a highest value, and perhaps a step");
    const std::optional<float> lowest = ReadNumber(arguments[0]);
    const std::optional<float> highest = ReadNumber(arguments[1]);
    if (!lowest || !highest)
        return std::nullopt;
    return UniformHint::Range{*lowest, *highest, arguments.size() == 3 ? ReadNumber(arguments[2]).value_or(0) : 0};
}

/// Each choice is "Label" or "Label:value"; the former counts on from the one before.
std::vector<UniformHint::Choice> ReadChoices(const Token& hint, std::span<const TokenSpan> arguments) {
    std::vector<UniformHint::Choice> choices;
    for (const TokenSpan argument : arguments) {
        std::string_view label = Peek(argument, 0).Text;
        if (argument.size() != 1 || label.size() < 2 || !label.starts_with('"') || !label.ends_with('"'))
            Fail(hint.Where, "hint_enum needs names in quotes");
        label = label.substr(1, label.size() - 2);
        int value = choices.empty() ? 0 : static_cast<int>(static_cast<unsigned>(choices.back().Value) + 1);
        if (const std::size_t colon = label.rfind(':'); colon != label.npos) {
            const std::size_t digits = std::min(label.find_first_not_of(' ', colon + 1), label.size());
            if (std::from_chars(label.data() + digits, label.data() + label.size(), value).ec == std::errc())
                label = label.substr(0, colon);
        }
        choices.push_back({std::string(label), value});
    }
    return choices;
}

/// Returns whether the hint is about sampling.
bool ReadSampling(std::string_view hint, TextureHint& texture) {
    Sampler sampler = texture.Sampling.value_or(Sampler{});
    if (IsOneOf(hint, {"repeat_enable", "repeat_disable"})) {
        sampler.WrapU = sampler.WrapV = sampler.WrapW = hint == "repeat_enable" ? Wrap::Repeat : Wrap::Clamp;
    } else if (IsOneOf(hint, {"filter_nearest", "filter_nearest_mipmap", "filter_nearest_mipmap_anisotropic",
                              "filter_linear", "filter_linear_mipmap", "filter_linear_mipmap_anisotropic"})) {
        constexpr std::uint8_t DefaultAnisotropy = 4; // Of a Godot project.
        sampler.Magnify = sampler.Minify = hint.starts_with("filter_nearest") ? Filter::Nearest : Filter::Linear;
        sampler.BetweenLevels = hint == "filter_nearest" ? Filter::Nearest : Filter::Linear;
        sampler.Anisotropy = hint.ends_with("anisotropic") ? DefaultAnisotropy : 1;
        texture.Mipmaps = hint.find("mipmap") != hint.npos;
    } else {
        return false;
    }
    texture.Sampling = sampler;
    return true;
}

void ReadHint(TokenSpan tokens, UniformHint& uniform, TextureHint& texture, Script& script) {
    const Token& hint = tokens[0];
    const bool takesArguments = IsOneOf(hint.Text, {"hint_range", "hint_enum", "instance_index"});
    const bool hasArguments = Peek(tokens, 1) == "(" && FindClosing(tokens, 1) + 1 == tokens.size();
    if (takesArguments && !hasArguments)
        Fail(hint.Where, "{} needs arguments in brackets, and then ',', '=' or ';'", hint.Text);
    if (!takesArguments && tokens.size() > 1)
        Fail(hint.Where, "expected ',', '=' or ';' after '{}'", hint.Text);
    const auto arguments = SplitAtCommas(hasArguments ? tokens.subspan(2, tokens.size() - 3) : TokenSpan());

    if (const auto found = std::ranges::find(FallbackHints, hint.Text, &FallbackHint::Name);
        found != FallbackHints.end()) {
        texture.Fallback = found->Fallback;
        script.HasGodot3Hints |= found->IsGodot3;
    } else if (hint == "hint_range") {
        uniform.Limits = ReadRange(hint, arguments);
    } else if (hint == "hint_enum") {
        uniform.Choices = ReadChoices(hint, arguments);
    } else if (IsOneOf(hint.Text, {"source_color", "hint_color", "color_conversion_disabled"})) {
        uniform.IsColor = true;
        script.HasGodot3Hints |= hint == "hint_color";
    } else if (hint == "hint_screen_texture") {
        texture.Source = TextureSource::Screen;
    } else if (IsOneOf(hint.Text, {"hint_depth_texture", "hint_normal_roughness_texture"})) {
        Fail(hint.Where, "'{}' belongs to spatial shaders, which are not supported", hint.Text);
    } else if (!ReadSampling(hint.Text, texture) &&
               !IsOneOf(hint.Text, {"instance_index", "hint_roughness_r", "hint_roughness_g", "hint_roughness_b",
                                    "hint_roughness_a", "hint_roughness_gray"})) {
        Fail(hint.Where, "'{}' is not one of Godot's hints", hint.Text);
    }
}

} // namespace

void AddUniform(TokenSpan statement, UniformHint hint, Script& script, TextPool& pool) {
    const Declarator declarator = ReadDeclarator(statement.subspan(1), statement[0].Where);
    const Token& name = declarator.Name;
    const std::string_view type = declarator.Type.Text;
    if (IsOneOf(type, {"samplerCubeArray", "samplerExternalOES"}))
        Fail(name.Where, "'{}': {} is not supported", name.Text, type);

    const TokenSpan rest = statement.subspan(1 + declarator.Length);
    const TokenSpan initialiser(std::ranges::find(rest, "=", &Token::Text), rest.end());
    const TokenSpan hints = rest.first(rest.size() - initialiser.size());
    if (!hints.empty() && (hints[0] != ":" || hints.size() == 1))
        Fail(name.Where, "expected ':' and a hint, '=' or ';' after the uniform '{}'", name.Text);

    hint.Name = name.Text;
    TextureHint texture{.Name = hint.Name, .Fallback = TextureFallback::White};
    for (const TokenSpan each : SplitAtCommas(hints.subspan(hints.empty() ? 0 : 1))) {
        if (each.empty())
            Fail(name.Where, "a hint of '{}' is missing", name.Text);
        ReadHint(each, hint, texture, script);
    }

    Tokens code(statement.begin(), statement.end() - static_cast<std::ptrdiff_t>(rest.size()));
    Append(code, initialiser);
    const bool isOpaqueBlack = initialiser.empty() && hint.IsColor && type == "vec4" && declarator.Sizes.empty();
    Append(code, Write(isOpaqueBlack ? "= vec4(0, 0, 0, 1);" : ";", code.back().Where, pool));
    script.Parts.push_back({std::move(code)});
    script.Variables.insert(name.Text);

    if (texture.Source == TextureSource::Screen) {
        texture.Fallback.reset(); // Drawing without it would be a misuse.
        texture.Mipmaps = texture.Mipmaps.value_or(false);
    }
    if (type.find("sampler") != type.npos)
        script.Textures.push_back(std::move(texture));
    else
        script.Uniforms.push_back(std::move(hint));
}

} // namespace Facet::Glsl::Godot
