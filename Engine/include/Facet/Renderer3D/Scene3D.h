#pragma once

#include <Facet/Core/Color.h>
#include <Facet/Renderer3D/Lights.h>
#include <Facet/Renderer3D/Mesh3D.h>
#include <Facet/Renderer3D/Model3D.h>

#include <span>

namespace Facet {

class SceneRecorder;

/// What may differ between draws that are merged.
struct DrawOptions {
    glm::vec4 Tint{1.0f}; ///< Multiplies the base colour.
    bool CastsShadows = true;
};

/// How a mesh with joints or morph targets is bent. The draw copies both.
struct Deformation {
    std::span<const glm::mat4> Joints{}; ///< As Pose::GetJointMatrices gives them.
    std::span<const float> MorphWeights{};
};

/// Collects lights and draws, in any order, and renders them when it ends: culled, sorted and instanced. For the
/// renderer's thread.
class [[nodiscard]] Scene3D {
public:
    Scene3D(Scene3D&& other) noexcept = default;
    Scene3D& operator=(Scene3D&& other) noexcept;
    ~Scene3D() { End(); }

    void AddLight(const DirectionalLight& light);
    void AddLight(const PointLight& light);
    void AddLight(const SpotLight& light);

    void Draw(const Mesh3D& mesh, const Material3D& material, const glm::mat4& transform = glm::mat4(1.0f),
              const DrawOptions& options = {});
    void Draw(const Mesh3D& mesh, const Material3D& material, const glm::mat4& transform, const DrawOptions& options,
              const Deformation& deformation);

    /// Draws a model's meshes and adds its lights, at rest or in a pose of that model.
    void Draw(const Model3D& model, const glm::mat4& transform = glm::mat4(1.0f), const DrawOptions& options = {});
    void Draw(const Model3D& model, const Pose& pose, const glm::mat4& transform = glm::mat4(1.0f),
              const DrawOptions& options = {});

    // Debug lines: one pixel wide, unlit, opaque, and hidden by what is in front. Colours are as they will be shown.

    void DrawLine(glm::vec3 from, glm::vec3 to, Color color = Color::White);
    void DrawBox(const Bounds& box, Color color = Color::White, const glm::mat4& transform = glm::mat4(1.0f));
    /// X in red, Y in green and Z in blue.
    void DrawAxes(const glm::mat4& transform, float length = 1.0f);

    /// Renders the scene. The destructor calls it.
    void End();

private:
    friend class Renderer3D;

    explicit Scene3D(Ref<SceneRecorder> recorder) : m_Recorder(std::move(recorder)) {}

    bool IsOpen();

    Ref<SceneRecorder> m_Recorder;
    bool m_HasWarned = false;
};

} // namespace Facet
