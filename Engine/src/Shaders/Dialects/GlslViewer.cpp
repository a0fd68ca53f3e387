#include "Shaders/Dialects/Dialects.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/PassNames.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <charconv>
#include <set>

// glslCanvas, in which the Book of Shaders runs, and glslViewer. Their uniforms are declared by the shader, so all that
// is left is to find the passes, and to speak of the features that are missing here.
namespace Facet::Glsl {
namespace {

constexpr std::size_t MostPasses = 16;
constexpr int LongestSide = 8'192;
constexpr float LargestScale = 4.0f;

struct Feature {
    std::string_view Word; ///< With `#` for any number.
    std::string_view Meaning;
};

constexpr auto MissingPasses = std::to_array<Feature>({
    {"PYRAMID_#", "convolution pyramids"},
    {"FLOOD_#", "flood passes"},
    {"SCENE_BUFFER_#", "scene buffers"},
    {"POSTPROCESSING", "post-processing passes"},
    {"BACKGROUND", "background passes"},
    {"FLOOR", "floor passes"},
});

constexpr auto MissingUniforms = std::to_array<Feature>({
    {"u_sceneDepth", "scene buffers"},
    {"u_sceneNormal", "scene buffers"},
    {"u_scenePosition", "scene buffers"},
    {"u_lightShadowMap", "shadow maps"},
    {"u_SH", "environment lights"},
    {"u_iblLuminance", "environment lights"},
    {"u_cameraDistance", "camera settings"},
    {"u_cameraExposure", "camera settings"},
    {"u_tex#Time", "video streams"},
    {"u_tex#Fps", "video streams"},
    {"u_tex#Duration", "video streams"},
    {"u_tex#CurrentFrame", "video streams"},
    {"u_tex#TotalFrames", "video streams"},
});

/// The number that stands for `#`, or zero without one, if the word fits the pattern.
std::optional<int> Match(std::string_view word, std::string_view pattern) {
    const std::size_t place = pattern.find('#');
    if (place == pattern.npos)
        return word == pattern ? std::optional(0) : std::nullopt;
    if (!word.starts_with(pattern.substr(0, place)))
        return std::nullopt;
    int number = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data() + place, end, number);
    return error == std::errc() && std::string_view(stop, end) == pattern.substr(place + 1) ? std::optional(number)
                                                                                            : std::nullopt;
}

/// The first word of a `//` comment that follows the token on its line. Tokens have lost their comments, but those of
/// a file point into its text.
std::string_view ReadComment(const Token& token, const SourceSet& sources) {
    if (token != ";")
        return {};
    std::string_view rest = sources.Get(token.Where.File).Text;
    rest.remove_prefix(static_cast<std::size_t>(token.Text.data() + 1 - rest.data()));
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    if (!rest.starts_with("//"))
        return {};
    rest.remove_prefix(std::min(rest.find_first_not_of("/ \t"), rest.size()));
    return rest.substr(0, rest.find_first_of(" \t\r\n"));
}

std::optional<float> ParseNumber(std::string_view text) {
    float number = 0.0f;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

/// Reads `512x512` or `0.5`; anything else is only a comment.
void ReadSize(std::string_view comment, Origin where, PassHint& pass) {
    const std::size_t times = comment.find_first_of("xX");
    const std::optional<float> first = ParseNumber(comment.substr(0, times));
    const std::optional<float> second = times == comment.npos ? std::nullopt : ParseNumber(comment.substr(times + 1));
    if (first && second) {
        if (!(*first >= 1 && *second >= 1 && *first <= LongestSide && *second <= LongestSide))
            Fail(where, "the sides of '{}' must be from 1 to {} pixels", pass.Texture, LongestSide);
        pass.Width = static_cast<int>(*first);
        pass.Height = static_cast<int>(*second);
    } else if (first && times == comment.npos && *first > 0.0f && *first <= LargestScale) {
        pass.Scale = *first;
    }
}

/// What the text of a stage's files holds, whether or not this compilation took the branch.
struct Survey {
    std::map<std::string_view, Origin> Tested; ///< By `#ifdef` or `defined`.
    std::set<std::string_view> Defined;
    std::map<std::string_view, const Token*> Samplers; ///< The token after each one's declaration.
};

void AddToSurvey(TokenSpan tokens, Survey& survey) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const Token& before = tokens[i - 1];
        if (!tokens[i].IsWord())
            continue;
        if (before == "ifdef" || before == "ifndef" || before == "defined" ||
            (before == "(" && Peek(tokens, i - 2) == "defined"))
            survey.Tested.emplace(tokens[i].Text, tokens[i].Where);
        else if (before == "define")
            survey.Defined.insert(tokens[i].Text);
        else if (tokens[i].Text.starts_with("u_") && (before == "sampler2D" || before == ","))
            survey.Samplers.emplace(tokens[i].Text, &Peek(tokens, i + 1));
    }
}

void FindPasses(const Survey& survey, std::string_view pattern, std::string_view sampler, Reading& reading) {
    std::map<int, PassHint> passes;
    for (const auto& [word, where] : survey.Tested) {
        const std::optional<int> number = Match(word, pattern);
        if (!number || survey.Defined.contains(word))
            continue;
        PassHint pass{std::string(word), fmt::format("{}{}", sampler, *number)};
        const auto declared = survey.Samplers.find(pass.Texture);
        if (declared == survey.Samplers.end())
            continue;
        ReadSize(ReadComment(*declared->second, reading.Sources), declared->second->Where, pass);
        passes.emplace(*number, std::move(pass));
        if (reading.Traits.Passes.size() + passes.size() > MostPasses)
            Fail(where, "there are too many buffers; the limit is {}", MostPasses);
    }
    for (auto& [number, pass] : passes)
        reading.Traits.Passes.push_back(std::move(pass));
}

/// glslCanvas loads the picture that a comment names: `uniform sampler2D u_tex0; // moon.jpg`.
std::filesystem::path FindPicture(std::string_view sampler, const Token& end, Reading& reading) {
    const std::string_view comment = ReadComment(end, reading.Sources);
    const std::string extension = ToLowerCase(comment.substr(std::min(comment.rfind('.'), comment.size())));
    if (!IsOneOf(extension, {".png", ".jpg", ".jpeg"}))
        return {};
    if (comment.find("://") == comment.npos)
        return reading.Sources.Get(end.Where.File).Path.parent_path() / PathFromUtf8(comment);
    reading.Warnings.push_back(
        {false, end.Where, fmt::format("{} has no picture: web addresses are never fetched", sampler)});
    return {};
}

/// Neither host makes mipmaps, which would show as seams where a shader tiles a picture with `fract`.
void DescribePictures(const Survey& survey, Reading& reading) {
    for (const auto& [name, end] : survey.Samplers)
        if (std::filesystem::path file = FindPicture(name, *end, reading); !file.empty() || Match(name, "u_tex#"))
            reading.Traits.Textures.push_back({.Name = std::string(name), .File = std::move(file), .Mipmaps = false});
}

void WarnIfMissing(std::span<const Feature> features, std::string_view word, Origin where, Reading& reading) {
    for (const Feature& feature : features)
        if (Match(word, feature.Word))
            reading.Warnings.push_back(
                {false, where, fmt::format("'{}': glslViewer's {} are not supported", word, feature.Meaning)});
}

void CompleteUniforms(Tokens& code, Reading& reading) {
    Edits edits(code, reading.Sources.GetPool());
    for (const DeclaredName& uniform : FindNames(code)) {
        if (!uniform.Has("uniform"))
            continue;
        const Token& name = uniform.GetName();
        WarnIfMissing(MissingUniforms, name.Text, name.Where, reading);
        if (name == "u_play" && uniform.GetTypeName() == "int" && uniform.Declarator.size() == 1)
            edits.InsertAfter(name, "= 1");
    }
    edits.Apply();
}

} // namespace

void CompleteGlslViewer(std::vector<StageSource>& stages, Reading& reading) {
    const auto stage = std::ranges::find(stages, ShaderStage::Fragment, &StageSource::Stage);
    const auto hasPrefix = [](const Token& token) {
        return token.Text.size() > 2 && token.Text.starts_with("u_") && token.Text[2] >= 'a' && token.Text[2] <= 'z';
    };
    if (stage == stages.end() || reading.Traits.Dialect != ShaderDialect::Glsl ||
        std::ranges::count(reading.Options.Defines, ViewerDefine, &ShaderDefine::Name) == 0 ||
        std::ranges::none_of(stage->Code, hasPrefix))
        return;

    std::set<std::uint32_t> files{stage->Start.File};
    for (const Token& token : stage->Code)
        files.insert(token.Where.File);
    Survey survey;
    for (const std::uint32_t file : files)
        AddToSurvey(reading.Sources.Get(file).Content, survey);
    DescribePictures(survey, reading);
    FindPasses(survey, "BUFFER_#", "u_buffer", reading);
    FindPasses(survey, "DOUBLE_BUFFER_#", "u_doubleBuffer", reading);

    for (const auto& [word, where] : survey.Tested)
        if (!survey.Defined.contains(word) &&
            std::ranges::count(reading.Options.Defines, word, &ShaderDefine::Name) == 0)
            WarnIfMissing(MissingPasses, word, where, reading);
    CompleteUniforms(stage->Code, reading);
}

} // namespace Facet::Glsl
