#include "Shaders/Dialects/Dialects.h"

#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Outline.h"

#include <charconv>
#include <set>

// glslCanvas, in which the Book of Shaders runs, and glslViewer. Their uniforms are declared by the shader, so all that
// is left is to find the passes, and to speak of the features that are missing here.
namespace Facet::Glsl {
namespace {

constexpr std::size_t MostPasses = 16;
constexpr int LongestSide = 16'384;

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

/// Reads `// 512x512` or `// 0.5` after a sampler's declaration. Tokens have lost their comments, but point at them.
void ReadSize(const Token& semicolon, PassHint& pass, const SourceSet& sources) {
    std::string_view rest = sources.Get(semicolon.Where.File).Text;
    rest.remove_prefix(static_cast<std::size_t>(semicolon.Text.data() + 1 - rest.data()));
    const auto skip = [&](std::string_view characters) {
        rest.remove_prefix(std::min(rest.find_first_not_of(characters), rest.size()));
    };
    const auto read = [&](float& number) {
        const auto [stop, error] =
            std::from_chars(rest.data(), rest.data() + rest.size(), number, std::chars_format::fixed);
        rest.remove_prefix(static_cast<std::size_t>(stop - rest.data()));
        return error == std::errc();
    };
    skip(" \t");
    if (!rest.starts_with("//"))
        return;
    skip("/ \t");

    float first = 0.0f;
    float second = 0.0f;
    if (rest.empty() || (rest[0] != '.' && (rest[0] < '0' || rest[0] > '9')) || !read(first))
        return;
    const bool isFixed = rest.starts_with('x') || rest.starts_with('X');
    skip("xX");
    if (isFixed && read(second)) {
        if (!(first >= 1 && second >= 1 && first <= LongestSide && second <= LongestSide))
            Fail(semicolon.Where, "the sides of '{}' must be from 1 to {} pixels", pass.Texture, LongestSide);
        pass.Width = static_cast<int>(first);
        pass.Height = static_cast<int>(second);
    } else if (first > 0.0f && (rest.empty() || std::string_view(" \t\r\n").find(rest[0]) != rest.npos)) {
        pass.Scale = first;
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
        if (*declared->second == ";")
            ReadSize(*declared->second, pass, reading.Sources);
        passes.emplace(*number, std::move(pass));
        if (reading.Traits.Passes.size() + passes.size() > MostPasses)
            Fail(where, "there are too many buffers; the limit is {}", MostPasses);
    }
    for (auto& [number, pass] : passes)
        reading.Traits.Passes.push_back(std::move(pass));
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
        std::ranges::none_of(stage->Code, hasPrefix))
        return;

    std::set<std::uint32_t> files{stage->Start.File};
    for (const Token& token : stage->Code)
        files.insert(token.Where.File);
    Survey survey;
    for (const std::uint32_t file : files)
        AddToSurvey(reading.Sources.Get(file).Content, survey);
    FindPasses(survey, "BUFFER_#", "u_buffer", reading);
    FindPasses(survey, "DOUBLE_BUFFER_#", "u_doubleBuffer", reading);

    for (const auto& [word, where] : survey.Tested)
        if (!survey.Defined.contains(word) &&
            std::ranges::count(reading.Options.Defines, word, &ShaderDefine::Name) == 0)
            WarnIfMissing(MissingPasses, word, where, reading);
    CompleteUniforms(stage->Code, reading);
}

} // namespace Facet::Glsl
