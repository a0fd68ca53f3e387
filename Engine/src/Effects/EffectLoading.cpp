#include "Effects/EffectState.h"
#include "Effects/Pictures.h"

#include <Facet/Core/Log.h>

namespace Facet {
namespace {

ShaderBuild BuildWhole(const Ref<EffectRecipe>& recipe) {
    const auto* const files = std::get_if<ShaderFiles>(&recipe->Texts);
    const EffectSources sources = files ? FindSources(*files, recipe->Options.Shader.Reader)
                                        : FindSources(std::get<EffectStrings>(recipe->Texts));
    EffectPlan plan = PlanEffect(sources, recipe->Options, recipe->Root);
    if (plan.Whole.Compiled)
        recipe->Latest = std::move(plan.Passes);
    plan.Whole.Rebuild = [recipe] { return BuildWhole(recipe); };
    return std::move(plan.Whole);
}

ShaderBuild TakeBuild(const Ref<ShaderBuild>& latest) {
    ShaderBuild build = *latest;
    build.Rebuild = [latest] { return TakeBuild(latest); };
    return build;
}

bool IsSame(const CompiledShader& a, const CompiledShader& b) {
    return a.Layout == b.Layout && a.Traits == b.Traits &&
           std::ranges::equal(a.Stages, b.Stages, {}, &CompiledStage::SpirV, &CompiledStage::SpirV);
}

bool HasDiscard(const CompiledShader& shader) {
    return shader.Stages.back().Glsl.find("discard") != std::string::npos;
}

} // namespace

Effect::State::State(Renderer& renderer, std::variant<ShaderFiles, EffectStrings> texts, const EffectOptions& options,
                     bool mends)
    : Owner(renderer), m_Quad(MakeEffectQuad(renderer)) {
    if (auto* const files = std::get_if<ShaderFiles>(&texts); files && !options.Shader.Reader)
        for (std::filesystem::path& path : files->Paths)
            path = renderer.ResolvePath(path);
    m_Recipe = std::make_shared<EffectRecipe>(EffectRecipe{std::move(texts), {}, renderer.ResolvePath({})});
    SetOptions(options);

    ShaderBuild build = BuildWhole(m_Recipe);
    WasRead = !build.Unreadable;
    if (mends) {
        Last = renderer.OpenBuiltShader(std::move(build));
        Sync();
    } else if (Result<Ref<Shader>> shader = renderer.TryCreateShader(std::move(build))) {
        Last = std::move(*shader);
        Install(std::exchange(m_Recipe->Latest, {}));
    } else {
        Errors = shader.GetError().Message;
    }
}

void Effect::State::SetOptions(const EffectOptions& options) {
    m_Recipe->Options = {Owner.WithDefaults(options.Shader), options.Channels};
}

void Effect::State::Sync() {
    if (m_Revision == Last->GetRevision())
        return;
    Install(Last->IsValid() ? std::exchange(m_Recipe->Latest, {}) : std::vector<PlannedPass>{{"Image", {}}});
    if (!Errors.empty())
        Log::Error(Errors);
}

void Effect::State::Install(std::vector<PlannedPass> planned) {
    m_Revision = Last->GetRevision();
    Errors.clear();
    if (!std::ranges::equal(Passes, planned, {}, &EffectPass::Name, &PlannedPass::Name)) {
        Passes.assign(planned.size(), {});
        Stages.assign(planned.size(), {});
        FrameCount = 0;
    }
    for (std::size_t index = 0; index < planned.size(); ++index) {
        EffectPass& pass = Passes[index];
        pass.Name = planned[index].Name;
        pass.Samplers = std::move(planned[index].Samplers);
        Stages[index].Size = planned[index].Size;
        if (index + 1 == planned.size())
            pass.Shader = Last;
        else if (const Result<> installed = InstallBuffer(std::move(planned[index].Build), pass, Stages[index]);
                 !installed)
            Errors += (Errors.empty() ? "" : "\n") + installed.GetError().Message;
    }
    const std::optional<CompiledShader>& last = planned.back().Build.Compiled;
    m_ShowsTarget =
        last && (last->Traits.Blend.value_or(ShaderBlend::Opaque) != ShaderBlend::Opaque || HasDiscard(*last));
    FindReaders();
    MakeMaterials();
}

Result<> Effect::State::InstallBuffer(ShaderBuild build, EffectPass& pass, Stage& stage) {
    if (pass.Shader) {
        // The driver takes longer over a pass than we do, so one that was not edited is left alone.
        if (pass.Shader->GetErrors().empty() && IsSame(*stage.Build->Compiled, *build.Compiled))
            return {};
        *stage.Build = std::move(build);
        return pass.Shader->Reload();
    }
    stage.Build = std::make_shared<ShaderBuild>(std::move(build));
    Result<Ref<Shader>> shader = Owner.TryCreateShader(TakeBuild(stage.Build));
    if (!shader)
        return shader.GetError();
    pass.Shader = std::move(*shader);
    return {};
}

void Effect::State::FindReaders() {
    m_ScreenMips.reset();
    for (Stage& stage : Stages) {
        stage.Output.KeepsPrevious = false;
        stage.Output.Mips = Mipmaps::None;
    }
    for (std::size_t reader = 0; reader < Passes.size(); ++reader) {
        for (const auto& [hint, type] : Passes[reader].Samplers) {
            const Mipmaps mips = hint.Mipmaps.value_or(false) ? Mipmaps::Automatic : Mipmaps::None;
            if (hint.Source == TextureSource::Screen)
                m_ScreenMips = std::max(m_ScreenMips.value_or(mips), mips);
            if (hint.Source != TextureSource::Pass && hint.Source != TextureSource::PreviousFrame)
                continue;
            const std::size_t writer = FindPass(hint.Pass);
            History& output = Stages[writer].Output;
            output.KeepsPrevious |= writer >= reader;
            output.Mips = std::max(output.Mips, mips);
        }
    }
}

std::size_t Effect::State::FindPass(std::string_view name) const {
    return static_cast<std::size_t>(std::ranges::find(Passes.begin(), Passes.end() - 1, name, &EffectPass::Name) -
                                    Passes.begin());
}

void Effect::State::MakeMaterials() {
    for (std::size_t index = 0; index < Passes.size(); ++index) {
        const Ref<Shader>& shader = Passes[index].Shader;
        Material& material = Stages[index].Values = Material(shader);
        if (!shader)
            continue;
        for (const UniformValue& value : Uniforms)
            value.ConvertInto(material);
        for (const GivenBuffer& buffer : Buffers)
            if (std::ranges::count(shader->GetLayout().Blocks, buffer.Name, &BlockInfo::Name) > 0)
                material.Set(buffer.Name, buffer.Data);
    }
}

} // namespace Facet
