#include "Renderer/ShaderState.h"

#include "Renderer/RendererCore.h"
#include "Renderer/TextureDefaults.h"

#include <algorithm>

namespace Facet {
namespace {

Result<> CheckLimits(const ShaderLayout& layout, const DeviceInfo& device) {
    struct Demand {
        std::string What;
        std::uint64_t Needed;
        std::uint64_t Limit;
    };
    Demand samplers{"samplers", 0, device.MaxSamplers};
    Demand images{"images", 0, device.MaxImages};
    Demand uniformBlocks{"uniform blocks", 0, device.MaxUniformBlocks};
    Demand storageBlocks{"storage blocks", 0, device.MaxStorageBlocks};
    std::vector<Demand> demands;

    for (const TextureInfo& texture : layout.Textures)
        (texture.Image ? images : samplers).Needed += texture.Used ? texture.GetCount() : 0;
    for (const BlockInfo& block : layout.Blocks) {
        (block.Kind == BlockKind::Storage ? storageBlocks : uniformBlocks).Needed += block.Used ? 1 : 0;
        if (block.Used && block.Kind != BlockKind::Storage)
            demands.push_back({block.Kind == BlockKind::Plain ? "bytes of uniforms" : "bytes in '" + block.Name + "'",
                               block.Size, device.MaxUniformBlockSize});
    }
    for (const InputInfo& input : layout.Inputs)
        if (input.Used)
            demands.push_back(
                {"input locations", input.Location + Describe(input.Type).Columns, device.MaxVertexInputs});
    const auto& group = layout.WorkGroupSize;
    for (int axis = 0; axis < 3; ++axis)
        demands.push_back({fmt::format("as local_size_{}", "xyz"[axis]), group[axis], device.MaxWorkGroupSize[axis]});
    demands.push_back(
        {"invocations in a work group", std::uint64_t{group[0]} * group[1] * group[2], device.MaxWorkGroupInvocations});
    demands.insert(demands.end(), {samplers, images, uniformBlocks, storageBlocks});

    for (const Demand& demand : demands)
        if (demand.Needed > demand.Limit)
            return MakeError("it needs {} {}, and this device allows {}", demand.Needed, demand.What, demand.Limit);
    return {};
}

} // namespace

Result<> ShaderState::Load(ShaderBuild build) {
    m_Rebuild = std::move(build.Rebuild);
    m_Changed = GetCore().Watch(*this, std::move(build.Files));

    Result<> loaded = build.Compiled ? Install(std::move(*build.Compiled)) : build.GetError();
    m_Errors = loaded.GetError().Message;
    if (!loaded)
        return loaded;
    for (const ShaderDiagnostic& warning : build.Diagnostics)
        Log::Warning(warning.ToString());
    m_IsValid = true;
    ++m_Revision;
    return {};
}

Result<> ShaderState::Reload() {
    if (!HasRenderer())
        return MakeError("Cannot reload '{}': its renderer is gone.", GetName());
    if (!m_Rebuild)
        return MakeError("Cannot reload '{}': its build has no way to be made again.", GetName());
    return Load(m_Rebuild());
}

void ShaderState::ReloadIfChanged() {
    if (!m_Changed || !*m_Changed)
        return;
    if (const Result<> reloaded = Reload(); reloaded)
        Log::Info(fmt::format("Reloaded '{}'.", GetName()));
    else
        Log::Error(reloaded.GetError().Message);
}

void ShaderState::UseStandIn() {
    constexpr const char* Magenta =
#include "Embedded/Magenta.glsl.inc"
        ;
    ShaderBuild build =
        CompileShader(ShaderStrings{.Name = "Magenta.glsl", .Text = Magenta}, {.CacheFolder = GetCore().CacheFolder});
    const Result<> installed = build.Compiled ? Install(std::move(*build.Compiled)) : build.GetError();
    if (!installed)
        GetCore().Fail(installed.GetError());
}

Result<> ShaderState::Install(CompiledShader compiled) {
    Result<ShaderVariant> base = Build(compiled);
    if (!base)
        return MakeError("{}: {}", GetName(), base.GetError().Message);

    auto fresh = std::make_shared<ShaderInterface>(compiled.Layout, compiled.Traits);
    LoadTextureDefaults(*fresh, compiled, *m_Interface, GetCore().Backend);
    GetCore().SendPassesUsing(m_Owner);
    DropPrograms();
    m_Variants.emplace(std::vector<std::string>(), std::move(*base));
    m_Interface = std::move(fresh);
    m_Compiled = std::move(compiled);
    return {};
}

Result<ShaderVariant> ShaderState::Build(const CompiledShader& compiled) {
    if (const Result<> fits = CheckLimits(compiled.Layout, GetCore().Device); !fits)
        return fits.GetError();
    Result<Scope<Program>> program = m_Owner.NewProgram(compiled);
    if (!program)
        return program.GetError();
    return ShaderVariant{std::move(*program), compiled.Layout.Inputs};
}

Result<ShaderVariant*> ShaderState::GetVariant(std::vector<std::string> perDrawUniforms) {
    std::ranges::sort(perDrawUniforms);
    if (const auto known = m_Variants.find(perDrawUniforms); known != m_Variants.end())
        return &known->second;
    if (m_Variants.empty())
        return Error{"it has no program"};

    const Result<CompiledShader> compiled = CompileVariant(m_Compiled, perDrawUniforms);
    Result<ShaderVariant> variant = compiled ? Build(*compiled) : compiled.GetError();
    if (variant)
        return &m_Variants.emplace(std::move(perDrawUniforms), std::move(*variant)).first->second;
    GetCore().Misuse.Warning("Draws with '{}' cannot merge: {}", GetName(), variant.GetError().Message);
    return GetVariant({});
}

DrawPlan& ShaderState::GetPlan(const PerDrawLayout* layout) {
    for (const Scope<DrawPlan>& plan : m_Plans)
        if (plan->Layout == layout)
            return *plan;
    return *m_Plans.emplace_back(MakeDrawPlan(*this, layout));
}

const PipelineEntry& ShaderState::GetPipeline(DrawPlan& plan, std::uint64_t key, const PipelineRequest& request) {
    const auto [place, isNew] = plan.Pipelines.try_emplace(key);
    PipelineEntry& entry = place->second;
    if (!isNew)
        return entry;

    const Result<PipelineDesc> desc = DescribePipeline(*this, plan, request);
    Result<Scope<Pipeline>> built = desc ? m_Owner.NewPipeline(*plan.Variant->Built, *desc) : desc.GetError();
    if (built)
        entry = {std::move(*built), ClassifyOrder(*desc, m_Interface->WritesStorage),
                 desc->Streams.size() > GetDefaultsStream(request.Geometry), GetCore().CountNewPipeline()};
    else
        GetCore().Misuse.Error("Cannot draw with '{}': {}", GetName(), built.GetError().Message);
    return entry;
}

void ShaderState::DropPrograms() {
    m_Plans.clear();
    m_Variants.clear();
}

void ShaderState::Release() {
    DropPrograms();
    m_Changed = nullptr;
    GetCore().Unwatch(*this);
}

} // namespace Facet
