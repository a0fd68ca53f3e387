// `limit`: the least that these scenes take as quads. Each object is 20 bytes of a mapped ring, all textures are in an
// atlas made beforehand, and each shader does one thing.

#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Workloads/Scenes2D.h"

namespace Bench {
namespace {

constexpr int Cell = Scene2D::SpriteSide + 2;

constexpr const char* LimitVertexShader = R"(#version 450 core
layout(location = 0) in vec3 a_Place;
layout(location = 1) in vec4 a_Color;
layout(location = 2) in uint a_Texture;
layout(location = 0) uniform vec3 u_Scale; // To clip space, and a quad's side.
layout(location = 1) uniform vec4 u_Cells; // A quad's extent, and the step between textures.
layout(location = 2) uniform vec2 u_First;
flat out vec4 v_Color;
out vec2 v_Point;
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5;
    vec2 axis = u_Scale.z * vec2(cos(radians(a_Place.z)), sin(radians(a_Place.z)));
    v_Color = a_Color;
    v_Point = u_First + corner * u_Cells.xy + float(a_Texture) * u_Cells.zw;
    gl_Position = vec4((a_Place.xy + mat2(axis, -axis.y, axis.x) * corner) * u_Scale.xy - 1.0, 0.0, 1.0);
})";

constexpr const char* SpriteShader = R"(#version 450 core
flat in vec4 v_Color;
in vec2 v_Point;
layout(binding = 0) uniform sampler2D u_Atlas;
out vec4 o_Color;
void main() { o_Color = v_Color * texture(u_Atlas, v_Point); })";

constexpr const char* CircleShader = R"(#version 450 core
flat in vec4 v_Color;
in vec2 v_Point;
out vec4 o_Color;
void main() { o_Color = v_Color * clamp(6.5 - length(v_Point), 0.0, 1.0); })";

/// In one row. The textures' edges are transparent, as the gaps are.
Facet::Image MakeAtlas(const std::vector<Facet::Image>& textures) {
    Facet::Image atlas{.Size = {256, 16}, .Pixels = std::vector<std::byte>(256 * 16 * 4)};
    for (std::size_t index = 0; index < textures.size(); ++index)
        for (int y = 0; y < Scene2D::SpriteSide; ++y)
            std::copy_n(&textures[index].Pixels[y * Scene2D::SpriteSide * 4], Scene2D::SpriteSide * 4,
                        &atlas.Pixels[((y + 1) * atlas.Size.x + index * Cell + 1) * 4]);
    return atlas;
}

class LimitPainter {
public:
    explicit LimitPainter(const Scene2D& scene)
        : m_Count(scene.Sprites.size() + scene.Circles.size()), m_Ring(m_Count * sizeof(SpriteItem)) {
        glCreateVertexArrays(1, &m_Array);
        glBindVertexArray(m_Array);
        glVertexBindingDivisor(0, 1);
        for (const GLuint location : {0, 1, 2})
            AddAttribute(m_Array, 0, location, 3, 0);
        glVertexAttribFormat(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(SpriteItem, Tint));
        glVertexAttribIFormat(2, 1, GL_UNSIGNED_INT, offsetof(SpriteItem, Texture));
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

        const bool circles = !scene.Circles.empty();
        const float side = circles ? 2.0f * Scene2D::CircleRadius + 1.0f : Scene2D::SpriteSide;
        glUseProgram(MakeProgram(LimitVertexShader, circles ? CircleShader : SpriteShader));
        glUniform3f(0, 2.0f / ScreenSize.x, 2.0f / ScreenSize.y, side);
        const Facet::Image atlas = MakeAtlas(scene.Textures);
        const glm::vec2 unit = circles ? glm::vec2(1.0f) : 1.0f / glm::vec2(atlas.Size);
        const glm::vec2 first = circles ? glm::vec2(0.0f) : 0.5f * Cell * unit;
        glUniform4f(1, side * unit.x, side * unit.y, Cell * unit.x, 0.0f);
        glUniform2f(2, first.x, first.y);
        glBindTextureUnit(0, MakeTexture(atlas));
    }

    void Draw(const Scene2D& scene) {
        auto* next = static_cast<SpriteItem*>(m_Ring.Acquire());
        for (const SpriteItem& sprite : scene.Sprites)
            *next++ = {sprite.Position, sprite.Degrees, sprite.Tint, sprite.Texture};
        for (const CircleItem& circle : scene.Circles)
            *next++ = {circle.Position, 0.0f, circle.Color, 0};

        // Flushing now and then lets the rasteriser work while the next vertices are shaded.
        constexpr std::size_t Chunk = 8192;
        glBindVertexBuffer(0, m_Ring.GetBuffer(), m_Ring.GetOffset(), sizeof(SpriteItem));
        for (std::size_t first = 0; first < m_Count; first += Chunk) {
            const auto count = static_cast<GLsizei>(std::min(Chunk, m_Count - first));
            glDrawArraysInstancedBaseInstance(GL_TRIANGLE_STRIP, 0, 4, count, static_cast<GLuint>(first));
            glFlush();
        }
        m_Ring.Release();
    }

private:
    std::size_t m_Count;
    GlRing m_Ring;
    GLuint m_Array = 0;
};

const GlRegistration<SpriteScene, LimitPainter> LimitSprites("limit");
const GlRegistration<CircleScene, LimitPainter> LimitCircles("limit");

} // namespace
} // namespace Bench
