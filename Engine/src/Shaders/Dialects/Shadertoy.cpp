#include "Shaders/Dialects/Shadertoy.h"

#include "Shaders/PassNames.h"
#include "Shaders/Source/Edits.h"
#include "Shaders/Source/Prelude.h"

#include <set>

namespace Facet::Glsl {
namespace {

using namespace Shadertoy;

const Prelude& GetInputs() {
    static const Prelude inputs(
#include "Embedded/Shadertoy/Inputs.glsl.inc"
    );
    return inputs;
}

const Prelude& GetKeyboard() {
    static const Prelude keyboard(
#include "Embedded/Shadertoy/Keyboard.glsl.inc"
    );
    return keyboard;
}

/// The extension for Visual Studio Code also declares the inputs of a shader that has a main of its own.
bool CountsOnInputs(TokenSpan code, std::span<const DeclaredName> names) {
    std::set<std::string_view> used;
    for (const Token& token : code)
        if (FindChannel(token.Text) || (token.Text.starts_with('i') && GetInputs().Declares(token.Text)))
            used.insert(token.Text);
    for (const DeclaredName& name : names)
        used.erase(name.GetName().Text);
    return !used.empty();
}

TextureHint MakeHint(std::uint32_t number, const ChannelUse& use, const ChannelLines& lines) {
    TextureHint hint = lines.Hint;
    hint.Name = fmt::format("iChannel{}", number);
    hint.Fallback = TextureFallback::Black;
    // A picture, and a mere guess, give way to a texture that the game gives as that input.
    if (hint.Source == TextureSource::Given && (lines.HasSource || !use.NamesKeys))
        hint.Input = number;
    if (!lines.HasSource)
        hint.Source = lines.Type == TextureType::Cube ? TextureSource::Given : use.Likely;
    return hint;
}

/// Gives each channel its hint, and returns the declarations that the stage lacks.
std::string DeclareChannels(TokenSpan code, std::span<const DeclaredName> names, const HostSettings& settings,
                            ShaderTraits& traits) {
    std::string text;
    const auto lacks = [&](std::string_view name) { return !FindName(names, NameKind::Global, name); };
    const auto uses = InferChannels(code, names);
    for (std::uint32_t number = 0; number < ChannelCount; ++number) {
        if (!uses[number].IsMentioned)
            continue;
        const ChannelLines& lines = settings.Channels[number];
        const TextureHint& hint = traits.Textures.emplace_back(MakeHint(number, uses[number], lines));
        const TextureType type = lines.Type.value_or(uses[number].Type);
        const char* const kind = type == TextureType::Cube ? "Cube" : type == TextureType::Texture3D ? "3D" : "2D";
        if (lacks(hint.Name))
            text += fmt::format("uniform sampler{} {};", kind, hint.Name);
    }
    if (std::any_of(uses.begin() + 4, uses.end(), std::mem_fn(&ChannelUse::IsMentioned)) && lacks("iChannelResolution"))
        text += fmt::format("uniform vec3 iChannelResolution[{}];", ChannelCount);
    return text;
}

std::string MakeMain(const ShaderOptions& options) {
    const bool keepsAlpha = std::ranges::count(options.Defines, BufferPassDefine, &ShaderDefine::Name) > 0;
    return fmt::format("layout(location = 0) out vec4 {0}; void main() {{ vec4 color = vec4(0.0, 0.0, 0.0, 1.0);"
                       "mainImage(color, gl_FragCoord.xy); {0} = {1}; }}",
                       Disguise("Output", "fragColor"), keepsAlpha ? "color" : "vec4(color.rgb, 1.0)");
}

} // namespace

ShaderOptions AddShadertoyMacros(TokenSpan file, ShaderOptions options) {
    const auto has = [&](std::string_view first, std::string_view second) {
        const auto matches = [&](const Token& a, const Token& b) { return a == first && b == second; };
        return std::ranges::adjacent_find(file, matches) != file.end();
    };
    if (!Contains(file, "mainImage") || has("#", "version"))
        return options;
    for (ShaderDefine macro : {ShaderDefine{"GL_ES", "1"}, ShaderDefine{"HW_PERFORMANCE", "0"}})
        if (!has("define", macro.Name) && std::ranges::count(options.Defines, macro.Name, &ShaderDefine::Name) == 0)
            options.Defines.push_back(std::move(macro));
    return options;
}

void CompleteShadertoy(std::vector<StageSource>& stages, Reading& reading) {
    const auto stage = std::ranges::find(stages, ShaderStage::Fragment, &StageSource::Stage);
    if (stage == stages.end() || reading.Traits.Dialect != ShaderDialect::Glsl)
        return;
    const std::vector<DeclaredName> names = FindNames(stage->Code);
    const bool hasMain = FindName(names, NameKind::Function, "main");
    const DeclaredName* const mainImage = hasMain ? nullptr : FindName(names, NameKind::Function, "mainImage");
    for (const std::string_view entry : {"mainSound", "mainCubemap"})
        if (const DeclaredName* const other = FindName(names, NameKind::Function, entry);
            other && !hasMain && !mainImage)
            Fail(other->GetName().Where, "'{}': Shadertoy's sound and cube map passes are not supported", entry);
    if (!mainImage && stage->HostLines.empty() && !CountsOnInputs(stage->Code, names))
        return;

    reading.Traits.Dialect = ShaderDialect::Shadertoy;
    TextPool& pool = reading.Sources.GetPool();
    const HostSettings settings = ReadHostLines(stage->HostLines, reading);
    Tokens code = TokenizeAt(DeclareChannels(stage->Code, names, settings, reading.Traits), stage->Start, pool);
    Append(code, settings.Uniforms);
    Append(code, stage->Code);
    // An unfinished last line is reported best without our main after it.
    if (mainImage && IsOneOf(code.back().Text, {"}", ";"}))
        Append(code, TokenizeAt(MakeMain(reading.Options), mainImage->GetName().Where, pool));
    if (settings.HasKeyboard && !GetKeyboard().AddTo(code).empty())
        reading.Traits.Textures.push_back(
            {.Name = "iKeyboard", .Source = TextureSource::Keyboard, .Fallback = TextureFallback::Black});
    GetInputs().AddTo(code);
    stage->Code = std::move(code);
}

} // namespace Facet::Glsl
