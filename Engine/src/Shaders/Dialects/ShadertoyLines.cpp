#include "Shaders/Dialects/Shadertoy.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/PassNames.h"

#include <charconv>
#include <set>

// The directives of the Shader Toy extension for Visual Studio Code.
namespace Facet::Glsl::Shadertoy {
namespace {

std::string Unquote(const Token& token) {
    const std::string_view text = token.Text;
    const bool quoted = text.size() >= 2 && text.starts_with('"') && text.ends_with('"');
    if (!quoted && !token.IsWord())
        Fail(token.Where, "'{}' should be a text in double quotes", text);
    return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

void ReadFileSource(std::string name, const Token& at, TextureHint& hint, Reading& reading) {
    const auto warn = [&](std::string_view why) {
        reading.Warnings.push_back({false, at.Where, fmt::format("{} has no picture: {}", at.Text, why)});
    };
    if (name.find("://") != name.npos)
        return warn("web addresses are never fetched; save the file beside the shader, and name that");

    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path file = reading.Sources.Get(at.Where.File).Path.parent_path() / PathFromUtf8(name);
    const std::string extension = ToLowerCase(ToUtf8(file.extension()));
    if (IsOneOf(extension, {".mp3", ".ogg", ".wav", ".flac", ".m4a", ".mp4", ".webm", ".ogv", ".mov"}))
        return warn("sound and video inputs are not supported");
    if (IsOneOf(extension, {".dds", ".gif", ".webp"}))
        return warn(fmt::format("{} files are not supported", extension));
    hint.File = file.lexically_normal();
    hint.Source = HasShaderExtension(file) ? TextureSource::Pass : TextureSource::Given;
}

void ReadSource(std::string source, const Token& at, TextureHint& hint, Reading& reading) {
    for (const std::string_view scheme : {"file://", "buf://", "glsl://"})
        if (source.starts_with(scheme))
            source.erase(0, scheme.size());

    const std::string word = ToLowerCase(source);
    const std::optional<PassFile> pass = FindPassInName(word);
    if (word == "self") {
        hint.Source = TextureSource::PreviousFrame;
    } else if (word == "keyboard") {
        hint.Source = TextureSource::Keyboard;
    } else if (word == "screen") {
        hint.Source = TextureSource::Screen;
    } else if (word == "noise") {
        hint.Source = TextureSource::Noise;
    } else if (pass && pass->Project.empty() && IsBuffer(pass->Role)) {
        hint.Source = TextureSource::Pass;
        hint.Pass = GetPassName(pass->Role);
    } else if (!source.empty()) {
        ReadFileSource(std::move(source), at, hint, reading);
    }
}

std::size_t Choose(const Token& value, std::initializer_list<std::string_view> choices) {
    const std::string given = Unquote(value);
    const auto found = std::ranges::find(choices, ToLowerCase(given), ToLowerCase);
    if (found == choices.end())
        Fail(value.Where, "'{}' is not one of {}", given, fmt::join(choices, ", "));
    return static_cast<std::size_t>(found - choices.begin());
}

void ReadSetting(const Token& setting, const Token& value, ChannelLines& channel) {
    const std::string name = ToLowerCase(setting.Text);
    if (name == "type") {
        using enum TextureType;
        channel.Type = std::array{Texture2D, Cube, Texture3D}[Choose(value, {"Texture2D", "CubeMap", "Volume"})];
        return;
    }
    Sampler& sampling = channel.Hint.Sampling
                            ? *channel.Hint.Sampling
                            : channel.Hint.Sampling.emplace(Sampler::Of(Filter::Linear, Wrap::Repeat));
    if (name == "magfilter") {
        sampling.Magnify = static_cast<Filter>(Choose(value, {"Nearest", "Linear"}));
    } else if (name == "minfilter") {
        const std::size_t choice = Choose(value, {"Nearest", "Linear", "NearestMipMapNearest", "LinearMipMapNearest",
                                                  "NearestMipMapLinear", "LinearMipMapLinear"});
        sampling.Minify = static_cast<Filter>(choice % 2);
        sampling.BetweenLevels = choice >= 4 ? Filter::Linear : Filter::Nearest;
        channel.Hint.Mipmaps = choice >= 2;
    } else if (name == "wrapmode") {
        sampling.WrapU = sampling.WrapV = sampling.WrapW =
            static_cast<Wrap>(Choose(value, {"Repeat", "Mirror", "Clamp"}));
    } else {
        Fail(setting.Where, "'{}' is not MinFilter, MagFilter, WrapMode or Type", setting.Text);
    }
}

void ReadChannelLine(TokenSpan line, HostSettings& settings, std::set<std::string>& seen, Reading& reading) {
    const Token& name = line[0];
    const std::optional<std::uint32_t> number = FindChannel(name.Text);
    if (!number)
        Fail(name.Where, "'#{}' is not a channel; they run from iChannel0 to iChannel9", name.Text);
    const bool isSetting = line.size() == 5 && line[1] == ":" && line[2] == ":";
    if (!isSetting && line.size() != 2)
        Fail(name.Where,
             R"(#{0} takes a source, as in #{0} "file://Wall.png", or a setting, as in #{0}::WrapMode )"
             R"("Clamp")",
             name.Text);
    // The first line counts, which lets an effect's options overrule the file from a prelude.
    if (!seen.insert(ToLowerCase(fmt::format("{} {}", name.Text, isSetting ? line[3].Text : ""))).second)
        return;

    ChannelLines& channel = settings.Channels[*number];
    if (isSetting)
        return ReadSetting(line[3], line[4], channel);
    channel.HasSource = true;
    ReadSource(Unquote(line[1]), name, channel.Hint, reading);
}

/// The first number in the tokens, which may be `-1.5` or `vec2(0, 1)`.
float ReadNumber(TokenSpan tokens, Origin where) {
    const auto number = std::ranges::find(tokens, TokenKind::Number, &Token::Kind);
    float value = 0.0f;
    if (number == tokens.end() ||
        std::from_chars(number->Text.data(), number->Text.data() + number->Text.size(), value).ec != std::errc())
        Fail(where, "#iUniform needs a number in place of '{}'", Spell(tokens));
    return number != tokens.begin() && number[-1] == "-" ? -value : value;
}

/// `iUniform TYPE NAME [= VALUE] [in { LOWEST, HIGHEST }] [step STEP]`
void ReadUniformLine(TokenSpan line, HostSettings& settings, Reading& reading) {
    const Origin where = line[0].Where;
    const auto find = [&](std::string_view word) {
        return static_cast<std::size_t>(std::ranges::find(line.subspan(3), word, &Token::Text) - line.begin());
    };
    if (!Peek(line, 1).IsWord() || !Peek(line, 2).IsWord())
        Fail(where, "#iUniform takes a type and a name, as in #iUniform float size = 1.0 in {{ 0.0, 2.0 }}");
    const std::size_t step = find("step");
    const std::size_t range = std::min(find("in"), step);

    UniformHint hint{.Name = std::string(line[2].Text), .IsColor = line[1].Text.starts_with("color")};
    Tokens declaration{{"uniform", where, TokenKind::Word}};
    Append(declaration, line.subspan(1, range - 1));
    if (range < step) {
        const bool braced = Peek(line, range + 1) == "{" && FindClosing(line, range + 1) == step - 1;
        const auto limits = SplitAtCommas(braced ? line.subspan(range + 2, step - range - 3) : TokenSpan());
        if (limits.size() != 2)
            Fail(where, "#iUniform takes a range as in {{ LOWEST, HIGHEST }}");
        hint.Limits = {ReadNumber(limits[0], where), ReadNumber(limits[1], where),
                       step < line.size() ? ReadNumber(line.subspan(step + 1), where) : 0.0f};
        if (range == 3) { // Without a value, it starts at the lowest.
            Append(declaration, Tokens{{"=", where, TokenKind::Symbol}, line[1], {"(", where, TokenKind::Symbol}});
            Append(declaration, limits[0]);
            declaration.push_back({")", where, TokenKind::Symbol});
        }
    }
    declaration.push_back({";", where, TokenKind::Symbol});
    for (Token& token : declaration)
        token.Text = token == "color3" ? "vec3" : token == "color4" ? "vec4" : token.Text;
    Append(settings.Uniforms, declaration);
    reading.Traits.Uniforms.push_back(std::move(hint));
}

} // namespace

std::optional<std::uint32_t> FindChannel(std::string_view word) {
    constexpr std::string_view Prefix = "iChannel";
    if (word.size() != Prefix.size() + 1 || !word.starts_with(Prefix) || word.back() < '0' || word.back() > '9')
        return std::nullopt;
    return word.back() - '0';
}

HostSettings ReadHostLines(std::span<const TokenSpan> lines, Reading& reading) {
    HostSettings settings;
    std::set<std::string> seen;
    for (const TokenSpan line : lines) {
        const Token& name = line[0];
        if (name.Text.starts_with("iChannel"))
            ReadChannelLine(line, settings, seen, reading);
        else if (name == "iUniform")
            ReadUniformLine(line, settings, reading);
        else if (name == "iKeyboard")
            settings.HasKeyboard = true;
        else if (name == "iVertex")
            Fail(name.Where, "#iVertex is not supported; give the vertex stage as a file of its own");
        else if (name == "iFirstPersonControls")
            reading.Warnings.push_back(
                {false, name.Where, "#iFirstPersonControls is not supported, so iViewMatrix is an ordinary uniform"});
    }
    return settings;
}

} // namespace Facet::Glsl::Shadertoy
