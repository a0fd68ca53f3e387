#include "Demos/Demo.h"

using namespace Facet;

namespace Sandbox {
namespace {

constexpr glm::vec2 Corners[] = {{-0.866f, -0.5f}, {0.866f, -0.5f}, {0.0f, 1.0f}};

class Triangle final : public Demo {
public:
    explicit Triangle(Renderer& renderer)
        : Demo(renderer, {.Target = {0.0f, 0.22f, 0.0f}, .Radius = 2.6f}),
          m_Material(renderer.LoadShader("Triangle.glsl")),
          m_Mesh(renderer.CreateVertexBuffer(Corners, {{"a_Position", DataType::Float2}})) {}

    void OnRender(Renderer& renderer) override {
        Pass pass = BeginScene(renderer);
        pass.Draw(m_Material, m_Mesh);
    }

private:
    Material m_Material;
    Mesh m_Mesh;
};

const DemoEntry TriangleEntry({10, "triangle", "Triangle", "A triangle, coloured by position.", Demo::Make<Triangle>});

} // namespace
} // namespace Sandbox
