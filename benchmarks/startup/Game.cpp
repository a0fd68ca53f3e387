// Shows one frame of a triangle, with default settings, on the backend that the argument names.

#include "FirstFrame.h"

#include <Facet/Facet.h>

namespace {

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
        renderer.BeginPass({.Clear = Facet::Color::Black}).Draw(m_Material, m_Mesh);
    }

private:
    Facet::Material m_Material;
    Facet::Mesh m_Mesh;
};

} // namespace

int main(int count, char** arguments) {
    Facet::Log::SetLevel(Facet::Log::Level::Warning);
    const bool vulkan = count > 1 && std::string_view(arguments[1]) == "vulkan";
    Facet::Application app({.Backend = vulkan ? Facet::VulkanBackend() : Facet::OpenGLBackend()});
    Facet::Renderer& renderer = app.GetRenderer();
    app.PushLayer<Triangle>(renderer);
    while (renderer.GetStatistics().Draws == 0)
        if (!app.Step())
            return 1;
    renderer.Finish();
    ReportFirstFrame(renderer.GetDevice().Name.c_str());
}
