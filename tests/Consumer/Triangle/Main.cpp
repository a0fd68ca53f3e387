#include <Facet/Facet.h>

constexpr const char* Vertex = R"(#version 330 core
in vec2 a_Position;
out vec3 v_Color;
void main() {
    v_Color = vec3(a_Position + 0.5, 0.5);
    gl_Position = vec4(a_Position, 0.0, 1.0);
})";

constexpr const char* Fragment = R"(#version 330 core
in vec3 v_Color;
out vec4 o_Color;
void main() { o_Color = vec4(v_Color, 1.0); })";

constexpr float Corners[] = {-0.5f, -0.5f, 0.5f, -0.5f, 0.0f, 0.5f};

class Triangle final : public Facet::Layer {
public:
    explicit Triangle(Facet::Renderer& renderer)
        : m_Material(renderer.CreateShader({.Vertex = Vertex, .Fragment = Fragment})),
          m_Mesh(renderer.CreateVertexBuffer(Corners, {{"a_Position", Facet::DataType::Float2}})) {}

    void OnRender(Facet::Renderer& renderer) override {
        auto pass = renderer.BeginPass({.Clear = Facet::Color::FromHex(0x202028)});
        pass.Draw(m_Material, m_Mesh);
    }

private:
    Facet::Material m_Material;
    Facet::Mesh m_Mesh;
};

int main() {
    Facet::Application app({.Title = "Triangle", .Backend = {Facet::OpenGLBackend(), Facet::VulkanBackend()}});
    app.PushLayer<Triangle>(app.GetRenderer());
    return app.Run();
}
