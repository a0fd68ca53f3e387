// `cubes`: one mesh, with a transform and a colour for each object.
// `cubes-mixed`: the same from 64 meshes and 16 textures, in random order.

#include "Workloads/Cubes.h"

#include "Harness/Race.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <array>
#include <random>

namespace Bench {
namespace {

constexpr float CameraDistance = 100.0f;
constexpr float CubeSide = 0.4f; // About three and a half pixels.

constexpr const char* PlainVertex = R"(#version 330 core
layout(location = 0) in vec3 a_Position;
uniform mat4 u_ViewProjection;
uniform mat4 u_Model;
void main() { gl_Position = u_ViewProjection * (u_Model * vec4(a_Position, 1.0)); })";

constexpr const char* PlainFragment = R"(#version 330 core
uniform vec4 u_Color;
out vec4 o_Color;
void main() { o_Color = u_Color; })";

constexpr const char* TexturedVertex = R"(#version 330 core
layout(location = 0) in vec3 a_Position;
layout(location = 1) in vec2 a_TexCoord;
uniform mat4 u_ViewProjection;
uniform mat4 u_Model;
out vec2 v_TexCoord;
void main() {
    v_TexCoord = a_TexCoord;
    gl_Position = u_ViewProjection * (u_Model * vec4(a_Position, 1.0));
})";

constexpr const char* TexturedFragment = R"(#version 330 core
in vec2 v_TexCoord;
uniform vec4 u_Color;
uniform sampler2D u_Texture;
out vec4 o_Color;
void main() { o_Color = u_Color * texture(u_Texture, v_TexCoord); })";

/// Not the distributions of <random>, which differ between standard libraries.
class Random {
public:
    std::uint16_t Below(std::size_t count) { return static_cast<std::uint16_t>(m_Engine() % count); }
    float Between(float low, float high) { return glm::mix(low, high, static_cast<float>(Below(65536)) / 65535.0f); }
    glm::vec3 Vector(float low, float high) { return {Between(low, high), Between(low, high), Between(low, high)}; }

private:
    std::mt19937 m_Engine{1};
};

/// Eight shared corners; bits 0, 1 and 2 of a corner's index are its x, y and z.
MeshData MakeBox(glm::vec3 size) {
    MeshData box;
    for (int index = 0; index < 8; ++index) {
        const glm::vec3 corner(index & 1, (index >> 1) & 1, index >> 2);
        box.Vertices.push_back({(corner - 0.5f) * size, (glm::vec2(corner) + corner.z) / 2.0f});
    }
    constexpr std::array<std::uint16_t, 4> Faces[] = {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3},
                                                      {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}};
    for (const auto& [a, b, c, d] : Faces)
        box.Indices.insert(box.Indices.end(), {a, b, c, a, c, d});
    return box;
}

Facet::Image MakeChequers(glm::vec3 light, glm::vec3 dark) {
    Facet::Image image{.Size = {32, 32}};
    for (int y = 0; y < image.Size.y; ++y) {
        for (int x = 0; x < image.Size.x; ++x) {
            const glm::vec4 color((x / 8 + y / 8) % 2 ? light : dark, 1.0f);
            for (int channel = 0; channel < 4; ++channel)
                image.Pixels.push_back(std::byte{static_cast<std::uint8_t>(color[channel] * 255.0f)});
        }
    }
    return image;
}

template <std::size_t MeshCount, std::size_t TextureCount>
Result<Measurements> RunCubes(const std::string& name, const Settings& settings) {
    return Race(name, settings, CubeScene(settings.Count.value_or(CubeScene::DefaultCount), MeshCount, TextureCount));
}

const WorkloadRegistration PlainCubes("cubes", {RunCubes<1, 0>});
const WorkloadRegistration MixedCubes("cubes-mixed", {RunCubes<64, 16>});

} // namespace

CubeScene::CubeScene(std::size_t count, std::size_t meshCount, std::size_t textureCount)
    : View(glm::translate(glm::mat4(1.0f), {0.0f, 0.0f, -CameraDistance})),
      Projection(glm::perspectiveFov<float>(glm::radians(45.0f), ScreenSize.x, ScreenSize.y, 50.0f, 150.0f)) {
    Random random;
    Meshes.push_back(MakeBox(glm::vec3(1.0f)));
    while (Meshes.size() < meshCount)
        Meshes.push_back(MakeBox(random.Vector(0.6f, 1.4f)));
    while (Textures.size() < textureCount) {
        const glm::vec3 light = random.Vector(0.7f, 1.0f);
        Textures.push_back(MakeChequers(light, random.Vector(0.2f, 0.7f)));
    }

    while (Cubes.size() < count) {
        // Placed on the screen and then pushed into the distance, so that none is out of sight.
        const glm::vec3 place = random.Vector(-0.98f, 0.98f);
        const float distance = CameraDistance * (1.0f + 0.2f * place.z);
        const glm::vec3 position(place.x * distance / Projection[0][0], place.y * distance / Projection[1][1],
                                 CameraDistance - distance);
        Cubes.push_back({glm::translate(glm::mat4(1.0f), position), glm::vec4(random.Vector(0.2f, 1.0f), 1.0f),
                         random.Below(meshCount), random.Below(std::max<std::size_t>(textureCount, 1))});
        const float angle = random.Between(0.0f, glm::two_pi<float>());
        m_RestPoses.push_back(CubeSide * glm::mat3(glm::rotate(glm::mat4(1.0f), angle, random.Vector(0.1f, 1.0f))));
    }
}

void CubeScene::Update(int frame) {
    const glm::mat3 spin(glm::rotate(glm::mat4(1.0f), 0.02f * static_cast<float>(frame), {0.0f, 1.0f, 0.0f}));
    for (std::size_t index = 0; index < Cubes.size(); ++index)
        for (int axis = 0; axis < 3; ++axis)
            Cubes[index].Model[axis] = glm::vec4(spin * m_RestPoses[index][axis], 0.0f);
}

const char* CubeScene::GetVertexShader() const {
    return IsTextured() ? TexturedVertex : PlainVertex;
}

const char* CubeScene::GetFragmentShader() const {
    return IsTextured() ? TexturedFragment : PlainFragment;
}

} // namespace Bench
