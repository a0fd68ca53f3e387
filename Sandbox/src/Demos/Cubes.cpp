#include "Demos/Demo.h"

#include <random>

using namespace Facet;

namespace Sandbox {
namespace {

/// Named after two plain uniforms of the shader. Draws that differ only in these are merged.
struct CubeValues {
    glm::mat4 u_Model;
    glm::vec3 u_Color;
    FACET_PER_DRAW(CubeValues, u_Model, u_Color)
};

constexpr int MaxCount = 200'000;

/// Scatters cubes along three spiral arms. Any first part of the list is a whole galaxy too.
std::vector<CubeValues> MakeGalaxy() {
    // The distributions of <random> differ between standard libraries; the engines do not.
    std::minstd_rand engine;
    const auto random = [&] { return static_cast<float>(engine() % 65536) / 65535.0f; };
    const auto bell = [&] { return glm::vec3{random() + random(), random() + random(), random() + random()} - 1.0f; };
    const glm::vec3 core(1.0f, 0.72f, 0.3f), middle(0.95f, 0.12f, 0.36f), rim(0.08f, 0.38f, 1.0f);

    std::vector<CubeValues> cubes(MaxCount);
    for (int arm = 0; CubeValues & cube : cubes) {
        const float out = std::pow(random(), 0.8f);
        const float angle = static_cast<float>(arm++ % 3) * glm::two_pi<float>() / 3.0f + 5.2f * out;
        const glm::vec3 scatter = bell() * glm::vec3(1.0f, 0.55f - 0.35f * out, 1.0f);
        const glm::vec3 place = 10.0f * out * glm::vec3(std::cos(angle), 0.0f, std::sin(angle)) +
                                scatter * (1.0f + 2.4f * std::pow(random(), 3.0f));
        const float size = 0.025f + 0.06f * std::pow(random(), 3.0f) + 0.26f * std::pow(random(), 90.0f);
        cube.u_Model = glm::rotate(glm::translate(glm::mat4(1.0f), place), 6.0f * random(), scatter + 2.0f);
        cube.u_Model = glm::scale(cube.u_Model, glm::vec3(size));
        const float tone = glm::length(place) / 10.0f + 0.25f * (random() - 0.5f);
        cube.u_Color = glm::mix(glm::mix(core, middle, glm::smoothstep(0.08f, 0.42f, tone)), rim,
                                glm::smoothstep(0.38f, 0.78f, tone));
    }
    return cubes;
}

class Cubes final : public Demo {
public:
    explicit Cubes(Renderer& renderer)
        : Demo(renderer, {.Target = {0.0f, -1.2f, 0.0f}, .PolarDegrees = 56.0f, .Radius = 21.0f}, 1.3f),
          m_Material(renderer.LoadShader("Cubes.glsl"), {.Cull = CullMode::Back}),
          m_Mesh(CreateMesh(renderer, MakeCube())) {
        AddParameter("count", m_Count, 1.0f, MaxCount);
    }

    void OnRender(Renderer& renderer) override {
        const glm::mat4 turn = glm::rotate(glm::mat4(1.0f), GetAngle(90.0), {0.0f, 1.0f, 0.0f});
        Pass pass = BeginScene(renderer);
        for (const CubeValues& cube : std::span(m_Cubes).first(static_cast<std::size_t>(m_Count)))
            pass.Draw(m_Material, m_Mesh, CubeValues{turn * cube.u_Model, cube.u_Color});
    }

private:
    Material m_Material;
    Mesh m_Mesh;
    std::vector<CubeValues> m_Cubes = MakeGalaxy();
    float m_Count = 50'000;
};

const DemoEntry CubesEntry({15, "cubes", "50,000 cubes",
                            "50,000 draws of an ordinary shader, merged into one draw call.", Demo::Make<Cubes>});

} // namespace
} // namespace Sandbox
