#pragma once

#include "Drivers/MeshData.h"
#include "Harness/Contender.h"

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

namespace Bench {

struct Cube {
    glm::mat4 Model;
    glm::vec4 Color;
    std::uint16_t Mesh;
    std::uint16_t Texture;
};

/// Small, spinning, unlit boxes all over the screen, drawn without their back faces.
class CubeScene : public Scene {
public:
    static constexpr std::size_t DefaultCount = 50'000;

    /// Each cube gets one of the meshes, and one of the textures if there are any, at random.
    CubeScene(std::size_t count, std::size_t meshCount, std::size_t textureCount);

    void Update(int frame) override;

    bool IsTextured() const { return !Textures.empty(); }
    /// An ordinary shader, written for one cube at a time.
    const char* GetVertexShader() const;
    const char* GetFragmentShader() const;

    glm::mat4 View;
    glm::mat4 Projection;
    std::vector<MeshData> Meshes;
    std::vector<Facet::Image> Textures;
    std::vector<Cube> Cubes;

private:
    std::vector<glm::mat3> m_RestPoses;
};

} // namespace Bench
