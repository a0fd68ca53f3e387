#include "Renderer/RendererCore.h"
#include "Renderer/ShaderState.h"

namespace Facet {
namespace {

Ref<Shader> OrMagenta(Ref<Shader> shader) {
    if (!shader->IsValid()) {
        Log::Error(shader->GetErrors());
        ShaderState::Of(*shader).UseStandIn();
    }
    return shader;
}

Ref<Shader> Asserted(Ref<Shader> shader) {
    FACET_ASSERT(shader->IsValid(), fmt::format("the shader '{}' failed to compile or link", shader->GetName()));
    return shader;
}

} // namespace

ShaderOptions Renderer::WithDefaults(ShaderOptions options) const {
    if (!options.CacheFolder)
        options.CacheFolder = m_Core->CacheFolder;
    // A reader has paths of its own, which the asset root says nothing about.
    if (options.Reader)
        return options;
    for (std::filesystem::path& folder : options.IncludeFolders)
        folder = ResolvePath(folder);
    for (ShaderPrelude& prelude : options.Preludes)
        prelude.File = prelude.Text ? prelude.File : ResolvePath(prelude.File);
    return options;
}

ShaderBuild Renderer::Compile(ShaderFiles files, const ShaderOptions& options) const {
    if (!options.Reader)
        for (std::filesystem::path& path : files.Paths)
            path = ResolvePath(path);
    return CompileShader(files, WithDefaults(options));
}

Ref<Shader> Renderer::MakeShader(ShaderBuild build) {
    m_Core->CollectDropped();
    Ref<Shader> shader = m_Core->Adopt(NewShader(), build.Name);
    static_cast<void>(ShaderState::Of(*shader).Load(std::move(build))); // The shader keeps its errors.
    return shader;
}

Result<Ref<Shader>> Renderer::TryCreateShader(ShaderBuild build) {
    Ref<Shader> shader = MakeShader(std::move(build));
    if (!shader->IsValid())
        return Error{shader->GetErrors()};
    return shader;
}

Result<Ref<Shader>> Renderer::TryCreateShader(const ShaderStrings& strings, const ShaderOptions& options) {
    return TryCreateShader(CompileShader(strings, WithDefaults(options)));
}

Result<Ref<Shader>> Renderer::TryLoadShader(const ShaderFiles& files, const ShaderOptions& options) {
    return TryCreateShader(Compile(files, options));
}

Ref<Shader> Renderer::CreateShader(const ShaderStrings& strings, const ShaderOptions& options) {
    return Asserted(OrMagenta(MakeShader(CompileShader(strings, WithDefaults(options)))));
}

Ref<Shader> Renderer::LoadShader(const ShaderFiles& files, const ShaderOptions& options) {
    ShaderBuild build = Compile(files, options);
    const bool wasRead = !build.Unreadable;
    Ref<Shader> shader = OrMagenta(MakeShader(std::move(build)));
    return wasRead ? Asserted(shader) : shader;
}

Ref<Shader> Renderer::OpenShader(const ShaderFiles& files, const ShaderOptions& options) {
    return OpenBuiltShader(Compile(files, options));
}

Ref<Shader> Renderer::OpenBuiltShader(ShaderBuild build) {
    return OrMagenta(MakeShader(std::move(build)));
}

} // namespace Facet
