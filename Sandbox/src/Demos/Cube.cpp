#include "Demos/Demo.h"

using namespace Facet;

namespace Sandbox {
namespace {

/// Stars and crosses with gold seams. Alpha is the height of the glaze.
Ref<Texture> MakeTile(Renderer& renderer) {
    constexpr int Side = 512;
    const glm::vec3 gold(232, 182, 84), ivory(240, 232, 212), teal(16, 158, 168), navy(22, 52, 132);
    std::vector<glm::u8vec4> pixels;
    for (int y = 0; y < Side; ++y) {
        for (int x = 0; x < Side; ++x) {
            const glm::vec2 point = glm::abs((glm::vec2(x, y) + 0.5f) / float{Side} * 2.0f - 1.0f);
            // Two squares, one turned by 45 degrees, make a star; this is 1 on its outline.
            const float star = glm::min(glm::max(point.x, point.y) * glm::root_two<float>(), point.x + point.y);
            const float seam =
                glm::min(glm::abs(star - 1.0f), glm::min(glm::abs(star - 0.62f), glm::abs(star - 0.26f)));
            const glm::vec3 glaze = star > 1.0f ? navy : star > 0.62f ? teal : star > 0.26f ? ivory : navy;
            pixels.emplace_back(glm::mix(gold, glaze, glm::smoothstep(0.022f, 0.032f, seam)),
                                255.0f * glm::smoothstep(0.0f, 0.1f, seam));
        }
    }
    return renderer.CreateTexture({.Size = {Side, Side},
                                   .Format = PixelFormat::SRGBA8,
                                   .Mips = Mipmaps::Automatic,
                                   .Sampling = Sampler::Of(Filter::Linear, Wrap::Repeat)},
                                  pixels);
}

class Cube final : public Demo {
public:
    explicit Cube(Renderer& renderer)
        : Demo(renderer, {.PolarDegrees = 64.0f, .Radius = 3.2f, .FovDegrees = 35.0f}),
          m_Material(renderer.LoadShader("Cube.glsl"), {.Cull = CullMode::Back}),
          m_Mesh(CreateMesh(renderer, MakeCube())) {
        m_Material.Set("u_Tile", MakeTile(renderer));
        AddParameter("relief", m_Relief, 0.0f, 3.0f);
    }

    void OnRender(Renderer& renderer) override {
        m_Material.Set("u_Relief", m_Relief);
        Pass pass = BeginScene(renderer);
        pass.Draw(m_Material, m_Mesh, glm::rotate(glm::mat4(1.0f), 0.6f + GetAngle(18.0), {0.0f, 1.0f, 0.0f}));
    }

private:
    Material m_Material;
    Mesh m_Mesh;
    float m_Relief = 1.0f;
};

const DemoEntry CubeEntry({11, "cube", "Textured cube", "A lit cube, with a texture of glazed tiles.",
                           Demo::Make<Cube>});

} // namespace
} // namespace Sandbox
