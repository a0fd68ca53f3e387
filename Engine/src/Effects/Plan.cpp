#include "Effects/Plan.h"

#include "Core/Format.h"
#include "Shaders/PassNames.h"

#include <algorithm>
#include <map>

namespace Facet {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t MostPasses = 32;

#if defined(_WIN32)
constexpr const char* PlatformDefine = "PLATFORM_WIN";
#else
constexpr const char* PlatformDefine = "PLATFORM_LINUX";
#endif

/// Shows an Image pass that reads itself, which therefore has to be a buffer.
constexpr const char* ShowImage = R"(
    #iChannel0 "self"
    void mainImage(out vec4 color, vec2 place) { color = texelFetch(iChannel0, ivec2(place), 0); })";

void AddDefine(ShaderOptions& options, ShaderDefine define) {
    if (std::ranges::count(options.Defines, define.Name, &ShaderDefine::Name) == 0)
        options.Defines.push_back(std::move(define));
}

bool IsFor(const ChannelWiring& wiring, std::string_view pass) {
    const std::optional<PassFile> named = FindPassInName(wiring.Pass);
    return wiring.Pass == pass || (named && named->Project.empty() && GetPassName(named->Role) == pass);
}

std::string SpellLines(const ChannelWiring& wiring) {
    std::string lines;
    if (!wiring.Source.empty())
        lines += fmt::format("#iChannel{} \"{}\"\n", wiring.Channel, wiring.Source);
    if (wiring.Type)
        lines += fmt::format("#iChannel{}::Type {}\n", wiring.Channel,
                             std::array{"Texture2D", "Array", "Volume", "CubeMap"}[static_cast<int>(*wiring.Type)]);
    return lines;
}

std::vector<EffectSampler> ListSamplers(const CompiledShader& shader) {
    std::vector<EffectSampler> samplers;
    const std::vector<TextureHint>& hints = shader.Traits.Textures;
    for (const TextureInfo& texture : shader.Layout.Textures) {
        const auto hint = std::ranges::find(hints, texture.Name, &TextureHint::Name);
        for (std::uint32_t element = 0; texture.Used && element < texture.GetCount(); ++element) {
            samplers.push_back({hint == hints.end() ? TextureHint() : *hint, texture.Type});
            samplers.back().Hint.Name = texture.ArraySize ? fmt::format("{}[{}]", texture.Name, element) : texture.Name;
        }
    }
    return samplers;
}

class Planner {
public:
    Planner(const EffectSources& sources, const EffectOptions& options, const fs::path& root)
        : m_Sources(sources), m_Options(options), m_Root(root) {
        m_Plan.Whole.Name = sources.Name;
        m_Plan.Whole.Diagnostics = sources.Diagnostics;
        m_Plan.Whole.Files = sources.Watched;
    }

    EffectPlan Run() {
        m_Plan.Whole.Unreadable = HasFailed();
        if (HasFailed())
            return std::move(m_Plan);
        for (const PassSource& buffer : m_Sources.Buffers)
            Remember(buffer);
        for (const PassSource& buffer : m_Sources.Buffers)
            Add(Compile(buffer, {std::string(BufferPassDefine)}), true);
        AddImage();
        if (!HasFailed())
            CheckWiring();
        if (!HasFailed()) {
            WireByDefault(m_Plan.Passes);
            m_Plan.Whole.Compiled = m_Plan.Passes.back().Build.Compiled;
        }
        return std::move(m_Plan);
    }

private:
    bool HasFailed() const { return std::ranges::any_of(m_Plan.Whole.Diagnostics, &ShaderDiagnostic::IsError); }

    void Refuse(const std::string& file, const std::string& message) {
        m_Plan.Whole.Diagnostics.push_back({true, file, 0, message, ""});
    }

    fs::path Identify(const fs::path& file) const {
        std::error_code error;
        return m_Options.Shader.Reader ? file.lexically_normal() : fs::weakly_canonical(m_Root / file, error);
    }

    void Remember(const PassSource& source) {
        for (const fs::path& file : source.Files)
            m_Names.emplace(Identify(file), source.Name);
    }

    PlannedPass Compile(const PassSource& source, const std::vector<std::string>& defines) {
        ShaderOptions options = m_Options.Shader;
        for (const std::string& define : defines)
            AddDefine(options, {define});
        AddDefine(options, {std::string(ViewerDefine), "300"});
        AddDefine(options, {PlatformDefine});
        AddDefine(options, {"MODEL_VERTEX_TEXCOORD", "v_texcoord"});
        std::string lines;
        for (const ChannelWiring& wiring : m_Options.Channels)
            lines.insert(0, IsFor(wiring, source.Name) ? SpellLines(wiring) : "");
        if (!lines.empty())
            options.Preludes.push_back({"the channel options", lines});
        if (m_Sources.Common)
            options.Preludes.push_back(*m_Sources.Common);
        if (m_Sources.Common && !m_Sources.Common->Text) // For `#include <common.glsl>`.
            options.IncludeFolders.push_back(m_Sources.Common->File.parent_path());

        PlannedPass pass{source.Name, source.Files.empty() ? CompileShader(source.Strings, options)
                                                           : CompileShader(ShaderFiles(source.Files), options)};
        Report(pass.Build);
        if (pass.Build.Compiled)
            pass.Samplers = ListSamplers(*pass.Build.Compiled);
        for (const ChannelWiring& wiring : m_Options.Channels)
            for (EffectSampler& sampler : pass.Samplers)
                if (wiring.Sampling && IsFor(wiring, source.Name) &&
                    sampler.Hint.Name == fmt::format("iChannel{}", wiring.Channel))
                    sampler.Hint.Sampling = wiring.Sampling;
        return pass;
    }

    /// Moves what was said and read to the whole. Text that passes share would be reported once for each.
    void Report(ShaderBuild& build) {
        ShaderBuild& whole = m_Plan.Whole;
        for (ShaderDiagnostic& diagnostic : std::exchange(build.Diagnostics, {}))
            if (std::ranges::count(whole.Diagnostics, diagnostic.ToString(), &ShaderDiagnostic::ToString) == 0)
                whole.Diagnostics.push_back(std::move(diagnostic));
        for (FileSnapshot& file : std::exchange(build.Files, {}))
            whole.Files.push_back(std::move(file));
    }

    /// Adds the shaders that the pass names as channels, and then the pass.
    void Add(PlannedPass pass, bool isBuffer) {
        for (EffectSampler& sampler : pass.Samplers) {
            TextureHint& hint = sampler.Hint;
            if (hint.Source == TextureSource::PreviousFrame && isBuffer) {
                hint.Source = TextureSource::Pass;
                hint.Pass = pass.Name;
            } else if (hint.Source == TextureSource::Pass && !hint.File.empty()) {
                hint.Pass = AddFile(std::exchange(hint.File, {}));
            }
        }
        m_Plan.Passes.push_back(std::move(pass));
    }

    std::string AddFile(const fs::path& file) {
        if (const auto known = m_Names.find(Identify(file)); known != m_Names.end())
            return known->second;
        PassSource source{ToUtf8(file.filename()), {m_Options.Shader.Reader ? file : m_Root / file}};
        if (std::ranges::any_of(m_Names, [&](const auto& entry) { return entry.second == source.Name; }))
            source.Name = ToUtf8(file);
        Remember(source);
        if (m_Names.size() > MostPasses)
            Refuse(ToUtf8(file), fmt::format("there are too many passes; the limit is {}", MostPasses));
        else
            Add(Compile(source, {std::string(BufferPassDefine)}), true);
        return source.Name;
    }

    void AddImage() {
        const PassSource& source = m_Sources.Image;
        PlannedPass image = Compile(source, {});
        m_Plan.Whole.Unreadable = image.Build.Unreadable;
        if (!image.Build.Compiled)
            return;
        const ShaderTraits traits = image.Build.Compiled->Traits;
        const auto readsItself = [](const EffectSampler& sampler) {
            return sampler.Hint.Source == TextureSource::PreviousFrame;
        };
        if (traits.Dialect == ShaderDialect::Shadertoy && std::ranges::any_of(image.Samplers, readsItself))
            return AddImageAsBuffer();

        for (const PassHint& hint : traits.Passes) {
            PlannedPass buffer = Compile(source, {hint.Define});
            buffer.Name = hint.Define;
            buffer.Size = hint;
            Add(std::move(buffer), true);
        }
        Add(std::move(image), false);
        for (PlannedPass& pass : m_Plan.Passes) {
            for (EffectSampler& sampler : pass.Samplers) {
                const auto hint = std::ranges::find(traits.Passes, sampler.Hint.Name, &PassHint::Texture);
                if (hint != traits.Passes.end())
                    sampler.Hint = {.Name = hint->Texture, .Source = TextureSource::Pass, .Pass = hint->Define};
            }
        }
    }

    /// Its last frame has to keep its floats and its alpha, which the target may not.
    void AddImageAsBuffer() {
        Remember(m_Sources.Image);
        Add(Compile(m_Sources.Image, {std::string(BufferPassDefine)}), true);
        PlannedPass shown{"Output", CompileShader(ShaderStrings{.Name = m_Sources.Name, .Text = ShowImage},
                                                  {.CacheFolder = m_Options.Shader.CacheFolder})};
        Report(shown.Build);
        shown.Samplers = {{{.Name = "iChannel0", .Source = TextureSource::Pass, .Pass = m_Sources.Image.Name}}};
        m_Plan.Passes.push_back(std::move(shown));
    }

    void CheckWiring() {
        const std::span passes(m_Plan.Passes);
        for (const ChannelWiring& wiring : m_Options.Channels)
            if (std::ranges::none_of(passes, [&](const PlannedPass& pass) { return IsFor(wiring, pass.Name); }))
                Refuse(m_Sources.Name,
                       fmt::format("a channel is wired for '{}', but there is no such pass", wiring.Pass));
        for (const PlannedPass& pass : passes)
            for (const auto& [hint, type] : pass.Samplers)
                if (hint.Source == TextureSource::Pass &&
                    std::ranges::count(passes.first(passes.size() - 1), hint.Pass, &PlannedPass::Name) == 0)
                    Refuse(pass.Build.Name,
                           fmt::format("{} reads '{}', but there is no such buffer", hint.Name, hint.Pass));
    }

    const EffectSources& m_Sources;
    const EffectOptions& m_Options;
    const fs::path& m_Root;
    std::map<fs::path, std::string> m_Names; ///< Of the passes that are planned or under way, by file.
    EffectPlan m_Plan;
};

} // namespace

EffectPlan PlanEffect(const EffectSources& sources, const EffectOptions& options, const fs::path& root) {
    return Planner(sources, options, root).Run();
}

ShaderBuild CheckEffect(const ShaderFiles& files, const EffectOptions& options) {
    return PlanEffect(FindSources(files, options.Shader.Reader), options, {}).Whole;
}

} // namespace Facet
