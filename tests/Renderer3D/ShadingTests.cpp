#include "Renderer3D/SceneFixture.h"

#include <cstring>
#include <random>

namespace Facet::Testing {
namespace {

constexpr float Pi = glm::pi<float>();

/// An equirectangular picture of the radiance in each direction.
Image MakePanorama(const std::function<glm::vec3(glm::vec3)>& radiance) {
    const glm::ivec2 size(64, 32);
    std::vector<glm::vec4> texels;
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::vec2 unit = (glm::vec2(index % size.x, index / size.x) + 0.5f) / glm::vec2(size) - 0.5f;
        const float around = 2.0f * Pi * unit.x, up = Pi * unit.y;
        texels.emplace_back(radiance({std::cos(up) * std::cos(around), std::sin(up), std::cos(up) * std::sin(around)}),
                            1);
    }
    const ByteView bytes(texels);
    return {size, PixelFormat::RGBA32F, {bytes.begin(), bytes.end()}};
}

class Shading : public SceneTest {
protected:
    /// A ball for each surface across, and each of five roughnesses up.
    void DrawBalls(Scene3D& scene, const std::vector<SurfaceFactors>& surfaces, float smoothest) {
        const Mesh3D ball = m_Scenes->CreateMesh(MakeUvSphere(0.2f, 16, 8));
        for (int column = 0; SurfaceFactors factors : surfaces) {
            for (int row = 0; row < 5; ++row) {
                factors.Roughness = glm::mix(smoothest, 1.0f, static_cast<float>(row) / 4.0f);
                factors.ClearcoatRoughness = factors.SheenRoughness = factors.Roughness;
                scene.Draw(ball, factors, At(0.4f * glm::vec3(column - 2, row - 2, 0)));
            }
            ++column;
        }
    }

    static void ExpectWhite(const Image& image) {
        const auto whereCovered = [&](int x, int y) { return glm::vec4(image.GetPixel(x, y).a); };
        EXPECT_TRUE(Shows(image, whereCovered, 0.02f));
        EXPECT_EQ(Under(image, {-0.8f, 0.8f}).a, 1.0f);
    }

    Mesh3D MakeWall() { return m_Scenes->CreateMesh(MakePlane(glm::vec2(40.0f))); }
};
FACET_CONFORMANCE_SUITE(Shading);

TEST_P(Shading, WhiteSurfacesVanishInAWhiteFurnace) {
    LightEvenly();
    m_Desc.Occlusion.Enabled = true;
    const std::vector<SurfaceFactors> surfaces{
        {},
        {.Metallic = 0.5f},
        {.Metallic = 1.0f},
        {.Ior = 1.8f, .Specular = 0.7f, .Clearcoat = 1.0f, .SheenColor = glm::vec3(1.0f)},
        {.Transmission = 0.5f}};
    for (const bool isPrecise : {false, true}) {
        m_Desc.PreciseReflections = isPrecise;
        ExpectWhite(Show([&](Scene3D& scene) { DrawBalls(scene, surfaces, 0.0f); }));
    }
}

TEST_P(Shading, PreciseReflectionsFollowFresnelsEquations) {
    LightEvenly();
    m_Desc.PreciseReflections = true;
    const Material3D blackGlass({.BaseColor = {0.0f, 0.0f, 0.0f, 1.0f}, .Roughness = 0.0f});
    // For an index of 1.5. Schlick's curve gives 0.04, 0.042, 0.07 and 0.158.
    for (const auto& [degrees, reflected] :
         {std::pair(0.0f, 0.04f), {45.0f, 0.0502f}, {60.0f, 0.0892f}, {70.0f, 0.171f}}) {
        const glm::mat4 tilt = glm::rotate(Upright, glm::radians(degrees), {1.0f, 0.0f, 0.0f});
        const Image image = Show([&](Scene3D& scene) { scene.Draw(MakeWall(), blackGlass, tilt); });
        EXPECT_NEAR(Under(image, {0.0f, 0.0f}).g, reflected, 0.002f) << degrees;
    }
}

TEST_P(Shading, PreciseReflectionsMatchAnIntegralOverTheHemisphere) {
    const auto sky = [](glm::vec3 way) {
        return 0.1f + std::exp(3.0f * (glm::dot(way, {0.36f, 0.48f, -0.8f}) - 1.0f));
    };
    m_Desc.Environment = m_Scenes->CreateEnvironment(MakePanorama([&](glm::vec3 way) { return glm::vec3(sky(way)); }));
    m_Desc.EnvironmentIntensity = 1.0f;
    m_Desc.PreciseReflections = true;
    const glm::mat4 tilt = glm::rotate(glm::mat4(1.0f), 0.35f, {1.0f, 0.0f, 0.0f});
    const glm::vec3 normal = tilt[1];

    for (const float roughness : {0.5f, 0.75f, 1.0f}) {
        const float a2 = std::pow(roughness, 4.0f);
        const auto stretch = [&](float cosine) { return std::sqrt(a2 + (1.0f - a2) * cosine * cosine); };
        float light = 0.0f, albedo = 0.0f, irradiance = 0.0f;
        for (int index = 0; index < 4000; ++index) {
            const float height = (static_cast<float>(index) + 0.5f) / 4000.0f,
                        angle = 2.399963f * static_cast<float>(index);
            const float radius = std::sqrt(1.0f - height * height);
            const glm::vec3 way = tilt * glm::vec4(radius * std::cos(angle), height, radius * std::sin(angle), 0.0f);
            const float nDotH = glm::dot(normal, glm::normalize(way + glm::vec3(0, 0, 1)));
            const float weight = a2 / 4000.0f * height / std::pow(nDotH * nDotH * (a2 - 1.0f) + 1.0f, 2.0f) /
                                 (height * stretch(normal.z) + normal.z * stretch(height));
            light += weight * sky(way);
            albedo += weight;
            irradiance += height * sky(way) / 2000.0f;
        }
        // What bounces more than twice is diffuse.
        const float expected = glm::mix(light / albedo, irradiance, (1.0f - albedo) * (1.0f - albedo));
        const Image image = Show([&](Scene3D& scene) {
            scene.Draw(MakeWall(), SurfaceFactors{.Metallic = 1.0f, .Roughness = roughness}, tilt);
        });
        EXPECT_NEAR(Under(image, {0.0f, 0.0f}).g / expected, 1.0f, 0.06f) << roughness;
    }
}

// The table of albedos cannot check itself, but here the lobes are summed light by light.
TEST_P(Shading, WhiteSurfacesVanishInAFurnaceOfSeparateLights) {
    ExpectWhite(Show([&](Scene3D& scene) {
        constexpr int Count = 6000;
        for (int index = 0; index < Count; ++index) {
            const float z = 1.0f - (2.0f * static_cast<float>(index) + 1.0f) / Count;
            const float angle = 2.399963f * static_cast<float>(index), radius = std::sqrt(1.0f - z * z);
            scene.AddLight(DirectionalLight{.Direction = {radius * std::cos(angle), radius * std::sin(angle), z},
                                            .Intensity = 4.0f * Pi / Count});
        }
        DrawBalls(scene, {{}, {.Metallic = 0.5f}, {.Metallic = 1.0f}}, 0.5f);
    }));
}

TEST_P(Shading, AHighlightFollowsTheSpecification) {
    const float roughness = 0.3f, a2 = std::pow(roughness, 4.0f);
    const glm::vec3 color(0.9f, 0.5f, 0.1f), source(0.2f, -0.1f, 1.0f);
    const Image image = Show([&](Scene3D& scene) {
        scene.AddLight(PointLight{.Position = source, .Intensity = 0.1f, .Range = 100.0f});
        scene.Draw(MakeWall(), SurfaceFactors{.BaseColor = {color, 1.0f}, .Metallic = 1.0f, .Roughness = roughness},
                   Upright);
    });
    const auto expected = [&](int x, int y) {
        const glm::vec3 offset = source - glm::vec3(PlaceOf(x, y), 0.0f), light = glm::normalize(offset);
        const glm::vec3 halfway = glm::normalize(light + glm::vec3(0, 0, 1));
        const float distribution = a2 / (Pi * std::pow(halfway.z * halfway.z * (a2 - 1.0f) + 1.0f, 2.0f));
        const float visibility = 0.5f / (light.z + std::sqrt(a2 + (1.0f - a2) * light.z * light.z));
        const glm::vec3 fresnel = color + (1.0f - color) * std::pow(1.0f - halfway.z, 5.0f);
        return glm::vec4(fresnel * distribution * visibility * light.z * 0.1f / glm::dot(offset, offset), 1.0f);
    };
    // The peak is 0.88, and later bounces add under one per cent.
    EXPECT_TRUE(Shows(image, expected, 0.012f));
}

TEST_P(Shading, HundredsOfLightsAddUpInAnyView) {
    std::mt19937 random(3);
    const auto next = [&] { return static_cast<float>(random() % 1000) / 1000.0f; };
    std::vector<SpotLight> lights;
    lights.reserve(400);
    for (int index = 0; index < 400; ++index)
        lights.push_back({.Position = glm::vec3{24.0f * next() - 12.0f, 0.5f + next(), 24.0f * next() - 12.0f},
                          .Direction = glm::vec3{next() - 0.5f, -1.0f, next() - 0.5f},
                          .Color = glm::vec3{next(), next(), next()},
                          .Range = 1.0f + 2.0f * next(),
                          .InnerConeDegrees = 10.0f,
                          .OuterConeDegrees = index % 2 == 0 ? 0.0f : 20.0f + 70.0f * next()});
    const auto gather = [&](glm::vec3 point) {
        glm::vec3 sum(0.0f);
        for (const SpotLight& light : lights) {
            const float distance = glm::distance(light.Position, point);
            if (distance > *light.Range)
                continue;
            const glm::vec3 way = (point - light.Position) / distance;
            const float inner = std::cos(glm::radians(10.0f)), outer = std::cos(glm::radians(light.OuterConeDegrees));
            const float cone = (glm::dot(way, glm::normalize(light.Direction)) - outer) / (inner - outer);
            sum += light.Color * (1.0f - std::pow(distance / *light.Range, 4.0f)) / (distance * distance) * -way.y *
                   (light.OuterConeDegrees > 0.0f ? std::pow(std::clamp(cone, 0.0f, 1.0f), 2.0f) : 1.0f);
        }
        return glm::vec4(sum / Pi, 1.0f);
    };

    const PerspectiveCamera among{.Position = {1.0f, 1.8f, 5.0f}, .Target = {0.0f, 0.0f, 3.0f}, .FovDegrees = 50.0f};
    const CameraMatrices above{
        GetMatrices(among, {1, 1}).View,
        GetMatrices(OrthographicCamera{.Height = 12.0f, .Near = -30, .Far = 30}, {1, 1}).Projection};
    m_Desc.Target = MakePicture(PixelFormat::RGBA32F, {48, 48});
    for (const Camera& camera : {Camera(among), Camera(above)}) {
        m_Desc.Camera = camera;
        const Image image = Show([&](Scene3D& scene) {
            scene.Draw(MakeWall(), Matte);
            for (const SpotLight& light : lights)
                light.OuterConeDegrees > 0.0f
                    ? scene.AddLight(light)
                    : scene.AddLight(PointLight{light.Position, light.Color, 1.0f, light.Range});
        });
        const auto expected = [&](int x, int y) {
            const Ray ray = ScreenToRay(camera, glm::vec2(x, y) + 0.5f, image.Size);
            return gather(ray.Origin - ray.Direction * (ray.Origin.y / ray.Direction.y));
        };
        EXPECT_TRUE(Shows(image, expected, 0.01f));
        EXPECT_LT(m_Scenes->GetStatistics().VisibleLights, lights.size());
    }
}

TEST_P(Shading, AnEnvironmentLightsMirrorsAndShowsInItsDirections) {
    // A cosine lobe keeps two thirds of what is linear in the direction.
    Image panorama = MakePanorama([](glm::vec3 direction) { return 1.0f + direction; });
    m_Desc.Environment = m_Scenes->CreateEnvironment(panorama);
    m_Desc.EnvironmentIntensity = 0.5f;
    m_Desc.EnvironmentRotationDegrees = 90.0f;
    const auto radiance = [](glm::vec3 world) {
        return glm::vec4(0.5f + 0.5f * glm::vec3(-world.z, world.y, world.x), 1);
    };
    const Mesh3D ball = m_Scenes->CreateMesh(MakeUvSphere(1.5f, 96, 48));
    const auto normalAt = [](int x, int y) {
        const glm::vec2 place = PlaceOf(x, y) / 1.5f;
        return glm::vec3(place, std::sqrt(1.0f - glm::dot(place, place)));
    };

    EXPECT_TRUE(Shows(
        Show([&](Scene3D& scene) { scene.Draw(ball, Matte); }),
        [&](int x, int y) { return radiance(normalAt(x, y) * 2.0f / 3.0f); }, 0.01f));
    EXPECT_TRUE(Shows(
        Show([&](Scene3D& scene) {
            scene.Draw(ball, SurfaceFactors{.Metallic = 1.0f, .Roughness = 0.0f, .Specular = 0.0f});
        }),
        [&](int x, int y) { return radiance(glm::reflect(glm::vec3(0, 0, -1), normalAt(x, y))); }, 0.02f));

    m_Desc.Background.reset();
    m_Desc.Camera = PerspectiveCamera{.Position = {1.0f, -1.0f, 2.0f}, .FovDegrees = 80.0f};
    EXPECT_TRUE(Shows(
        Show([](Scene3D&) {}),
        [&](int x, int y) {
            return radiance(ScreenToRay(m_Desc.Camera, glm::vec2(x, y) + 0.5f, {Width, Width}).Direction);
        },
        0.01f));
}

TEST_P(Shading, TexelsThatAreNotNumbersDoNotSpread) {
    Image panorama = MakePanorama([](glm::vec3) { return glm::vec3(1.0f); });
    const float infinity = std::numeric_limits<float>::infinity();
    for (std::size_t texel = 1000; const float bad : {std::nanf(""), infinity, -infinity})
        std::memcpy(&panorama.Pixels[sizeof(glm::vec4) * (texel += 135)], &bad, sizeof bad);
    m_Desc.Environment = m_Scenes->CreateEnvironment(panorama);
    m_Desc.EnvironmentIntensity = 1.0f;
    ExpectWhite(Show([&](Scene3D& scene) { DrawBalls(scene, {Matte, {.Metallic = 1.0f, .Specular = 0.0f}}, 0.4f); }));

    EXPECT_TRUE(m_Scenes->LoadEnvironment("absent.hdr").IsEmpty());
    EXPECT_TRUE(LoggedOnce({"absent.hdr"}));
}

TEST_P(Shading, NormalMapsAgreeWithAndWithoutTangents) {
    const glm::vec4 texel(0.5f + 0.5f * glm::vec3(0.48f, 0.6f, 0.64f), 1.0f);
    Material3D bumpy(Matte);
    bumpy.SetMap(SurfaceMap::Normal,
                 m_Renderer->CreateTexture({.Format = PixelFormat::RGBA32F}, {&texel, sizeof texel}));
    MeshData data = MakePlane(glm::vec2(4.0f));
    const Mesh3D withTangents = m_Scenes->CreateMesh(data);
    data.Tangents.clear();
    data.Normals.clear();
    for (const Mesh3D& mesh : {withTangents, m_Scenes->CreateMesh(data)}) {
        for (const float mirror : {1.0f, -1.0f}) {
            const Image image = Show([&](Scene3D& scene) {
                scene.AddLight(DirectionalLight{.Direction = {-0.6f, -0.64f, -0.48f}, .Intensity = Pi});
                scene.Draw(mesh, bumpy, At({}, {mirror, 1.0f, 1.0f}) * Upright);
            });
            const float expected = glm::dot(glm::vec3(0.48f * mirror, 0.6f, 0.64f), {0.6f, 0.64f, 0.48f});
            EXPECT_TRUE(IsAll(image, {glm::vec3(expected), 1.0f}));
        }
    }
}

} // namespace
} // namespace Facet::Testing
