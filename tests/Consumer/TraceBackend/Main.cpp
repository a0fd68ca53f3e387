#include "TraceBackend.h"

#include <Facet/Facet.h>

#include <iostream>

namespace {

constexpr const char* Dots = R"(
#type vertex
#version 330 core
uniform mat4 u_Model;
void main() { gl_Position = u_Model[gl_VertexID]; }
#type fragment
#version 330 core
out vec4 o_Color;
void main() { o_Color = vec4(1.0); })";

class Scene final : public Facet::Layer {
    void OnAttach() override { m_Material = GetRenderer().CreateShader({.Name = "Dots", .Text = Dots}); }

    void OnRender(Facet::Renderer& renderer) override {
        auto pass = renderer.BeginPass({.Clear = Facet::Color::Blue});
        for (int draw = 0; draw < 10; ++draw)
            pass.Draw(m_Material, m_Mesh, glm::mat4(1.0f));
    }

    Facet::Material m_Material;
    Facet::Mesh m_Mesh = Facet::Mesh::WithoutBuffers(3);
};

} // namespace

int main() {
    const auto print = [](const std::string& line) { std::cout << line << '\n'; };
    Facet::Application app({.Backend = TraceBackend(print), .Size = {64, 48}, .FrameLimit = 2});
    app.PushLayer<Scene>();
    return app.Run();
}
