// `reload`: from saving an edit of a Shadertoy shader to the end of the first frame that shows it. No cache has seen
// the edit. The picture is small, so that the figure is the reload's and not the fill rate's. `reload-passes` has four
// such buffers before the Image, and edits their Common, so that all five are compiled again.

#include "Harness/Report.h"
#include "Harness/Timing.h"

#include <Facet/Core/Log.h>
#include <Facet/Effects/Effect.h>
#include <Facet/Platform/Backends.h>
#include <Facet/Renderer/Renderer.h>

#include <random>
#include <thread>

namespace Bench {
namespace {

using namespace Facet;
using namespace std::chrono_literals;

constexpr int ReloadRounds = 15;

/// Clouds of noise over a ray-marched ball: about the size of a lesson's shader.
constexpr const char* Text = R"(
float Hash(vec2 p) { return fract(sin(dot(p, vec2(41.3, 289.1))) * 4375.5); }
float Noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    return mix(mix(Hash(cell), Hash(cell + vec2(1, 0)), f.x), mix(Hash(cell + vec2(0, 1)), Hash(cell + 1.0), f.x), f.y);
}
float Clouds(vec2 p) {
    float sum = 0.0;
    for (float scale = 1.0; scale < 32.0; scale *= 2.0)
        sum += Noise(p * scale + iTime) / scale;
    return 0.5 * sum;
}
float Scene(vec3 p) { return min(length(p) - 1.0, p.y + 1.0); }
void mainImage(out vec4 color, in vec2 pixel) {
    vec3 ray = normalize(vec3((2.0 * pixel - iResolution.xy) / iResolution.y, -2.0)), p = vec3(0, 0, 4);
    for (int i = 0; i < 48; ++i)
        p += ray * min(Scene(p), 1.0);
    vec2 e = vec2(0.01, 0);
    vec3 normal = normalize(vec3(Scene(p + e.xyy), Scene(p + e.yxy), Scene(p + e.yyx)) - Scene(p));
    color.rgb = Scene(p) < 0.01 ? vec3(Edit * max(normal.y, 0.1)) : vec3(0.3, 0.5, 0.9) + Clouds(ray.xy * 4.0);
})";

Result<double> TimeReloads(Renderer& renderer, const std::filesystem::path& folder, std::string_view buffers) {
    std::random_device random;
    const auto save = [&] {
        return WriteFile(folder / "Common.glsl", "const float Shade = 0." + std::to_string(random()) + ";");
    };
    Result<> written = save();
    // Each differs a little, so that none finds another in a cache.
    const auto writePass = [&](const std::string& name) {
        const std::string edit = "const float Edit = Shade * 0." + std::to_string(random()) + ";";
        written = written ? WriteFile(folder / (name + ".glsl"), edit + Text) : written;
    };
    writePass("Image");
    for (const char letter : buffers)
        writePass(std::string("Buffer ") + letter);
    Result<Effect> effect = written ? Effect::TryLoad(renderer, folder) : written.GetError();
    if (!effect)
        return effect.GetError();

    std::vector<double> samples;
    for (int round = 0; round <= ReloadRounds; ++round) {
        // Saves fall at any moment of the watcher's period, and not so close together as to look like one.
        std::this_thread::sleep_for(150ms + 1ms * (random() % 40));
        const std::uint32_t revision = effect->GetRevision();
        const Result<> saved = save();
        const Clock::time_point start = Clock::now();
        while (effect->GetRevision() == revision) {
            if (!saved || Clock::now() - start > 10s)
                return Error{"the edit was not reloaded. " + saved.GetError().Message + effect->GetErrors()};
            std::this_thread::sleep_for(1ms);
            renderer.BeginFrame();
            effect->Draw();
            renderer.EndFrame();
            renderer.Finish();
        }
        if (round > 0)
            samples.push_back(ToMilliseconds(Clock::now() - start));
    }
    return GetMedian(samples);
}

Result<Measurements> RunReload(const std::string& name, const Settings& /*settings*/) {
    const std::filesystem::path folder = GetExecutableFolder() / "reload";
    const Log::Level level = Log::SetLevel(Log::Level::Warning);
    Measurements measurements;
    for (const auto& [contender, backend] :
         {std::pair("facet-opengl", OpenGLBackend()), std::pair("facet-vulkan", VulkanBackend())}) {
        const Result<Ref<Renderer>> renderer =
            Renderer::TryCreate(backend, {.Size = {64, 36}, .HotReload = true, .CacheFolder = folder / "cache"});
        const Result<double> median =
            renderer ? TimeReloads(**renderer, folder, name == "reload" ? "" : "ABCD") : renderer.GetError();
        if (median)
            measurements.push_back({name, "frame", contender, *median, (*renderer)->GetDevice().Name});
        else
            ReportSkipped(name, contender, median.GetError().Message);
    }
    Log::SetLevel(level);
    std::error_code error;
    std::filesystem::remove_all(folder, error);
    return measurements;
}

const WorkloadRegistration Reload("reload", {.Run = RunReload, .HasSubmitMode = false});
const WorkloadRegistration ReloadPasses("reload-passes", {.Run = RunReload, .HasSubmitMode = false});

} // namespace
} // namespace Bench
