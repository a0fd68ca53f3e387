#include "Shaders/Pipeline.h"

#include "Platform/System/LargeStack.h"
#include "Shaders/Limits.h"
#include "Shaders/Output/Rewrite.h"
#include "Shaders/Output/Targets.h"

namespace Facet::Glsl {
namespace {

StageInterface Analyze(const StageSource& source, std::vector<Message>& warnings) {
    const SpirV module = CompileToSpirV(source, warnings);
    Limits::CheckVariables(module, source.Code, source.Start);
    Limits::CheckInlinedSize(module, source.Start);
    return ReadInterface(source, module);
}

/// Goes on after a stage fails, so that one run reports an error in each.
std::vector<StageInterface> Analyze(std::span<const StageSource> sources, std::vector<Message>& warnings) {
    std::vector<StageInterface> stages;
    std::vector<Message> errors;
    for (const StageSource& source : sources) {
        try {
            stages.push_back(Analyze(source, warnings));
        } catch (const Failure& failure) {
            errors.insert(errors.end(), failure.Messages.begin(), failure.Messages.end());
        }
    }
    if (stages.size() != sources.size())
        throw Failure{errors};
    return stages;
}

void Link(Program& program) {
    for (const StageInterface& stage : program.Stages) {
        program.Layout.ReadsInstanceId |= stage.ReadsInstanceId;
        if (stage.GetStage() != ShaderStage::Fragment)
            program.Layout.ClipDistances = stage.ClipDistances;
        program.Layout.WorkGroupSize = stage.WorkGroupSize;
        if (stage.GetStage() == ShaderStage::Geometry)
            program.Layout.Geometry = stage.Primitive;
    }
    LinkLocations(program);
    LinkResources(program);
    BindSuppliedValues(program);
    AssignRoles(program);
}

void RunSteps(std::span<const StageSource> sources, std::span<const std::string> movedUniforms, Product& product) {
    TextPool pool;
    std::vector<Message> ownWarnings; // About code of ours, or said before.
    StageSource generated;
    Program program;
    const StageSource* const standIn =
        sources.front().IsStandIn && sources[1].Stage == ShaderStage::Fragment ? &sources.front() : nullptr;
    program.Stages = Analyze(sources.subspan(standIn ? 1 : 0), product.Messages);
    if (program.Stages.front().GetStage() == ShaderStage::Fragment) {
        generated = GenerateVertexStage(program.Stages.front(), standIn, pool);
        program.Stages.insert(program.Stages.begin(), Analyze(generated, ownWarnings));
    }
    Link(program);
    product.Messages.insert(product.Messages.end(), program.Warnings.begin(), program.Warnings.end());
    MoveUniforms(program, movedUniforms);

    std::vector<SpirV> modules;
    modules.reserve(program.Stages.size());
    for (std::size_t i = 0; i < program.Stages.size(); ++i)
        modules.push_back(CompileToSpirV(RewriteStage(program, i, pool), ownWarnings));
    product.Stages = MakeTargets(program, std::move(modules));
    product.Layout = std::move(program.Layout);
}

/// Text that stages share would be reported once for each.
void RemoveRepeats(std::vector<Message>& messages) {
    std::vector<Message> kept;
    for (Message& message : messages)
        if ((message.IsError || kept.size() < Limits::Warnings) && std::ranges::find(kept, message) == kept.end())
            kept.push_back(std::move(message));
    messages = std::move(kept);
}

} // namespace

Product Compile(std::span<const StageSource> sources, std::span<const std::string> movedUniforms) {
    Product product;
    std::vector<Message>& messages = product.Messages;
    // glslang and SPIRV-Cross recurse once for each operator and branch.
    const Result<> ran = RunWithLargeStack(Limits::StackSize, [&] {
        try {
            RunSteps(sources, movedUniforms, product);
        } catch (const Failure& failure) {
            messages.insert(messages.end(), failure.Messages.begin(), failure.Messages.end());
        } catch (const std::exception& exception) {
            messages.push_back({true, {}, fmt::format("the shader cannot be translated: {}", exception.what())});
        }
    });
    if (!ran)
        messages.push_back({true, {}, ran.GetError().Message});
    if (product.Stages.empty() && std::ranges::none_of(messages, &Message::IsError))
        messages.push_back({true, {}, "glslang refused the shader without giving a reason"});
    RemoveRepeats(messages);
    return product;
}

} // namespace Facet::Glsl
