// The cubes in OpenGL that is tuned for this scene alone: all meshes in one buffer, instances of one cache line written
// straight into a mapped ring, and a counting sort where they are mixed.

#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Workloads/Cubes.h"

#include <algorithm>
#include <numeric>

namespace Bench {
namespace {

constexpr const char* VertexShader = R"(
layout(location = 0) in vec3 a_Position;
layout(location = 1) in vec2 a_TexCoord;
layout(location = 2) in mat4 a_Instance;
layout(location = 0) uniform mat4 u_ViewProjection;
flat out vec4 v_Color;
out vec2 v_TexCoord;
void main() {
    v_Color = transpose(a_Instance)[3];
    v_TexCoord = a_TexCoord;
    gl_Position = u_ViewProjection * vec4(mat4x3(a_Instance) * vec4(a_Position, 1.0), 1.0);
})";

constexpr const char* FragmentShader = R"(
flat in vec4 v_Color;
in vec2 v_TexCoord;
uniform sampler2D u_Texture;
out vec4 o_Color;
void main() {
    o_Color = v_Color;
#ifdef TEXTURED
    o_Color *= texture(u_Texture, v_TexCoord);
#endif
})";

/// The model matrix, with the colour in place of its bottom row, which is always the same.
using Instance = glm::mat4;

/// Flushing this often lets the GPU start while the CPU is still at work.
constexpr std::uint32_t InstancesPerFlush = 4096;

void Pack(const Cube& cube, Instance& instance) {
    instance = cube.Model;
    instance[0].w = cube.Color.r;
    instance[1].w = cube.Color.g;
    instance[2].w = cube.Color.b;
    instance[3].w = cube.Color.a;
}

class LimitCubes {
public:
    explicit LimitCubes(const CubeScene& scene) : m_Ring(scene.Cubes.size() * sizeof(Instance)) {
        MeshData all;
        for (const MeshData& mesh : scene.Meshes) {
            m_Meshes.push_back({all.Indices.size() * sizeof(std::uint16_t), static_cast<GLsizei>(mesh.Indices.size()),
                                static_cast<GLint>(all.Vertices.size())});
            all.Vertices.insert(all.Vertices.end(), mesh.Vertices.begin(), mesh.Vertices.end());
            all.Indices.insert(all.Indices.end(), mesh.Indices.begin(), mesh.Indices.end());
        }
        for (const Facet::Image& image : scene.Textures)
            m_Textures.push_back(MakeTexture(image));
        m_Cursors.resize(m_Meshes.size() * std::max<std::size_t>(m_Textures.size(), 1));

        const GLuint vertexArray = MakeVertexArray(all);
        for (GLuint column = 0; column < 4; ++column)
            AddAttribute(vertexArray, 1, 2 + column, 4, column * sizeof(glm::vec4));
        glVertexArrayBindingDivisor(vertexArray, 1, 1);
        glBindVertexArray(vertexArray);

        const std::string header = scene.IsTextured() ? "#version 450 core\n#define TEXTURED" : "#version 450 core";
        glUseProgram(MakeProgram((header + VertexShader).c_str(), (header + FragmentShader).c_str()));
        UseSolidState();
    }

    void Draw(const CubeScene& scene) {
        const glm::mat4 viewProjection = scene.Projection * scene.View;
        glUniformMatrix4fv(0, 1, GL_FALSE, &viewProjection[0].x);
        auto* const instances = static_cast<Instance*>(m_Ring.Acquire());
        glBindVertexBuffer(1, m_Ring.GetBuffer(), m_Ring.GetOffset(), sizeof(Instance));
        m_Drawn = m_Flushed = 0;
        if (scene.IsTextured() || m_Meshes.size() > 1)
            DrawSorted(scene.Cubes, instances);
        else
            DrawInOrder(scene.Cubes, instances);
        m_Ring.Release();
    }

private:
    struct MeshRange {
        std::size_t IndexOffset;
        GLsizei IndexCount;
        GLint BaseVertex;
    };

    void DrawInOrder(const std::vector<Cube>& cubes, Instance* instances) {
        std::uint32_t count = 0;
        for (const Cube& cube : cubes) {
            Pack(cube, instances[count]);
            if (++count % InstancesPerFlush == 0)
                DrawUpTo(count, m_Meshes[0]);
        }
        DrawUpTo(count, m_Meshes[0]);
    }

    void DrawSorted(const std::vector<Cube>& cubes, Instance* instances) {
        const std::size_t meshCount = m_Meshes.size();
        const auto groupOf = [meshCount](const Cube& cube) { return cube.Texture * meshCount + cube.Mesh; };
        std::ranges::fill(m_Cursors, 0u);
        for (const Cube& cube : cubes)
            ++m_Cursors[groupOf(cube)];
        std::exclusive_scan(m_Cursors.begin(), m_Cursors.end(), m_Cursors.begin(), 0u);
        for (const Cube& cube : cubes)
            Pack(cube, instances[m_Cursors[groupOf(cube)]++]);

        // Each cursor is now at the end of its group.
        for (std::size_t group = 0; group < m_Cursors.size(); ++group) {
            if (group % meshCount == 0 && !m_Textures.empty())
                glBindTextureUnit(0, m_Textures[group / meshCount]);
            DrawUpTo(m_Cursors[group], m_Meshes[group % meshCount]);
        }
    }

    void DrawUpTo(std::uint32_t end, const MeshRange& mesh) {
        if (end == m_Drawn)
            return;
        glDrawElementsInstancedBaseVertexBaseInstance(GL_TRIANGLES, mesh.IndexCount, GL_UNSIGNED_SHORT,
                                                      reinterpret_cast<const void*>(mesh.IndexOffset),
                                                      static_cast<GLsizei>(end - m_Drawn), mesh.BaseVertex, m_Drawn);
        m_Drawn = end;
        if (m_Drawn - m_Flushed >= InstancesPerFlush) {
            glFlush();
            m_Flushed = m_Drawn;
        }
    }

    GlRing m_Ring;
    std::vector<MeshRange> m_Meshes;
    std::vector<GLuint> m_Textures;
    std::vector<std::uint32_t> m_Cursors; ///< One for each pair of a texture and a mesh.
    std::uint32_t m_Drawn = 0;
    std::uint32_t m_Flushed = 0;
};

const GlRegistration<CubeScene, LimitCubes> CubesLimitRegistration("limit");

} // namespace
} // namespace Bench
