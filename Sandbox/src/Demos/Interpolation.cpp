#include "Demos/Demo.h"

using namespace Facet;

namespace Sandbox {
namespace {

Material Load(Renderer& renderer, const char* qualifier) {
    return {renderer.LoadShader("Interpolation.glsl", {.Defines = {{"INTERPOLATION", qualifier}}}),
            {.Cull = CullMode::Back}};
}

class Interpolation final : public Demo {
public:
    explicit Interpolation(Renderer& renderer)
        : Demo(renderer, {.Radius = 11.0f, .FovDegrees = 22.0f}, 1.2f), m_Flat(Load(renderer, "flat")),
          m_Smooth(Load(renderer, "smooth")), m_Mesh(CreateMesh(renderer, MakeIcosphere(1.0f, 4))) {}

    void OnRender(Renderer& renderer) override {
        const auto placeAt = [&](float x) {
            return glm::rotate(glm::translate(glm::mat4(1.0f), {x, 0.0f, 0.0f}), 0.4f + GetAngle(24.0),
                               {0.3f, 1.0f, 0.1f});
        };
        Pass pass = BeginScene(renderer);
        pass.Draw(m_Flat, m_Mesh, placeAt(-1.15f));
        pass.Draw(m_Smooth, m_Mesh, placeAt(1.15f));
    }

private:
    Material m_Flat;
    Material m_Smooth;
    Mesh m_Mesh;
};

const DemoEntry InterpolationEntry({12, "interpolation", "Flat and smooth",
                                    "One mesh and one shader, with flat beside smooth interpolation.",
                                    Demo::Make<Interpolation>});

} // namespace
} // namespace Sandbox
