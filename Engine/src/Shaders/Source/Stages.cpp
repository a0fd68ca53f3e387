#include "Shaders/Source/Stages.h"

#include <Facet/Core/LetterCase.h>

#include "Shaders/Limits.h"
#include "Shaders/Source/Dialect.h"

#include <array>

namespace Facet::Glsl {
namespace {

using enum ShaderStage;

/// The stage that a `#type` or a file's extension names.
std::optional<ShaderStage> FindStage(std::string_view word, Origin where) {
    const std::string name = ToLowerCase(word);
    if (IsOneOf(name, {"vertex", "vert", "vs", "vsh"}))
        return Vertex;
    if (IsOneOf(name, {"geometry", "geom", "gs", "gsh"}))
        return Geometry;
    if (IsOneOf(name, {"fragment", "pixel", "frag", "fs", "fsh"}))
        return Fragment;
    if (IsOneOf(name, {"compute", "comp", "cs", "csh"}))
        return Compute;
    if (IsOneOf(name, {"tesc", "tese", "tcs", "tes"}) || name.starts_with("tess"))
        Fail(where, "tessellation stages are not supported");
    return std::nullopt;
}

std::optional<ShaderStage> FindStageByExtension(const std::filesystem::path& path, Origin where) {
    const bool generic = ToLowerCase(ToUtf8(path.extension())) == ".glsl";
    const std::string extension = ToUtf8((generic ? path.stem() : path).extension());
    return extension.empty() ? std::nullopt : FindStage(extension.substr(1), where);
}

ShaderStage FindStageByContent(TokenSpan code) {
    if (Contains(code, "local_size_x") || Contains(code, "local_size_y") || Contains(code, "gl_GlobalInvocationID"))
        return Compute;
    if (Contains(code, "EmitVertex") || Contains(code, "max_vertices"))
        return Geometry;
    return Contains(code, "gl_Position") ? Vertex : Fragment;
}

struct Section {
    std::optional<ShaderStage> Stage;
    Origin Start;
    std::array<TokenSpan, 2> Parts; ///< What all of a file's stages share, and this one's own text.
};

std::vector<Section> SplitIntoSections(const RootSource& root, const SourceFile& file) {
    const TokenSpan tokens = file.Content;
    const Origin whole{root.File, 0};
    std::vector<Section> sections;
    TokenSpan shared = tokens;
    for (std::size_t i = 0; i < tokens.size() && !root.Stage; ++i) {
        const TokenSpan line = GetDirective(tokens, i);
        if (Peek(line, 1) != "type")
            continue;
        const std::optional<ShaderStage> stage = FindStage(Peek(line, 2).Text, line[0].Where);
        if (!stage || line.size() != 3)
            Fail(line[0].Where, "'{}' is not a stage; #type takes vertex, geometry, fragment or compute",
                 Spell(line.subspan(2)));

        TokenSpan& before = sections.empty() ? shared : sections.back().Parts[1];
        before = before.first(before.size() - (tokens.size() - i));
        sections.push_back({stage, line[0].Where, {shared, tokens.subspan(i + line.size())}});
    }
    if (sections.empty())
        sections.push_back({root.Stage ? root.Stage : FindStageByExtension(file.Path, whole), whole, {tokens}});
    return sections;
}

std::vector<StageSource> ReadRoot(const RootSource& root, Reading& reading) {
    for (const auto read : {ReadJitter, ReadGodot})
        if (std::vector<StageSource> stages = read(root.File, reading); !stages.empty())
            return stages;

    std::vector<StageSource> stages;
    const SourceFile& file = reading.Sources.Get(root.File);
    const ShaderOptions options = AddShadertoyMacros(file.Content, reading.Options);
    for (const Section& section : SplitIntoSections(root, file)) {
        StageSource& stage = stages.emplace_back(Preprocess(section.Parts, reading.Sources, options));
        stage.Start = section.Start;
        stage.Stage = section.Stage ? *section.Stage : FindStageByContent(stage.Code);
    }
    return stages;
}

void CheckCombination(std::span<const StageSource> stages) {
    const StageSource& first = stages.front();
    const StageSource& last = stages.back();
    if (last.Stage == Compute && stages.size() > 1)
        Fail(last.Start, "a compute stage cannot share a shader with other stages");
    if (last.Stage == Vertex || last.Stage == Geometry)
        Fail(last.Start, "there is a {} stage but no fragment stage", GetStageName(last.Stage));
    if (first.Stage == Geometry)
        Fail(first.Start, "there is a geometry stage but no vertex stage");
}

} // namespace

std::string_view GetStageName(ShaderStage stage) {
    constexpr auto Names = std::to_array<std::string_view>({"vertex", "geometry", "fragment", "compute"});
    return Names[static_cast<std::size_t>(stage)];
}

std::vector<StageSource> ReadStages(std::span<const RootSource> roots, Reading& reading) {
    std::vector<StageSource> stages;
    for (const RootSource& root : roots) {
        for (StageSource& stage : ReadRoot(root, reading)) {
            if (std::ranges::find(stages, stage.Stage, &StageSource::Stage) != stages.end())
                Fail(stage.Start, "this is a second {} stage", GetStageName(stage.Stage));
            if (stage.Code.empty())
                Fail(stage.Start, "the {} stage is empty: it has no main function", GetStageName(stage.Stage));
            Limits::Check(stage.Code);
            stages.push_back(std::move(stage));
        }
    }
    std::ranges::sort(stages, {}, &StageSource::Stage);
    CompleteGlslViewer(stages, reading);
    CompleteShadertoy(stages, reading);
    CompleteProcessing(stages, reading);
    TranslateDialects(stages, reading);
    CheckCombination(stages);
    return stages;
}

} // namespace Facet::Glsl
