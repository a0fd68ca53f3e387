#include "Demos/Demo.h"

using namespace Facet;

namespace Sandbox {
namespace {

glm::vec3 GetKnotPoint(float angle) {
    const float radius = 0.62f + 0.3f * std::cos(3.0f * angle);
    return {radius * std::sin(2.0f * angle), radius * std::cos(2.0f * angle), 0.32f * std::sin(3.0f * angle)};
}

/// A grid, rolled into a tube along a trefoil knot. U runs along it.
MeshData MakeKnot() {
    MeshData mesh = MakeGrid(glm::vec2(1.0f), {240, 24});
    mesh.Tangents.clear();
    for (std::size_t vertex = 0; vertex < mesh.Positions.size(); ++vertex) {
        const glm::vec2 angles = glm::fract(mesh.TexCoords[vertex]) * glm::two_pi<float>();
        const glm::vec3 along = glm::normalize(GetKnotPoint(angles.x + 0.01f) - GetKnotPoint(angles.x - 0.01f));
        const glm::vec3 side = glm::normalize(glm::cross(along, glm::vec3(0, 0, 1)));
        mesh.Normals[vertex] = side * std::cos(angles.y) + glm::cross(side, along) * std::sin(angles.y);
        mesh.Positions[vertex] = GetKnotPoint(angles.x) + 0.16f * mesh.Normals[vertex];
    }
    return mesh;
}

class Blur final : public Demo {
public:
    explicit Blur(Renderer& renderer)
        : Demo(renderer, {.Target = {0.0f, 0.08f, 0.0f}, .Radius = 4.4f, .FovDegrees = 35.0f}, 1.1f),
          m_KnotMaterial(renderer.LoadShader("Knot.glsl"), {.Cull = CullMode::Back}),
          m_Blur(renderer.LoadShader("Blur.glsl")), m_Glass(renderer.LoadShader("Glass.glsl")),
          m_Knot(CreateMesh(renderer, MakeKnot())) {
        AddParameter("radius", m_Radius, 0.0f, 2.0f);
    }

    void OnRender(Renderer& renderer) override {
        const glm::ivec2 size = renderer.GetDefaultTarget()->GetSize();
        if (!m_Sharp || m_Sharp->GetSize() != size) {
            // At a fixed height, the blur looks the same in any window.
            const glm::ivec2 small(glm::clamp(BlurHeight * size.x / size.y, 1, 4096), BlurHeight);
            m_Sharp = renderer.CreateFramebuffer({.Size = size, .Samples = 4});
            m_Halfway = renderer.CreateFramebuffer({.Size = small, .Depth = std::nullopt});
            m_Blurred = renderer.CreateFramebuffer({.Size = small, .Depth = std::nullopt});
        }

        const glm::mat4 turn = glm::rotate(glm::mat4(1.0f), GetAngle(20.0), {0.25f, 0.35f, 1.0f});
        BeginScene(renderer, m_Sharp).Draw(m_KnotMaterial, m_Knot, turn);
        {
            const GpuTimer timer = renderer.BeginTimer("Blur");
            BlurAlong(renderer, {1.0f, 0.0f}, m_Sharp, m_Halfway);
            BlurAlong(renderer, {0.0f, 1.0f}, m_Halfway, m_Blurred);
        }
        m_Glass.Set("u_Sharp", m_Sharp->GetColor());
        m_Glass.Set("u_Blurred", m_Blurred->GetColor());
        renderer.BeginPass().Draw(m_Glass, m_FullScreen);
    }

private:
    static constexpr int BlurHeight = 240;

    void BlurAlong(Renderer& renderer, glm::vec2 direction, const Ref<Framebuffer>& from, const Ref<Framebuffer>& to) {
        m_Blur.Set("u_Source", from->GetColor());
        m_Blur.Set("u_Step", direction * m_Radius / glm::vec2(to->GetSize()));
        renderer.BeginPass({.Target = to}).Draw(m_Blur, m_FullScreen);
    }

    Material m_KnotMaterial, m_Blur, m_Glass;
    Mesh m_Knot;
    Mesh m_FullScreen = Mesh::WithoutBuffers(3);
    Ref<Framebuffer> m_Sharp, m_Halfway, m_Blurred;
    float m_Radius = 1.0f;
};

const DemoEntry BlurEntry({14, "blur", "Render to texture",
                           "A knot is drawn to a texture, blurred, and seen through frosted glass.", Demo::Make<Blur>});

} // namespace
} // namespace Sandbox
