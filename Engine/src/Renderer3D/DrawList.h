#pragma once

#include "Renderer3D/SceneData.h"
#include "Renderer3D/SceneView.h"
#include "Renderer3D/SurfaceState.h"

#include <Facet/Renderer3D/Scene3D.h>

namespace Facet {

class SceneResources;

/// What the vertex stage gets for each object.
struct Instance {
    glm::vec4 a_Row0, a_Row1, a_Row2;
    glm::vec4 a_Tint;
    glm::ivec2 a_Deformation;
    FACET_PER_DRAW(Instance, a_Row0, a_Row1, a_Row2, a_Tint, a_Deformation)
};

/// A Deformation once it is in the scene's data, where all the parts of a model's node share it.
struct Bending {
    std::int32_t FirstJoint = 0;
    std::uint32_t JointCount = 0;
    bool IsMirrored = false;
    std::span<const float> MorphWeights{};
    std::optional<Bounds> SkinnedBox{}; ///< After the joints and the morphs.
};

/// The objects of one scene, in batches that can each be one instanced draw.
class DrawList {
public:
    struct Batch {
        Ref<const UploadedMesh> Mesh;
        Ref<SurfaceState> Surface;
        Features Needs = 0; ///< Of the mesh, the draw and the material.
        bool IsMirrored = false;
        bool IsSolid = false; ///< Triangles that stop light, at least in part.
        bool Glows = false;   ///< All over, and so gives its neighbours as much light as it hides.
    };

    struct Object {
        glm::vec3 Center;
        std::uint32_t Batch;
        glm::vec3 Extent;
        bool CastsShadows;
    };

    /// An object's place in a pass.
    struct Entry {
        std::uint32_t Object;
        std::uint32_t Batch;
        float Depth;
    };

    struct Settings {
        bool Culls = true;
        bool HasShadows = true;
        bool IsWarmUp = false;
    };

    DrawList(SceneResources& resources, SceneData& data) : m_Resources(resources), m_Data(data) {}

    void Begin(const SceneView& view, const Settings& settings);
    /// Lets go of the meshes and materials.
    void Clear();

    Bending AddJoints(std::span<const glm::mat4> joints);
    static Bounds GetSkinnedBox(const Mesh3D& mesh, const Deformation& deformation);
    static bool IsSkinned(const Mesh3D& mesh) { return mesh.m_Uploaded && mesh.m_Uploaded->JointCount > 0; }

    void Add(const Mesh3D& mesh, const Material3D& material, const glm::mat4& transform, const DrawOptions& options,
             const Bending* bending) {
        if (mesh.m_Uploaded)
            Add(mesh.m_Uploaded, material, transform, options, bending);
    }
    void Add(const Ref<const UploadedMesh>& mesh, const Material3D& material, const glm::mat4& transform,
             const DrawOptions& options, const Bending* bending);

    void FindCasters(const glm::mat4& worldToClip, std::vector<Entry>& casters) const;

    std::span<const Batch> GetBatches() const { return m_Batches; }
    const Instance& GetInstance(const Entry& entry) const { return m_Instances[entry.Object]; }
    Bounds GetCasterBounds() const;

    std::vector<Entry> Opaque;
    std::vector<Entry> SeeThrough;
    DepthRange Depths;     ///< Of what is in view.
    Features AllNeeds = 0; ///< Of every object, in view or not.
    std::uint32_t Count = 0;

private:
    struct Slot {
        const UploadedMesh* Mesh = nullptr;
        const SurfaceState* Surface = nullptr;
        std::uint32_t Flags = 0;
        std::uint32_t Batch = 0;
    };

    bool Bend(const UploadedMesh& mesh, const Bending& bending, Bounds& box, Features& needs);
    std::int32_t AddMorphWeights(const UploadedMesh& mesh, std::span<const float> weights);
    std::uint32_t FindBatch(const Ref<const UploadedMesh>& mesh, const Ref<SurfaceState>& surface, Features needs,
                            bool isMirrored);
    Slot& FindSlot(const Slot& key);
    void GrowSlots();

    SceneResources& m_Resources;
    SceneData& m_Data;
    const SceneView* m_View = nullptr;
    Settings m_Settings;
    std::vector<Batch> m_Batches;
    std::vector<Slot> m_Slots = std::vector<Slot>(64); ///< An open hash table of the batches, under half full.
    std::vector<Object> m_Objects;
    std::vector<Instance> m_Instances;
};

} // namespace Facet
