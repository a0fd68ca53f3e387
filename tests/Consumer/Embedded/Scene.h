#pragma once

#include <Facet/Core/Log.h>
#include <Facet/Renderer/Renderer.h>

#include <cstdio>
#include <cstdlib>
#include <source_location>

inline constexpr int Side = 64;

inline void Require(bool condition, std::source_location where = std::source_location::current()) {
    if (condition)
        return;
    std::fprintf(stderr, "%s:%u: the check failed\n", where.file_name(), where.line());
    std::exit(1);
}

inline void FailOnAnyWarning() {
    Facet::Log::SetSinks({Facet::Log::MakeSink([](Facet::Log::Level level, std::string_view message) {
        std::fprintf(stderr, "%.*s\n", static_cast<int>(message.size()), message.data());
        if (level >= Facet::Log::Level::Warning)
            std::_Exit(1);
    })});
}

/// What Facet draws in both games: a texture, over a rectangle of clip space.
class Scene {
public:
    explicit Scene(Facet::Renderer& renderer)
        : m_Material(renderer.CreateShader({.Vertex = Vertex, .Fragment = Fragment}), {.Cull = Facet::CullMode::Back}) {
    }

    void Draw(Facet::Pass& pass, const Facet::Ref<Facet::Texture>& texture, glm::vec4 corners) {
        m_Material.Set("u_Texture", texture);
        m_Material.Set("u_Corners", corners);
        pass.Draw(m_Material, m_Quad);
    }

private:
    static constexpr const char* Vertex = R"(
        uniform vec4 u_Corners;
        out vec2 v_UV;
        void main() {
            v_UV = vec2(gl_VertexID & 1, gl_VertexID >> 1);
            gl_Position = vec4(mix(u_Corners.xy, u_Corners.zw, v_UV), 0.0, 1.0);
        })";
    static constexpr const char* Fragment = R"(
        uniform sampler2D u_Texture;
        in vec2 v_UV;
        out vec4 o_Color;
        void main() { o_Color = texture(u_Texture, v_UV); })";

    Facet::Material m_Material;
    Facet::Mesh m_Quad = Facet::Mesh::WithoutBuffers(4, Facet::Primitive::TriangleStrip);
};
