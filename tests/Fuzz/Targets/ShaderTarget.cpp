#include "Fuzz/Target.h"
#include "Shaders/Limits.h"
#include "Shaders/ShaderChecks.h"
#include "Shaders/Source/Stages.h"

namespace Facet::Testing {
namespace {

void ExpectSoundDiagnostics(const ShaderBuild& build, const FuzzInput& input) {
    EXPECT_EQ(build.Compiled.has_value(), build.GetError().Message.empty());
    const auto lines = 1 + std::ranges::count(input.Bytes, '\n') + std::ranges::count(input.Bytes, '\r');
    for (const ShaderDiagnostic& diagnostic : build.Diagnostics) {
        EXPECT_FALSE(diagnostic.File.empty()) << diagnostic.ToString();
        EXPECT_TRUE(diagnostic.File != input.Name || diagnostic.Line <= lines) << diagnostic.ToString();
        // These would be faults of the compiler's own, or of a library's.
        for (const char* const sign : {"cannot be translated", "without giving a reason", "basic_string", "std::"})
            EXPECT_EQ(diagnostic.Message.find(sign), std::string::npos) << diagnostic.ToString();
    }
}

Result<std::uint64_t> DecodeShader(const FuzzInput& input) {
    const ShaderBuild build = CompileShader(input.Name, {.Reader = input.GetReader(), .CacheFolder = ""});
    ExpectSoundDiagnostics(build, input);
    if (!build.Compiled)
        return build.GetError();
    ExpectValid(*build.Compiled);

    const Result<CompiledShader> variant = CompileVariant(*build.Compiled, Names(build.Compiled->Layout.Uniforms));
    EXPECT_TRUE(variant) << variant.GetError().Message;
    if (variant)
        ExpectValid(*variant);

    std::uint64_t hash = 0;
    for (const CompiledStage& stage : build.Compiled->Stages)
        Digest(hash, stage.SpirV);
    return hash;
}

/// The tokenizer, the preprocessor and the dialects alone, without glslang, which takes most of the time.
Result<std::uint64_t> TranslateShader(const FuzzInput& input) {
    const ShaderOptions options{.Reader = input.GetReader()};
    Glsl::SourceSet sources(input.Name);
    ShaderTraits traits;
    Glsl::Reading reading{sources, options, traits};
    try {
        const Glsl::RootSource root{sources.Add(input.Name, std::string(input.GetFile())), std::nullopt};
        return sources.Get(root.File).Content.empty() ? 0 : Glsl::ReadStages({&root, 1}, reading).size();
    } catch (const Glsl::Failure& failure) {
        return Error{sources.Describe(failure.Messages.at(0)).ToString()};
    }
}

Error LoadShaderFile(const std::filesystem::path& path) {
    return CompileShader(path, Uncached()).GetError();
}

const FuzzRegistration ShaderTarget({"Shader", DecodeShader, LoadShaderFile, Glsl::Limits::FileSize});
/// For libFuzzer: it has no samples of its own, since `Shader` does all that it does.
const FuzzRegistration ShaderTextTarget({"ShaderText", TranslateShader, LoadShaderFile, Glsl::Limits::FileSize});

} // namespace
} // namespace Facet::Testing
