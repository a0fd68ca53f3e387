#include <Facet/Shaders/ShaderCompiler.h>

#include "Shaders/Cache.h"
#include "Shaders/Limits.h"

namespace Facet {
namespace {

using namespace Glsl;

/// Fills in the result and the diagnostics of `build`.
void CompileSnapshot(const Ref<const ShaderSnapshot>& snapshot, std::span<const std::string> movedUniforms,
                     ShaderBuild& build) {
    const CacheEntry entry(*snapshot, movedUniforms);
    std::optional<Product> product = entry.Load();
    if (!product) {
        product = Compile(snapshot->Stages, movedUniforms);
        if (!product->Stages.empty())
            entry.Store(*product);
    }
    for (const Message& message : product->Messages)
        build.Diagnostics.push_back(snapshot->Sources.Describe(message));
    if (!product->Stages.empty())
        build.Compiled = {build.Name, std::move(product->Stages), std::move(product->Layout), snapshot->Traits,
                          snapshot};
}

std::filesystem::path ChooseCacheFolder(const ShaderOptions& options) {
    if (options.CacheFolder)
        return *options.CacheFolder;
    const std::filesystem::path folder = GetCacheFolder();
    return folder.empty() ? folder : folder / "shaders";
}

/// `addRoots(sources, build)` adds the caller's texts and lists them.
template <class AddRoots>
ShaderBuild Build(std::string name, const ShaderOptions& options, AddRoots addRoots) {
    ShaderBuild build;
    build.Name = std::move(name);
    const auto snapshot = std::make_shared<ShaderSnapshot>(build.Name);
    SourceSet& sources = snapshot->Sources;
    try {
        const std::vector<RootSource> roots = addRoots(sources, build);
        if (roots.empty())
            Fail({}, "the shader is empty");
        Reading reading{sources, options, snapshot->Traits};
        snapshot->Stages = ReadStages(roots, reading);
        reading.Warnings.resize(std::min(reading.Warnings.size(), Limits::Warnings));
        for (const Message& warning : reading.Warnings)
            build.Diagnostics.push_back(sources.Describe(warning));
        snapshot->CacheFolder = ChooseCacheFolder(options);
        CompileSnapshot(snapshot, {}, build);
        if (build.Compiled)
            build.Compiled->Reader = options.Reader;
    } catch (const Failure& failure) {
        for (const Message& message : failure.Messages)
            build.Diagnostics.push_back(sources.Describe(message));
    } catch (const std::exception& exception) { // From a reader, or a name that the system cannot encode.
        build.Diagnostics.push_back(sources.Describe({true, {}, exception.what()}));
    }
    build.Files = sources.GetSnapshots();
    return build;
}

std::vector<RootSource> AddStrings(const ShaderStrings& strings, SourceSet& sources) {
    std::vector<RootSource> roots;
    if (!strings.Text.empty())
        roots.push_back({sources.Add(strings.Name, strings.Text), std::nullopt});
    for (const auto& [stage, text] :
         {std::pair(ShaderStage::Vertex, &strings.Vertex), std::pair(ShaderStage::Geometry, &strings.Geometry),
          std::pair(ShaderStage::Fragment, &strings.Fragment), std::pair(ShaderStage::Compute, &strings.Compute)})
        if (!text->empty())
            roots.push_back({sources.Add(fmt::format("{} ({})", strings.Name, GetStageName(stage)), *text), stage});
    return roots;
}

/// Reads every file even if one fails, so that all are watched.
std::vector<RootSource> AddFiles(const ShaderFiles& files, const FileReader& reader, SourceSet& sources,
                                 ShaderBuild& build) {
    std::vector<RootSource> roots;
    for (const std::filesystem::path& path : files.Paths) {
        const Result<std::uint32_t> file = sources.Load(path, reader);
        if (file && !sources.Get(*file).Content.empty())
            roots.push_back({*file, std::nullopt});
        else
            build.Diagnostics.push_back(
                {true, ToUtf8(path), 0, file ? "the file is empty" : file.GetError().Message, ""});
    }
    build.Unreadable = roots.size() != files.Paths.size();
    if (build.Unreadable)
        throw Failure();
    return roots;
}

/// A renderer would take a relative path to start at its asset root.
void AnchorTextureFiles(ShaderTraits& traits) {
    std::error_code error;
    for (TextureHint& hint : traits.Textures)
        if (!hint.File.empty())
            hint.File = std::filesystem::absolute(hint.File, error);
}

} // namespace

std::string ShaderDiagnostic::ToString() const {
    return fmt::format("{}{}: {}{}{}{}", File, Line > 0 ? fmt::format(":{}", Line) : "",
                       IsError ? "" : "warning: ", Message, SourceLine.empty() ? "" : "\n    ", SourceLine);
}

Error ShaderBuild::GetError() const {
    Error error;
    for (const ShaderDiagnostic& diagnostic : Diagnostics)
        if (diagnostic.IsError)
            error.Message += (error.Message.empty() ? "" : "\n") + diagnostic.ToString();
    return error;
}

ShaderBuild CompileShader(const ShaderStrings& strings, const ShaderOptions& options) {
    ShaderBuild build =
        Build(strings.Name, options, [&](SourceSet& sources, ShaderBuild&) { return AddStrings(strings, sources); });
    build.Rebuild = [strings, options] { return CompileShader(strings, options); };
    return build;
}

ShaderBuild CompileShader(const ShaderFiles& files, const ShaderOptions& options) {
    std::string name;
    for (const std::filesystem::path& path : files.Paths)
        name += (name.empty() ? "" : ", ") + ToUtf8(path);
    ShaderBuild build =
        Build(files.Paths.empty() ? "shader" : name, options,
              [&](SourceSet& sources, ShaderBuild& own) { return AddFiles(files, options.Reader, sources, own); });
    if (build.Compiled && !options.Reader)
        AnchorTextureFiles(build.Compiled->Traits);
    build.Rebuild = [files, options] { return CompileShader(files, options); };
    return build;
}

ShaderFiles::ShaderFiles(std::initializer_list<std::filesystem::path> paths) : Paths(paths) {}
ShaderFiles::ShaderFiles(std::vector<std::filesystem::path> paths) : Paths(std::move(paths)) {}

ShaderBuild CompileShader(std::initializer_list<std::filesystem::path> files, const ShaderOptions& options) {
    return CompileShader(ShaderFiles(files), options);
}

Result<CompiledShader> CompileVariant(const CompiledShader& shader, std::span<const std::string> uniforms) {
    if (!shader.Source)
        return Error{shader.Name + ": the shader has no source to compile a variant from"};
    ShaderBuild build;
    build.Name = shader.Name;
    CompileSnapshot(shader.Source, uniforms, build);
    if (!build.Compiled)
        return build.GetError();
    return *std::move(build.Compiled);
}

} // namespace Facet
