#include "Renderer3D/SceneFixture.h"

#include <Facet/Assets/Import/ModelLoader.h>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <map>
#include <set>

namespace Facet::Testing {
namespace {

#ifdef __SANITIZE_ADDRESS__
constexpr bool IsSanitized = true;
#else
constexpr bool IsSanitized = false;
#endif

/// The mean of a square of pixels, of 255, laid over grey.
glm::vec4 LayOverGrey(const Image& image, bool isPremultiplied, glm::ivec2 corner, int side) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(image.Pixels.data());
    std::array<float, 4> sum{};
    for (std::ptrdiff_t y = corner.y; y < corner.y + side; ++y) {
        for (std::ptrdiff_t x = corner.x; x < corner.x + side; ++x) {
            const std::uint8_t* const pixel = bytes + 4 * (y * image.Size.x + x);
            const float alpha = static_cast<float>(pixel[3]) / 255.0f;
            for (std::size_t channel = 0; channel < 3; ++channel)
                sum[channel] +=
                    static_cast<float>(pixel[channel]) * (isPremultiplied ? 1.0f : alpha) + 128.0f * (1.0f - alpha);
            sum[3] += alpha;
        }
    }
    return glm::vec4(sum[0], sum[1], sum[2], sum[3]) / static_cast<float>(side * side);
}

/// The mean difference where either picture is more than half there. The published one is averaged down to our size.
double GetFidelityDistance(const Image& ours, const Image& published) {
    const int side = published.Size.x / ours.Size.x;
    double sum = 0.0, count = 0.0;
    for (int index = 0; index < ours.Size.x * ours.Size.y; ++index) {
        const glm::ivec2 pixel(index % ours.Size.x, index / ours.Size.x);
        const glm::vec4 one = LayOverGrey(ours, true, pixel, 1);
        const glm::vec4 other = LayOverGrey(published, false, pixel * side, side);
        if (one.a > 0.5f || other.a > 0.5f) {
            sum += std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
            count += 3.0;
        }
    }
    return sum / count;
}

/// For a picture that leaves out the published one's top rows, if those do not fill a pixel.
CameraMatrices GetScenarioCamera(const nlohmann::json& scenario, const Bounds& model, glm::ivec2 size, int side) {
    const auto read = [&](const char* key) {
        const auto values = scenario[key].get<std::array<float, 3>>();
        return glm::vec3(values[0], values[1], values[2]);
    };
    const glm::vec3 orbit = read("orbit");
    const float theta = glm::radians(orbit.x), phi = glm::radians(orbit.y);
    const glm::vec3 back(std::sin(phi) * std::sin(theta), std::cos(phi), std::sin(phi) * std::cos(theta));
    const glm::vec3 eye = read("target") + orbit.z * back;
    const float farthest = glm::distance(eye, model.GetCenter()) + glm::length(model.GetSize());
    const CameraMatrices camera = GetMatrices(
        PerspectiveCamera{.Position = eye, .Target = eye - back, .Near = farthest / 1000.0f, .Far = farthest}, size);
    const float stretch = static_cast<float>(size.y) / static_cast<float>(size.y - size.y % side);
    return {camera.View, At({0.0f, stretch - 1.0f, 0.0f}, {1.0f, stretch, 1.0f}) * camera.Projection};
}

using Fidelity = SceneTest;
FACET_CONFORMANCE_SUITE(Fidelity);

// With the settings of the Sandbox's screenshots. Software is slow, so the pictures are a quarter as wide, and only the
// first backend draws them all. With FACET_FULL_FIDELITY set, each draws all at full size, and prints the figures.
TEST_P(Fidelity, IsCloseToThePublishedRenders) {
    const std::filesystem::path data = PathFromUtf8(FACET_SOURCE_DIR) / "../shared/data";
    std::ifstream file(data / "references/scenarios.json");
    if (!file)
        GTEST_SKIP() << "The published renders are not at " << data;
    const auto pathOf = [&](const nlohmann::json& text) { return data / PathFromUtf8(text.get<std::string>()); };

    // Renders that show another pose, or lack a feature.
    const std::set<std::string> faulty{
        "AnimatedTriangle/blender-cycles",    "SimpleMorph/blender-cycles",
        "RecursiveSkeletons/blender-cycles",  "BoxAnimated/blender-cycles",
        "BoxVertexColors/blender-cycles",     "NegativeScaleTest/blender-cycles",
        "TextureSettingsTest/blender-cycles", "MetalRoughSpheresNoTextures/blender-cycles",
        "UnlitTest/blender-cycles",           "SimpleSkin/model-viewer"};
    const bool isFull = std::getenv("FACET_FULL_FIDELITY") != nullptr;
    const bool drawsAll = isFull || (!IsSanitized && GetParam().Name == GetBackendsUnderTest().front().Name);
    const int side = isFull ? 1 : 4;
    // The scenes that are further than 8 from both renders. docs/Renderer3D.md gives the causes.
    const std::map<std::string, double> further{
        {"AlphaBlendModeTest", 10.0}, {"MorphPrimitivesTest", 10.5}, {"SheenChair", 9.5}, {"SimpleSkin", 16.5}};

    const Environment room = m_Scenes->LoadEnvironment(data / "references/lightroom_14b.hdr");
    std::vector<double> toCycles;
    for (const nlohmann::json& scenario : nlohmann::json::parse(file)) {
        const auto name = scenario["name"].get<std::string>();
        if (!drawsAll && name != "Fox")
            continue;
        const Model3D model = m_Scenes->CreateModel(*TryLoadModel(pathOf(scenario["model"])));
        const glm::ivec2 size(scenario["size"][0].get<int>(), scenario["size"][1].get<int>());
        m_Desc = {.Camera = GetScenarioCamera(scenario, model.GetRestPose().GetBounds(), size, side),
                  .Target = MakePicture(PixelFormat::RGBA8, size / side),
                  .Environment = room,
                  .Background = scenario["skybox"].get<bool>() ? std::nullopt : std::optional(Color::Transparent),
                  .ToneMapping = ToneMapping::Aces,
                  .RenderScale = 2.0f,
                  .PreciseReflections = true};
        const Image image = Show([&](Scene3D& scene) { scene.Draw(model); });

        double nearest = 255.0;
        for (const auto& [renderer, path] : scenario["images"].items()) {
            const double distance = GetFidelityDistance(image, *TryLoadImage(pathOf(path)));
            if (!faulty.contains(std::string(name).append("/").append(renderer)))
                nearest = std::min(nearest, distance);
            if (renderer == "blender-cycles")
                toCycles.push_back(distance);
            if (isFull)
                std::cout << name << " to " << renderer << ": " << std::setprecision(3) << distance << '\n';
        }
        EXPECT_LE(nearest, further.contains(name) ? further.at(name) : 8.0) << name;
    }
    std::ranges::sort(toCycles);
    const double median = 0.5 * (toCycles[(toCycles.size() - 1) / 2] + toCycles[toCycles.size() / 2]);
    if (isFull)
        std::cout << "The median distance to Cycles is " << median << '\n';
    // Small lettering suffers in the small pictures.
    EXPECT_LE(median, isFull ? 9.0 : 9.5);
}

} // namespace
} // namespace Facet::Testing
