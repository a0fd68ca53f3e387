// `classic-batcher`: four vertices a quad, each transformed on the CPU, and a switch between samplers. Circles are
// distance fields, in a batch of their own.

#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Workloads/Scenes2D.h"

#include <fmt/core.h>
#include <glm/ext/matrix_transform.hpp>

namespace Bench {
namespace {

constexpr std::size_t BatchQuads = 20'000;
constexpr int Slots = 32;
constexpr std::array<glm::vec2, 4> Corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

struct Vertex {
    glm::vec3 Position;
    glm::vec4 Color;
    glm::vec2 TexCoord;
    glm::vec3 Values; ///< A sprite's slot and tiling; a circle's edge width.
};
static_assert(sizeof(Vertex) == 48);

constexpr const char* ClassicVertexShader = R"(#version 450 core
layout(location = 0) in vec3 a_Position;
layout(location = 1) in vec4 a_Color;
layout(location = 2) in vec2 a_TexCoord;
layout(location = 3) in vec3 a_Values;
layout(location = 0) uniform vec2 u_Scale;
out vec4 v_Color;
out vec2 v_TexCoord;
flat out vec3 v_Values;
void main() {
    v_Color = a_Color;
    v_TexCoord = a_TexCoord;
    v_Values = a_Values;
    gl_Position = vec4(a_Position.xy * u_Scale - 1.0, a_Position.z, 1.0);
})";

std::string MakeFragmentShader(bool circles) {
    std::string body = "o_Color = v_Color * clamp((1.0 - length(2.0 * v_TexCoord - 1.0)) * v_Values.x, 0.0, 1.0);";
    if (!circles) {
        body = "o_Color = v_Color; switch (int(v_Values.x)) {";
        for (int slot = 0; slot < Slots; ++slot)
            body += fmt::format("case {0}: o_Color *= texture(u_Textures[{0}], v_TexCoord * v_Values.y); break;", slot);
        body += "}";
    }
    return fmt::format(
        "#version 450 core\nin vec4 v_Color; in vec2 v_TexCoord; flat in vec3 v_Values; out vec4 o_Color;"
        "layout(binding = 0) uniform sampler2D u_Textures[{}]; void main() {{ {} }}",
        Slots, body);
}

class ClassicPainter {
public:
    explicit ClassicPainter(const Scene2D& scene) : m_Vertices(4 * BatchQuads) {
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < m_Vertices.size(); first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first + 2, first + 3, first});
        GLuint array = 0;
        GLuint indexBuffer = 0;
        glCreateBuffers(1, &indexBuffer);
        glNamedBufferData(indexBuffer, std::ssize(indices) * 4, indices.data(), GL_STATIC_DRAW);
        glCreateBuffers(1, &m_Buffer);
        glNamedBufferData(m_Buffer, 4 * BatchQuads * sizeof(Vertex), nullptr, GL_DYNAMIC_DRAW);
        glCreateVertexArrays(1, &array);
        glVertexArrayElementBuffer(array, indexBuffer);
        glVertexArrayVertexBuffer(array, 0, m_Buffer, 0, sizeof(Vertex));
        AddAttribute(array, 0, 0, 3, offsetof(Vertex, Position));
        AddAttribute(array, 0, 1, 4, offsetof(Vertex, Color));
        AddAttribute(array, 0, 2, 2, offsetof(Vertex, TexCoord));
        AddAttribute(array, 0, 3, 3, offsetof(Vertex, Values));
        glBindVertexArray(array);

        glUseProgram(MakeProgram(ClassicVertexShader, MakeFragmentShader(!scene.Circles.empty()).c_str()));
        glUniform2f(0, 2.0f / ScreenSize.x, 2.0f / ScreenSize.y);
        for (GLuint slot = 0; const Facet::Image& image : scene.Textures)
            glBindTextureUnit(slot++, MakeTexture(image));
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    }

    void Draw(const Scene2D& scene) {
        for (const SpriteItem& sprite : scene.Sprites) {
            const glm::mat4 turned = glm::rotate(Place(sprite.Position), glm::radians(sprite.Degrees), {0, 0, 1});
            Add(glm::scale(turned, glm::vec3(Scene2D::SpriteSide)), sprite.Tint.Unpack(), {sprite.Texture, 1, 0});
        }
        constexpr float Reach = Scene2D::CircleRadius + 0.5f;
        for (const CircleItem& circle : scene.Circles)
            Add(glm::scale(Place(circle.Position), glm::vec3(2.0f * Reach)), circle.Color.Unpack(), {Reach, 0, 0});
        Flush();
    }

private:
    static glm::mat4 Place(glm::vec2 position) { return glm::translate(glm::mat4(1.0f), {position, 0.0f}); }

    void Add(const glm::mat4& transform, glm::vec4 color, glm::vec3 values) {
        if (m_Count == m_Vertices.size())
            Flush();
        for (const glm::vec2 corner : Corners)
            m_Vertices[m_Count++] = {transform * glm::vec4(corner - 0.5f, 0.0f, 1.0f), color, corner, values};
    }

    void Flush() {
        glNamedBufferSubData(m_Buffer, 0, static_cast<GLsizeiptr>(m_Count * sizeof(Vertex)), m_Vertices.data());
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(m_Count / 4 * 6), GL_UNSIGNED_INT, nullptr);
        m_Count = 0;
    }

    std::vector<Vertex> m_Vertices;
    std::size_t m_Count = 0;
    GLuint m_Buffer = 0;
};

const GlRegistration<SpriteScene, ClassicPainter> ClassicSprites("classic-batcher");
const GlRegistration<CircleScene, ClassicPainter> ClassicCircles("classic-batcher");

} // namespace
} // namespace Bench
