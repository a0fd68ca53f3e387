#pragma once

#include "Conformance/Fixture.h"

#include <Facet/Geometry/Generators.h>
#include <Facet/Renderer3D/Renderer3D.h>

#include <glm/ext/matrix_transform.hpp>

namespace Facet::Testing {

inline const SurfaceFactors Matte{.Specular = 0.0f};

inline glm::mat4 At(glm::vec3 position, glm::vec3 scale = glm::vec3(1.0f)) {
    return glm::scale(glm::translate(glm::mat4(1.0f), position), scale);
}

/// Turns a plane that faces +Y to face +Z.
inline const glm::mat4 Upright = glm::rotate(glm::mat4(1.0f), glm::half_pi<float>(), {1.0f, 0.0f, 0.0f});

/// The share of pixels that differ by more than `tolerance` in some channel.
inline float GetDifferingShare(const Image& one, const Image& other, float tolerance) {
    int count = 0;
    for (int y = 0; y < one.Size.y; ++y)
        for (int x = 0; x < one.Size.x; ++x)
            count += !glm::all(
                glm::lessThanEqual(glm::abs(one.GetPixel(x, y) - other.GetPixel(x, y)), glm::vec4(tolerance)));
    return static_cast<float>(count) / static_cast<float>(one.Size.x * one.Size.y);
}

/// Morphs and skins as the glTF specification says, one vertex at a time.
inline MeshData Deform(MeshData mesh, const Deformation& deformation) {
    for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex) {
        glm::vec3 &position = mesh.Positions[vertex], &normal = mesh.Normals[vertex];
        for (auto weight = deformation.MorphWeights.begin(); const MorphTarget& target : mesh.MorphTargets) {
            position += *weight * (target.Positions.empty() ? glm::vec3(0.0f) : target.Positions[vertex]);
            normal += *weight++ * (target.Normals.empty() ? glm::vec3(0.0f) : target.Normals[vertex]);
        }
        glm::mat4 skin(deformation.Joints.empty() ? 1.0f : 0.0f);
        for (int slot = 0; slot < 4 && !deformation.Joints.empty(); ++slot)
            skin += mesh.Weights[vertex][slot] * deformation.Joints[mesh.Joints[vertex][slot]];
        position = skin * glm::vec4(position, 1.0f);
        normal = glm::normalize(normal * glm::inverse(glm::mat3(skin)));
    }
    return {.Positions = mesh.Positions, .Normals = mesh.Normals, .Indices = mesh.Indices};
}

/// Starts with a scene that shows radiance as it is: a float target, nothing that costs, no light, and an orthographic
/// view of -1..1 from +Z.
class SceneTest : public ConformanceTest {
protected:
    static constexpr int Width = 32;

    void SetUp() override {
        ConformanceTest::SetUp();
        if (!m_Renderer)
            return;
        m_Scenes = std::make_unique<Renderer3D>(*m_Renderer);
        m_Desc = {.Camera = OrthographicCamera{.Near = -10.0f, .Far = 10.0f},
                  .Target = MakePicture(PixelFormat::RGBA32F),
                  .EnvironmentIntensity = 0.0f,
                  .Background = Color::Transparent,
                  .ToneMapping = ToneMapping::Linear,
                  .Samples = 1,
                  .Shadows = {.Enabled = false, .Resolution = 256},
                  .Occlusion = {.Enabled = false}};
    }

    void TearDown() override {
        m_Desc = {};
        m_Scenes.reset();
        ConformanceTest::TearDown();
    }

    Ref<Framebuffer> MakePicture(PixelFormat format, glm::ivec2 size = glm::ivec2(Width)) {
        return m_Renderer->CreateFramebuffer({.Size = size, .Colors = {format}});
    }

    void LightEvenly(float radiance = 1.0f) {
        m_Desc.Environment = m_Scenes->CreateEnvironment(glm::vec3(radiance));
        m_Desc.EnvironmentIntensity = 1.0f;
    }

    Image Show(const std::function<void(Scene3D&)>& draw) {
        m_Renderer->BeginFrame();
        Scene3D scene = m_Scenes->BeginScene(m_Desc);
        draw(scene);
        scene.End();
        m_Renderer->EndFrame();
        return m_Desc.Target->ReadColor();
    }

    /// The x and y that the middle of a pixel shows, with the first camera.
    static glm::vec2 PlaceOf(int x, int y) { return (glm::vec2(x, y) + 0.5f) * (2.0f / Width) - 1.0f; }
    static glm::vec4 Under(const Image& image, glm::vec2 place) {
        const glm::ivec2 pixel((place + 1.0f) * 0.5f * glm::vec2(image.Size));
        return image.GetPixel(pixel.x, pixel.y);
    }

    Scope<Renderer3D> m_Scenes;
    SceneDesc m_Desc;
};

} // namespace Facet::Testing
