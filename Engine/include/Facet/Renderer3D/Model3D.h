#pragma once

#include <Facet/Assets/Pose.h>
#include <Facet/Renderer3D/Material3D.h>

#include <span>
#include <vector>

namespace Facet {

struct UploadedModel;

/// A Model on the GPU, which Renderer3D makes. Copies share its meshes, textures and clips, and have their own
/// materials. An empty one draws nothing. For the renderer's thread.
class Model3D {
public:
    Model3D() = default;

    /// The nodes as the model gives them. Copy it to animate a character.
    const Pose& GetRestPose() const;
    /// The model's clips, for a pose to sample.
    std::span<const Animation> GetAnimations() const;

    /// In the order of the model's, to be changed or replaced.
    std::span<Material3D> GetMaterials() { return m_Materials; }
    std::span<const Material3D> GetMaterials() const { return m_Materials; }

private:
    friend class Renderer3D;
    friend class Scene3D;

    Ref<const UploadedModel> m_Uploaded;
    std::vector<Material3D> m_Materials;
};

} // namespace Facet
