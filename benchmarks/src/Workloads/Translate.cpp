// `translate`: CompileShader on legacy shaders of three lengths, in lines, with no cache and from the cache.

#include "Harness/Timing.h"
#include "Harness/Workload.h"

#include <Facet/Shaders/ShaderCompiler.h>

#include <fmt/core.h>

#include <unistd.h>

namespace Bench {
namespace {

constexpr int TranslateRounds = 3;
constexpr int LinesInFunction = 10;

std::string WriteShader(int lines) {
    std::string text = "#define WAVE(x) (0.5 + 0.5 * sin(x))\nuniform sampler2D texture; uniform float u_time;\n";
    std::string calls;
    for (int i = 0; i < lines / LinesInFunction; ++i) {
        text += fmt::format(R"(// Layer {0}
vec4 Layer{0}(vec2 point, out float cover) {{
    vec4 sample;
    for (int i = 0; i < 3; ++i)
        sample += texture2D(texture, point + float(i) * {1}.5);
    cover = WAVE(point.x * point.y + u_time);
    if (cover > 0.9)
        sample *= gl_LightSource[0].diffuse;
    return sample * cover; }}
)",
                            i, i % 100);
        calls += fmt::format("gl_FragColor += Layer{}(gl_TexCoord[0].st, cover);\n", i);
    }
    return fmt::format("{}void main() {{ float cover;\n{}}}", text, calls);
}

Result<double> Time(const std::string& text, const std::filesystem::path& cache) {
    std::vector<double> samples;
    // The first round starts glslang and fills the cache.
    for (int round = 0; round <= TranslateRounds; ++round) {
        const Clock::time_point start = Clock::now();
        const Facet::ShaderBuild build =
            Facet::CompileShader(Facet::ShaderStrings{.Fragment = text}, {.CacheFolder = cache});
        if (!build.Compiled)
            return build.GetError();
        if (round > 0)
            samples.push_back(ToMilliseconds(Clock::now() - start));
    }
    return GetMedian(samples);
}

Result<Measurements> RunTranslate(const std::string& name, const Settings& /*settings*/) {
    const std::filesystem::path cache =
        std::filesystem::temp_directory_path() / fmt::format("facet-bench-{}", getpid());
    Measurements measurements;
    for (const int lines : {30, 1000, 10000}) {
        const std::string text = WriteShader(lines);
        for (const bool isCached : {false, true}) {
            const Result<double> time = Time(text, isCached ? cache : "");
            std::error_code error;
            std::filesystem::remove_all(cache, error);
            if (!time)
                return time.GetError();
            measurements.push_back(
                {fmt::format("{}-{}", name, lines), isCached ? "cached" : "cold", "facet-null", *time, "CPU"});
        }
    }
    return measurements;
}

const WorkloadRegistration Translate("translate", {.Run = RunTranslate, .HasSubmitMode = false});

} // namespace
} // namespace Bench
