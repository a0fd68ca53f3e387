// `unmergeable`: the cubes with one plain uniform changed before each, so that every one is a draw call.

#include "Drivers/FacetContender.h"
#include "Drivers/FacetObjects.h"
#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Harness/Race.h"
#include "Workloads/Cubes.h"

namespace Bench {
namespace {

// The uniform is not called u_Model, which Facet would treat as a per-draw value.
constexpr const char* VertexShader = R"(#version 330 core
layout(location = 0) in vec3 a_Position;
uniform mat4 u_ViewProjection;
uniform mat4 u_Placement;
flat out vec3 v_Color;
void main() {
    v_Color = 0.2 + 0.8 * fract(u_Placement[3].xyz);
    gl_Position = u_ViewProjection * (u_Placement * vec4(a_Position, 1.0));
})";

constexpr const char* FragmentShader = R"(#version 330 core
flat in vec3 v_Color;
out vec4 o_Color;
void main() { o_Color = vec4(v_Color, 1.0); })";

/// A type of its own, so that it has contenders of its own.
struct UnmergeableScene final : CubeScene {
    explicit UnmergeableScene(std::size_t count) : CubeScene(count, 1, 0) {}
};

class FacetDraws {
public:
    FacetDraws(Facet::Renderer& renderer, const CubeScene& scene)
        : m_Material(renderer.CreateShader({.Vertex = VertexShader, .Fragment = FragmentShader}),
                     {.Cull = Facet::CullMode::Back}),
          m_Mesh(MakeMesh(renderer, scene.Meshes[0])) {}

    void Draw(Facet::Renderer& renderer, const CubeScene& scene) {
        Facet::Pass pass = renderer.BeginPass(
            {.Clear = Facet::Color::Black, .Camera = Facet::CameraMatrices{scene.View, scene.Projection}});
        for (const Cube& cube : scene.Cubes) {
            m_Material.Set("u_Placement", cube.Model);
            pass.Draw(m_Material, m_Mesh);
        }
    }

private:
    Facet::Material m_Material;
    Facet::Mesh m_Mesh;
};

class GlDraws {
public:
    explicit GlDraws(const CubeScene& scene) {
        const GLuint program = MakeProgram(VertexShader, FragmentShader);
        m_ViewProjection = glGetUniformLocation(program, "u_ViewProjection");
        m_Placement = glGetUniformLocation(program, "u_Placement");
        glUseProgram(program);
        glBindVertexArray(MakeVertexArray(scene.Meshes[0]));
        UseSolidState();
    }

    void Draw(const CubeScene& scene) const {
        const glm::mat4 viewProjection = scene.Projection * scene.View;
        glUniformMatrix4fv(m_ViewProjection, 1, GL_FALSE, &viewProjection[0].x);
        const auto indexCount = static_cast<GLsizei>(scene.Meshes[0].Indices.size());
        for (const Cube& cube : scene.Cubes) {
            glUniformMatrix4fv(m_Placement, 1, GL_FALSE, &cube.Model[0].x);
            glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_SHORT, nullptr);
        }
    }

private:
    GLint m_ViewProjection = -1;
    GLint m_Placement = -1;
};

Result<Measurements> RunUnmergeable(const std::string& name, const Settings& settings) {
    return Race(name, settings, UnmergeableScene(settings.Count.value_or(CubeScene::DefaultCount)));
}

const WorkloadRegistration Unmergeable("unmergeable", {RunUnmergeable});
const FacetRegistration<UnmergeableScene, FacetDraws> UnmergeableWithFacet;
const GlRegistration<UnmergeableScene, GlDraws> PerDraw("per-draw");

} // namespace
} // namespace Bench
