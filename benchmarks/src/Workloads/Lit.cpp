// `lit-objects`, `lit-model`, `culled-N` and `lights-N`: Renderer3D's scenes, beside Filament where it is installed.

#include "Workloads/Lit.h"

#include "Harness/Race.h"

#include <Facet/Geometry/Generators.h>

#include <glm/gtc/constants.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstring>
#include <random>

namespace Bench {
namespace {

template <class Paint>
Facet::Image MakeImage(glm::ivec2 size, Facet::PixelFormat format, Paint paint) {
    using Pixel = decltype(paint(size));
    Facet::Image image{size, format, std::vector<std::byte>(sizeof(Pixel) * size.x * size.y)};
    for (int index = 0; index < size.x * size.y; ++index) {
        const Pixel pixel = paint({index % size.x, index / size.x});
        std::memcpy(&image.Pixels[sizeof pixel * index], &pixel, sizeof pixel);
    }
    return image;
}

/// Of four meshes and sixteen materials, in random order, all over a box.
LitScene Scatter(std::size_t count, glm::vec3 center, glm::vec3 extent, float size) {
    std::mt19937 random(8);
    const auto next = [&] { return std::uniform_real_distribution(0.0f, 1.0f)(random); };
    LitScene scene;
    scene.Meshes = {Facet::MakeCube(glm::vec3(0.7f)), Facet::MakeIcosphere(0.5f, 2), Facet::MakeCone(0.5f, 1.0f, 8),
                    Facet::MakePlatonicSolid(Facet::PlatonicSolid::Octahedron)};
    for (int index = 0; index < 16; ++index)
        scene.Materials.push_back({.BaseColor = glm::vec4{next(), next(), next(), 1.0f} * 0.75f + 0.25f,
                                   .Metallic = index % 4 == 0 ? 1.0f : 0.0f,
                                   .Roughness = 0.3f + 0.6f * next()});
    for (std::size_t index = 0; index < count; ++index) {
        glm::mat4 transform(1.0f);
        transform[3] = {center + extent * (glm::vec3{next(), next(), next()} - 0.5f), 1.0f};
        scene.Objects.push_back(
            {transform, static_cast<std::uint16_t>(random() % 4), static_cast<std::uint16_t>(random() % 16)});
        scene.RestPoses.push_back(size * glm::mat3_cast(glm::quat(glm::vec3{next(), next(), next()} * 6.0f)));
    }
    return scene;
}

Result<Measurements> RunObjects(const std::string& name, const Settings& settings) {
    LitScene scene = Scatter(settings.Count.value_or(10'000), glm::vec3(0.0f), {80.0f, 45.0f, 10.0f}, 0.7f);
    scene.Camera = {.Position = {0.0f, 0.0f, 60.0f}, .Near = 1.0f, .Far = 200.0f};
    return Race(name, settings, std::move(scene));
}

Result<Measurements> RunModel(const std::string& name, const Settings& settings) {
    LitScene scene;
    scene.Camera = {.Position = {0.0f, 0.4f, 3.0f}, .Far = 100.0f};
    scene.Sun.Intensity = 0.0f;
    scene.ShowsSky = true;
    scene.Samples = 4;
    scene.Meshes = {Facet::MakeTorus(0.8f, 0.4f, 128, 64)};
    scene.Materials = {{.Metallic = 1.0f}};
    scene.Maps = MakeTileMaps(1024);
    scene.Objects = {{glm::mat4(1.0f), 0, 0}};
    scene.RestPoses = {glm::mat3_cast(glm::quat(glm::vec3(1.0f, 0.0f, 0.3f)))};
    return Race(name, settings, std::move(scene));
}

/// All round the camera, which sees one in twenty.
template <std::size_t Count>
Result<Measurements> RunCulled(const std::string& name, const Settings& settings) {
    LitScene scene = Scatter(settings.Count.value_or(Count), glm::vec3(0.0f), glm::vec3(400.0f), 1.5f);
    scene.Camera = {.Position = glm::vec3(0.0f), .Target = {0.0f, 0.0f, -1.0f}, .Near = 1.0f, .Far = 200.0f};
    return Race(name, settings, std::move(scene));
}

/// Over a floor. With 256 of them, about five reach each point of it.
template <std::size_t Count>
Result<Measurements> RunLights(const std::string& name, const Settings& settings) {
    LitScene scene = Scatter(300, {0.0f, 0.6f, 0.0f}, {40.0f, 0.0f, 28.0f}, 1.0f);
    scene.Camera = {.Position = {0.0f, 22.0f, 18.0f}, .Near = 1.0f, .Far = 100.0f};
    scene.Sun.Intensity = 0.0f;
    scene.Meshes.push_back(Facet::MakePlane({40.0f, 28.0f}));
    scene.Materials.push_back({.BaseColor = {0.3f, 0.3f, 0.3f, 1.0f}, .Roughness = 0.6f});
    scene.Objects.push_back({glm::mat4(1.0f), 4, 16});
    std::mt19937 random(9);
    const auto next = [&] { return std::uniform_real_distribution(0.0f, 1.0f)(random); };
    for (std::size_t index = 0; index < settings.Count.value_or(Count); ++index)
        scene.Lights.push_back(
            {{40.0f * next() - 20.0f, 1.4f, 28.0f * next() - 14.0f}, {next(), next(), next()}, 6.0f, 3.0f});
    return Race(name, settings, std::move(scene));
}

const WorkloadRegistration Objects("lit-objects", {RunObjects});
const WorkloadRegistration OneModel("lit-model", {RunModel});
const WorkloadRegistration FewCulled("culled-25k", {RunCulled<25'000>});
const WorkloadRegistration ManyCulled("culled-100k", {RunCulled<100'000>});
const WorkloadRegistration FewLights("lights-64", {RunLights<64>});
const WorkloadRegistration ManyLights("lights-256", {RunLights<256>});

} // namespace

glm::vec3 GetSkyRadiance(glm::vec3 direction) {
    const glm::vec3 dome = glm::mix(glm::vec3(0.12f, 0.1f, 0.08f), glm::vec3(0.3f, 0.45f, 0.7f),
                                    glm::smoothstep(-0.2f, 0.3f, direction.y));
    const float glow = std::exp(12.0f * (glm::dot(direction, {0.48f, 0.64f, 0.6f}) - 1.0f));
    return dome * (1.0f + 0.4f * std::sin(7.0f * direction.x + 4.0f * direction.z)) + glm::vec3(3, 2.5f, 2) * glow;
}

glm::vec3 GetSkyDirection(glm::ivec2 pixel, glm::ivec2 size) {
    const glm::vec2 angle = ((glm::vec2(pixel) + 0.5f) / glm::vec2(size) - 0.5f) * glm::vec2(2, 1) * glm::pi<float>();
    return {std::cos(angle.x) * std::cos(angle.y), std::sin(angle.y), std::sin(angle.x) * std::cos(angle.y)};
}

Facet::Image MakeSky(int width) {
    const glm::ivec2 size(width, width / 2);
    return MakeImage(size, Facet::PixelFormat::RGBA32F,
                     [&](glm::ivec2 pixel) { return glm::vec4(GetSkyRadiance(GetSkyDirection(pixel, size)), 1.0f); });
}

std::array<Facet::Image, 3> MakeTileMaps(int size) {
    const auto make = [&](auto paint) {
        return MakeImage({size, size}, Facet::PixelFormat::RGBA8, [&](glm::ivec2 pixel) {
            const glm::vec2 place = glm::vec2(pixel) * glm::vec2(24.0f, 12.0f) / static_cast<float>(size);
            const bool isMetal = (static_cast<int>(place.x) + static_cast<int>(place.y)) % 2 == 0;
            const glm::vec2 wave = glm::sin(glm::two_pi<float>() * place);
            return glm::vec<4, std::uint8_t>(glm::vec4(paint(isMetal, wave), 1.0f) * 255.0f + 0.5f);
        });
    };
    return {make([](bool isMetal, glm::vec2 wave) {
                return (isMetal ? glm::vec3(0.9f, 0.75f, 0.45f) : glm::vec3(0.7f, 0.2f, 0.2f)) +
                       0.05f * wave.x * wave.y;
            }),
            make([](bool isMetal, glm::vec2 wave) { return glm::vec3(1.0f, 0.4f + 0.2f * wave.x * wave.y, isMetal); }),
            make([](bool, glm::vec2 wave) { return glm::normalize(glm::vec3(0.3f * wave, 1.0f)) * 0.5f + 0.5f; })};
}

void LitScene::Update(int frame) {
    const glm::mat3 spin = glm::mat3_cast(glm::angleAxis(0.02f * static_cast<float>(frame), glm::vec3(0, 1, 0)));
    for (std::size_t index = 0; index < RestPoses.size(); ++index) {
        glm::mat4 transform(spin * RestPoses[index]);
        transform[3] = Objects[index].Transform[3];
        Objects[index].Transform = transform;
    }
}

} // namespace Bench
