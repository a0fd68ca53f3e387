// The cubes in plain OpenGL: uniform updates and a draw call for each, and no bind that changes nothing.

#include "Drivers/GlContender.h"
#include "Drivers/GlObjects.h"
#include "Workloads/Cubes.h"

namespace Bench {
namespace {

class PerDrawCubes {
public:
    explicit PerDrawCubes(const CubeScene& scene) {
        for (const MeshData& mesh : scene.Meshes)
            m_Meshes.push_back({MakeVertexArray(mesh), static_cast<GLsizei>(mesh.Indices.size())});
        for (const Facet::Image& image : scene.Textures)
            m_Textures.push_back(MakeTexture(image));

        const GLuint program = MakeProgram(scene.GetVertexShader(), scene.GetFragmentShader());
        m_ViewProjection = glGetUniformLocation(program, "u_ViewProjection");
        m_Model = glGetUniformLocation(program, "u_Model");
        m_Color = glGetUniformLocation(program, "u_Color");
        glUseProgram(program);
        UseSolidState();
    }

    void Draw(const CubeScene& scene) const {
        const glm::mat4 viewProjection = scene.Projection * scene.View;
        glUniformMatrix4fv(m_ViewProjection, 1, GL_FALSE, &viewProjection[0].x);
        const bool textured = scene.IsTextured();
        int boundMesh = -1;
        int boundTexture = -1;
        for (const Cube& cube : scene.Cubes) {
            const Mesh& mesh = m_Meshes[cube.Mesh];
            if (std::exchange(boundMesh, cube.Mesh) != cube.Mesh)
                glBindVertexArray(mesh.VertexArray);
            if (textured && std::exchange(boundTexture, cube.Texture) != cube.Texture)
                glBindTextureUnit(0, m_Textures[cube.Texture]);
            glUniformMatrix4fv(m_Model, 1, GL_FALSE, &cube.Model[0].x);
            glUniform4fv(m_Color, 1, &cube.Color.x);
            glDrawElements(GL_TRIANGLES, mesh.IndexCount, GL_UNSIGNED_SHORT, nullptr);
        }
    }

private:
    struct Mesh {
        GLuint VertexArray;
        GLsizei IndexCount;
    };

    std::vector<Mesh> m_Meshes;
    std::vector<GLuint> m_Textures;
    GLint m_ViewProjection = -1;
    GLint m_Model = -1;
    GLint m_Color = -1;
};

const GlRegistration<CubeScene, PerDrawCubes> CubesPerDrawRegistration("per-draw");

} // namespace
} // namespace Bench
