#include "Demos/Demo.h"

using namespace Facet;

namespace Sandbox {
namespace {

class Geometry final : public Demo {
public:
    explicit Geometry(Renderer& renderer)
        : Demo(renderer, {.PolarDegrees = 75.0f, .Radius = 5.6f, .FovDegrees = 35.0f}),
          m_Material(renderer.LoadShader("Geometry.glsl"), {.Cull = CullMode::Back}),
          m_Mesh(CreateMesh(renderer, MakeIcosphere(1.0f, 6))) {
        AddParameter("lift", m_Lift, 0.0f, 1.0f);
    }

    void OnRender(Renderer& renderer) override {
        m_Material.Set("u_Lift", m_Lift);
        m_Material.Set("u_Phase", GetAngle(5.0));
        Pass pass = BeginScene(renderer);
        pass.Draw(m_Material, m_Mesh, glm::rotate(glm::mat4(1.0f), GetAngle(40.0), {0.0f, 1.0f, 0.0f}));
    }

private:
    Material m_Material;
    Mesh m_Mesh;
    float m_Lift = 0.42f;
};

const DemoEntry GeometryEntry({13, "geometry", "Geometry shader",
                               "A geometry shader lifts each triangle of a sphere into a prism.",
                               Demo::Make<Geometry>});

} // namespace
} // namespace Sandbox
