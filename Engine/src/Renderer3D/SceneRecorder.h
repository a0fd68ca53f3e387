#pragma once

#include "Renderer3D/DrawSorter.h"
#include "Renderer3D/LightClusters.h"
#include "Renderer3D/ScreenPasses.h"
#include "Renderer3D/ShadowMaps.h"

namespace Facet {

/// What stands behind a Scene3D: its lists while it is open, and its passes when it ends. It is reused with all its
/// memory, so a steady frame allocates nothing.
class SceneRecorder {
public:
    explicit SceneRecorder(Ref<SceneResources> resources);

    void Begin(const SceneDesc& desc, bool isWarmUp);
    void AddLine(glm::vec3 from, glm::vec3 to, Color color);
    void End();

    SceneResources& GetResources() { return *m_Resources; }
    DrawList& GetDraws() { return m_Draws; }
    SceneLights& GetLights() { return m_Lights; }

private:
    struct LineVertex {
        glm::vec3 Position;
        glm::vec3 Color;
    };

    /// The textures that the scene's shaders read.
    struct Bindings {
        Ref<Texture> Data, Albedos, Environment, Occlusion, Behind;
    };

    enum class Faces : std::uint8_t { Front, Back, Both, AsMaterial };

    void Render();
    Ref<Framebuffer> FindDirectTarget(ViewTargets& targets);
    void DrawLines();
    Features ChooseFeatures() const;
    bool NeedsLinearPicture() const;
    int ChooseSamples() const;
    void UploadSceneValues(Features features);

    void DrawShadows();
    void DrawOcclusion(ViewTargets& targets, ScreenPasses& screen);
    void DrawColor(const Ref<Framebuffer>& target, std::optional<Rect> viewport, Features features,
                   ScreenPasses& screen);
    void DrawSky(Pass& pass, Features features);
    void DrawSeeThrough(Pass& pass, Features features);
    void DrawEntries(Pass& pass, std::span<const DrawList::Entry> entries, Features features, Faces faces);
    const Material& GetMaterial(const DrawList::Batch& batch, Features features, Faces faces);

    Ref<SceneResources> m_Resources;
    Renderer& m_Renderer;
    SceneDesc m_Desc; ///< With the target and the viewport filled in.
    bool m_IsWarmUp = false;
    std::uint64_t m_Number = 0;
    SceneView m_View;
    glm::ivec2 m_PassOrigin{0};
    glm::mat3 m_WorldToEnvironment{1.0f};

    SceneData m_Data;
    DrawList m_Draws;
    SceneLights m_Lights;
    std::vector<LineVertex> m_Lines;
    Ref<UploadedMesh> m_LineMesh;
    Material3D m_LineMaterial{{.Unlit = true}};

    DrawSorter m_Sorter;
    DrawSorter::Entries m_Casters;
    LightClusters m_Clusters;
    ShadowMaps m_Shadows;
    ViewTargetPool m_Targets;
    Ref<UniformBuffer> m_Uniforms;
    Bindings m_Bindings;
};

} // namespace Facet
